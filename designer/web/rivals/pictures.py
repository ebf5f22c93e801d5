"""The board and the cards as they are printed, and as things that may differ between versions."""

from dataclasses import dataclass, replace
from typing import Any, Self

import streamlit as st

from designer.documents.problems import first_few, listening
from designer.playtesting.differences import changed_values
from designer.printing.drawing import Drawing, circle
from designer.printing.svg import Svg
from designer.rivals.art import cards
from designer.rivals.art.board import RADIUS, board_face, places_of, scale_of
from designer.rivals.art.context import ArtContext
from designer.rivals.art.differences import board_changes
from designer.rivals.model.pack import Pack
from designer.web import wording
from designer.web.controls import canvas, decks
from designer.web.controls.canvas import Picture
from designer.web.controls.changes import Thing
from designer.web.store.places import Place, card_keys
from designer.web.store.work import Work

NOUNS = {
    "species": "species",
    "artifacts": "artifact",
    "actions": "card",
    "characters": "character",
}


@st.cache_resource(max_entries=16, show_spinner=False)
def board_data(pack: Pack) -> dict[str, Any]:
    """The art, what it had to leave out, and how its millimetres stand to the board's own units."""
    with listening() as heard:
        face = board_face(ArtContext(), pack)
    places, scale = places_of(pack)[0], scale_of(pack.board)
    origin = [
        drawn - own * scale for drawn, own in zip(places[0], pack.board.spaces[0].at, strict=True)
    ]
    sizes = {"width": face.width, "height": face.height, "radius": RADIUS}
    art = {"svg": Svg()(face), "advice": [problem.message for problem in heard]}
    return {**art, "places": places, "scale": scale, "origin": origin, **sizes}


@st.cache_resource(max_entries=200, show_spinner=False)
def cover(pack: Pack) -> bytes:
    return canvas.thumbnail(board_face(ArtContext(), pack))


@st.cache_resource(max_entries=32, show_spinner=False)
def card_pictures(pack: Pack, deck: str, only: int | None = None) -> list[Picture]:
    """The first of the deck, or `only` one."""
    art, own = ArtContext(), getattr(pack, deck)

    def face(index: int) -> Drawing:
        if deck == "characters":
            return cards.character_card(art, own[index], index, pack.rules)
        if deck == "actions":
            return cards.action_card(art, own[index], pack.rules)
        return cards.find_card(art, pack, own[index])

    indices = range(len(own))[: decks.MOST_PICTURED] if only is None else [only]
    drawn = canvas.drawn([(str(index), face(index), "") for index in indices])
    return [replace(picture, label=own[int(picture.id)].name) for picture in drawn]


def things(work: Work) -> dict[Place, Thing]:
    found: dict[Place, Thing] = {("pack", "board"): _Board(work.pack)}
    for deck in NOUNS:
        keys = enumerate(card_keys(card.name for card in getattr(work.pack, deck)))
        found |= {("pack", deck, key): _Card(work.pack, deck, index) for index, key in keys}
    return found


@dataclass(frozen=True)
class _Board:
    pack: Pack
    title = "The board"
    width = 320

    def since(self, old: Self) -> str:
        return f"{board_changes(old.pack.board, self.pack.board)}."

    def picture(self, other: Self | None) -> Picture:
        art, board = board_data(self.pack), self.pack.board
        theirs = (other or self).pack.board
        ends = {id for trail in set(board.trails) ^ set(theirs.trails) for id in trail}

        def mark(sheet: Drawing) -> None:
            for space, (x, y) in zip(board.spaces, art["places"], strict=True):
                if space not in theirs.spaces or space.id in ends:
                    sheet.path(circle(x, y, 2 * RADIUS), stroke=canvas.CHANGED, width=4)

        return Picture("board", art["svg"], overlay=canvas.overlay(art, mark))


@dataclass(frozen=True)
class _Card:
    pack: Pack
    deck: str
    index: int
    width = 150

    @property
    def _card(self) -> Any:
        return getattr(self.pack, self.deck)[self.index]

    @property
    def title(self) -> str:
        return f"The {NOUNS[self.deck]} {self._card.name}"

    def since(self, old: Self) -> str:
        changed = changed_values(*(own._card.model_dump(mode="json") for own in (old, self)))
        said = [f"{wording.words(path[-1])}: {was} becomes {now}" for path, was, now in changed]
        return f"{first_few(said)}."

    def picture(self, other: Self | None) -> Picture:
        return card_pictures(self.pack, self.deck, self.index)[0]
