"""Putting the whole box together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from designer.documents.problems import warn
from designer.printing.cover import cover_page
from designer.printing.drawing import Drawing
from designer.printing.frames.backs import back
from designer.printing.layout import Piece, Section
from designer.printing.leaflet import Cover, Length, Typesetter, with_leaflet
from designer.printing.options import Printer
from designer.printing.screens import side_by_side
from designer.printing.skin_advice import colour_advice, unused
from designer.printing.slip import slip_pdf
from designer.rivals.art import cards, leaflet, logbook, picture_rules, wording
from designer.rivals.art.board import board_face
from designer.rivals.art.context import ArtContext, usual_names
from designer.rivals.art.cover import cover_scene
from designer.rivals.art.species_advice import missing_pictures
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack

DECKS = ("species", "artifact", "action", "character")


def decks(art: ArtContext, pack: Pack) -> dict[str, tuple[list[Drawing], Drawing]]:
    """For each deck that has cards: every copy of each, and their back."""
    say = art.say
    drawn = (
        [(cards.find_card(art, pack, own), own.copies) for own in pack.species],
        [(cards.find_card(art, pack, own), own.copies) for own in pack.artifacts],
        [(cards.action_card(art, own, pack.rules), own.copies) for own in pack.actions],
        [
            (cards.character_card(art, own, n, pack.rules), 1)
            for n, own in enumerate(pack.characters)
        ],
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
    for name, (deck, rear) in decks(art, pack).items():
        found[f"{name}-cards"] = partial(side_by_side, list(dict.fromkeys(deck)))
        found |= {f"{name}:{n}": _already_drawn(face) for n, face in enumerate(deck, 1)}
        found[f"{name}-back"] = _already_drawn(rear)
    found["cover"] = lambda: cover_page(
        art, art.say.name(pack.title), [], "", cover_scene(art, pack)
    )
    pawns = enumerate(cards.own_pictures(art, pack))
    return found | {f"pawn:{n + 1}": partial(cards.pawn_face, art, n, own) for n, own in pawns}


def _already_drawn(drawing: Drawing) -> Callable[[], Drawing]:
    return lambda: drawing


def print_box(
    pack: Pack, printer: Printer, length: Length, logbook_seed: int | None = None
) -> bytes:
    """With a `logbook_seed`, sheets to write on replace the species cards, shuffled by it."""
    art, has_logbook = ArtContext(printer), logbook_seed is not None
    say = art.say
    for advice in (
        *unused(art.own_skin, usual_names(pack)),
        *colour_advice(art.own_skin),
        *missing_pictures(art, pack.species),
        *picture_rules.advice(pack),
    ):
        warn(advice)
    printed = decks(art, pack.model_copy(update={"species": ()}) if has_logbook else pack)
    sections = [
        *(picture_rules.sections(art, pack) if pack.rules.no_reading else ()),
        *(() if logbook_seed is None else logbook.sections(art, pack, logbook_seed)),
        Section(
            say("Board"),
            pieces=[Piece(board_face(art, pack))],
            use=say(
                "if it is in parts, trim them and overlap them so that the ringed crosses meet."
            ),
        ),
        Section(
            say("Cards"),
            pieces=[Piece(own, rear) for deck, rear in printed.values() for own in deck],
            use=say("cut along the thin lines."),
        ),
        Section(
            say("Pawns"),
            pieces=[Piece(own) for own in cards.pawn_cards(art, pack)],
            use=say("cut them out, fold on the dashes, and glue the two flaps together as a foot."),
        ),
    ]
    cover = Cover(cover_scene(art, pack), [wording.table_size(say, pack)])
    blocks = leaflet.Leaflet(art, pack, has_logbook).blocks
    needed = [replace(own, is_needed=True) for own in sections]
    return with_leaflet(art, say.name(pack.title), length, blocks, needed, cover)


def print_slip(pack: Pack, printer: Printer, length: Length) -> bytes:
    """For whoever has printed the box as it was made."""
    typesetter = Typesetter(art := ArtContext(printer), columns=1)
    say, old = art.say, (pack.brief or Brief()).rules
    if pack.rules.no_reading and not old.no_reading:
        warn("A slip cannot turn the cards' words into pictures. Print the whole box for that.")
    cast = [(art.card_name(own.name), own) for own in pack.characters]
    changes = list(wording.changes(say, old, pack.rules, cast))
    blocks = [
        *typesetter.notes(pack.rules.notes),
        *typesetter.section(say("Play as usual, but"), changes or [("", say("Nothing differs."))]),
        *leaflet.even_start(typesetter, pack),
        leaflet.credit(typesetter),
    ]
    return slip_pdf(art, say.name(pack.title), length, blocks)
