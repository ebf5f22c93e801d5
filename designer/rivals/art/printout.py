"""Putting the whole box together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from designer.documents.problems import warn
from designer.printing.cover import cover_page
from designer.printing.drawing import Drawing
from designer.printing.flow import Block
from designer.printing.frames.backs import back
from designer.printing.language import Language, Rule
from designer.printing.layout import Piece, Section
from designer.printing.leaflet import Cover, Length, Typesetter, with_leaflet
from designer.printing.options import Printer
from designer.printing.screens import side_by_side
from designer.printing.skin_advice import colour_advice, unused
from designer.printing.slip import slip_pdf
from designer.rivals.art import cards, wording
from designer.rivals.art.board import board_face, space_face
from designer.rivals.art.context import ArtContext, usual_names
from designer.rivals.art.cover import cover_scene
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import DROP_OF, MOST_PLAYERS

DECKS = ("species", "artifact", "action", "character")


def decks(art: ArtContext, pack: Pack) -> dict[str, tuple[list[Drawing], Drawing]]:
    """For each deck that has cards: every copy of each, and their back."""
    say = art.say
    drawn = (
        [(cards.find_card(art, pack, own), own.copies) for own in pack.species],
        [(cards.find_card(art, pack, own), own.copies) for own in pack.artifacts],
        [(cards.action_card(art, own), own.copies) for own in pack.actions],
        [(cards.character_card(art, own, n), 1) for n, own in enumerate(pack.characters)],
    )
    titles = say("Species"), say("Artifact"), say("Action"), say("Character")
    return {
        name: (
            [face for face, copies in deck for _ in range(copies)],
            back(art, title, say.name(pack.name)),
        )
        for name, deck, title in zip(DECKS, drawn, titles, strict=True)
        if deck
    }


def pieces(art: ArtContext, pack: Pack) -> dict[str, Callable[[], Drawing]]:
    """Each piece by name, for screens."""
    found: dict[str, Callable[[], Drawing]] = {"board": partial(board_face, art, pack)}
    for name, both in decks(art, pack).items():
        deck = both[0]
        found[f"{name}-cards"] = partial(side_by_side, list(dict.fromkeys(deck)))
        found |= {f"{name}:{n}": partial(deck.__getitem__, n - 1) for n in range(1, len(deck) + 1)}
        found[f"{name}-back"] = partial(lambda own: own, both[1])
    found["cover"] = lambda: cover_page(
        art, art.say.name(pack.title), [], "", cover_scene(art, pack)
    )
    return found | {f"pawn:{n + 1}": partial(cards.pawn_face, art, n) for n in range(MOST_PLAYERS)}


def print_box(pack: Pack, printer: Printer, length: Length) -> bytes:
    art = ArtContext(printer)
    say = art.say
    for advice in (*unused(art.own_skin, usual_names(pack)), *colour_advice(art.own_skin)):
        warn(advice)
    section = partial(Section, is_needed=True)
    sections = [
        section(
            say("Board"),
            pieces=[Piece(board_face(art, pack))],
            use=say(
                "if it is in parts, trim them and overlap them so that the ringed crosses meet."
            ),
        ),
        section(
            say("Cards"),
            pieces=[Piece(own, rear) for deck, rear in decks(art, pack).values() for own in deck],
            use=say("cut along the thin lines."),
        ),
        section(
            say("Pawns"),
            pieces=[Piece(cards.pawn(art, n)) for n in range(MOST_PLAYERS)],
            gap=4,
            use=say("cut them out, fold on the dashes, and glue the two flaps together as a foot."),
        ),
    ]
    cover = Cover(cover_scene(art, pack), [wording.table_size(say, pack)])
    leaflet = partial(_leaflet, art, pack)
    return with_leaflet(art, say.name(pack.title), length, leaflet, sections, cover)


def print_slip(pack: Pack, printer: Printer, length: Length) -> bytes:
    """For whoever has printed the box as it was made."""
    typesetter = Typesetter(art := ArtContext(printer), columns=1)
    say = art.say
    changes = list(wording.changes(say, (pack.brief or Brief()).rules, pack.rules))
    blocks = [
        *typesetter.notes(pack.rules.notes),
        *typesetter.section(say("Play as usual, but"), changes or [("", say("Nothing differs."))]),
        *_even_start(typesetter, pack.rules),
        typesetter.small_print(_credit(say)),
    ]
    return slip_pdf(art, say.name(pack.title), length, blocks)


def _credit(say: Language) -> str:
    return say(
        "An unofficial home-made game after the rules of {game}. Its board, cards, names and art"
        " are our own.",
        game="Rivals of Discovery",
    )


def _even_start(typesetter: Typesetter, rules: Rules) -> Iterator[Block]:
    say = typesetter.art.say
    if rules.head_starts and not rules.head_start:
        yield from typesetter.section(say("An even start (optional)"))
        yield Block(typesetter.paragraph(wording.even_start(say)), leads=True)
        yield typesetter.seat_table(rules.head_starts, partial(wording.dollars, say))


def _leaflet(
    art: ArtContext, pack: Pack, typesetter: Typesetter, contents: Sequence[Rule]
) -> Iterator[Block]:
    say, rules = art.say, pack.rules
    yield from typesetter.text([wording.aim(say, pack)])
    yield from typesetter.notes(rules.notes)
    yield from typesetter.section(say("In this printout"), contents)
    yield from typesetter.section(say("Set up"), wording.setting_up(say, rules))
    yield from _even_start(typesetter, rules)
    yield from typesetter.section(say("Your turn"), wording.turn(say, rules))
    yield from typesetter.section(say("The spaces"))
    for kind, rule in wording.spaces(say, rules).items():
        if pack.board.of_kind(kind):
            face = space_face(art, kind, "B2" if kind == "yellow" else None)
            yield typesetter.with_icons([face], rule)
    for transport, stop in DROP_OF.items():
        if pack.board.of_kind(transport):
            faces = [space_face(art, kind, None) for kind in (transport, stop)]
            yield typesetter.with_icons(faces, wording.journey(say, transport))
    yield from typesetter.section(say("The cards"), wording.cards(say))
    yield from typesetter.section(say("An example"), [wording.example(say, rules)])
    yield typesetter.small_print(_credit(say))
