"""One slip for owners of the box: the rules that differ, and the tracks that change."""

from collections.abc import Iterator

from designer.documents.problems import warn
from designer.explorers.art import changes_text, rules_text
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_tracks import element_boards
from designer.explorers.art.leaflet import credit, new_things
from designer.explorers.art.sheet import stock_of_map, stock_of_tiles
from designer.explorers.art.tracks import board_of
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.play import usual_length
from designer.playtesting.head_starts import halves
from designer.printing.flow import Block
from designer.printing.frames.backs import back
from designer.printing.language import sentences
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import Length, Typesetter
from designer.printing.options import Printer
from designer.printing.slip import slip_pdf


def print_slip(
    name: str, simulator: Simulator, players: int, printer: Printer, is_refitted: bool
) -> bytes:
    rules, art = simulator.rules, ArtContext(simulator.rules.catalogue, printer)
    say, name = art.say, art.say.name(name)
    if rules.elements.terrains or rules.elements.objects:
        warn("The box's tiles lack this pack's new things. Print its tiles too (--kit add-on).")
    stock = (
        stock_of_map(say, simulator.map, ())
        if simulator.map
        else stock_of_tiles(simulator.tiles, rules, ())
    )
    parts = changes_text.own_tracks(rules)
    tracks = [board_of(art, rules, stock, parts)] if parts else []
    tracks += element_boards(art, rules, stock, page_size(printer)[1] / 2)
    reverse = back(art, say("Exploration"), name)
    cards = [Piece(exploration_card(art, card), reverse) for card in rules.cards_beyond_the_box]
    blocks = _blocks(art, simulator, bool(parts), is_refitted)
    others = [Section(say("Cards"), pieces=cards)] if cards else []
    length = Length(*usual_length(simulator), rules.table_pace)
    return slip_pdf(art, name, length, blocks, tracks, players, others)


def _blocks(
    art: ArtContext, simulator: Simulator, has_tracks: bool, is_refitted: bool
) -> Iterator[Block]:
    say, rules, typesetter = art.say, simulator.rules, Typesetter(art, columns=1)
    yield from typesetter.notes(rules.notes)
    changes = [
        *changes_text.in_full(say, rules, bool(simulator.tiles)),
        *rules_text.new_cards(say, rules),
    ]
    if is_refitted and simulator.cards:
        changes.append(
            say.rule(
                "*The achievement cards* were fitted afresh to these rules. If you play with them,"
                " print them again."
            )
        )
    if changes or not rules.elements:
        said = changes or [changes_text.nothing(say)]
        yield from typesetter.section(say("Play as usual, but"), said)
    yield from new_things(typesetter, art, rules, bool(simulator.cards), on_slips=True)
    if rules.head_starts and not rules.head_start:
        even = rules_text.even_start(say, sheets=False, table=False)
        yield from typesetter.section(say("An even start (optional)"), [even])
        yield typesetter.seat_table(rules.head_starts, halves)
    fitted = say("Bots, not people, fitted the head starts, on this pack's tiles.")
    yield typesetter.small_print(sentences(credit(say), fitted if rules.head_starts else ""))
    if has_tracks:
        advice = say.rule(
            "*Score on these* instead of the box's. Each player needs a copy: print more if need"
            " be."
        )
        yield from typesetter.section(say("Tracks that change"), [advice])
