"""Reports, comparisons and results as plain tables, for the terminal and the web app."""

from collections.abc import Sequence
from typing import Any

from designer.documents.model import HEADER
from designer.documents.problems import counted
from designer.playtesting.comparison import Variant
from designer.playtesting.differences import in_words
from designer.playtesting.evidence import Evidence
from designer.playtesting.report import UNDECIDED, Figure, Report
from designer.playtesting.tuning.goals import Solution, Tuning

TextTable = list[list[str]]
"""A header, then the rows."""


def findings_table(report: Report) -> TextTable:
    rows = [
        ["Check (its worst case)", "Value", "Likely range", "Target", "Verdict"],
        ["Mean score", report.mean_score.shown(), report.mean_score.interval, "", ""],
    ]
    for finding in report.findings:
        several = len(finding.rows) > 1
        if several and not finding.verdict:
            rows.append([finding.title, "", "", "", ""])
        # A long judged list is summed up by its worst row; the HTML report has them all.
        for row in [finding.worst] if finding.verdict else finding.rows[:16]:
            label = f"{finding.title}: {row.label}" if finding.verdict else f"  {row.label}"
            target = row.target.shown(finding.unit) if row.target else ""
            figure = [row.figure.shown(finding.unit), row.figure.interval]
            rows.append([label if several else finding.title, *figure, target, row.verdict or ""])
    return rows


def answer_lines(report: Report) -> list[str]:
    return [f"{own.question} {own.headline}. {' '.join(own.reasons)}" for own in report.answers]


def difference_lines(variant: Variant) -> list[str]:
    return [f"{own.what}: {own.after} (was {own.before})" for own in variant.differences]


def highlight_lines(variant: Variant) -> list[str]:
    return [f"{own.aspect} ({own.judgement}). {own.says}" for own in variant.highlights]


def changes_table(baseline: Variant, variant: Variant) -> TextTable:
    rows = (
        [
            new.title,
            old.figure.shown(old.unit),
            new.figure.shown(new.unit),
            new.difference.shown(signed=True),
            new.difference.interval,
            ("real" if new.real else ""),
        ]
        for old, new in zip(baseline.changes, variant.changes, strict=True)
    )
    return [["", "Before", "After", "Difference", "Likely range", ""], *rows]


def tuning_verdict(tuning: Tuning) -> list[str]:
    verdict = {
        "pass": "Every goal is met" + ("" if tuning.changes else " by the rules as they are"),
        UNDECIDED: "No goal is clearly missed, but one is too close to call. More games would tell",
        "fail": "A goal is missed: this is the nearest. Ask for less, or let more settings change",
    }
    ways = f" There are {len(tuning.solutions)} ways to choose from." if tuning.alternatives else ""
    return [
        f"{verdict[tuning.verdict]}.{ways}",
        f"Bots checked this on {tuning.games:,} fresh deals, seed {tuning.seed}.",
    ]


def change_lines(solution: Solution) -> list[str]:
    return [
        f"{setting_title(path)}: {in_words(before)} becomes {in_words(after)}"
        for path, (before, after) in solution.changes.items()
    ]


def setting_title(path: str) -> str:
    """An element's number goes by the element, without the steps that lead to it."""
    steps = path.split(".")
    own = [step for step in steps[2:] if step != "effects"] if steps[0] == "elements" else steps
    title = ", ".join(own).replace("_", " ").capitalize()
    return "Cards set aside in a round" if path == "discarded" else title


def rules_table(evidence: Evidence) -> TextTable:
    rules = {key: own for key, own in evidence.rules.items() if key not in HEADER}
    return [["Rule", "Value"], *([setting_title(k), in_words(own)] for k, own in rules.items())]


def evidence_lines(evidence: Evidence) -> list[str]:
    """What the figures rest on, then how to repeat them."""
    bots = f"{counted(evidence.players, 'player')} ({', '.join(evidence.bots)})"
    said = f"From designer {evidence.designer}, with {bots} and seed {evidence.seed}."
    if not evidence.command:
        return [f"{said} A bot of someone's own played, so only their program can repeat it."]
    return [f"{said} To get the same figures, run:", evidence.command]


def goals_table(solution: Solution) -> TextTable:
    rows = (
        [
            goal.title,
            f"{Figure.of(*[goal.wanted] * 3).shown(goal.unit)} ± {goal.within:g}",
            goal.before.shown(goal.unit),
            goal.after.shown(goal.unit),
            goal.after.interval,
            goal.verdict,
        ]
        for goal in solution.goals
    )
    return [["Goal", "Wanted", "Before", "After", "Likely range", "Verdict"], *rows]


def scores_table(
    scores: Sequence[Any],
    winners: Sequence[int],
    names: Sequence[str] = (),
    head_starts: Sequence[float] = (),
) -> TextTable:
    """Each score is a model of either game, with a field for each part."""
    cells = [{k.capitalize(): str(own) for k, own in s.model_dump().items()} for s in scores]
    if any(head_starts):
        for row, score, points in zip(cells, scores, head_starts, strict=True):
            row["With head start"] = f"{score.total + points:g}"
    seats = names or [str(seat + 1) for seat in range(len(scores))]
    rows = (
        [seats[n], *row.values(), "wins" if n in winners else ""] for n, row in enumerate(cells)
    )
    return [["Player", *cells[0], ""], *rows]
