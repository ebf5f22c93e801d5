"""Explorers as the pages see it. This module is a `GameUI`."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

import streamlit as st

from designer.documents.model import Document
from designer.documents.problems import ContentError, listed
from designer.explorers.model import kit
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import Elements
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.painting import free_id
from designer.explorers.model.saved_game import SavedGame
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.explorers.person import Person
from designer.web.controls import inputs
from designer.web.explorers.cards import card_tables as card_tables
from designer.web.explorers.cards import rule_tables as rule_tables
from designer.web.explorers.generate import brief_form as brief_form
from designer.web.explorers.generate import gallery as gallery
from designer.web.explorers.generate import more_wishes as more_wishes
from designer.web.explorers.paint import MAP, my_map
from designer.web.explorers.paint import paint as paint
from designer.web.explorers.play import SAVED_GAME, take_up
from designer.web.explorers.play import play as play
from designer.web.explorers.replays import show_game as show_game
from designer.web.projects import PACK
from designer.web.session import TabSession

TITLE = "Explorers"
PLAYERS: Sequence[int] = range(1, MOST_PLAYERS + 1)
FIRST_GOALS: Mapping[str, Any] = {
    "goals": {"share.villages": 20, "mean_score": "unchanged"},
    "settings": {"villages.points": (1, 20), "temples.points": (1, 20)},
}
_KITS = {"both": "Sheets and tiles", "sheets": "Sheets: little to cut", "expansion": "Loose tiles"}


def printable(session: TabSession) -> tuple[Document, Kit | None]:
    pack, laid = session.pack, my_map(session)
    titles = {f"tile:{tile.id}": f"Tile {n}, {tile.title}" for n, tile in enumerate(pack.tiles, 1)}
    names = {"pack": "The whole pack"} | ({"map": "My map"} if laid else {}) | titles
    what = inputs.menu(session, "What", "printing", list(names), name=names.__getitem__)
    contents: kit.Contents = "both"
    if what not in titles:
        contents = inputs.menu(
            session, "Kit", "kit", get_args(kit.Contents), "both", _KITS.__getitem__
        )
    players = inputs.buttons(session, "Copies, for players", "copies", PLAYERS, MOST_PLAYERS)
    maps, code, cards = 1, "", get_args(kit.CardPlace)[0]
    with st.expander("Maps and sizes"):
        tile_mm = inputs.number(session, "A tile's side, in mm", "tile_mm", kit.TILE_MM)
        if what == "pack":
            maps = inputs.number(session, "Different maps", "maps", (1, kit.MOST_MAPS), 1)
            code = inputs.line(session, "Set-up code", "code", "3A-5D-1D-8B")
            places = {"cards": "As cards", "backs": "On the tiles' backs"}
            cards = inputs.menu(
                session, "Achievements", "card_place", list(places), None, places.__getitem__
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


def extras(session: TabSession) -> dict[str, Document]:
    found = {
        "my map": my_map(session),
        "game in progress": session.read(SAVED_GAME, SavedGame),
    }
    return {name: content for name, content in found.items() if content}


def take(session: TabSession, upload: Document) -> str:
    pack = session.last()
    if isinstance(upload, Tile):
        if any(tile.id == upload.id for tile in pack.tiles):
            upload = upload.model_copy(update={"id": free_id(pack.tiles)})
        upload = upload.following(pack)
        session.change_pack(tiles=(*pack.tiles, upload.bare()), elements=upload.elements)
        session.project.choose(painting="tiles", tile=upload.id)
        return f"is now tile {len(pack.tiles) + 1}. See it under Paint."
    if isinstance(upload, Map):
        session.save(MAP, upload)
        session.project.choose(painting="map", own_map=True)
        return "is now your map. See it under Paint, or deal a new game on it under Play."
    if isinstance(upload, Achievements):
        session.save(PACK, pack.with_cards(upload))
        return "has replaced the achievement cards. See them under Tweak."
    if isinstance(upload, Elements):
        session.save(PACK, joined := pack.joined_by(upload))
        return _what_joined(pack.elements, joined.elements)
    if isinstance(upload, SavedGame):
        Person(upload)
        take_up(session, upload)
        return "is waiting for you under Play."
    raise ContentError(f"A project has no place for {upload.kind}.")


def _what_joined(before: Elements, after: Elements) -> str:
    old = {own.id: own for own in before.entries}
    added = [own.name for own in after.entries if own.id not in old]
    changed = [own.name for own in after.entries if old.get(own.id, own) != own]
    said = [
        f"{verb} {listed(names)}"
        for verb, names in (("adds", added), ("changes", changed))
        if names
    ]
    if not said:
        return "holds nothing that the pack lacks."
    return f"{', and '.join(said)}. Paint with them, or generate new tiles that use them."
