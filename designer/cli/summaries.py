"""Reports, comparisons and results as tables for the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from designer.cli.terminal import safe, say
from designer.jobs.playing import Result
from designer.playtesting.report import UNDECIDED, Report
from designer.playtesting.studies import Comparison, Tuning

_COLOURS = {"pass": "green", "fail": "bold red", UNDECIDED: "yellow", "real": "bold"}
_BAR = 30


def show_verdict(report: Report) -> None:
    say(report.summary)
    for advice in report.advice:
        say(f"- {advice}")
    for missing in report.left_out:
        say(f"Not measured. {missing}")


def show_report(report: Report) -> None:
    say(f"{report.name}: {report.games:,} games of {', '.join(report.bots)}, seed {report.seed}")
    show_verdict(report)
    rows = [["Mean score", report.mean_score.shown(), report.mean_score.interval, "", ""]]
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
    _table(["Measure (its worst case)", "Value", "95% interval", "Target", "Verdict"], rows)
    for setup in getattr(report, "setups", ()):
        say(
            f"The {setup.label} set-up found is {setup.map.code}, with a mean of"
            f" {setup.mean_score.shown()}."
        )


def show_comparison(comparison: Comparison) -> None:
    say(
        f"Bots played the same {comparison.games:,} deals under each variant, seed"
        f" {comparison.seed}."
    )
    baseline, *variants = comparison.variants
    for variant in variants:
        say(f"\n{variant.name}. {variant.summary}")
        if variant.value is None:
            rows = (
                [
                    new.title,
                    old.figure.shown(old.unit),
                    new.figure.shown(new.unit),
                    new.difference.shown(signed=True),
                    new.difference.interval,
                    "real" * new.real,
                ]
                for old, new in zip(baseline.changes, variant.changes, strict=True)
            )
            _table(["", "Before", "After", "Difference", "95% interval", ""], rows)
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
        _table([comparison.sweep or "", swept[0][1].title, "95% interval", ""], rows)


def show_tuning(tuning: Tuning) -> None:
    verdict = {
        "pass": "Every goal is met",
        "fail": "A goal is missed: widen the ranges, or free more settings",
    }
    say(f"{verdict.get(tuning.verdict, 'A goal is too close to call')}.")
    say(f"Bots confirmed this on {tuning.games:,} fresh deals, seed {tuning.seed}.")
    rows = (
        [
            g.title,
            f"{g.wanted:.1f} ± {g.within:g}",
            g.before.shown(g.unit),
            g.after.shown(g.unit),
            g.after.interval,
            g.verdict,
        ]
        for g in tuning.goals
    )
    _table(["Goal", "Wanted", "Before", "After", "95% interval", "Verdict"], rows)
    for path, (before, after) in tuning.changes.items():
        say(f"{path}: {before} becomes {after}")


def show_result(result: Result) -> None:
    rows = (
        [str(seat + 1), *(str(points) for _, points in score), "wins" * (seat in result.winners)]
        for seat, score in enumerate(result.scores)
    )
    _table(
        ["Player", *(part.capitalize() for part in type(result.scores[0]).model_fields), ""], rows
    )


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in header:
        table.add_column(Text(safe(title)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(safe(cell), _COLOURS.get(cell, "")) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 120
    console.print(table)
