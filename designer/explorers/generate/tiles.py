"""Drawing new tiles."""

from random import Random

from designer.documents.problems import ContentError
from designer.explorers.generate import clashes, style, wishes
from designer.explorers.generate.features import some_feature, stencil_of, with_landforms
from designer.explorers.generate.growth import areas_grow_from_anchors
from designer.explorers.generate.passage import edges_stay_open
from designer.explorers.generate.themes import some_stencil
from designer.explorers.generate.variables import TileModel
from designer.explorers.measures.setups import opens_alone
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.reach import patches
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    BOX_TERRAINS,
    NO_OBJECT,
    UNDRAWN,
    Feature,
    Theme,
)
from designer.playtesting.seeds import derived
from designer.playtesting.solving import GUIDED, Answer
from designer.playtesting.workers import Workers

# Attempts with all of the style, then with that of the objects alone, then with none.
_ATTEMPTS = [(True, True)] * 40 + [(False, True)] * 10 + [(False, False)] * 10
_WITH_FEATURE = 20
_FIRST_LOOK = 3
_WORK = 0.08


def ensure_possible(brief: Brief, workers: Workers) -> None:
    """Raises the wishes that clash, if the brief has any."""

    def check(theme: Theme) -> None:
        random = Random(0)
        if not any(grown(brief, theme, random, False, False) for _ in range(_FIRST_LOOK)):
            clashes.explain(brief, theme)

    list(workers.map("Reading the brief", check, list(dict.fromkeys(brief.themes))))


def new_tile(brief: Brief, theme: Theme, seed: int) -> Tile:
    """A tile that meets the brief: a handsome one with room for the opening, if there is one."""
    random, cramped = Random(seed), list[Tile]()
    feature = some_feature(brief, random) if theme == "mixed" else None
    for attempt, (pretty_terrain, pretty_objects) in enumerate(_ATTEMPTS):
        feature = feature if attempt < _WITH_FEATURE else None
        if tile := grown(brief, theme, random, pretty_terrain, pretty_objects, feature=feature):
            if opens_alone(tile, brief.rules_in_play) or len(cramped) >= 12:
                return tile
            cramped.append(tile)
    if cramped:
        return cramped[0]
    model = wishes.tile_model(brief, theme)
    for flag in random.sample(list(model.terrain.values()), len(model.spaces) // 4):
        model.cp.add_hint(flag, True)
    answer = Answer(model.cp, clashes.PATIENCE, random_seed=seed % 2**31, linearization_level=0)
    if not answer.found:
        raise ContentError(clashes.OUT_OF_TIME)
    return model.tile(answer, theme)


def practice_tiles(brief: Brief, count: int, seed: int, workers: Workers) -> tuple[Tile, ...]:
    """Like those of the pack to come, for what must be settled before they are chosen."""

    def draw(number: int) -> Tile:
        theme = brief.themes[number % len(brief.themes)]
        tile = new_tile(brief, theme, derived(seed, "practice", number))
        return tile.model_copy(update={"id": str(number)})

    return tuple(workers.map("Drawing tiles", draw, range(count)))


def with_moved_objects(tile: Tile, brief: Brief, seed: int) -> Tile | None:
    """The same landscape with one or two objects elsewhere."""
    random, model = Random(seed), TileModel(tile.size, brief.catalogue)
    objects = [list(row.replace(NO_OBJECT, UNDRAWN)) for row in tile.objects]
    placed = find(tile.objects, "".join(brief.catalogue.object_of))
    for row, column in random.sample(placed, min(len(placed), random.randint(1, 2))):
        objects[row][column] = NO_OBJECT
    wishes.what_is_drawn_stays(
        model, tile.model_copy(update={"objects": tuple(map("".join, objects))})
    )
    wishes.objects_meet_the_brief(model, brief)
    style.objects_look_natural(model, brief)
    style.decide_at_random(model, [], random)
    answer = Answer(model.cp, _work(model), **GUIDED)
    mended = model.tile(answer, tile.theme or "mixed", tile.feature) if answer.found else None
    return mended if mended and opens_alone(mended, brief.rules_in_play) else None


def grown(
    brief: Brief,
    theme: Theme,
    random: Random,
    pretty_terrain: bool,
    pretty_objects: bool,
    drawing: Tile | None = None,
    feature: Feature | None = None,
) -> Tile | None:
    """One attempt, from one set of anchors."""
    tile = TileModel(brief.tile_size, brief.catalogue)
    size = brief.tile_size
    stencil = stencil_of(feature, size, random) if feature else some_stencil(theme, size, random)
    if pretty_terrain:
        stencil = with_landforms(stencil, brief, theme, random)
    if drawing:
        wishes.what_is_drawn_stays(tile, drawing)
        stencil = {
            at: (t,) for t, own in tile.terrains.items() for at in find(drawing.terrain, own.letter)
        }
    wishes.terrains_get_their_share(tile, brief, theme)
    edges_stay_open(tile)
    wishes.follows_stencil(tile, stencil, [])
    wishes.objects_meet_the_brief(tile, brief)
    guesses = areas_grow_from_anchors(tile, brief, theme, stencil, random)
    if pretty_terrain:
        style.terrain_looks_natural(tile, stencil)
    if pretty_objects:
        style.objects_look_natural(tile, brief)
    style.decide_at_random(tile, guesses, random)
    answer = Answer(tile.cp, _work(tile), **GUIDED)
    found = tile.tile(answer, theme, feature) if answer.found else None
    # Walls are rare, so looking afterwards is quicker than a constraint.
    return found if found and len(patches(found.terrain, brief.catalogue)) == 1 else None


def _work(model: TileModel) -> float:
    """Each new terrain and object makes the search both wider and longer."""
    kinds = len(model.terrains) + len(model.objects)
    return _WORK * (kinds / (len(BOX_TERRAINS) + len(BOX_OBJECTS))) ** 2
