"""Explorers as the pages see it. This module is a `GameUI`."""

from collections.abc import Callable, Mapping, Sequence
from typing import get_args

import streamlit as st

from designer.documents.model import Document
from designer.documents.problems import ContentError, listed
from designer.explorers.art.skinning import new_terrains, usual_names
from designer.explorers.model import kit
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import Elements
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.saved_game import SavedGame
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import MOST_PLAYERS, MOST_TILES
from designer.web.controls import inputs
from designer.web.controls.outbox import Edit
from designer.web.controls.skins import Skinnable
from designer.web.explorers import dealing, edits, element_editor, map_verdict, own_map, tracing
from designer.web.explorers import play as playing
from designer.web.explorers.cards import cards as cards
from designer.web.explorers.element_editor import (
    cleared_for_putting_back as cleared_for_putting_back,
)
from designer.web.explorers.generate import brief_form as brief_form
from designer.web.explorers.generate import gallery as gallery
from designer.web.explorers.generate import more_wishes as more_wishes
from designer.web.explorers.paint import paint as paint
from designer.web.explorers.pictures import cover as cover
from designer.web.explorers.pictures import things as things
from designer.web.explorers.pictures import tile_title
from designer.web.explorers.play import play as play
from designer.web.explorers.replays import show_game as show_game
from designer.web.session import TabSession
from designer.web.store.folder import SAVED_GAME

TITLE = "Explorers"
PLAYERS: Sequence[int] = range(1, MOST_PLAYERS + 1)
SECTIONS: Mapping[str, Callable[[TabSession], None]] = {"Elements": element_editor.show}
_KITS = {
    "both": "Sheets and tiles",
    "sheets": "Sheets: little to cut",
    "expansion": "Loose tiles",
    "add-on": "Add-on: to mix with the box",
    "changes": "Slip: only the rules that differ",
}


def take_edit(session: TabSession, edit: Edit) -> None:
    takers = {playing.SHEET: playing.take, "page": playing.take, tracing.CANVAS: tracing.take}
    takers.get(edit.canvas, edits.take)(session, edit)


def skinnable(pack: Pack) -> Skinnable:
    tiles = " ".join(f"tile:{tile.id}" for tile in pack.tiles[:2])
    card = {own.name: f"achievement:{own.id}" for own in pack.achievements}
    first = next(iter(card.values()), "")
    previews = {
        "": [tiles, f"exploration:1 {first} exploration-back", "score-board"],
        "cover and backs": ["cover exploration-back"],
        "cards": [f"{first} achievement-back"],
        **{f"cards:{name}": [f"{own} achievement-back"] for name, own in card.items()},
    }
    names = usual_names(pack.catalogue, pack.achievements)
    return Skinnable(
        names, previews, new_terrains(pack.catalogue), [own.id for own in pack.elements.entries]
    )


def printable(session: TabSession) -> tuple[Document, Kit | None]:
    pack, laid = session.pack, edits.my_map(session.work)
    titles = {f"tile:{tile.id}": tile_title(n, tile) for n, tile in enumerate(pack.tiles, 1)}
    names = {"pack": "The whole pack"} | ({"map": "My map"} if laid else {}) | titles
    what = inputs.menu(session, "What", "printing", list(names), name=names.__getitem__)
    if what == "map" and laid:
        if reason := edits.why_not_ready(laid):
            raise ContentError(reason)
        map_verdict.warn_of_faults(session, laid)
        own_map.say_if_it_has_rules(session)
    contents: kit.Contents = "both"
    if what not in titles:
        contents = inputs.menu(
            session, "Kit", "kit", get_args(kit.Contents), "both", _KITS.__getitem__
        )
    players = inputs.buttons(session, "Copies, for players", "copies", PLAYERS, MOST_PLAYERS)
    maps, code, cards = 1, "", get_args(kit.CardPlace)[0]
    from_tile, first_number = 1, None
    if what == "pack" and Kit(contents=contents).is_loose:
        tiles, numbers = (1, len(pack.tiles)), (1, MOST_TILES)
        from_tile = inputs.number(session, "Print from this tile on", "from_tile", tiles, 1)
        first_number = inputs.number(session, "Number them from", "first_number", numbers)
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
        from_tile=from_tile,
        first_number=first_number,
    )
    return {"pack": pack, "map": laid, **pack.parts}[what], None if wanted == Kit() else wanted


def extras(session: TabSession) -> dict[str, Document]:
    found = {
        "my map": edits.my_map(session.work),
        "game in progress": session.project.folder.document(SAVED_GAME, [SavedGame]),
    }
    return {name: content for name, content in found.items() if content}


def take(session: TabSession, label: str, upload: Document) -> str:
    if isinstance(upload, Tile):
        edits.add_tile(session, label, lambda _: upload)
        return f"is now tile {len(session.pack.tiles)}. See it under Paint."
    if isinstance(upload, Map):
        session.do(label, lambda work: edits.with_new_map(work, upload))
        session.choose(painting="map", **edits.FOR_A_NEW_MAP)
        return "is now your map. See it under Paint, or deal a new game on it under Play."
    if isinstance(upload, Achievements):
        session.do(label, lambda work: work.having(pack=work.pack.with_cards(upload)))
        return "has replaced the achievement cards. See them under Tweak."
    if isinstance(upload, Elements):
        before = session.project.state.work.pack.elements
        session.do(label, lambda work: work.having(pack=work.pack.joined_by(upload)))
        return _what_joined(before, session.pack.elements)
    if isinstance(upload, SavedGame):
        dealing.take_up(session, upload)
        if not dealing.is_begun(upload):
            return "has no moves yet, so Play deals it with this project's rules and tiles."
        return "is waiting for you under Play. Any game that you had begun is under New game."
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
