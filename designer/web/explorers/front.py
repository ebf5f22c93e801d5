"""Explorers as the pages see it. This module is a `Front`."""

from typing import get_args

import streamlit as st

from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.explorers.bots.person import Person
from designer.explorers.model import kit
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.painting import free_id
from designer.explorers.model.sitting import Sitting
from designer.explorers.model.tile import Tile
from designer.explorers.model.words import MOST_PLAYERS
from designer.web.controls import inputs
from designer.web.desk import Desk
from designer.web.explorers.cards import card_tables as card_tables
from designer.web.explorers.cards import rule_tables as rule_tables
from designer.web.explorers.generate import brief_form as brief_form
from designer.web.explorers.generate import gallery as gallery
from designer.web.explorers.generate import more_wishes as more_wishes
from designer.web.explorers.paint import MAP
from designer.web.explorers.paint import paint as paint
from designer.web.explorers.play import SITTING, take_up
from designer.web.explorers.play import play as play
from designer.web.explorers.replays import show_game as show_game

TITLE = "Explorers"
PLAYERS = range(1, MOST_PLAYERS + 1)
FIRST_GOALS = {
    "goals": {"share.villages": 20, "mean_score": "unchanged"},
    "settings": {"villages.points": (1, 20), "temples.points": (1, 20)},
}
_KITS = {"both": "Sheets and tiles", "sheets": "Sheets: little to cut", "expansion": "Loose tiles"}


def printable(desk: Desk) -> tuple[Document, Kit | None]:
    pack, laid = desk.pack, desk.read(MAP, Map)
    titles = {f"tile:{tile.id}": f"Tile {n}, {tile.title}" for n, tile in enumerate(pack.tiles, 1)}
    names = {"pack": "The whole pack"} | ({"map": "My map"} if laid else {}) | titles
    what = inputs.menu(desk, "What", "printing", list(names), name=names.__getitem__)
    contents: kit.Contents = "both"
    if what not in titles:
        contents = inputs.menu(
            desk, "Kit", "kit", get_args(kit.Contents), "both", _KITS.__getitem__
        )
    players = inputs.buttons(desk, "Copies, for players", "copies", PLAYERS, MOST_PLAYERS)
    maps, code, cards = 1, "", get_args(kit.CardPlace)[0]
    with st.expander("Maps and sizes"):
        tile_mm = inputs.number(desk, "A tile's side, in mm", "tile_mm", kit.TILE_MM)
        if what == "pack":
            maps = inputs.number(desk, "Different maps", "maps", (1, kit.MOST_MAPS), 1)
            code = inputs.line(desk, "Set-up code", "code", "3A-5D-1D-8B")
            places = {"cards": "As cards", "backs": "On the tiles' backs"}
            cards = inputs.menu(
                desk, "Achievements", "card_place", list(places), None, places.__getitem__
            )
    wanted = Kit(
        contents=contents,
        players=players,
        tile_mm=tile_mm,
        maps=maps,
        code=code or None,
        achievements=cards,
    )
    return {"pack": pack, "map": laid, **pack.parts}[what], None if wanted == Kit() else wanted


def extras(desk: Desk) -> dict[str, Document]:
    found = {"my map": desk.read(MAP, Map), "game in progress": desk.read(SITTING, Sitting)}
    return {name: content for name, content in found.items() if content}


def take(desk: Desk, upload: Document) -> str:
    pack = desk.last()
    if isinstance(upload, Tile):
        if any(tile.id == upload.id for tile in pack.tiles):
            upload = upload.model_copy(update={"id": free_id(pack.tiles)})
        desk.change_pack(tiles=(*pack.tiles, upload))
        desk.project.choose(painting="tiles", tile=upload.id)
        return f"is now tile {len(pack.tiles) + 1}. See it under Paint."
    if isinstance(upload, Map):
        desk.save(MAP, upload)
        desk.project.choose(painting="map")
        return "is now your map. See it under Paint."
    if isinstance(upload, Achievements):
        desk.change_pack(achievements=upload.cards)
        return "has replaced the achievement cards. See them under Tweak."
    if isinstance(upload, Sitting):
        Person(upload)
        take_up(desk, upload)
        return "is waiting for you under Play."
    raise ContentError(f"A project has no place for {upload.kind}.")
