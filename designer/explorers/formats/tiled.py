"""Tiles and maps in the Tiled editor, painted with our own tileset."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from designer.documents.checking import refuse
from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, cell_name, warn
from designer.documents.tiled_reading import read_map
from designer.documents.tiled_writing import Tileset, map_bytes
from designer.explorers.formats.drawn import Drawn, makes_tiles, outside
from designer.explorers.formats.notes import WHOLE_MAP, checked_elements, note, noted_elements
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import find
from designer.explorers.model.vocabulary import (
    ANY_LAND,
    BOX_OBJECTS,
    BOX_TERRAINS,
    LONGEST_SIDE,
    MOST_NEW_TERRAINS,
    MOST_OBJECTS,
    MOST_TERRAINS,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
)

NAME = "designer-explorers"
_PIXELS = 96
_GAP, _LAND = ("terrain", NO_SPACE), ("terrain", ANY_LAND)
_LAND_NUMBER = 3 + MOST_TERRAINS + MOST_OBJECTS  # Past all that elements may take.

Stamp = tuple[str, str]
"""A layer, and a letter of it."""


def _stamps(catalogue: Catalogue) -> list[Stamp]:
    """Users' maps hold these numbers, so each stamp keeps its own, whatever elements are added."""
    terrains = [("terrain", own.letter) for own in catalogue.new_terrains]
    spare = [_GAP] * (MOST_NEW_TERRAINS - len(terrains)) if catalogue.new_objects else []
    return [
        *(("terrain", letter) for letter in BOX_TERRAINS.values()),
        *(("objects", letter) for letter in BOX_OBJECTS.values()),
        ("terrain", UNDRAWN),
        ("objects", UNDRAWN),
        _GAP,
        *terrains,
        *spare,
        *(("objects", own.letter) for own in catalogue.new_objects),
    ]


def read(path: Path, text: str, outer: Document | None) -> tuple[Drawn, Elements]:
    painted = read_map(path, text, NAME, ("terrain", "objects"))
    if not painted.cells:
        raise ContentError("The map is empty. Paint a tile on it.")
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*painted.cells, strict=True))
    if max(rows.stop - rows.start, columns.stop - columns.start) > LONGEST_SIDE:
        raise ContentError(
            f"The painted part is past the limit of {LONGEST_SIDE} spaces each way. Erase the rest."
        )
    notes = dict(filter(None, (note(*pair) for pair in painted.properties.items())))
    elements = checked_elements(noted_elements(notes, path, outer), outer)
    stamps = dict(enumerate(_stamps(elements.catalogue()))) | {_LAND_NUMBER: _LAND}
    height, width = len(rows), len(columns)
    numbers = {
        (r, c): painted.cells.get((rows[r], columns[c]), [])
        for r, c in product(range(height), range(width))
    }
    spaces = {at: dict(stamps[n] for n in own if n in stamps) for at, own in numbers.items()}
    for at, own in numbers.items():
        things = {stamps[n][1] for n in own if n in stamps and stamps[n][0] == "objects"}
        if len(things) > 1:
            said = "This space holds several objects, and only the top one is kept."
            warn(Problem(said, spot=f"cell {cell_name(*at)}"))
    gaps = [at for at, space in spaces.items() if space.get("terrain") == NO_SPACE]
    if WHOLE_MAP in notes or gaps or not makes_tiles(height, width):
        gaps += outside([at for at in numbers if not numbers[at]] + gaps, height, width)
    for at in gaps:
        spaces[at] = {"terrain": NO_SPACE, "objects": NO_SPACE} | spaces[at]

    def problems() -> Iterator[Problem]:
        for (r, c), own in numbers.items():
            spot = f"cell {cell_name(r, c)} (x {columns[c]}, y {rows[r]})"
            if any(number not in stamps for number in own):
                yield Problem("This picture is not in our tileset. Paint over it.", spot=spot)
            elif "terrain" not in spaces[r, c]:
                message = "This space has no terrain. Paint one, on a layer below any object."
                yield Problem(message, spot=spot)

    refuse(problems())
    terrain, objects = (
        tuple(
            "".join(spaces[r, c].get(layer, NO_OBJECT) for c in range(width)) for r in range(height)
        )
        for layer in ("terrain", "objects")
    )
    return Drawn(terrain, objects, notes), elements


def files(drawing: Drawn, path: Path, catalogue: Catalogue) -> dict[Path, bytes]:
    """The map, and the tileset's image beside it."""
    from designer.explorers.art.pictures import tileset_png

    image, stamps = path.with_name(f"{path.stem}-{path.suffix[1:]}-tileset.png"), _stamps(catalogue)
    if find(drawing.terrain, ANY_LAND):
        stamps += [*[_GAP] * (_LAND_NUMBER - len(stamps)), _LAND]
    names = {("terrain", own.letter): id for id, own in catalogue.terrains.items()}
    names |= {("objects", own.letter): id for id, own in catalogue.objects.items()}
    names |= {_GAP: "no space", _LAND: "any land"}
    numbers = {stamp: stamps.index(stamp) for stamp in stamps}
    layers = {
        layer: [[numbers.get((layer, letter)) for letter in row] for row in grid]
        for layer, grid in (("terrain", drawing.terrain), ("objects", drawing.objects))
    }
    titles = [names.get(stamp, f"undrawn {stamp[0]}") for stamp in stamps]
    tileset = Tileset(NAME, image.name, _PIXELS, titles)
    text = map_bytes(layers, tileset, drawing.notes, path.suffix.lower() == ".tmx")
    return {path: text, image: tileset_png(stamps, _PIXELS, catalogue)}
