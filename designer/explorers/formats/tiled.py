"""Tiles and maps in the Tiled editor, painted with our own tileset."""

from collections.abc import Iterator
from pathlib import Path

from designer.documents.checking import refuse
from designer.documents.problems import ContentError, Problem, cell_name
from designer.documents.tiled_reading import read_map
from designer.documents.tiled_writing import Tileset, map_bytes
from designer.explorers.formats.drawn import NOTE, Drawn
from designer.explorers.model.vocabulary import (
    LONGEST_SIDE,
    NO_OBJECT,
    OBJECT_OF,
    TERRAIN_OF,
    UNDRAWN,
)

NAME = "designer-explorers"
_PIXELS = 96
# Users' maps hold these numbers, so new stamps go at the end.
_STAMPS = [
    *(("terrain", letter) for letter in TERRAIN_OF),
    *(("objects", letter) for letter in OBJECT_OF),
    ("terrain", UNDRAWN),
    ("objects", UNDRAWN),
]


def read(path: Path, text: str) -> Drawn:
    stamps = read_map(path, text, NAME, ("terrain", "objects"))
    if not stamps.cells:
        raise ContentError("The map is empty. Paint a tile on it.")
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*stamps.cells, strict=True))
    if max(rows.stop - rows.start, columns.stop - columns.start) > LONGEST_SIDE:
        raise ContentError(
            f"The painted part is past the limit of {LONGEST_SIDE} spaces each way. Erase the rest."
        )
    spaces = {
        at: dict(_STAMPS[n] for n in numbers if n < len(_STAMPS))
        for at, numbers in stamps.cells.items()
    }

    def problems() -> Iterator[Problem]:
        for row in rows:
            for column in columns:
                spot = f"cell {cell_name(row - rows[0], column - columns[0])} (x {column}, y {row})"
                if max(stamps.cells.get((row, column), [0])) >= len(_STAMPS):
                    yield Problem("This picture is not in our tileset. Paint over it.", spot=spot)
                elif "terrain" not in spaces.get((row, column), {}):
                    yield Problem(
                        "This space has no terrain. Paint one, on a layer below any object.",
                        spot=spot,
                    )

    refuse(problems())
    terrain, objects = (
        tuple(
            "".join(spaces[row, column].get(layer, NO_OBJECT) for column in columns) for row in rows
        )
        for layer in ("terrain", "objects")
    )
    return Drawn(
        terrain, objects, {k: v for k, v in stamps.properties.items() if NOTE.fullmatch(k) and v}
    )


def files(drawing: Drawn, path: Path) -> dict[Path, bytes]:
    """The map, and the tileset's image beside it."""
    from designer.explorers.art.pictures import tileset_png

    image = path.with_name(f"{path.stem}-{path.suffix[1:]}-tileset.png")
    names = [(TERRAIN_OF | OBJECT_OF).get(letter, f"undrawn {layer}") for layer, letter in _STAMPS]
    layers = {
        layer: [
            [None if letter == NO_OBJECT else _STAMPS.index((layer, letter)) for letter in row]
            for row in grid
        ]
        for layer, grid in (("terrain", drawing.terrain), ("objects", drawing.objects))
    }
    text = map_bytes(
        layers,
        Tileset(NAME, image.name, _PIXELS, names),
        drawing.notes,
        path.suffix.lower() == ".tmx",
    )
    return {path: text, image: tileset_png(_STAMPS, _PIXELS)}
