"""The solver's work on my map. The project's rules and cards stay its own."""

from collections.abc import Callable
from functools import partial
from typing import cast

from designer.documents.problems import counted
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.maps import building
from designer.explorers.generate.maps.equipping import with_village_names
from designer.explorers.generate.packs import brief_for
from designer.explorers.measures.map_findings import faults
from designer.explorers.measures.map_play import played
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import NO_OBJECT, UNDRAWN
from designer.playtesting import seeds
from designer.playtesting.workers import Progress, Workers
from designer.web.explorers import edits, solver
from designer.web.session import TabSession
from designer.web.store.operations import Operation
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

DRAWING = "Drawing a map"
GAMES, SEED = 1000, 1  # Of Paint's verdict, which is always on the same deals.

_BUDGET = BUDGETS["normal"]


def brief_in(work: Work, laid: Map | None) -> Brief:
    """The pack's objects and terrain, and the rules that the map is played by."""
    rules = laid.rules if laid and laid.rules else work.pack.rules
    own = {
        "name": Brief().name,
        "rules": rules,
        "difficulty": (laid and laid.difficulty) or "normal",
    }
    elements = laid.elements if laid else work.pack.elements
    return brief_for(work.pack).model_copy(update=own).holding(elements)


def draw(session: TabSession, draft_of: Callable[[Brief, int], Map]) -> None:
    """A shape that makes no map is refused at once."""
    seed, brief = seeds.chosen(None), brief_in(session.project.state.work, None)
    draft = draft_of(brief, seed)

    def job(began: Work, progress: Progress) -> Result:
        workers = Workers(None, progress)
        laid = with_village_names(building.completed(draft, brief, seed, _BUDGET, workers), seed)
        operation = Operation(f"Draw {laid.name}", partial(edits.with_new_map, laid=laid))
        return Result(
            operation, f"{laid.name} is now your map.", _miss(operation.change(began), workers)
        )

    session.start_change(DRAWING, job, on=lambda work: work.map)
    session.choose(**edits.FOR_A_NEW_MAP)


def fill(session: TabSession) -> None:
    """Objects may go on any empty space that is not locked."""

    def filled(laid: Map, began: Work, workers: Workers) -> Map:
        empty = set(find(laid.objects, NO_OBJECT)) - set(edits.locked(began, laid))
        draft = painting.painted(laid, "objects", UNDRAWN, empty)
        return building.completed(
            draft, brief_in(began, laid), seeds.chosen(None), _BUDGET, workers
        )

    _start(session, "Fill in my map", filled, None)


def mend(session: TabSession, only: str | None = None) -> None:
    def mended(laid: Map, began: Work, workers: Workers) -> Map:
        brief, locked = brief_in(began, laid), edits.locked(began, laid)
        return building.mended(laid, brief, locked, only, seeds.chosen(None), _BUDGET, workers)

    _start(session, "Mend my map", mended, only)


def _start(
    session: TabSession, label: str, solve: Callable[[Map, Work, Workers], Map], only: str | None
) -> None:
    def job(began: Work, progress: Progress) -> Result:
        laid, workers = cast(Map, edits.drawing_in(began, edits.MAP)), Workers(None, progress)
        after = began.having(map=(done := solve(laid, began, workers)))
        changes = list(painting.redrawn_spaces(laid, done).values())
        said = f"The solver changed {counted(len(changes), 'space')} of my map."
        listed = solver.first_changes(() if laid.undrawn else changes)
        operation = carried_over(label, began, after, sparing=True)
        return Result(operation, "\n".join([said, *listed]), _miss(after, workers, only))

    session.start_change(solver.SOLVING, job, on=partial(solver.basis, subject=edits.MAP))


def _miss(work: Work, workers: Workers, only: str | None = None) -> str:
    found = faults(played(cast(Map, edits.my_map(work)), GAMES, SEED, workers))
    return " ".join(own.said for own in found if only in (None, own.id))
