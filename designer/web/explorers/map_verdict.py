"""What bots make of my map, after each stroke."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from designer.documents.checking import unfinished_parts
from designer.documents.problems import counted
from designer.explorers.generate.maps.stocking import is_bare
from designer.explorers.measures.map_findings import REACH, Fault, faults
from designer.explorers.measures.map_play import played
from designer.explorers.model.grid import find
from designer.explorers.model.map import Map
from designer.explorers.model.painting import painted
from designer.explorers.model.vocabulary import NO_OBJECT, UNDRAWN, UNSETTLED, Position
from designer.playtesting.workers import Workers
from designer.web.controls import engines, inputs, text
from designer.web.explorers import edits, map_jobs, solver
from designer.web.session import TabSession
from designer.web.store.work import Work

_MOST_SHOWN = 3
_KEY = "map-verdict"


@dataclass(frozen=True)
class Verdict:
    map: Map
    faults: Sequence[Fault] = ()
    visits: Mapping[Position, float] = field(default_factory=dict)
    score: float = 0


def known(session: TabSession, laid: Map) -> Verdict | None:
    """None if bots have yet to play it."""
    if laid.undrawn:
        return Verdict(laid)
    if unfinished := unfinished_parts(laid):
        more = (
            " It has few objects, so mending places a whole set."
            if is_bare(laid, laid.brief)
            else ""
        )
        return Verdict(laid, [Fault(REACH.id, unfinished[0].message + more, (), 1)])
    last: Verdict | None = session.widgets.get(_KEY)
    return last if last and last.map == laid else None


def find_out(session: TabSession, laid: Map) -> None:
    """Call it last, so that the stroke is on screen before bots play. Then all is drawn again."""
    _played(session, laid)
    st.rerun()


def warn_of_faults(session: TabSession, laid: Map) -> None:
    """For other pages than Paint."""
    if found := (known(session, laid) or _played(session, laid)).faults:
        said = "Bots find fault with this map. You can mend it under Paint."
        text.note(said, "warning", [own.said for own in found])


def _played(session: TabSession, laid: Map) -> Verdict:
    with engines.spinner("Bots are playing it"):
        games = played(laid, map_jobs.GAMES, map_jobs.SEED, Workers())
    score = games.study.means["score"].value
    verdict = session.widgets[_KEY] = Verdict(laid, faults(games), games.visits, score)
    return verdict


def show(session: TabSession, verdict: Verdict) -> None:
    busy = session.is_busy(solver.SOLVING)
    if verdict.map.undrawn:
        text.note("Draw as much as you like. The solver fills in each ?, and places the objects.")
        fill, looks = partial(map_jobs.fill, session), {"type": "primary", "disabled": busy}
        inputs.button(
            session, "Fill in the rest", fill, "fill-map", "auto_fix_high", False, **looks
        )
        if not find(verdict.map.terrain, UNSETTLED):
            label = "I have placed every object"
            inputs.button(session, label, partial(session.do, "Leave the rest empty", _settled))
        return
    if not verdict.faults:
        text.note(
            f"It plays well: bots find no fault, and score about {verdict.score:.0f}.",
            "pass",
        )
    for number, fault in enumerate(verdict.faults[:_MOST_SHOWN]):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
            text.note(fault.said, "warning")
            mend = partial(map_jobs.mend, session, fault.id)
            inputs.button(session, "Mend", mend, f"mend-{fault.id}-{number}", disabled=busy)
    if unseen := len(verdict.faults[_MOST_SHOWN:]):
        text.plain(f"And {counted(unseen, 'lesser fault')}.", "soft")
    if verdict.faults[1:]:
        label = f"Mend all {len(verdict.faults)}"
        inputs.button(session, label, partial(map_jobs.mend, session), "mend-all", disabled=busy)


def _settled(work: Work) -> Work:
    laid = edits.drawing_in(work, edits.MAP)
    return work.having(map=painted(laid, "objects", NO_OBJECT, find(laid.objects, UNDRAWN)))
