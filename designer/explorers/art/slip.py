"""One slip for owners of the box: the rules that differ, and the tracks that change."""

from collections.abc import Iterator

from designer.documents.problems import warn
from designer.explorers.art import changes_text, rules_text
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_tracks import element_boards
from designer.explorers.art.leaflet import CREDIT, new_things
from designer.explorers.art.sheet import stock_of_map, stock_of_tiles
from designer.explorers.art.tracks import board_of
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.play import usual_length
from designer.playtesting.head_starts import seat_table
from designer.printing.flow import Block
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import Typesetter
from designer.printing.options import Printer
from designer.printing.slip import slip_pdf

_TRACKS = "Score on these", "instead of the box's. Each player needs a copy: print more if need be."


def print_slip(name: str, simulator: Simulator, players: int, printer: Printer) -> bytes:
    rules, art = simulator.rules, ArtContext(simulator.rules.catalogue, printer)
    if rules.elements.terrains or rules.elements.objects:
        warn("The box's tiles lack this pack's new things. Print its tiles too (--kit add-on).")
    stock = (
        stock_of_map(simulator.map, rules.catalogue, ())
        if simulator.map
        else stock_of_tiles(simulator.tiles, rules, ())
    )
    parts = changes_text.own_tracks(rules)
    tracks = [board_of(art, rules, stock, parts)] if parts else []
    tracks += element_boards(art, rules, stock, page_size(printer)[1] / 2)
    back = art.back("Exploration", name)
    cards = [Piece(exploration_card(art, card), back) for card in rules.cards_beyond_the_box]
    blocks = _blocks(art, simulator, bool(parts))
    others = [Section("Cards", pieces=cards)] if cards else []
    return slip_pdf(art, name, usual_length(simulator), blocks, tracks, players, others)


def _blocks(art: ArtContext, simulator: Simulator, has_tracks: bool) -> Iterator[Block]:
    rules, typesetter = simulator.rules, Typesetter(art, columns=1)
    yield from typesetter.notes(rules.notes)
    changes = [*changes_text.in_full(rules, bool(simulator.tiles)), *rules_text.new_cards(rules)]
    if changes or not rules.elements:
        yield from typesetter.section("Play as usual, but", changes or [changes_text.NOTHING])
    yield from new_things(typesetter, art, rules, bool(simulator.cards), "slip")
    if rules.head_starts and not rules.head_start:
        said = rules_text.even_start(sheets=False, table=False)
        yield from typesetter.section("An even start (optional)", [said])
        yield typesetter.table(seat_table(rules.head_starts))
    fitted = " Bots, not people, fitted the head starts, on this pack's tiles."
    yield typesetter.small_print(CREDIT + (fitted if rules.head_starts else ""))
    if has_tracks:
        yield from typesetter.section("Tracks that change", [_TRACKS])
