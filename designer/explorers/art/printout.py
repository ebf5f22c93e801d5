"""Putting a printout together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from designer.documents.problems import ContentError, counted
from designer.explorers.art import cards, rules_text
from designer.explorers.art.context import ArtContext
from designer.explorers.art.leaflet import Leaflet
from designer.explorers.art.maps import map_face
from designer.explorers.art.sheet import (
    SMALLEST_SPACE,
    fits_a_sheet,
    loose_score_boards,
    sheet,
    slips,
    stock_of_map,
    stock_of_tiles,
)
from designer.explorers.art.terrain import SPACE, tile_face
from designer.explorers.art.tile_marks import marked
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.play import usual_length
from designer.explorers.measures.printed_maps import (
    PrintedMap,
    chosen_maps,
    laid_out,
    printed_map,
    solo_ranks,
)
from designer.explorers.measures.setups import map_from_code
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.replay import Replay
from designer.explorers.model.tile import Tile
from designer.playtesting.workers import Workers
from designer.printing.art_context import Rule
from designer.printing.drawing import Drawing
from designer.printing.flow import Block
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import Typesetter, with_leaflet
from designer.printing.options import Printer

_TILE_GAP = 4.0
_EXAMPLES_TRIED = 10
_USES = {
    "Sheets": "one for each player, for each game. Nothing to cut.",
    "Maps": "one for each player, for each game.",
    "Cards": "cut along the thin lines.",
    "Tiles": (
        "a set for each player, for ever new maps instead of the sheets. Laminate them, and use"
        " wipe-off pens."
    ),
    "Slips": "one for each player, with the tracks that the box lacks.",
    "Score boards": "one for each player who has no sheet.",
}
_ADD_ON_USES = {"Tiles": "a set for each player. Laminate them, and use wipe-off pens."}


def tile_side(tile: Tile, kit: Kit) -> float:
    """By default, spaces are at least as large as a pen needs, and two tiles fit across a page."""
    return kit.tile_mm or min(93, max(80, tile.size * SPACE))


def print_tile(tile: Tile, kit: Kit, printer: Printer) -> bytes:
    if kit.contents == "changes":
        raise ContentError("A tile has no rules to put on a slip. Print a pack or a map.")
    art = ArtContext(tile.catalogue, printer)
    in_id = re.search(r"(?<!\d)[1-9]\d{0,2}$", tile.id)
    number = kit.first_number or (int(in_id[0]) if in_id else 1)
    piece = Piece(tile_face(art, tile, number, tile_side(tile, kit)))
    return art.bound([Section("Tiles", pieces=[piece] * kit.players, gap=_TILE_GAP)], tile.title)


def print_kit(
    name: str, simulator: Simulator, kit: Kit, printer: Printer, leeway: float, workers: Workers
) -> bytes:
    """The kit for a pack or for one map. `leeway` is the target for a printed map's seats."""
    if kit.achievements == "backs" and printer.backs == "none" and not printer.bleed:
        raise ContentError(
            "Achievements on the tiles' backs need the backs printed too"
            " (--backs long-edge, short-edge or fold)."
        )
    if simulator.map and (kit.code or kit.maps > 1):
        raise ContentError(
            "This is one map. A set-up code or several maps need a pack (--code, --maps)."
        )
    if not simulator.tiles and kit.is_loose:
        raise ContentError("A whole map has no loose tiles to print. Print sheets (--kit sheets).")
    if kit.is_loose and kit.from_tile > len(simulator.tiles):
        said = f"The pack has only {counted(len(simulator.tiles), 'tile')}"
        raise ContentError(f"{said}. Start from an earlier one (--from-tile).")
    maps = () if kit.is_loose else _maps(simulator, kit, leeway, workers)
    box = _Box(name, simulator, kit, printer, ArtContext(simulator.rules.catalogue, printer), maps)
    sections = list(box.sections(workers))
    leaflet = Leaflet(
        art=box.art,
        typesetter=Typesetter(box.art),
        rules=simulator.rules,
        example=_example(simulator, maps[0].map if maps else None),
        ranks=solo_ranks(simulator, workers) if box.has_tiles and not box.is_add_on else (),
        sheets=box.has_sheets,
        tiles=box.has_tiles,
        cards=len(simulator.cards),
        on_backs=box.on_backs,
        sets=rules_text.sets(name, kit.players),
        tile_names=[
            f"{n} {t.name}" for n, t in zip(box.numbers, box.loose_tiles, strict=True) if t.name
        ],
    )

    def blocks(typesetter: Typesetter, contents: Sequence[Rule]) -> Iterator[Block]:
        typeset = replace(leaflet, typesetter=typesetter)
        if not box.is_add_on:
            return typeset.blocks(contents)
        side = tile_side(simulator.tiles[0], kit)
        return typeset.add_on_blocks(contents, kit.numbered_from, side)

    uses = _USES | (_ADD_ON_USES if box.is_add_on else {})
    enough = "Cards" if box.has_sheets and box.has_tiles and not box.on_backs else None
    return with_leaflet(box.art, name, usual_length(simulator), blocks, sections, uses, enough)


def _maps(simulator: Simulator, kit: Kit, leeway: float, workers: Workers) -> Sequence[PrintedMap]:
    if simulator.map:
        return [printed_map(simulator, leeway, workers)]
    if kit.code:
        laid = map_from_code(simulator.tiles, simulator.rules.layout, kit.code)
        return [printed_map(laid_out(simulator, laid), leeway, workers)]
    return chosen_maps(simulator, kit.maps, leeway, workers)


def _example(simulator: Simulator, laid: Map | None) -> Replay:
    """A game whose first turn shows the basic rules, with nothing new crossed in it."""
    new, two = simulator.rules.elements, simulator.with_cards().seated("greedy", "greedy")
    unmoved = replace(two, worths={own.id: 0 for own in new.objects})
    tables = (unmoved.on(laid), unmoved) if laid else (unmoved,)
    tries = ((each, n) for each in tables for n in range(_EXAMPLES_TRIED))
    for game in (each.record(number) for each, number in tries):
        crossed = {*game.opening[0].placed, *game.rounds[0][0].moves[0].placed}
        terrain = find(game.map.terrain, "".join(own.letter for own in new.terrains))
        objects = find(game.map.objects, "".join(own.letter for own in new.objects))
        if crossed.isdisjoint(terrain + objects):
            break
    return game


@dataclass(frozen=True)
class _Box:
    name: str
    simulator: Simulator
    kit: Kit
    printer: Printer
    art: ArtContext
    maps: Sequence[PrintedMap]

    @property
    def has_sheets(self) -> bool:
        return bool(self.maps)

    @property
    def has_tiles(self) -> bool:
        wanted = self.kit.contents == "both" and not self.simulator.map and self.kit.maps == 1
        return wanted or self.kit.is_loose

    @property
    def is_add_on(self) -> bool:
        return self.kit.contents == "add-on"

    @property
    def loose_tiles(self) -> Sequence[Tile]:
        return self.simulator.tiles[self.kit.from_tile - 1 :]

    @property
    def on_backs(self) -> int:
        """How many of the achievements are printed on tiles."""
        wanted = self.has_tiles and self.kit.achievements == "backs"
        return min(len(self.loose_tiles), len(self.simulator.cards)) if wanted else 0

    @property
    def numbers(self) -> range:
        return range(self.kit.numbered_from, self.kit.numbered_from + len(self.loose_tiles))

    def sections(self, workers: Workers) -> Iterator[Section]:
        rules, players, goals = self.simulator.rules, self.kit.players, self.simulator.cards
        numbers = {tile.id: number for number, tile in enumerate(self.simulator.tiles, 1)}
        size = page_size(self.printer)
        too_large = any(own.map.is_whole and not fits_a_sheet(own.map, size) for own in self.maps)
        true_size = self.has_sheets and not self.has_tiles and (self.kit.tile_mm or too_large)
        if true_size:
            yield Section(
                "Maps",
                pieces=[
                    p for laid in self.maps for p in [self._large(laid.map, numbers)] * players
                ],
            )
        elif self.has_sheets:
            sheets = [
                sheet(self.art, size, self.name, laid, numbers, rules, goals)
                for laid in workers.steps("Drawing maps", self.maps)
            ]
            yield Section("Sheets", [page for pages in sheets for page in pages * players])
        if deck := self._cards():
            yield Section("Cards", pieces=deck)
        if self.has_tiles:
            yield Section("Tiles", pieces=self._tiles(), gap=_TILE_GAP)
        if self.is_add_on:
            stock = stock_of_tiles(self.simulator.tiles, rules, goals)
            if found := slips(self.art, self.name, rules, stock):
                yield Section("Slips", pieces=[Piece(own) for own in found for _ in range(players)])
        elif self.has_tiles or true_size:
            stocks = (
                [(stock_of_map(own.map, rules.catalogue, goals, numbers), own) for own in self.maps]
                if true_size
                else [(stock_of_tiles(self.simulator.tiles, rules, goals), None)]
            )
            boards = [
                Piece(board)
                for stock, own in stocks
                for board in loose_score_boards(self.art, self.name, rules, stock, own)
            ]
            yield Section(
                "Score boards", pieces=[board for board in boards for _ in range(players)]
            )

    def _large(self, laid: Map, numbers: dict[str, int]) -> Piece:
        size = laid.tiles[0].size if laid.tiles else Brief().tile_size
        side = self.kit.tile_mm or size * SMALLEST_SPACE
        face, scale = map_face(self.art, laid, numbers), side / (size * SPACE)
        large = self.art.drawing(face.width * scale, face.height * scale)
        large.place(face, 0, 0, scale)
        return Piece(large)

    def _cards(self) -> list[Piece]:
        art, simulator = self.art, self.simulator
        exploration, achievement = (
            art.back(deck, self.name) for deck in ("Exploration", "Achievement")
        )
        deck = simulator.rules.cards_beyond_the_box if self.is_add_on else simulator.rules.deck
        return [
            *(Piece(cards.exploration_card(art, card), exploration) for card in deck),
            *(
                Piece(cards.achievement_card(art, card), achievement)
                for card in simulator.cards[self.on_backs :]
            ),
        ]

    def _tiles(self) -> list[Piece]:
        side = tile_side(self.simulator.tiles[0], self.kit)

        def back(index: int, tile: Tile) -> Drawing:
            if index < self.on_backs:
                return cards.achievement_card(self.art, self.simulator.cards[index], (side, side))
            return self.art.back(f"{self.numbers[index]}. {tile.title}", self.name, (side, side))

        both_sides = [
            (tile_face(self.art, tile, self.numbers[index], side), back(index, tile))
            for index, tile in enumerate(self.loose_tiles)
        ]
        return [
            Piece(marked(self.art, tile, face, self.name, player), reverse)
            for player in range(self.kit.players)
            for tile, (face, reverse) in zip(self.loose_tiles, both_sides, strict=True)
        ]
