"""For each measure, a small map with crosses on it, and what they come to."""

from dataclasses import dataclass
from itertools import cycle
from textwrap import wrap

from designer.explorers.model.achievements import Measure, ObjectMeasure, TerrainMeasure
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import Grid, find, written
from designer.explorers.model.vocabulary import BOX_TERRAINS, NO_OBJECT, Position

# x is a cross that counts, and + one that only leads there. o is an object, and O a crossed one.
_MARKS = {
    "objects": ("....... .O++O.. ...+... ...++O. .......", 3),
    "surrounded": ("....... ..+x+.. ..xox.. ...x+.. .......", 1),
    "terrain": ("xx..... xx+..xx ..++xx. ....... .......", 8),
    "shore": ("..x.... ..x.... .xxx... ...xx.. .......", 7),
    "areas": ("....... .x+++x. ...+... ..x+... .......", 3),
    "whole_areas": ("xx..... xx+.... x...... ....... .......", 1),
    "corners": ("x++.... ..+.... ..+++.. ....+.. ....++x", 2),
    "rim": ("..xxxx. ..+.... x++.... x...... xxx....", 9),
    "edges": ("...x... ...+... x+++... ...++.. ....x..", 3),
    "full_lines": ("....... ..+.... xxxxxxx ....+.. .......", 1),
    "longest_line": (".x+.... ..x+... ...x+.. ....x+. .....x.", 5),
    "largest_square": ("....... ..xxx+. .+xxx.. ..xxx.. .......", 3),
    "every_tile": ("...... ..xx.. ..xx+. ..xx+. ..xx.. ......", 2),
    "covered_terrains": ("....... .x+.... ..++x.. ..x.... .......", 1),
}
# 1 is the card's own terrain.
_LAND = ("1122333", "1122311", "1223111", "4413322", "4111322")
_HEIGHT, _WIDTH = len(_LAND), len(_LAND[0])


@dataclass(frozen=True)
class Example:
    terrain: Grid
    objects: Grid
    marks: Grid
    value: int  # The tests have the engine confirm it.

    @property
    def counting(self) -> list[Position]:
        return find(self.marks, "xO")

    @property
    def leading(self) -> list[Position]:
        return find(self.marks, "+")


def example_of(measure: Measure, catalogue: Catalogue) -> Example:
    marks, value = _marks(measure, catalogue)
    things = measure.objects if isinstance(measure, ObjectMeasure) else ("village",)
    letters = [catalogue.objects[id].letter for id in things]
    spots = dict(zip(find(marks, "oO"), cycle(letters), strict=False))
    objects = written(tuple(NO_OBJECT * len(row) for row in marks), spots)
    return Example(_terrain(measure, marks, things == ("fish",), catalogue), objects, marks, value)


def _marks(measure: Measure, catalogue: Catalogue) -> tuple[Grid, int]:
    if isinstance(measure, ObjectMeasure) and measure.kind == "sets":
        return _sets(len(measure.objects))
    if measure.kind == "every_terrain":
        row, width = "x" * len(catalogue.passable), max(_WIDTH, len(catalogue.passable))
        return tuple(own.ljust(width, ".") for own in ("", row, row, "", "")), 2
    rows, value = _MARKS["surrounded" if measure.kind == "surrounded_villages" else measure.kind]
    return tuple(rows.split()), value


def _sets(kinds: int) -> tuple[Grid, int]:
    """Two sets, each in a row of its own. One with very many kinds takes several rows."""
    if kinds > _WIDTH:
        return tuple(wrap(("O" * kinds).ljust(_WIDTH * _HEIGHT, "."), _WIDTH)), 1
    row = ("+" if kinds <= 4 else "").join("O" * kinds)
    joining = "+".ljust(len(row), ".")
    return tuple(own.center(_WIDTH, ".") for own in ("", row, joining, row, "")), 2


def _terrain(measure: Measure, marks: Grid, afloat: bool, catalogue: Catalogue) -> Grid:
    """Where terrain does not matter, the ground is plain."""
    if measure.kind == "every_terrain":
        letters = "".join(catalogue.terrains[id].letter for id in catalogue.passable)
        return (letters.ljust(_WIDTH, letters[-1]),) * _HEIGHT
    if isinstance(measure, TerrainMeasure) or measure.kind == "covered_terrains":
        own = measure.terrain if isinstance(measure, TerrainMeasure) else "water"
        ids = dict.fromkeys((own, "water", *BOX_TERRAINS))
        letters = "".join(catalogue.terrains[id].letter for id in ids)[:4]
        return tuple(row.translate(str.maketrans("1234", letters)) for row in _LAND)
    return tuple(BOX_TERRAINS["water" if afloat else "desert"] * len(row) for row in marks)
