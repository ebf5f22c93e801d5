"""Reports, comparisons and results as tables for the terminal."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from designer.cli.terminal import safe, say
from designer.documents.problems import counted
from designer.explorers.model.replay import Result as ExplorersResult
from designer.jobs.playing import Result
from designer.playtesting.comparison import Comparison
from designer.playtesting.evidence import Repeatable
from designer.playtesting.people import tables
from designer.playtesting.people.results import Played
from designer.playtesting.report import UNDECIDED, Report
from designer.playtesting.summaries import (
    answer_lines,
    change_lines,
    changes_table,
    difference_lines,
    evidence_lines,
    findings_table,
    goals_table,
    highlight_lines,
    scores_table,
    tuning_verdict,
)
from designer.playtesting.tuning.goals import Tuning

_COLOURS = {"pass": "green", "fail": "bold red", UNDECIDED: "yellow", "real": "bold"}
_BAR = 30


def show_verdict(report: Report) -> None:
    say(report.summary)
    _list(report.advice)
    say("")
    _list([*answer_lines(report), *report.notes])
    _list(f"Not measured. {missing}" for missing in report.left_out)


def show_report(report: Report) -> None:
    say(f"{report.name}: {report.games:,} games of {', '.join(report.bots)}, seed {report.seed}")
    _table(*findings_table(report))
    for setup in getattr(report, "setups", ()):
        say(
            f"The {setup.label} set-up is {setup.map.code}, with a mean of"
            f" {setup.mean_score.shown()}."
        )
    show_evidence(report)
    say("")
    show_verdict(report)  # Last, so that it is what stays in sight.


def show_comparison(comparison: Comparison) -> None:
    say(
        f"Bots played the same {comparison.games:,} deals under each variant, seed"
        f" {comparison.seed}."
    )
    baseline, *variants = comparison.variants
    for variant in variants:
        if variant.value is None:
            _table(*changes_table(baseline, variant))
        say(f"\n{variant.heading}. {variant.summary}")
        if variant.value is None:
            _list([*difference_lines(variant), *highlight_lines(variant)])
    if swept := [(v.value, v.changes[0]) for v in variants if v.value is not None]:
        low, high = (end(change.figure.value for _, change in swept) for end in (min, max))
        rows = (
            [
                value,
                c.figure.shown(c.unit),
                c.figure.interval,
                "#" * (1 + round(_BAR * (c.figure.value - low) / (high - low or 1))),
            ]
            for value, c in swept
        )
        _table([comparison.sweep or "", swept[0][1].title, "Likely range", ""], *rows)
    say("")
    show_evidence(comparison)


def show_tuning(tuning: Tuning, files: Sequence[Path]) -> None:
    say("\n".join(tuning_verdict(tuning)))
    for number, (solution, file) in enumerate(zip(tuning.solutions, files, strict=True), 1):
        say(f"\nAnswer {number}. Wrote {file}.")
        _list(change_lines(solution))
        _table(*goals_table(solution))
        _list(f"Also: {line}" for line in solution.side_effects)
    say("\nTo fit the cards and head starts to an answer, give its file to designer adapt.")
    show_evidence(tuning)


def show_played(played: Played) -> None:
    say(f"{played.name}: {counted(played.games, 'game')} by people, beside those of bots.")
    _table(*tables.players_table(played))
    say(tables.KEY)
    if played.means[1:]:
        _table(*tables.parts_table(played))
    _table(*tables.means_table(played))
    _list([*tables.findings(played), played.caution])
    say("")
    show_evidence(played)


def show_evidence(found: Repeatable) -> None:
    if found.evidence:
        say("\n  ".join(evidence_lines(found.evidence)))


def show_result(result: Result) -> None:
    _table(*scores_table(result.scores, result.winners))
    totals = [score.total for score in result.scores]
    if isinstance(result, ExplorersResult) and totals[result.winners[0]] < max(totals):
        say("The head starts in its rules decide the winner.")


def _list(lines: Iterable[str]) -> None:
    for line in lines:
        say(f"- {line}")


def _table(header: Sequence[str], *rows: Sequence[str]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in header:
        table.add_column(Text(safe(title)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(safe(cell), _COLOURS.get(cell, "")) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 120
    console.print(table)
