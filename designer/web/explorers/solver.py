"""The solver's buttons under Paint. It never touches a locked space."""

from functools import partial

import streamlit as st

import designer
from designer.documents.problems import counted
from designer.explorers.generate.packs import brief_for
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find, positions
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import UNDRAWN, Position
from designer.playtesting.workers import Progress
from designer.web.controls import inputs
from designer.web.explorers import edits
from designer.web.explorers.edits import Drawing
from designer.web.session import TabSession
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

_SOLVING = "Asking the solver"
_MOST_CHANGES_LISTED = 8


def brief_in(work: Work, drawing: Drawing) -> Brief:
    """A pack that no brief made is held to what its tiles were like at first."""
    pack = work.pack
    tiles = (drawing.tiles or pack.tiles) if isinstance(drawing, Map) else (drawing,)
    brief = brief_for(pack if pack.brief else work.original).holding(drawing.elements)
    return brief.model_copy(update={"tile_size": tiles[0].size})


def buttons(session: TabSession, subject: str, drawing: Drawing) -> None:
    busy, locks = session.is_busy(_SOLVING), edits.locked(session.work, drawing)
    with st.container(horizontal=True, gap="xsmall"):
        inputs.button(
            session,
            "Fill in the rest",
            partial(solve, session, subject, filling=True),
            icon="auto_fix_high",
            type="primary",
            help="The solver draws all that is not locked or, with no locks, each ?.",
            disabled=busy or not (_unlocked(drawing, locks) or _undrawn(drawing)),
        )
        inputs.button(
            session,
            "Mend it",
            partial(solve, session, subject, filling=False),
            help="The solver meets the brief with the fewest changes, and none to a locked space.",
            disabled=busy or _undrawn(drawing),
        )


def _undrawn(drawing: Drawing) -> bool:
    return bool(find(drawing.terrain, UNDRAWN) + find(drawing.objects, UNDRAWN))


def _unlocked(drawing: Drawing, locks: list[Position]) -> list[Position]:
    return [at for at in positions(drawing.terrain) if at not in locks] if locks else []


def solve(session: TabSession, subject: str, filling: bool) -> None:
    def job(began: Work, progress: Progress) -> Result:
        drawing, title = edits.drawing_in(began, subject), edits.title_of(began, subject)
        locks = edits.locked(began, drawing)
        opened = _unlocked(drawing, locks) if filling else []
        sketch = painting.painted(drawing, "terrain", UNDRAWN, opened) if opened else drawing
        done = designer.fill(
            sketch, brief=brief_in(began, drawing), locked=locks, progress=progress
        )
        changed = counted(len(painting.redrawn_spaces(drawing, done.content)), "space")
        said = [f"The solver changed {changed} of {title}.", *done.changes[:_MOST_CHANGES_LISTED]]
        said += ["And more. History shows them all."] if done.changes[_MOST_CHANGES_LISTED:] else []
        label, after = (
            f"{'Fill in' if filling else 'Mend'} {title}",
            edits.with_drawing(began, done.content),
        )
        return Result(carried_over(label, began, after, sparing=True), "\n".join(said))

    def basis(work: Work) -> object:
        drawing = edits.found_in(work, subject)
        return drawing and (drawing.terrain, drawing.objects, edits.locked(work, drawing))

    session.start_change(_SOLVING, job, on=basis)
