"""A small map for each measure, that shows what counts."""

from designer.explorers.art.context import ArtContext
from designer.explorers.art.terrain import SPACE, cross_out, framed, spaces
from designer.explorers.model.achievements import Measure, ObjectMeasure, TerrainMeasure
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import Grid, find
from designer.explorers.model.vocabulary import NO_OBJECT, Object, Position, Terrain
from designer.printing.drawing import Drawing, circle, line

# x is a cross that counts, and + one that only leads there. o is an object, and O a crossed one.
_MARKS = {
    "objects": "....... .O++O.. ...+... ...++O. .......",
    "surrounded": "....... ..+x... ..xox.. ...x+.. .......",
    "terrain": "xx..... xx+..xx ..++xx. ....... .......",
    "shore": "..x.... ..x.... .xxx... ...xx.. .......",
    "areas": "....... .x+++x. ...+... ..x+... .......",
    "whole_areas": "xx..... xx+.... x...... ....... .......",
    "corners": "x++.... ..+.... ..+++.. ....+.. ....++x",
    "rim": "..xxxx. ..+.... x++.... x...... xxx....",
    "edges": "...x... ...+... x+++... ...++.. ....x..",
    "full_lines": "....... ..+.... xxxxxxx ....+.. .......",
    "longest_line": ".x+.... ..x+... ...x+.. ....x+. .....x.",
    "largest_square": "....... ..xxx+. .+xxx.. ..xxx.. .......",
    "every_tile": "...... ..xx.. .xxxx. ..xxx. ..xx.. ......",
    "every_terrain": ".x..... .xxx... ...xxx. ..xx... .......",
    "covered_terrains": "....... .x+++x. ...+... ..x+... .......",
}
# 1 is the card's own terrain.
_LAND = ("1122333", "1122311", "1223111", "4413322", "4111322")
_FILLERS: tuple[Terrain, ...] = ("water", "prairie", "desert", "mountain")


def diagram(art: ArtContext, measure: Measure, crossed: bool = True) -> Drawing:
    """With `crossed` off, it shows what to stay away from."""
    kind = {"sets": "objects", "surrounded_villages": "surrounded"}.get(measure.kind, measure.kind)
    marks = tuple(_MARKS[kind].split())
    things: tuple[Object, ...] = (
        measure.objects if isinstance(measure, ObjectMeasure) else ("village",)
    )
    spots = {
        at: art.catalogue.objects[things[i % len(things)]].letter
        for i, at in enumerate(find(marks, "oO"))
    }
    objects = tuple(
        "".join(spots.get((r, c), NO_OBJECT) for c in range(len(row)))
        for r, row in enumerate(marks)
    )
    drawing = spaces(art, _terrain(measure, marks, spots, art.catalogue), objects)
    if kind == "every_tile":
        middle = len(marks) * SPACE / 2
        drawing.path(
            line((middle, 0), (middle, 2 * middle)) + line((0, middle), (2 * middle, middle)),
            stroke=art.inks.ink,
            width=0.9,
        )
    if crossed:
        cross_out(drawing, find(marks, "+"), art.inks.soft_ink, weight=0.35)
        cross_out(drawing, find(marks, "x"), art.inks.pen, weight=1.2)
        cross_out(drawing, find(marks, "O"), art.inks.pen, weight=0.35)
    else:
        for row, column in find(marks, "xO"):
            x, y = (column + 0.5) * SPACE, (row + 0.5) * SPACE
            drawing.path(
                circle(x, y, 6.4) + line((x - 4.5, y + 4.5), (x + 4.5, y - 4.5)),
                stroke=art.inks.ink,
                width=0.8,
            )
    return framed(art, drawing)


def _terrain(
    measure: Measure, marks: Grid, spots: dict[Position, str], catalogue: Catalogue
) -> Grid:
    """Where terrain does not matter, the ground is plain."""
    if isinstance(measure, TerrainMeasure) or "terrain" in measure.kind:
        own = measure.terrain if isinstance(measure, TerrainMeasure) else "water"
        letters = "".join(catalogue.terrains[t].letter for t in dict.fromkeys((own, *_FILLERS)))[:4]
        return tuple(row.translate(str.maketrans("1234", letters)) for row in _LAND)
    afloat = set(spots.values()) == {catalogue.objects["fish"].letter}
    plain = catalogue.terrains["water" if afloat else "desert"].letter
    return tuple(plain * len(row) for row in marks)
