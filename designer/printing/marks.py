"""What is printed for the scissors and the printer, not for the game."""

from collections.abc import Sequence
from itertools import product

from designer.printing.drawing import Box, Drawing, circle, credits_in, line
from designer.printing.emoji import LICENCE, MAKERS
from designer.printing.fonts import Fonts
from designer.printing.language import Language
from designer.printing.options import BLACK, MOST_OFFSET, WHITE

MARGIN = 6.5  # Ink stays 6 mm inside the edge, with room for the width of a line.
FOOTER = 7.0
GUIDE = 2.5  # How far cutting guides reach past the pieces.
OVERLAP = 10.0
RULER = 50
_CROSS = 2.2  # From the middle of a joining mark to its tips.


def footer(page: Drawing, name: str, note: str, advice: str, say: Language) -> None:
    """A ruler to check the scale, and what the page is."""
    bottom, right = page.height - MARGIN, page.width - MARGIN
    ticks = (
        line((MARGIN + n, bottom), (MARGIN + n, bottom - (2.4 if n % 10 == 0 else 1.2)))
        for n in range(0, RULER + 1, 5)
    )
    page.path(
        line((MARGIN, bottom), (MARGIN + RULER, bottom)) + "".join(ticks), stroke=BLACK, width=0.15
    )
    left = MARGIN + RULER + 2
    left += page.text(say("{n} mm when printed at 100%", n=RULER), left, bottom - 1.4, 6.5) + 4
    right -= page.text(f" · {note}", right, bottom - 1.4, 6.5, align="right")
    first, *more = page.fonts.wrap(name, "bold", 6.5, right - left - 3)
    page.text(first + ("…" if more else ""), right, bottom - 1.4, 6.5, "bold", align="right")
    if credits_in(page):
        credit = say("Emoji by {makers}, under {licence}", makers=MAKERS, licence=LICENCE)
        page.text(credit, page.width - MARGIN, bottom - 4.2, 6, align="right")
    page.text(advice, MARGIN, bottom - 4.2, 6.5)


def cutting_guides(page: Drawing, pieces: Sequence[Box]) -> None:
    """Each cut is a line of its whole length, so every strip that is cut off keeps its guides."""
    xs = sorted({round(x + side * width, 3) for x, _, width, _ in pieces for side in (0, 1)})
    ys = sorted({round(y + side * height, 3) for _, y, _, height in pieces for side in (0, 1)})
    cuts = [line((x, ys[0] - GUIDE), (x, ys[-1] + GUIDE)) for x in xs]
    cuts += [line((xs[0] - GUIDE, y), (xs[-1] + GUIDE, y)) for y in ys]
    page.path("".join(cuts), stroke=WHITE, width=0.45)
    page.path("".join(cuts), stroke=BLACK, width=0.15)


def fold_line(piece: Drawing) -> None:
    fold = line((piece.width / 2, 0), (piece.width / 2, piece.height))
    piece.path(fold, stroke=WHITE, width=0.45)
    piece.path(fold, stroke=BLACK, width=0.2, dash=1.5)


def with_joining_marks(drawing: Drawing, joints: Sequence[Box]) -> Drawing:
    """The drawing with a ringed cross near each end of each joint, where it hides the least."""
    marked = Drawing(drawing.fonts, drawing.width, drawing.height)
    marked.place(drawing, 0, 0)

    def hidden(spot: tuple[float, float]) -> int:
        return sum(
            -_CROSS < spot[0] - x < width + _CROSS and -_CROSS < spot[1] - y < height + _CROSS
            for x, y, width, height in drawing.spared
        )

    for (x, y, width, height), end in product(joints, (-1, 1)):
        shares = (0.5 + end * (35 - shift) / 100 for shift in sorted(range(-8, 25), key=abs))
        spots = (
            (x + width / 2, y + own * height)
            if height > width
            else (x + own * width, y + height / 2)
            for own in shares
        )
        spot = min(spots, key=hidden)
        cross = circle(*spot, 1.4) + _crosshair(*spot, _CROSS)
        marked.path(cross, stroke=WHITE, width=0.5)
        marked.path(cross, stroke=BLACK, width=0.15)
    return marked


def duplex_test(
    fonts: Fonts, say: Language, width: float, height: float
) -> tuple[Drawing, Drawing]:
    """Against the light, the front's cross shows on the back's scales how far backs must move."""
    front, back = Drawing(fonts, width, height), Drawing(fonts, width, height)
    x, y = width / 2, height / 2
    front.path(_crosshair(x, y, 45), stroke=BLACK, width=0.3)
    front.label(say("Duplex test"), (20, 25, width - 40, 14), 22, "title")
    steps = say(
        "Print this sheet on both sides. Hold it up to the light with the numbered side towards"
        " you. The long cross shows through: note where it meets each scale. Move the backs right"
        " and down by those two numbers, on top of any offset that you gave, and print again."
        " On the command line, that is {flag} RIGHT,DOWN.",
        flag="--offset",
    )
    front.label(steps, (30, 42, width - 60, 30), 11)
    return front, _scales(back, say, x, y)


def _scales(back: Drawing, say: Language, x: float, y: float) -> Drawing:
    for step in range(-MOST_OFFSET, MOST_OFFSET + 1):
        reach = 6 + 4 * (step % 2 == 0)
        ticks = line((x + step, y - 22), (x + step, y - 22 - reach)) + line(
            (x + 22, y + step), (x + 22 + reach, y + step)
        )
        back.path(ticks, stroke=BLACK, width=0.12)
        if step % 2 == 0:
            back.text(str(step), x + step, y - 34, 6, align="centre")
            back.text(str(step), x + 33, y + step, 6)
    back.text(say("RIGHT"), x, y - 39, 8, "bold", align="centre")
    back.text(say("DOWN"), x + 38, y, 8, "bold")
    back.path(circle(x, y, 3), stroke=BLACK, width=0.15)
    return back


def _crosshair(x: float, y: float, reach: float) -> str:
    return line((x - reach, y), (x + reach, y)) + line((x, y - reach), (x, y + reach))
