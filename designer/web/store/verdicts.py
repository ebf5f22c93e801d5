"""A project's playtest reports and tunings, one for each pack that bots have played."""

from contextlib import suppress
from typing import Any

from designer.documents.problems import ContentError
from designer.documents.writing import json_bytes
from designer.jobs.files import KINDS
from designer.jobs.games import spec_of
from designer.jobs.making import Pack, confirmed
from designer.playtesting import seeds
from designer.playtesting.effort import Effort
from designer.playtesting.report import Report
from designer.playtesting.tuning.goals import Solution, Tuning
from designer.playtesting.variant_rules import LABELS
from designer.playtesting.workers import Progress, Workers
from designer.web.store.findings import REPORT, REPORT_PAGE, TUNING, play_stamp
from designer.web.store.folder import read
from designer.web.store.project import Project
from designer.web.store.work import Work

FITTED = "fitted"  # Among the choices: the stamp of the last pack that bots have adapted.

_OTHER_PACE = "Its minutes are for a pace of {:g}. The next playtest uses yours."


def report_on(project: Project, pack: Pack) -> Report | None:
    report: Report | None = _found(project, REPORT, pack)
    if not report:
        return None
    pace = report.evidence.rules.get("table_pace", 1) if report.evidence else None
    stale = () if pace in (None, pack.rules.table_pace) else (_OTHER_PACE.format(pace),)
    own = {"name": pack.rules.title_for(pack.name), "notes": (*report.notes, *stale)}
    return report.model_copy(update=own)


def tuning_that_gave(project: Project, pack: Pack) -> Tuning | None:
    """The last one stays while the rules are one of its answers, whatever becomes of the cards."""
    with suppress(ContentError):
        last = project.folder.document(TUNING, [Tuning])
        if last and any(is_in_use(own, pack) for own in last.solutions):
            return last
    tuning: Tuning | None = _found(project, TUNING, pack)
    return tuning


def is_in_use(solution: Solution, pack: Pack) -> bool:
    def numbers(settings: dict[str, Any]) -> dict[str, Any]:
        return {key: own for key, own in settings.items() if key not in (*LABELS, "head_starts")}

    return numbers(solution.rules) == numbers(pack.rules_in_play.spelled_out())


def head_start_doubt(project: Project, work: Work) -> str:
    """Head starts are fitted to one game, and a change may leave them unfair."""
    pack, original = work.pack, work.original
    inherited = pack.rules.head_starts and pack.rules.head_starts == original.rules.head_starts
    if not inherited or play_stamp(pack) == play_stamp(original) or report_on(project, pack):
        return ""
    if play_stamp(pack) == project.folder.choices.get(FITTED):
        return ""
    return "The head starts were fitted before your changes. Fit them under Tweak, Name and share."


def playtest(project: Project, pack: Pack, effort: Effort, progress: Progress) -> Report:
    report = confirmed(pack, seeds.chosen(None), effort, Workers(None, progress))
    keep(project, REPORT, pack, json_bytes(report))
    project.folder.write({REPORT_PAGE: spec_of(pack).game.report_html(report)})
    return report


def keep(project: Project, name: str, pack: Pack, data: bytes) -> None:
    """The last one is also a file in the folder."""
    with project.locked() as past:
        past.keep_finding(name, play_stamp(pack), data)
        project.folder.write({name: data})


def _found(project: Project, name: str, pack: Pack) -> Any:
    with project.locked() as past:
        data = past.finding(name, play_stamp(pack))
    return data and read(name, data, *KINDS)
