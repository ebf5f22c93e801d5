"""The picture on a card, which shows what counts."""

from designer.explorers.art.context import ArtContext
from designer.explorers.art.examples import example_of
from designer.explorers.art.terrain import SPACE, cross_out, framed, spaces
from designer.explorers.model.achievements import Measure
from designer.explorers.model.grid import find
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.options import WHITE


def diagram(art: ArtContext, measure: Measure, crossed: bool = True, growth: float = 1) -> Drawing:
    """With `crossed` off, it shows what to stay away from. `growth` enlarges the caption."""
    example, inks = example_of(measure, art.catalogue), art.inks
    drawing = spaces(art, example.terrain, example.objects)
    if measure.kind == "every_tile":
        middle = drawing.width / 2
        seams = line((middle, 0), (middle, 2 * middle)) + line((0, middle), (2 * middle, middle))
        drawing.path(seams, stroke=inks.ink, width=0.9)
    if not crossed:
        for row, column in example.counting:
            x, y = (column + 0.5) * SPACE, (row + 0.5) * SPACE
            sign = circle(x, y, 6.4) + line((x - 4.5, y + 4.5), (x + 4.5, y - 4.5))
            drawing.path(sign, stroke=inks.ink, width=0.8)
        return framed(art, drawing)
    cross_out(drawing, example.leading, inks.soft_ink, weight=0.35)
    cross_out(drawing, find(example.marks, "x"), inks.pen, weight=1.2)
    cross_out(drawing, find(example.marks, "O"), inks.pen, weight=0.35)
    picture, said = framed(art, drawing), art.say("This counts {n}", n=example.value)
    caption = art.drawing(art.fonts.width(said, "bold", 12) + 6, 6)
    caption.path(rectangle(0, 0, caption.width, 6, 3), WHITE, inks.ink, 0.3)
    caption.text(said, caption.width / 2, 3, 12, "bold", inks.pen, "centre")
    height = growth * picture.height / 8  # So that it prints at one size under any picture.
    picture.fit(caption, (0, picture.height - height / 5, picture.width, height))
    picture.height += 0.82 * height
    return picture
