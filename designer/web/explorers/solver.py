"""The solver's work on a tile. It never touches a locked space."""

from collections.abc import Sequence
from functools import partial
from typing import cast

import streamlit as st

import designer
from designer.documents.problems import counted
from designer.explorers.generate.packs import brief_for
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import positions
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import UNDRAWN, Position
from designer.playtesting.workers import Progress
from designer.web.controls import inputs
from designer.web.explorers import edits
from designer.web.session import TabSession
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

SOLVING = "Asking the solver"
_MOST_CHANGES_LISTED = 5


def brief_in(work: Work, tile: Tile) -> Brief:
    """A pack that no brief made is held to what its tiles were like at first."""
    brief = brief_for(work.pack if work.pack.brief else work.original).holding(tile.elements)
    return brief.model_copy(update={"tile_size": tile.size})


def buttons(session: TabSession, subject: str, drawing: Tile) -> None:
    busy, locks = session.is_busy(SOLVING), edits.locked(session.work, drawing)
    with st.container(horizontal=True, gap="xsmall"):
        inputs.button(
            session,
            "Fill in the rest",
            partial(solve, session, subject, filling=True),
            icon="auto_fix_high",
            type="primary",
            help="Draws each space marked ?. If you have locked any, it redraws all the others.",
            disabled=busy or not (_unlocked(drawing, locks) or drawing.undrawn),
        )
        inputs.button(
            session,
            "Mend it",
            partial(solve, session, subject, filling=False),
            help="Puts right what is listed below, with the fewest changes and none to a lock.",
            disabled=busy or drawing.undrawn,
        )


def _unlocked(drawing: Tile, locks: list[Position]) -> list[Position]:
    return [at for at in positions(drawing.terrain) if at not in locks] if locks else []


def solve(session: TabSession, subject: str, filling: bool) -> None:
    def job(began: Work, progress: Progress) -> Result:
        drawing, title = (
            cast(Tile, edits.drawing_in(began, subject)),
            edits.title_of(began, subject),
        )
        locks = edits.locked(began, drawing)
        opened = _unlocked(drawing, locks) if filling else []
        sketch = painting.painted(drawing, "terrain", UNDRAWN, opened) if opened else drawing
        done = designer.fill(
            sketch, brief=brief_in(began, drawing), locked=locks, progress=progress
        )
        changed = counted(len(painting.redrawn_spaces(drawing, done.content)), "space")
        said = [f"The solver changed {changed} of {title}.", *first_changes(done.changes)]
        label, after = (
            f"{'Fill in' if filling else 'Mend'} {title}",
            edits.with_drawing(began, done.content),
        )
        return Result(carried_over(label, began, after, sparing=True), "\n".join(said))

    session.start_change(SOLVING, job, on=partial(basis, subject=subject))


def basis(work: Work, subject: str) -> object:
    drawing = edits.found_in(work, subject)
    return drawing and (drawing.terrain, drawing.objects, edits.locked(work, drawing))


def first_changes(changes: Sequence[str]) -> list[str]:
    more = ["And more. History shows them all."] if changes[_MOST_CHANGES_LISTED:] else []
    return [*changes[:_MOST_CHANGES_LISTED], *more]
