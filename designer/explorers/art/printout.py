"""Putting a printout together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from designer.documents.problems import ContentError, counted
from designer.explorers.art import cards, rules_text
from designer.explorers.art.context import ArtContext
from designer.explorers.art.cover import cover_scene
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
from designer.explorers.art.skinning import warn_of_skin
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
from designer.explorers.measures.setups import map_from_code, random_maps
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.replay import Replay
from designer.explorers.model.tile import Tile
from designer.playtesting.workers import Workers
from designer.printing.cover import cover_page
from designer.printing.drawing import Drawing
from designer.printing.flow import Block
from designer.printing.frames.backs import back
from designer.printing.language import Rule, sentences
from designer.printing.layout import Piece, Section, page_size
from designer.printing.leaflet import Cover, Length, Typesetter, with_leaflet
from designer.printing.marks import MARGIN
from designer.printing.options import Printer
from designer.printing.screens import grid

_TILE_GAP = 4.0
_EXAMPLES_TRIED = 10


def tile_side(tile: Tile, kit: Kit) -> float:
    """By default, spaces are at least as large as a pen needs, and two tiles fit across a page."""
    return kit.tile_mm or min(93, max(80, tile.size * SPACE))


def print_tile(tile: Tile, kit: Kit, printer: Printer) -> bytes:
    kit.ensure_for_explorers()
    if kit.contents == "changes":
        raise ContentError("A tile has no rules to put on a slip. Print a pack or a map.")
    art = ArtContext(tile.catalogue, printer)
    in_id = re.search(r"(?<!\d)[1-9]\d{0,2}$", tile.id)
    number = kit.first_number or (int(in_id[0]) if in_id else 1)
    piece = Piece(tile_face(art, tile, number, tile_side(tile, kit)))
    tiles = Section(art.say("Tiles"), pieces=[piece] * kit.players, gap=_TILE_GAP)
    return art.bound([tiles], art.say.name(tile.title))


def print_kit(
    name: str, simulator: Simulator, kit: Kit, printer: Printer, leeway: float, workers: Workers
) -> bytes:
    """The kit for a pack or for one map. `leeway` is the target for a printed map's seats."""
    _ensure_printable(simulator, kit, printer)
    maps = () if kit.is_loose else _maps(simulator, kit, leeway, workers)
    art = ArtContext(catalogue := simulator.rules.catalogue, printer)
    say, name = art.say, art.say.name(name)
    warn_of_skin(art.own_skin, catalogue, simulator.cards)
    box = _Box(name, simulator, kit, printer, art, maps)
    sections = list(box.sections(workers))
    leaflet = Leaflet(
        art=art,
        typesetter=Typesetter(art),
        rules=simulator.rules,
        example=_example(simulator, maps[0].map if maps else None),
        ranks=solo_ranks(simulator, workers) if box.has_tiles and not box.is_add_on else (),
        sheets=box.has_sheets,
        tiles=box.has_tiles,
        cards=len(simulator.cards),
        on_backs=box.on_backs,
        sets=rules_text.sets(say, name, kit.players),
        tile_names=[
            f"{n}\u00a0{say.name(t.name)}"
            for n, t in zip(box.numbers, box.loose_tiles, strict=True)
            if t.name
        ],
    )

    def blocks(typesetter: Typesetter, contents: Sequence[Rule]) -> Iterator[Block]:
        typeset = replace(leaflet, typesetter=typesetter)
        if not box.is_add_on:
            return typeset.blocks(contents)
        side = tile_side(simulator.tiles[0], kit)
        return typeset.add_on_blocks(contents, kit.numbered_from, side)

    length = Length(*usual_length(simulator), simulator.rules.table_pace)
    most = simulator.rules.achievements.most_players(len(simulator.cards))
    facts = [say("1 to {n} players", n=most) if most > 1 else say("Solo")]
    scene = cover_scene(art, maps[0].map if maps else leaflet.example.map, simulator)
    cover = None if box.is_add_on else Cover(scene, facts)
    return with_leaflet(art, name, length, blocks, sections, cover)


def _ensure_printable(simulator: Simulator, kit: Kit, printer: Printer) -> None:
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


def sheet_picture(
    art: ArtContext, name: str, simulator: Simulator, leeway: float, workers: Workers
) -> Drawing:
    """The sheet that a printout has, with any further page of tracks beside it."""
    kit = Kit(contents="sheets", players=1)
    maps = _maps(simulator, kit, leeway, workers)
    pages = _Box(art.say.name(name), simulator, kit, art.printer, art, maps).sheets(workers)
    return grid(pages, len(pages), gap=MARGIN)


def cover_picture(art: ArtContext, name: str, simulator: Simulator) -> Drawing:
    """With no facts, and on any map, so that no bot need play."""
    laid = simulator.map or random_maps(simulator.tiles, simulator.rules.layout, 1, 0)[0]
    return cover_page(art, art.say.name(name), [], "", cover_scene(art, laid, simulator))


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
        say, size = self.art.say, page_size(self.printer)
        too_large = any(own.map.is_whole and not fits_a_sheet(own.map, size) for own in self.maps)
        true_size = self.has_sheets and not self.has_tiles and bool(self.kit.tile_mm or too_large)
        if true_size:
            maps = [own for laid in self.maps for own in [self._large(laid.map)] * self.kit.players]
            use = say("one for each player, for each game.")
            yield Section(say("Maps"), pieces=maps, use=use, is_needed=True)
        elif self.has_sheets:
            use = say("one for each player, for each game. Nothing to cut.")
            yield Section(say("Sheets"), self.sheets(workers), use=use, is_needed=True)
        yield from self._cards()
        if self.has_tiles:
            yield self._tiles()
        if self.is_add_on:
            yield self._slips()
        elif self.has_tiles or true_size:
            yield self._score_boards(true_size)

    @property
    def _numbers_by_id(self) -> dict[str, int]:
        return {tile.id: number for number, tile in enumerate(self.simulator.tiles, 1)}

    @property
    def _needs_loose_pieces(self) -> bool:
        return not self.has_sheets or bool(self.on_backs)

    def sheets(self, workers: Workers) -> list[Drawing]:
        rules, goals, size = self.simulator.rules, self.simulator.cards, page_size(self.printer)
        sheets = [
            sheet(self.art, size, self.name, laid, self._numbers_by_id, rules, goals)
            for laid in workers.steps("Drawing maps", self.maps)
        ]
        return [page for pages in sheets for page in pages * self.kit.players]

    def _slips(self) -> Section:
        say, rules = self.art.say, self.simulator.rules
        stock = stock_of_tiles(self.simulator.tiles, rules, self.simulator.cards)
        pieces = self._for_each_player(slips(self.art, self.name, rules, stock))
        use = say("one for each player, with the tracks that the box lacks.")
        return Section(say("Slips"), pieces=pieces, use=use, is_needed=True)

    def _score_boards(self, for_maps: bool) -> Section:
        say, rules, goals = self.art.say, self.simulator.rules, self.simulator.cards
        stocks = (
            [(stock_of_map(say, own.map, goals, self._numbers_by_id), own) for own in self.maps]
            if for_maps
            else [(stock_of_tiles(self.simulator.tiles, rules, goals), None)]
        )
        boards = (loose_score_boards(self.art, self.name, rules, *own) for own in stocks)
        return Section(
            say("Score boards"),
            pieces=self._for_each_player([board for own in boards for board in own]),
            use=say("one for each player who has no sheet."),
            is_needed=for_maps or self._needs_loose_pieces,
        )

    def _for_each_player(self, drawings: Sequence[Drawing]) -> list[Piece]:
        return [Piece(own) for own in drawings for _ in range(self.kit.players)]

    def _large(self, laid: Map) -> Piece:
        size = laid.tiles[0].size if laid.tiles else Brief().tile_size
        side = self.kit.tile_mm or size * SMALLEST_SPACE
        face, scale = map_face(self.art, laid, self._numbers_by_id), side / (size * SPACE)
        large = self.art.drawing(face.width * scale, face.height * scale)
        large.place(face, 0, 0, scale)
        return Piece(large)

    def _cards(self) -> Iterator[Section]:
        """A first game does without achievements, unless the rules deal some."""
        art, say, rules = self.art, self.art.say, self.simulator.rules
        title, use = say("Cards"), say("cut along the thin lines.")
        reverse = back(art, say("Exploration"), self.name)
        deck = rules.cards_beyond_the_box if self.is_add_on else rules.deck
        pieces = [Piece(cards.exploration_card(art, card), reverse) for card in deck]
        yield Section(title, pieces=pieces, use=use, is_needed=True)
        reverse, goals = back(art, say("Achievement"), self.name), self.simulator.cards
        pieces = [Piece(cards.achievement_card(art, c), reverse) for c in goals[self.on_backs :]]
        yield Section(title, pieces=pieces, use=use, is_needed=rules.achievements.count > 0)

    def _tiles(self) -> Section:
        art, say, side = self.art, self.art.say, tile_side(self.simulator.tiles[0], self.kit)

        def reverse(index: int, tile: Tile) -> Drawing:
            if index < self.on_backs:
                return cards.achievement_card(art, self.simulator.cards[index], (side, side))
            title = f"{self.numbers[index]}. {say.name(tile.title)}"
            return back(art, title, self.name, (side, side))

        both_sides = [
            (tile_face(art, tile, self.numbers[index], side), reverse(index, tile))
            for index, tile in enumerate(self.loose_tiles)
        ]
        pieces = [
            Piece(marked(art, tile, face, self.name, player), behind)
            for player in range(self.kit.players)
            for tile, (face, behind) in zip(self.loose_tiles, both_sides, strict=True)
        ]
        use = sentences(
            say("a set for each player, for ever new maps instead of the sheets.")
            if self.has_sheets
            else say("a set for each player."),
            say("Laminate them, and use wipe-off pens."),
        )
        is_needed = self._needs_loose_pieces
        return Section(say("Tiles"), pieces=pieces, gap=_TILE_GAP, use=use, is_needed=is_needed)
