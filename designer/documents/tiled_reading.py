"""Reading maps of the Tiled editor, .tmx and .tmj, in every form that it saves."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, floor, radians, sin
from os.path import isfile
from pathlib import Path

from designer.documents import limits
from designer.documents.problems import ContentError, Problem, counted, doubt, quoted, warn
from designer.documents.reading import beside, text_in
from designer.documents.spreadsheets import too_many_cells
from designer.documents.tiled_parsing import DAMAGED, Json, gids_in, parsed

Position = tuple[int, int]

_WITHOUT_FLIPS = 0x0FFFFFFF
_MOST_TEMPLATES = 200
_SIDES = ("width", "height")


@dataclass(frozen=True)
class Stamps:
    """For each painted [row, column], the numbers of our tiles on it, from the bottom up."""

    cells: dict[Position, list[int]]
    properties: dict[str, str]


def read_map(path: Path, text: str, tileset: str, own_layers: Sequence[str]) -> Stamps:
    """Our own layers count even while hidden, as people hide one to paint the other."""
    try:
        document = parsed(text)
        if document.get("orientation", "orthogonal") != "orthogonal":
            raise ContentError("The map is not a square grid. Set its orientation to orthogonal.")
        cells: dict[Position, list[int]] = {}
        for at, number in _Reader(path, document, tileset).stamps(own_layers):
            cells.setdefault(at, []).append(number)
        return Stamps(
            cells, {str(p["name"]): str(p["value"]) for p in document.get("properties", [])}
        )
    except ContentError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        ArithmeticError,
    ) as error:
        raise ContentError(DAMAGED) from error


class _Tilesets:
    """Those of one map or template. Each is checked when it is first used."""

    def __init__(self, path: Path, listed: Sequence[Json], ours: str) -> None:
        self._path, self._ours = path, ours
        self._listed = {int(each["firstgid"]): each for each in listed}
        self._firsts, self._checked = sorted(self._listed), cache(self._opened)

    def tile(self, gid: int) -> tuple[int, Json]:
        """Its number in its tileset, and that tileset."""
        first = self._firsts[: bisect(self._firsts, gid & _WITHOUT_FLIPS)][-1]
        return (gid & _WITHOUT_FLIPS) - first, self._checked(first)

    def _opened(self, first: int) -> Json:
        used = self._listed[first]
        if source := used.get("source"):
            if not isfile(file := beside(self._path, source)):
                raise ContentError(
                    f"Its tileset {quoted(source)} is missing. Put it back, or embed it in the map."
                )
            used = parsed(text_in(file))
        marks = [used.get("name"), *(each.get("value") for each in used.get("properties", []))]
        if self._ours not in marks:
            raise ContentError(
                f"The map uses the tileset {quoted(used.get('name'))}, whose pictures designer"
                " cannot know. Convert any tile or map to .tmx, and paint with the tileset"
                f' "{self._ours}" that comes with it.'
            )
        return used


class _Reader:
    def __init__(self, path: Path, document: Json, ours: str) -> None:
        self._path, self._document, self._ours = path, document, ours
        self._tilesets = _Tilesets(path, document["tilesets"], ours)
        self._width, self._height = float(document["tilewidth"]), float(document["tileheight"])
        self._budget, self._template = limits.CELLS, cache(self._opened_template)

    def stamps(self, own_layers: Sequence[str]) -> Iterator[tuple[Position, int]]:
        for layer, visible, right, down in _layers(self._document, True, 0, 0):
            if "data" not in layer and "chunks" not in layer and not layer.get("objects"):
                continue
            if not visible and str(layer.get("name")).casefold() not in own_layers:
                warn(f"The layer {quoted(layer.get('name'))} is hidden, so it is left out.")
            elif layer.get("objects"):
                yield from self._objects(layer, right, down)
            else:
                yield from self._painted(layer, right, down)

    def _spend(self, cells: int) -> None:
        self._budget -= cells
        if cells < 0 or self._budget < 0:
            raise too_many_cells()

    def _painted(self, layer: Json, right: float, down: float) -> Iterator[tuple[Position, int]]:
        if "data" not in layer and not layer["chunks"]:
            return  # An infinite map's layer that was never painted.
        for chunk in layer.get("chunks") or [layer | {"x": 0, "y": 0}]:
            width, size = int(chunk["width"]), int(chunk["width"]) * int(chunk["height"])
            top = round(down / self._height) + int(chunk["y"])
            left = round(right / self._width) + int(chunk["x"])
            self._spend(size)
            for index, gid in enumerate(
                gids_in(chunk["data"], layer, size) if "data" in chunk else ()
            ):
                if gid & _WITHOUT_FLIPS:
                    yield (top + index // width, left + index % width), self._tilesets.tile(gid)[0]

    def _objects(self, layer: Json, right: float, down: float) -> Iterator[tuple[Position, int]]:
        """Each tile lies on the space under its centre."""
        self._spend(len(layer["objects"]))
        name, left_out = quoted(layer.get("name")), 0
        for own in layer["objects"]:
            usual, tilesets = self._template(own["template"]) if "template" in own else ({}, None)
            thing = usual | own
            if "gid" not in thing or thing.get("visible") in (False, "0"):
                left_out += 1
                continue
            tilesets = tilesets if tilesets and "gid" not in own else self._tilesets
            number, tileset = tilesets.tile(int(thing["gid"]))
            x, y = _centre(thing, tileset)
            yield (floor((down + y) / self._height), floor((right + x) / self._width)), number
        if left_out:
            said = f"the layer {name} loses {counted(left_out, 'object')}"
            warn(f"Only tiles that show are read, so {said}.")

    def _opened_template(self, name: str) -> tuple[Json, _Tilesets | None]:
        """Its object, and the tileset that the object's number refers to."""
        self._spend(limits.CELLS // _MOST_TEMPLATES)
        if not isfile(file := beside(self._path, name)):
            mend = "Put it back, or choose Detach on its objects in Tiled."
            doubt(Problem(f"The template {quoted(name)} is missing. {mend}"))
            return {}, None
        template = parsed(text_in(file))
        listed = [template["tileset"]] if template.get("tileset") else []
        return dict(template["object"]), _Tilesets(file, listed, self._ours)


def _centre(thing: Json, tileset: Json) -> tuple[float, float]:
    """An object's x and y are those of its anchor, about which it is turned."""
    anchor = str(tileset.get("objectalignment", "unspecified")).replace("unspecified", "bottomleft")
    width, height = (float(thing.get(side) or tileset[f"tile{side}"]) for side in _SIDES)
    right = width / 2 * (("left" in anchor) - ("right" in anchor))
    down = height / 2 * (("top" in anchor) - ("bottom" in anchor))
    angle = radians(float(thing.get("rotation", 0)))
    return (
        float(thing["x"]) + right * cos(angle) - down * sin(angle),
        float(thing["y"]) + right * sin(angle) + down * cos(angle),
    )


def _layers(
    group: Json, visible: bool, right: float, down: float
) -> Iterator[tuple[Json, bool, float, float]]:
    for layer in group.get("layers", []):
        shown = visible and layer.get("visible", True) not in (False, "0")
        shift = right + float(layer.get("offsetx", 0)), down + float(layer.get("offsety", 0))
        yield layer, shown, *shift
        yield from _layers(layer, shown, *shift)
