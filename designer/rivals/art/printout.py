"""Putting the whole box together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from designer.printing.drawing import Drawing
from designer.printing.flow import Block
from designer.printing.layout import Piece, Section
from designer.printing.leaflet import Typist, with_leaflet
from designer.printing.options import Printer
from designer.printing.screens import side_by_side
from designer.printing.studio import Rule, Studio
from designer.rivals.art import cards, wording
from designer.rivals.art.board import board_face, space_face
from designer.rivals.model.pack import Pack
from designer.rivals.model.words import MOST_PLAYERS

_USES = {
    "Board": "if it is in parts, trim them and overlap them so that the ringed crosses meet.",
    "Cards": "cut along the thin lines.",
    "Pawns": "cut them out, fold on the dashes, and glue the two flaps together as a foot.",
}
_CREDIT = (
    "An unofficial home-made game after the rules of Rivals of Discovery. Its board, cards, names"
    " and art are our own."
)


def decks(studio: Studio, pack: Pack) -> dict[str, list[Drawing]]:
    """Every copy of every card, by the title on its back."""
    finds = {"Species": pack.species, "Artifact": pack.artifacts}
    drawn = {
        title: [(cards.find_card(studio, pack, card), card.copies) for card in deck]
        for title, deck in finds.items()
    }
    drawn["Action"] = [(cards.action_card(studio, card), card.copies) for card in pack.actions]
    drawn["Character"] = [
        (cards.character_card(studio, card, n), 1) for n, card in enumerate(pack.characters)
    ]
    return {
        title: [face for face, copies in deck for _ in range(copies)]
        for title, deck in drawn.items()
        if deck
    }


def pieces(studio: Studio, pack: Pack) -> dict[str, Callable[[], Drawing]]:
    """Each piece by name, for screens."""
    found: dict[str, Callable[[], Drawing]] = {"board": partial(board_face, studio, pack)}
    for title, deck in decks(studio, pack).items():
        name = title.lower()
        found[f"{name}-cards"] = partial(side_by_side, list(dict.fromkeys(deck)))
        found |= {f"{name}:{n}": partial(deck.__getitem__, n - 1) for n in range(1, len(deck) + 1)}
        found[f"{name}-back"] = partial(studio.back, title, pack.name)
    return found


def print_box(pack: Pack, printer: Printer) -> bytes:
    studio = Studio(printer)
    faces = [(studio.back(title, pack.name), deck) for title, deck in decks(studio, pack).items()]
    sections = [
        Section("Board", pieces=[Piece(board_face(studio, pack))]),
        Section("Cards", pieces=[Piece(face, back) for back, deck in faces for face in deck]),
        Section("Pawns", pieces=[Piece(cards.pawn(studio, n)) for n in range(MOST_PLAYERS)], gap=4),
    ]
    return with_leaflet(studio, pack.name, partial(_leaflet, Typist(studio), pack), sections, _USES)


def _leaflet(typist: Typist, pack: Pack, contents: Sequence[Rule]) -> Iterator[Block]:
    rules = pack.rules
    yield from typist.text([wording.aim(pack)])
    yield from typist.section("In this printout", contents)
    yield from typist.section("Set up", wording.setting_up(rules))
    yield from typist.section("Your turn", wording.turn(rules))
    yield from typist.section("The spaces")
    for kind, rule in wording.spaces(rules):
        if pack.board.of_kind(kind):
            yield typist.with_icons(
                [space_face(typist.studio, kind, "B2" if kind == "yellow" else None)], rule
            )
    yield from typist.section("The cards", wording.cards())
    yield from typist.section("An example", [wording.example(rules)])
    yield typist.small_print(_CREDIT)
