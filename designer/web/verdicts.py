"""A project's playtest report, which holds for one version of its pack."""

from designer.documents.writing import json_bytes
from designer.jobs.games import spec_of
from designer.jobs.making import Pack, confirmed
from designer.playtesting import seeds
from designer.playtesting.effort import Effort
from designer.playtesting.report import Report
from designer.playtesting.workers import Progress, Workers
from designer.web.projects import REPORT, REPORT_PAGE, Project, stamp_of


def report_on(project: Project, pack: Pack) -> Report | None:
    """None if the pack has changed since it was playtested."""
    if not project.kept(REPORT, stamp_of(pack)):
        return None
    report: Report = project.read(REPORT).document
    return report


def playtest(project: Project, pack: Pack, effort: Effort, progress: Progress) -> Report:
    report = confirmed(pack, seeds.chosen(None), effort, Workers(None, progress))
    files = {REPORT: json_bytes(report), REPORT_PAGE: spec_of(pack).game.report_html(report)}
    project.keep(files, stamp_of(pack))
    return report
