"""Putting the whole box together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from designer.playtesting.head_starts import seat_table
from designer.printing.art_context import ArtContext, Rule
from designer.printing.drawing import Drawing
from designer.printing.flow import Block
from designer.printing.layout import Piece, Section
from designer.printing.leaflet import Typesetter, with_leaflet
from designer.printing.options import Printer
from designer.printing.screens import side_by_side
from designer.printing.slip import slip_pdf
from designer.rivals.art import cards, wording
from designer.rivals.art.board import board_face, space_face
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import MOST_PLAYERS

_USES = {
    "Board": "if it is in parts, trim them and overlap them so that the ringed crosses meet.",
    "Cards": "cut along the thin lines.",
    "Pawns": "cut them out, fold on the dashes, and glue the two flaps together as a foot.",
}
_CREDIT = (
    "An unofficial home-made game after the rules of Rivals of Discovery. Its board, cards, names"
    " and art are our own."
)


def decks(art: ArtContext, pack: Pack) -> dict[str, list[Drawing]]:
    """Every copy of every card, by the title on its back."""
    finds = {"Species": pack.species, "Artifact": pack.artifacts}
    drawn = {
        title: [(cards.find_card(art, pack, card), card.copies) for card in deck]
        for title, deck in finds.items()
    }
    drawn["Action"] = [(cards.action_card(art, card), card.copies) for card in pack.actions]
    drawn["Character"] = [
        (cards.character_card(art, card, n), 1) for n, card in enumerate(pack.characters)
    ]
    return {
        title: [face for face, copies in deck for _ in range(copies)]
        for title, deck in drawn.items()
        if deck
    }


def pieces(art: ArtContext, pack: Pack) -> dict[str, Callable[[], Drawing]]:
    """Each piece by name, for screens."""
    found: dict[str, Callable[[], Drawing]] = {"board": partial(board_face, art, pack)}
    for title, deck in decks(art, pack).items():
        name = title.lower()
        found[f"{name}-cards"] = partial(side_by_side, list(dict.fromkeys(deck)))
        found |= {f"{name}:{n}": partial(deck.__getitem__, n - 1) for n in range(1, len(deck) + 1)}
        found[f"{name}-back"] = partial(art.back, title, pack.name)
    return found


def print_box(pack: Pack, printer: Printer, length: str) -> bytes:
    art = ArtContext(printer)
    faces = [(art.back(title, pack.name), deck) for title, deck in decks(art, pack).items()]
    sections = [
        Section("Board", pieces=[Piece(board_face(art, pack))]),
        Section("Cards", pieces=[Piece(face, back) for back, deck in faces for face in deck]),
        Section("Pawns", pieces=[Piece(cards.pawn(art, n)) for n in range(MOST_PLAYERS)], gap=4),
    ]
    leaflet = partial(_leaflet, pack)
    return with_leaflet(art, pack.title, length, leaflet, sections, _USES)


def print_slip(pack: Pack, printer: Printer, length: str) -> bytes:
    """For whoever has printed the box as it was made."""
    typesetter = Typesetter(art := ArtContext(printer), columns=1)
    changes = list(wording.changes((pack.brief or Brief()).rules, pack.rules))
    blocks = [
        *typesetter.notes(pack.rules.notes),
        *typesetter.section("Play as usual, but", changes or [("", "Nothing differs.")]),
        *_even_start(typesetter, pack.rules),
        typesetter.small_print(_CREDIT),
    ]
    return slip_pdf(art, pack.title, length, blocks)


def _even_start(typesetter: Typesetter, rules: Rules) -> Iterator[Block]:
    if rules.head_starts and not rules.head_start:
        yield from typesetter.section("An even start (optional)")
        yield Block(typesetter.paragraph(wording.even_start()), leads=True)
        yield typesetter.table(seat_table(rules.head_starts, lambda own: wording.dollars(int(own))))


def _leaflet(pack: Pack, typesetter: Typesetter, contents: Sequence[Rule]) -> Iterator[Block]:
    rules = pack.rules
    yield from typesetter.text([wording.aim(pack)])
    yield from typesetter.notes(rules.notes)
    yield from typesetter.section("In this printout", contents)
    yield from typesetter.section("Set up", wording.setting_up(rules))
    yield from _even_start(typesetter, rules)
    yield from typesetter.section("Your turn", wording.turn(rules))
    yield from typesetter.section("The spaces")
    for kind, rule in wording.spaces(rules):
        if pack.board.of_kind(kind):
            yield typesetter.with_icons(
                [space_face(typesetter.art, kind, "B2" if kind == "yellow" else None)], rule
            )
    yield from typesetter.section("The cards", wording.cards())
    yield from typesetter.section("An example", [wording.example(rules)])
    yield typesetter.small_print(_CREDIT)
