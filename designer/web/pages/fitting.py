"""Having bots fit the cards and the head starts to a project's rules."""

from functools import partial
from typing import Any

import designer
from designer.documents.problems import listening
from designer.playtesting.workers import Progress
from designer.web import wording
from designer.web.controls import briefs, inputs
from designer.web.session import TabSession
from designer.web.store.findings import play_stamp
from designer.web.store.results import Result, carried_over
from designer.web.store.verdicts import FITTED
from designer.web.store.work import Work

_TASK, _LABEL = "Fitting the cards and head starts", "Fit the cards and head starts to these rules"


def needs_fitting(session: TabSession) -> bool:
    """Whether the rules have changed, and bots have not fitted the rest since."""
    pack, original = session.pack, session.work.original
    if session.project.folder.choices.get(FITTED) == play_stamp(pack):
        return False
    made_for = getattr(pack, "cards_made_for", None)
    if made_for is None and pack.rules.head_starts != original.rules.head_starts:
        return False
    return bool(pack.rules.fingerprint != (made_for or original.rules.fingerprint))


def offer_fitting(session: TabSession, always: bool = False) -> None:
    if (is_needed := needs_fitting(session)) or always:
        looks: dict[str, Any] = {"type": "primary" if is_needed and always else "secondary"}
        busy = session.is_busy(_TASK)
        inputs.button(session, _LABEL, partial(_fit, session), disabled=busy, **looks)


def _fit(session: TabSession) -> None:
    project, effort = session.project, briefs.effort_of(session)

    def job(began: Work, progress: Progress) -> Result:
        with listening() as misses:
            fitted = designer.adapt(began.pack, effort=effort, progress=progress)
        project.folder.choose(**{FITTED: play_stamp(fitted)})
        operation = carried_over(_LABEL, began, began.having(pack=fitted))
        return Result(
            operation, "The cards and head starts suit these rules.", wording.said(*misses)
        )

    session.start_change(_TASK, job, on=lambda work: play_stamp(work.pack))
