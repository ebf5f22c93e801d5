"""Tiles and cards as they are printed, and as things that may differ between two versions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import streamlit as st

from designer.documents.problems import cell_name, counted, first_few
from designer.explorers.art.cards import achievement_card, exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.differences import card_in_words
from designer.explorers.art.element_cards import element_card
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.language import Wording
from designer.explorers.art.terrain import FRAME, SPACE, tile_face
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import Entry
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.painting import redrawn_spaces
from designer.explorers.model.rules import ExplorationCard
from designer.explorers.model.tile import Tile
from designer.printing.drawing import Drawing, rectangle
from designer.printing.screens import grid
from designer.web.controls import canvas, decks
from designer.web.controls.canvas import Picture
from designer.web.controls.changes import Thing
from designer.web.explorers.grid_editor import grid_data
from designer.web.session import TabSession
from designer.web.store.places import Place
from designer.web.store.work import Work

_FEW_SPACES = 3


def tile_title(number: int, tile: Tile) -> str:
    return f"Tile {number}" + (f", {tile.name}" if tile.name else "")


def _faces(tiles: Sequence[Tile], elements: Elements) -> list[Drawing]:
    art = ArtContext(elements.catalogue())
    return [tile_face(art, tile, n, tile.size * SPACE) for n, tile in enumerate(tiles, 1)]


@st.cache_resource(max_entries=16, show_spinner=False)
def tile_pictures(tiles: Sequence[Tile], elements: Elements) -> list[Picture]:
    faces = zip(tiles, _faces(tiles, elements), strict=True)
    return canvas.drawn(
        [
            (tile.id, grid([face], 1), f"{n}. {tile.name}" if tile.name else f"Tile {n}")
            for n, (tile, face) in enumerate(faces, 1)
        ]
    )


def cover(pack: Pack) -> bytes:
    return _cover(pack.tiles[:4], pack.elements)


@st.cache_resource(max_entries=200, show_spinner=False)
def _cover(tiles: Sequence[Tile], elements: Elements) -> bytes:
    return canvas.thumbnail(grid(_faces(tiles, elements), min(2, len(tiles)), gap=2))


def card_gallery(session: TabSession, cards: Sequence[Achievement], elements: Elements) -> None:
    canvas.pictures(session, "cards", card_pictures(cards[: decks.MOST_PICTURED], elements), 135)
    if len(cards) > decks.MOST_PICTURED:
        st.caption(f"The printout has all {len(cards)}.")


@st.cache_resource(max_entries=32, show_spinner=False)
def card_pictures(cards: Sequence[Achievement], elements: Elements) -> list[Picture]:
    art = ArtContext(elements.catalogue())
    drawn = canvas.drawn([(card.id, achievement_card(art, card), "") for card in cards])
    return [replace(own, label=card.name) for own, card in zip(drawn, cards, strict=True)]


@st.cache_resource(max_entries=64, show_spinner=False)
def exploration_pictures(deck: Sequence[ExplorationCard], elements: Elements) -> list[Picture]:
    art = ArtContext(elements.catalogue())
    drawn = canvas.drawn([(str(n), exploration_card(art, card), "") for n, card in enumerate(deck)])
    return [replace(own, label=f"Card {n}") for n, own in enumerate(drawn, 1)]


@st.cache_resource(max_entries=64, show_spinner=False)
def element_pictures(elements: Elements) -> list[Picture]:
    art = ArtContext(elements.catalogue())
    drawn = canvas.drawn([(own.id, element_card(art, own), "") for own in elements.entries])
    return [replace(p, label=own.title) for p, own in zip(drawn, elements.entries, strict=True)]


def things(work: Work) -> dict[Place, Thing]:
    pack: Pack = work.pack
    found: dict[Place, Thing] = {
        ("pack", "tiles", tile.id): _Drawn(tile_title(n, tile), tile.holding(pack.elements), 200)
        for n, tile in enumerate(pack.tiles, 1)
    }
    found |= {("pack", "achievements", c.id): _Card(c, pack.elements) for c in pack.achievements}
    found |= {
        ("pack", "elements", key, own.id): _Element(own, pack.elements)
        for key, entries in pack.elements
        for own in entries
    }
    return found | ({("map",): _Drawn("My map", work.map.following(pack), 300)} if work.map else {})


@dataclass(frozen=True)
class _Drawn:
    title: str
    drawing: Tile | Map
    width: int

    def since(self, old: Self) -> str:
        spaces = list(redrawn_spaces(old.drawing, self.drawing).values())
        many = f"{counted(len(spaces), 'space')} differ."
        said = [many if spaces[_FEW_SPACES:] else f"{first_few(spaces)}."] if spaces else []
        if old.drawing.name != self.drawing.name:
            said.append(f"Its name was {old.drawing.name}." if old.drawing.name else "It is named.")
        if isinstance(old.drawing, Map) and isinstance(self.drawing, Map):
            was, now = _map_facts(old.drawing), _map_facts(self.drawing)
            said += [
                f"{fact}: {was[fact]} becomes {now[fact]}."
                for fact in now
                if now[fact] != was[fact]
            ]
        return " ".join(said) or "It looks the same."

    def picture(self, other: Self | None) -> Picture:
        def mark(sheet: Drawing) -> None:
            for row, column in redrawn_spaces(self.drawing, other.drawing) if other else ():
                box = rectangle(FRAME + column * SPACE, FRAME + row * SPACE, SPACE, SPACE, 1.5)
                sheet.path(box, stroke=canvas.CHANGED, width=0.8)

        art = grid_data(self.drawing)
        return Picture(self.title, art["svg"], overlay=canvas.overlay(art, mark))


def _map_facts(laid: Map) -> dict[str, str]:
    return {
        "Size": f"{len(laid.terrain)} by {len(laid.terrain[0])}",
        "Start": cell_name(*laid.first_space) if laid.starts else "none",
        "Labels": first_few([own.text for own in laid.labels]) if laid.labels else "none",
        "Difficulty": str(laid.difficulty or "normal"),
    }


@dataclass(frozen=True)
class _Card:
    card: Achievement
    elements: Elements
    width = 150

    @property
    def title(self) -> str:
        return f"The card {self.card.name}"

    def since(self, old: Self) -> str:
        was, now = (card_in_words(own.card, own.elements.catalogue()) for own in (old, self))
        said = [f"Its name was {old.card.name}."] if old.card.name != self.card.name else []
        said += [f"{now} It was: {was}"] if was != now else []
        is_graded = old.card.difficulty != self.card.difficulty
        return " ".join(said) or f"Its {'difficulty' if is_graded else 'picture or text'} differs."

    def picture(self, other: Self | None) -> Picture:
        return card_pictures((self.card,), self.elements)[0]


@dataclass(frozen=True)
class _Element:
    entry: Entry
    elements: Elements
    width = 150

    @property
    def title(self) -> str:
        return self.entry.title

    def since(self, old: Self) -> str:
        was, now = (
            element_rule(Wording(own.elements.catalogue()), own.entry) for own in (old, self)
        )
        said = [f"Its name was {old.entry.name}."] if old.entry.name != self.entry.name else []
        said += [f"{now} It was: {was}"] if was != now else []
        return " ".join(said) or "Its looks differ, or how it is laid."

    def picture(self, other: Self | None) -> Picture:
        art = ArtContext(self.elements.catalogue())
        return canvas.drawn([(self.entry.id, element_card(art, self.entry), "")])[0]
