"""How a game meets the pages."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from designer.documents.model import Document
from designer.web.desk import Desk


class Front(Protocol):
    """What a game's `front` module offers. Each function takes that game's own documents."""

    TITLE: str
    PLAYERS: Sequence[int]
    FIRST_GOALS: Mapping[str, Any]

    def brief_form(self, desk: Desk, brief: Any) -> None: ...
    def more_wishes(self, desk: Desk, brief: Any) -> None: ...
    def gallery(self, desk: Desk, pack: Any) -> None: ...
    def paint(self, desk: Desk) -> None: ...
    def rule_tables(self, desk: Desk, rules: Any) -> None:
        """Controls for the rules that are too much for one row of a form."""

    def card_tables(self, desk: Desk, pack: Any) -> None: ...
    def play(self, desk: Desk) -> bool:
        """Offers a game to a person. False if they would rather watch one."""

    def show_game(self, desk: Desk, replay: Any) -> None: ...
    def printable(self, desk: Desk) -> tuple[Document, Any]:
        """Asks what to print, and gives it with its kit."""

    def extras(self, desk: Desk) -> Mapping[str, Document]:
        """What there is to download besides the pack and its parts."""

    def take(self, desk: Desk, upload: Document) -> str:
        """Puts one of the game's own kinds into the project, and says where."""


def front_of(game: str) -> Front:
    return cast(Front, import_module(f"designer.web.{game}.front"))


def front(desk: Desk) -> Front:
    return front_of(desk.shelf.name)
