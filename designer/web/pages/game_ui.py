"""How a game meets the pages."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from designer.documents.model import Document
from designer.web.controls.changes import Thing
from designer.web.controls.outbox import Edit
from designer.web.controls.skins import Skinnable
from designer.web.explorers import ui as explorers
from designer.web.rivals import ui as rivals
from designer.web.session import TabSession
from designer.web.store.places import Place
from designer.web.store.work import Work


class GameUI(Protocol):
    """What a game's `ui` module offers. Each function takes that game's own documents."""

    TITLE: str
    PLAYERS: Sequence[int]
    SECTIONS: Mapping[str, Callable[[TabSession], None]]  # Its own under Tweak, by their titles.

    def brief_form(self, session: TabSession, brief: Any) -> None: ...
    def more_wishes(self, session: TabSession, brief: Any) -> None: ...
    def gallery(self, session: TabSession, pack: Any) -> None: ...
    def cover(self, pack: Any) -> bytes:
        """A small PNG to know the pack by."""

    def things(self, work: Work) -> Mapping[Place, Thing]: ...
    def cleared_for_putting_back(self, work: Work, places: Sequence[Place]) -> Work:
        """Without what would be left dangling once these places are as the original has them."""

    def paint(self, session: TabSession) -> None: ...
    def take_edit(self, session: TabSession, edit: Edit) -> None:
        """From one of the game's canvases, or a key for Undo on Play."""

    def cards(self, session: TabSession) -> None: ...
    def play(self, session: TabSession) -> bool:
        """Offers a game to a person. False if they would rather watch one."""

    def show_game(self, session: TabSession, replay: Any) -> None: ...
    def skinnable(self, pack: Any) -> Skinnable: ...
    def printable(self, session: TabSession) -> tuple[Document, Any]:
        """Asks what to print, and gives it with its kit."""

    def extras(self, session: TabSession) -> Mapping[str, Document]:
        """What there is to download besides the pack and its parts."""

    def take(self, session: TabSession, label: str, upload: Document) -> str:
        """Puts one of the game's own kinds into the project, and says where."""


_UIS: dict[str, GameUI] = {"explorers": explorers, "rivals": rivals}


def ui_of(game: str) -> GameUI:
    return _UIS[game]


def game_ui(session: TabSession) -> GameUI:
    return ui_of(session.spec.name)
