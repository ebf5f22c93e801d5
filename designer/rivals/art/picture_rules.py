"""For those who cannot read yet: a page of rules in pictures, and a purse each to count on."""

from collections.abc import Iterator
from math import ceil, sqrt

from designer.printing.colours import blended
from designer.printing.drawing import Box, Drawing, circle, line, rectangle
from designer.printing.figures import inset, moved
from designer.printing.frames.choice import frame_of
from designer.printing.icons import SIDE
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import TITLE, title_page
from designer.printing.options import WHITE
from designer.rivals.art import cards, illustrations, rebus
from designer.rivals.art.board import space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.art.rebus import crossed_out, row
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF, Kind

_MOST_TO_COUNT = 60
_PURSE = (95.0, 84.0)  # Six fill a page.
_CUP, _STOP = "🏆", "✋"
_GAP = 3.0
_HOP = "M -88 0 C -76 -50 -20 -50 -6 0 M -20 -10 L -6 0 L 0 -17"


def has_purses(pack: Pack) -> bool:
    return pack.rules.target <= _MOST_TO_COUNT


def advice(pack: Pack) -> Iterator[str]:
    dearest = max(own.value for own in pack.finds)
    if pack.rules.no_reading and (dearest > rebus.MOST_COINS or not has_purses(pack)):
        yield (
            f"Some sums are too large to count in coins. Keep values to {rebus.MOST_COINS} and the"
            f" target to {_MOST_TO_COUNT}, as the box for children does."
        )


def sections(art: ArtContext, pack: Pack) -> Iterator[Section]:
    say = art.say
    yield Section(
        say("Rules in pictures"), [_page(art, pack)], use=say("lay them beside the board.")
    )
    if has_purses(pack):
        purses = [Piece(_purse(art, pack, number)) for number in range(pack.full_table)]
        yield Section(say("Purses"), pieces=purses, use=say("cut them apart."))


def _page(art: ArtContext, pack: Pack) -> Drawing:
    """A turn across the top, then two columns of what may happen, and the goal at the foot."""
    page = title_page(art, art.say("Rules in pictures"), art.say.name(pack.title))
    width, height = page_size(art.printer)
    cases, banner = list(_cases(art, pack)), 36.0
    _panel(art, page, _turn(art, pack), (0, TITLE, width, banner), is_main=True)
    top = TITLE + banner + _GAP
    step, across = (height - top - banner) / ceil(len(cases) / 2), (width - _GAP) / 2
    for index, strip in enumerate(cases):
        y, x = divmod(index, 2)
        _panel(art, page, strip, (x * (across + _GAP), top + y * step, across, step - _GAP))
    _panel(art, page, _goal(art, pack), (0, height - banner, width, banner), is_main=True)
    return page


def _panel(art: ArtContext, page: Drawing, strip: Drawing, box: Box, is_main: bool = False) -> None:
    ground = frame_of(art).area("#fff3c4" if is_main else art.inks.paper)
    page.path(rectangle(*inset(box, 0.3), 3), ground, art.inks.ink, 0.6 if is_main else 0.25)
    x, y, width, height = inset(box, 3)
    tallest = height if is_main else min(height, 21)
    page.fit(strip, (x, y + (height - tallest) / 2, width, tallest))


def _turn(art: ArtContext, pack: Pack) -> Drawing:
    """The die shows three, and the pawn hops three spaces."""
    hops, ink = art.drawing(4 * SIDE, SIDE * 1.2), art.inks.ink
    hops.path(line((50, 90), (350, 90)), stroke=ink, width=8)
    for step in range(4):
        x = 50 + SIDE * step
        hops.fit(space_face(art, "white"), (x - 29, 61, 58, 58))
        if step:
            hops.path(
                moved(_HOP, x, 56),
                None,
                art.inks.accent,
                4,
            )
            hops.text(str(step), x, 90, 100, "bold", ink, "centre")
    hops.fit(art.prop("pawn"), (2, 14, 96, 90))
    return row(art, "die", "arrow", hops)


def _cases(art: ArtContext, pack: Pack) -> Iterator[Drawing]:
    board = pack.board

    def case(kind: Kind, *outcome: str | Drawing) -> Iterator[Drawing]:
        if board.of_kind(kind):
            yield row(art, space_face(art, kind), "arrow", *outcome)

    if symbol := next((own.species for own in board.spaces if own.species), None):
        card = next(own for own in pack.species if own.symbol == symbol)
        face = space_face(art, "yellow", symbol)
        yield row(
            art,
            face,
            "arrow",
            _small_card(art, illustrations.animal(art, card), face),
            "arrow",
            "rucksack",
        )
    yield from case(
        "diamond",
        _small_card(art, art.prop("nugget"), space_face(art, "diamond")),
        "arrow",
        "rucksack",
    )
    action, bad_luck = (
        _small_card(art, art.prop("🥾"), "A"),
        _small_card(art, art.prop("🐍"), art.prop("thumb")),
    )
    yield from case("red", action, _either(art), bad_luck)
    yield from case("village", "rucksack", "arrow", "👛")
    if pack.hazards:
        first, face = pack.characters[0], cards.pawn_face(art, 0, cards.own_pictures(art, pack)[0])
        yield row(art, face, "plus", rebus.strength(art, first.strength))
        yield row(art, face, "plus", rebus.weakness(art, first.weakness))
    yield from case("skull", "turn back", space_face(art, "white"))
    yield from case("patrol", "die", "turn back")
    yield from case("dead_end", _STOP)
    missed = rebus.repeated(art, crossed_out(art, "die"), pack.rules.prison_turns)
    yield from case("prison", _STOP, *missed)
    if any(not own.hazard for own in pack.actions):
        yield row(art, action, "arrow", "die", "arrow", "pawn")
    for transport, stop in DROP_OF.items():
        if board.of_kind(transport):
            ticket = _small_card(art, art.prop(transport), "A")
            end = space_face(art, stop if board.of_kind(stop) else transport)
            yield row(art, space_face(art, transport), "plus", ticket, "arrow", end)


def _either(art: ArtContext) -> Drawing:
    slash = art.drawing(24, SIDE)
    slash.path(line((20, 20), (4, 80)), stroke=art.inks.ink, width=4)
    return slash


def _small_card(art: ArtContext, picture: Drawing, mark: Drawing | str) -> Drawing:
    card = art.drawing(70, SIDE)
    card.path(rectangle(1, 1, 68, 98, 6), WHITE, art.inks.ink, 2.5)
    card.fit(picture, (7, 44, 56, 50))
    if isinstance(mark, str):
        card.text(mark, 48, 24, 110, "title", art.inks.accent, "centre")
    else:
        card.fit(mark, (26, 5, 39, 39))
    return card


def _goal(art: ArtContext, pack: Pack) -> Drawing:
    target = pack.rules.target
    heap = rebus.coins(art, target, _MOST_TO_COUNT, ceil(sqrt(target * 2.5 / 25)) * 5)
    return row(art, space_face(art, "village"), "👛", heap, "arrow", _CUP)


def _purse(art: ArtContext, pack: Pack, number: int) -> Drawing:
    """Numbered coins to cover, in rows of five or ten. The cup stands below the last."""
    purse, inks, target = art.blank(_PURSE, WHITE), art.inks, pack.rules.target
    width, height = _PURSE
    tint = frame_of(art).area(blended(cards.PAWNS[number], WHITE, 0.75))
    purse.path(rectangle(2, 2, width - 4, height - 4, 5), tint, inks.ink, 0.4)
    purse.fit(cards.pawn_face(art, number, cards.own_pictures(art, pack)[number]), (5, 6, 13, 24))
    purse.fit(art.prop("👛", 6), (4, 34, 15, 15))
    across = 5 if target <= 30 else 10
    rows = ceil(target / across)
    step = min(14.2, (width - 24) / across, (height - 22) / rows)
    left, top = 20.5, 5.5
    for index in range(target):
        x, y = left + (index % across + 0.5) * step, top + (index // across + 0.5) * step
        purse.path(circle(x, y, step * 0.46), WHITE, inks.ink, 0.3)
        purse.text(str(index + 1), x, y, step * 1.1, "bold", inks.soft_ink, "centre")
    below = y + step / 2 + 0.5
    purse.fit(
        art.prop(_CUP, 6), (min(x - 7.5, width - 18), below, 15, min(15, height - 3.5 - below))
    )
    return purse
