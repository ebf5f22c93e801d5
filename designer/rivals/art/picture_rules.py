"""For those who cannot read yet: a page of rules in pictures, and a mat each to count on."""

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
_PURSE = (95.0, 84.0)
_MAT = (2 * _PURSE[0], _PURSE[1])  # Three fill a page.
_CUP, _STOP = "🏆", "✋"
_GAP = 3.0
_HOP = "M -88 0 C -76 -50 -20 -50 -6 0 M -20 -10 L -6 0 L 0 -17"
_HOP_BACK = "M 150 54 C 146 8 104 4 78 26 M 84 8 L 78 26 L 97 26"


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
        mats = [Piece(_mat(art, pack, number)) for number in range(pack.full_table)]
        yield Section(say("Rucksacks and purses"), pieces=mats, use=say("cut them apart."))


def _page(art: ArtContext, pack: Pack) -> Drawing:
    """A turn across the top, then two columns of what may happen, and the goal at the foot."""
    page = title_page(art, art.say("Rules in pictures"), art.say.name(pack.title))
    width, height = page_size(art.printer)
    cases, banner = list(_cases(art, pack)), 36.0
    left = 0.0
    if any(not own.hazard for own in pack.actions):
        left = width / 3.6
        first = row(art, _step(art, 1), _playing_a_card(art))
        _panel(art, page, first, (0, TITLE, left - _GAP, banner), is_main=True)
    walk = row(art, *[_step(art, 2)] if left else [], "die", "arrow", _walk(art))
    _panel(art, page, walk, (left, TITLE, width - left, banner), is_main=True)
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


def _step(art: ArtContext, number: int) -> Drawing:
    step = art.drawing(44, SIDE)
    step.path(circle(20, 50, 19), art.inks.ink)
    step.text(str(number), 20, 50, 80, "bold", WHITE, "centre")
    return step


def _playing_a_card(art: ArtContext) -> Drawing:
    scene = art.drawing(SIDE, SIDE)
    scene.place(_small_card(art, "A"), 14, 24, 0.72, tilt=-10)
    scene.fit(art.prop("👇", 4), (44, -4, 56, 56))
    return scene


def _trail(art: ArtContext, *kinds: Kind) -> Drawing:
    """Spaces `SIDE` apart, with room above them for a pawn."""
    trail = art.drawing(len(kinds) * SIDE, SIDE * 1.2)
    trail.path(line((50, 90), (trail.width - 50, 90)), stroke=art.inks.ink, width=8)
    for index, kind in enumerate(kinds):
        trail.fit(space_face(art, kind), (21 + SIDE * index, 61, 58, 58))
    trail.fit(art.prop("pawn"), (2, 14, 96, 90))
    return trail


def _walk(art: ArtContext) -> Drawing:
    """The die shows three, and the pawn hops three spaces."""
    trail = _trail(art, "white", "white", "white", "white")
    for step in (1, 2, 3):
        x = 50 + SIDE * step
        trail.path(moved(_HOP, x, 56), None, art.inks.accent, 4)
        trail.text(str(step), x, 90, 100, "bold", art.inks.ink, "centre")
    return trail


def _fall_back(art: ArtContext) -> Drawing:
    trail = _trail(art, "white", "skull")
    trail.path(_HOP_BACK, None, art.inks.accent, 6)
    return trail


def _banked(art: ArtContext) -> Drawing:
    """Coins drop into the purse."""
    scene = art.drawing(SIDE, SIDE)
    for x, y in ((18, 4), (56, 0), (38, 20)):
        scene.fit(art.prop("coin", weight=6), (x, y, 26, 26))
    scene.fit(art.prop("👛"), (14, 32, 72, 72))
    return scene


def _cases(art: ArtContext, pack: Pack) -> Iterator[Drawing]:
    board = pack.board

    def case(kind: Kind, *outcome: str | Drawing) -> Iterator[Drawing]:
        if board.of_kind(kind):
            yield row(art, space_face(art, kind), "arrow", *outcome)

    if symbol := next((own.species for own in board.spaces if own.species), None):
        animal = illustrations.likeness(art, next(c for c in pack.species if c.symbol == symbol))
        is_pictured = symbol in illustrations.animals_on_spaces(art, pack)
        face = space_face(art, "yellow", animal if is_pictured else symbol)
        card = _small_card(art, animal) if is_pictured else _small_card(art, face, animal)
        yield row(art, face, "arrow", card, "arrow", "rucksack")
    artifact = _small_card(art, space_face(art, "diamond"), art.prop("nugget"))
    yield from case("diamond", artifact, "arrow", "rucksack")
    yield from case("red", _small_card(art, "A"), _either(art), _small_card(art, art.prop("thumb")))
    yield row(art, "rucksack", "plus", space_face(art, "village"), "arrow", _banked(art))
    if pack.hazards:
        first, face = pack.characters[0], cards.pawn_face(art, 0, cards.own_pictures(art, pack)[0])
        yield row(art, face, "plus", rebus.strength(art, first.strength))
        yield row(art, face, "plus", rebus.weakness(art, first.weakness))
    yield from case("skull", _fall_back(art))
    yield from case("patrol", "die", "turn back")
    yield from case("dead_end", _STOP)
    missed = rebus.repeated(art, crossed_out(art, "die"), pack.rules.prison_turns)
    yield from case("prison", _STOP, *missed)
    for transport, stop in DROP_OF.items():
        if board.of_kind(transport):
            ticket = _small_card(art, "A", art.prop(transport))
            end = space_face(art, stop if board.of_kind(stop) else transport)
            yield row(art, space_face(art, transport), "plus", ticket, "arrow", end)


def _either(art: ArtContext) -> Drawing:
    slash = art.drawing(24, SIDE)
    slash.path(line((20, 20), (4, 80)), stroke=art.inks.ink, width=4)
    return slash


def _small_card(art: ArtContext, mark: Drawing | str, picture: Drawing | None = None) -> Drawing:
    """The mark is in its corner or, with no picture, in its middle."""
    card = art.drawing(70, SIDE)
    card.path(rectangle(1, 1, 68, 98, 6), WHITE, art.inks.ink, 2.5)
    x, y, side = (26, 5, 39) if picture else (6, 21, 58)
    if picture:
        card.fit(picture, (7, 44, 56, 50))
    if isinstance(mark, str):
        card.text(mark, x + side / 2, y + side / 2, side * 2.8, "title", art.inks.accent, "centre")
    else:
        card.fit(mark, (x, y, side, side))
    return card


def _goal(art: ArtContext, pack: Pack) -> Drawing:
    target = pack.rules.target
    heap = rebus.coins(art, target, _MOST_TO_COUNT, ceil(sqrt(target * 2.5 / 25)) * 5)
    return row(art, space_face(art, "village"), "👛", heap, "arrow", _CUP)


def _mat(art: ArtContext, pack: Pack, number: int) -> Drawing:
    """One player's: a rucksack to lay finds on, and the way from it to the purse."""
    mat, (width, height) = art.blank(_MAT, WHITE), _MAT
    tint = frame_of(art).area(blended(cards.PAWNS[number], WHITE, 0.75))
    mat.path(rectangle(2, 2, width - 4, height - 4, 5), tint, art.inks.ink, 0.4)
    mat.fit(art.prop("rucksack", 2, 1), (4, 6, 72, 72))
    mat.fit(cards.pawn_face(art, number, cards.own_pictures(art, pack)[number]), (81, 5, 13, 24))
    mat.fit(space_face(art, "village"), (79, 34, 17, 17))
    mat.fit(art.prop("arrow"), (80, 50, 15, 15))
    mat.place(_purse(art, pack.rules.target), _PURSE[0], 0)
    return mat


def _purse(art: ArtContext, target: int) -> Drawing:
    """Numbered coins to cover, in rows of five or ten. The cup stands below the last."""
    purse, inks, (width, height) = art.drawing(*_PURSE), art.inks, _PURSE
    purse.fit(art.prop("👛", 6), (0, 47, 20, 20))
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
