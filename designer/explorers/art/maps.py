"""A map as a player sees it: in a frame with coordinates, with its start and its labels."""

from collections import Counter
from collections.abc import Mapping

from designer.documents.problems import column_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.surroundings import surroundings
from designer.explorers.art.terrain import FRAME, SPACE, cross_out, framed, spaces, village_number
from designer.explorers.model.grid import Grid, count, find
from designer.explorers.model.map import Label, Map
from designer.explorers.model.vocabulary import BOX_OBJECTS, LONGEST_SIDE, NO_SPACE, Position
from designer.printing.drawing import Drawing, line, rectangle
from designer.printing.options import WHITE
from designer.printing.scenery.borders import bordered, lettering_on_border

_FULL_SIZE = 200.0
_COORDINATES = 2.25  # From the outer edge.


def map_face(art: ArtContext, laid: Map, numbers: Mapping[str, int]) -> Drawing:
    """A whole map with its coordinates, its start ringed and crossed, and its tiles' numbers."""
    size = laid.tiles[0].size if laid.tiles else LONGEST_SIDE
    on_villages = village_numbers(laid, numbers)
    starts = [laid.start] if laid.start else laid.starts[:1]
    on_starts = {at: on_villages.pop(at, "") for at in starts}
    inner = spaces(art, laid.terrain, laid.objects, on_villages)
    if count(laid.terrain, NO_SPACE):
        inner.items[:0] = surroundings(art, laid).items
    face = charted(art, inner, size)
    for (row, column), number in on_starts.items():
        ring = rectangle(FRAME + column * SPACE, FRAME + row * SPACE, SPACE, SPACE, 1.6)
        face.path(ring, stroke=WHITE, width=1.7)
        face.path(ring, stroke=art.inks.pen, width=0.9)
        cross_out(face, [(row, column)], art.inks.pen, FRAME, 0.4)
        if number:
            village_number(art, face, number, FRAME + column * SPACE, FRAME + row * SPACE, True)
    for label in laid.labels:
        _label(art, face, label, laid.objects)
    return face


def village_numbers(laid: Map, numbers: Mapping[str, int]) -> dict[Position, str]:
    """Each bears the number of its tile, if that has one."""
    size = laid.tiles[0].size if laid.tiles else 0
    return {
        (r, c): str(numbers.get(laid.layout[r // size][c // size].tile, ""))
        for r, c in find(laid.objects, BOX_OBJECTS["village"])
        if size
    }


def _label(art: ArtContext, face: Drawing, label: Label, objects: Grid) -> None:
    """On a space, it lies along the edge that hides fewer objects, and leaves room for a cross."""
    grow = max(1, max(face.width, face.height) / _FULL_SIZE)  # A large map is printed smaller.
    size, height = 7.5 * grow, 3.2 * grow
    text = art.say.name(label.text)
    width = min(art.fonts.width(text, "title", size) + 2.4, face.width - 2 * FRAME)
    x, y = FRAME + (label.at[1] + 0.5) * SPACE, FRAME + (label.at[0] + 0.5) * SPACE
    x = min(max(x, FRAME + width / 2), face.width - FRAME - width / 2)
    row, column = label.at
    if objects[row][column] != NO_SPACE:
        things = find(objects, "".join(art.catalogue.object_of))
        hidden = Counter(r - row for r, c in things if (abs(c - column) - 0.4) * SPACE < width / 2)
        y += (-0.58 if hidden[-1] < hidden[1] else 0.56) * SPACE
    face.path(
        rectangle(x - width / 2, y - height / 2, width, height, 1.2), WHITE, art.inks.ink, 0.2
    )
    face.text(text, x, y, size, "title", art.inks.ink, "centre", width - 2)


def charted(art: ArtContext, inner: Drawing, size: int) -> Drawing:
    """The spaces in a frame with their coordinates, and seams between tiles of this size."""
    rows, columns = round(inner.height / SPACE), round(inner.width / SPACE)
    seams = [line((0, y * SPACE), (inner.width, y * SPACE)) for y in range(size, rows, size)]
    seams += [line((x * SPACE, 0), (x * SPACE, inner.height)) for x in range(size, columns, size)]
    inner.path("".join(seams), stroke=art.inks.paper, width=1.1)
    inner.path("".join(seams), stroke=art.inks.ink, width=0.55, dash=1.25)
    face, ink = bordered(art, inner.width, inner.height, FRAME, SPACE), lettering_on_border(art)
    face.items += framed(art, inner, FRAME).items
    for row in range(rows):
        for x in (_COORDINATES, face.width - _COORDINATES):
            face.text(str(row + 1), x, FRAME + (row + 0.5) * SPACE, 7, "bold", ink, "centre")
    for column in range(columns):
        x = FRAME + (column + 0.5) * SPACE
        for y in (_COORDINATES, face.height - _COORDINATES):
            face.text(column_name(column), x, y, 7, "bold", ink, "centre")
    return face
