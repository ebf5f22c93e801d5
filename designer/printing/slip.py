"""The frame of a slip: a variant's changes, for those who own the game."""

from collections.abc import Iterable, Sequence
from math import ceil

from designer.printing.art_context import ArtContext
from designer.printing.drawing import Drawing, line
from designer.printing.flow import Block
from designer.printing.layout import Section, page_size
from designer.printing.leaflet import TITLE, Length, title_page

_GAP = 6.0


def slip_pdf(
    art: ArtContext,
    name: str,
    length: Length,
    blocks: Iterable[Block],
    tracks: Sequence[Drawing] = (),
    players: int = 1,
    others: Sequence[Section] = (),
) -> bytes:
    """As many players' `tracks` go below the text as there is room for, and at least one's."""
    say = art.say
    pages, y = [title_page(art, name, f"{say('What changes')} · {length.in_words(say)}")], TITLE
    width, height = page_size(art.printer)

    def place(drawing: Drawing) -> None:
        nonlocal y
        if y + drawing.height > height and y:
            pages.append(art.drawing(width, height))
            y = 0
        pages[-1].place(drawing, 0, y)
        y += drawing.height

    for block in blocks:
        place(block.drawing)
    across = max(1, min([players, *(int(width // (own.width + _GAP)) for own in tracks)]))
    strips = [_strip(art, width, own, across) for own in tracks]
    room = int((height - y) // (sum(strip.height for strip in strips) or height))
    for strip in strips * max(1, min(ceil(players / across), room)):
        place(strip)
    return art.bound([Section(say("Changes"), pages, run_on=True), *others], name)


def _strip(art: ArtContext, width: float, tracks: Drawing, across: int) -> Drawing:
    """Copies side by side, under a line to cut along."""
    step = width / across
    scale = min(1, step / tracks.width)
    strip = art.drawing(width, tracks.height * scale + _GAP)
    strip.path(line((0, _GAP / 2), (width, _GAP / 2)), stroke=art.inks.soft_ink, dash=1.5)
    for index in range(across):
        strip.place(tracks, index * step + (step - tracks.width * scale) / 2, _GAP, scale)
    return strip
