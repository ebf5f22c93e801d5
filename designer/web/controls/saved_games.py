"""What Play has for either game: its two modes, and the games that were put aside."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from designer.documents.model import Document
from designer.documents.problems import ContentError, counted
from designer.playtesting import seeds
from designer.web.controls import inputs, text
from designer.web.session import TabSession
from designer.web.store.folder import SAVED_GAME, SET_ASIDE

_MODES = {"own": "Play yourself", "watch": "Watch a game"}
_MOST_LISTED = 5


def is_watching(session: TabSession) -> bool:
    return inputs.chosen(session, "playing", list(_MODES)) == "watch"


def modes(session: TabSession) -> None:
    inputs.buttons(session, "Mode", "playing", list(_MODES), None, _MODES.__getitem__, False)


def first_seed(session: TabSession) -> int:
    return seeds.derived(0, session.project.name) % 10**9


def record(session: TabSession, replay: Document) -> str:
    """Gives its file's name. It is the one that "Watch a game" then shows."""
    session.choose(game=(name := session.project.folder.add_game(replay)))
    return name


def deal_button(session: TabSession, is_open: bool, deal: Callable[[], object]) -> None:
    if is_open:
        text.note("A game is in progress. Put it aside? You can take it up again here.", "warning")
    label = "Put it aside, and deal" if is_open else "Deal"
    inputs.button(session, label, deal, "deal", type="primary")


def games_put_aside(
    session: TabSession, kind: type[Document], take_up: Callable[[TabSession, Any], object]
) -> None:
    """A button for each of the latest. A game of this kind has `moves`."""
    folder = session.project.folder

    def resume(file: str) -> None:
        if saved := folder.document(file, [kind]):
            take_up(session, saved)
            folder.write({file: None})

    files = [file for file in folder.files_in(SET_ASIDE) if SAVED_GAME.partition(".")[0] in file]
    for file in reversed(files[-_MOST_LISTED:]):
        with suppress(ContentError):  # One that cannot be read was set aside for that reason.
            saved: Any = folder.document(file, [kind])
            if saved:
                when = text.moment((folder.path / file).stat().st_mtime)
                label = f"Take up the game of {when}, after {counted(len(saved.moves), 'move')}"
                inputs.button(session, label, partial(resume, file), file.replace("/", "-"))
