"""Sheets that replace the species cards: a field guide for the table, and a logbook each.

A row of the field guide is one symbol's cards in their stack's order, so the game is the same.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean

from designer.printing.colours import blended
from designer.printing.drawing import Drawing, line, rectangle
from designer.printing.frames.choice import frame_of
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import TITLE, title_page
from designer.printing.options import WHITE
from designer.rivals.art import illustrations, wording
from designer.rivals.art.board import grounds, space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.model.cards import Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import REGIONS

_SYMBOL, _BOX, _SPARE = 13.0, 24.0, 11.0  # Widths in a row of the field guide.
_FEWEST_SPARE, _MOST_SPARE = 3, 5
_ROW = (14.4, 19.0)  # The least and the most of a row's height.
_LOGBOOK = (63.0, 126.0)  # Six fill a page.
_LINES, _LINE = 16, 6.0  # In each of its two columns.
_LINES_PER_FIND = 1.5  # Some are struck out, and a winner overshoots.

_Row = tuple[str, list[Species]]


def sections(art: ArtContext, pack: Pack, seed: int) -> list[Section]:
    say = art.say
    finds = pack.rules.target / (fmean(own.value for own in pack.finds) or 1)
    books = ceil(min(finds, len(pack.finds)) * _LINES_PER_FIND / (2 * _LINES)) * pack.full_table
    return [
        Section(
            say("Field guide"),
            list(_field_guide(art, pack, seed)),
            use=say(
                "print it and the logbooks anew for each game. The order of its boxes stays the"
                " same, unless you make the printout with another seed (--seed)."
            ),
        ),
        Section(say("Logbooks"), pieces=[Piece(_logbook(art))] * books, use=say("cut them apart.")),
    ]


def _field_guide(art: ArtContext, pack: Pack, seed: int) -> Iterator[Drawing]:
    say, (width, height) = art.say, page_size(art.printer)
    rows = list(_rows(pack, seed, width))
    each = int((height - TITLE) / _ROW[0])
    step = min(_ROW[1], (height - TITLE) / max(1, min(each, len(rows))))
    for first in range(0, len(rows), each):
        page = title_page(art, say("Field guide"), say("Cross out each row's boxes from the left."))
        for index, row in enumerate(rows[first : first + each]):
            is_last = row[0] not in (own[0] for own in rows[first + index + 1 :])
            page.place(_row(art, row, width, step - 0.7, is_last), 0, TITLE + index * step)
        yield page


def _rows(pack: Pack, seed: int, width: float) -> Iterator[_Row]:
    """A symbol's last row has room for the spare boxes."""
    cards = [own for own in pack.species for _ in range(own.copies)]
    Random(seed).shuffle(cards)
    full, last = (int((width - _SYMBOL - spare) / _BOX) for spare in (0, _FEWEST_SPARE * _SPARE))
    for symbol in sorted({own.symbol for own in cards}):
        left = [own for own in cards if own.symbol == symbol]
        while len(left) > last:
            yield symbol, left[:full]
            left = left[full:]
        yield symbol, left


def _row(art: ArtContext, row: _Row, width: float, height: float, has_spares: bool) -> Drawing:
    (symbol, cards), strip, inks = row, art.drawing(width, height), art.inks
    tint = blended(grounds(art)[REGIONS.index(symbol[0])], WHITE, 0.3)
    strip.path(rectangle(0, 0, width, height, 2), tint, inks.soft_ink, 0.15)
    strip.fit(space_face(art, "yellow", symbol), (1, 1, _SYMBOL - 2, height - 2))
    boxes = {own: _box(art, own, height - 1.4) for own in dict.fromkeys(cards)}
    for index, card in enumerate(cards):
        strip.place(boxes[card], _SYMBOL + index * _BOX, 0.7)
    left = _SYMBOL + len(cards) * _BOX
    for index in range(min(_MOST_SPARE, int((width - left) / _SPARE)) if has_spares else 0):
        spare = rectangle(left + index * _SPARE, 2, _SPARE - 1, height - 4, 1)
        strip.path(spare, WHITE, inks.soft_ink, 0.2, dash=0.8)
    return strip


def _box(art: ArtContext, card: Species, height: float) -> Drawing:
    box, inks, name = art.drawing(_BOX - 1, height), art.inks, art.card_name(card.name)
    box.path(rectangle(0, 0, box.width, height, 1), WHITE, inks.ink, 0.25)
    foot = 3.2 if art.fonts.width(name, "text", 6.2) <= box.width - 1 else 5.5
    box.fit(illustrations.likeness(art, card), (0.8, 0.5, 9.5, height - foot - 0.5))
    value = wording.dollars(art.say, card.value)
    box.text(
        value, box.width - 1, (height - foot) / 2 + 0.4, 12, "bold", inks.accent, "right", 11.5
    )
    box.label(name, (0.5, height - foot - 0.1, box.width - 1, foot), 7, "text", inks.ink)
    return box


def _logbook(art: ArtContext) -> Drawing:
    book, say, inks = art.blank(_LOGBOOK, WHITE), art.say, art.inks
    width, top = book.width - 4, book.height - 2.5 - _LINES * _LINE
    frame_of(art).banner(book, (2, 2, width, 8))
    book.label(say("Logbook"), (4, 2.5, width - 4, 7), 12, "title", inks.on_band)
    for y, words in ((14.2, say("Name")), (19.8, say("Banked at the start"))):
        start = 3.5 + book.text(words, 2.5, y, 8, "text", inks.ink, within=42)
        book.path(line((start, y + 1.4), (width + 2, y + 1.4)), stroke=inks.soft_ink, width=0.15)
    column = width / 2 - 0.5
    edges = [column * share for share in (0, 0.13, 0.38, 0.68, 1)]
    for left, first in ((2, 1), (3 + column, 1 + _LINES)):
        for n in range(_LINES):
            middle = (left + edges[1] / 2, top + (n + 0.5) * _LINE)
            book.text(str(first + n), *middle, 6.5, "text", inks.soft_ink, "centre")
        rules = [line((left, y := top + n * _LINE), (left + column, y)) for n in range(_LINES + 1)]
        rules += [line((left + x, top), (left + x, top + _LINES * _LINE)) for x in edges]
        book.path("".join(rules), stroke=inks.soft_ink, width=0.12)
        heads = (say("Find"), say("Value"), say("Total"))
        for head, (start, end) in zip(heads, pairwise(edges[1:]), strict=True):
            book.text(
                head, left + (start + end) / 2, top - 2, 7, "bold", inks.ink, "centre", end - start
            )
    return book
