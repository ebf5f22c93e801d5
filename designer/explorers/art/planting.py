"""Where scenery stands on a map, so that it runs on from space to space as a landscape does."""

from collections.abc import Iterator
from random import Random

from designer.explorers.art.context import ArtContext
from designer.explorers.art.ground import SPACE
from designer.explorers.model.grid import Grid, lettering
from designer.explorers.model.vocabulary import NO_OBJECT, Position
from designer.printing.drawing import Drawing
from designer.printing.scenery.motifs import VARIANTS, Landscape, Plant, plant_all
from designer.printing.scenery.shapes import nudge

_STRAY = 2.2  # How far scenery may lean towards an empty space of its own terrain.
_MASSED = 0.8  # Scenery that is denser than this forms ranges and woods.
_WAYS = (1, 1j, -1, -1j, 1 + 1j)


def plant(art: ArtContext, drawing: Drawing, terrain: Grid, objects: Grid) -> None:
    """A space's scenery depends on it and its neighbours alone, so an edit changes no others."""
    letters = lettering(terrain)
    # Without colour, the scenery is all that names a space. So it is in a swatch.
    is_formal = art.palette.lettered or len(letters) <= 2
    plants: list[Plant] = []
    for id, landscape in art.landscapes.items():
        marks = (art.catalogue.terrains[id].letter, NO_OBJECT)
        empty = {(r, c) for (r, c), own in letters.items() if (own, objects[r][c]) == marks}
        for at in sorted(empty):
            plants += _plants(landscape, at, empty, is_formal)
    plant_all(drawing, plants)


def _plants(
    landscape: Landscape, at: Position, empty: set[Position], is_formal: bool
) -> Iterator[Plant]:
    """The space's own, and any that it shares with the empty spaces to its right and below."""
    (row, column), density = at, landscape.recipe.density
    near = [way for way in _WAYS if (row + way.imag, column + way.real) in empty]
    random, middle = Random(f"{at} {near}"), SPACE * complex(column + 0.5, row + 0.5)
    variant = 5 * row + 2 * column + random.randrange(2)  # No neighbour gets the same.
    if is_formal:
        yield Plant(landscape, middle + nudge(random, 0.5), random.uniform(0.82, 1), variant)
        return
    lean = nudge(random, 0.3, 0.7) + _STRAY * random.random() * random.choice(
        [way for way in near if abs(way) == 1] or [0]
    )
    scale = random.uniform(0.88, 1.04) + 0.2 * random.random() * ({-1, 1} <= {*near})
    yield Plant(landscape, middle + lean, scale, variant, not near or random.random() < density)
    is_massed = density > _MASSED or bool(landscape.recipe.hazes)
    if {1, 1j, 1 + 1j} <= {*near}:
        corner = middle + SPACE * (0.5 + 0.5j) + nudge(random, 1)
        size = random.uniform(1.15, 1.5) if is_massed else random.uniform(0.9, 1.3)
        yield Plant(landscape, corner, size, variant + 6, is_massed or random.random() < 0.3)
        return
    for way in (1, 1j):
        if way in near and random.random() < density + 0.3 * is_massed:
            edge = middle + way * (SPACE / 2 + 1j * random.uniform(-1, 1))
            yield Plant(landscape, edge, 0.8, random.randrange(VARIANTS), density > _MASSED)
