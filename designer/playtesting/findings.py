"""Putting figures together into findings, and findings into a verdict."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from designer.documents.problems import counted, listed
from designer.playtesting.differences import in_words
from designer.playtesting.report import (
    UNDECIDED,
    Finding,
    Row,
    Target,
    Theme,
    Unit,
    row,
    worst_verdict,
)
from designer.playtesting.statistics import Estimate


@dataclass(frozen=True)
class Topic:
    """A measure's wording, apart from its figures."""

    id: str
    theme: Theme
    title: str
    unit: Unit
    about: str

    def finding(
        self, basis: str, rows: Iterable[Row], advise: Callable[[Row], str] | None = None
    ) -> Finding:
        """`advise` words the mend for a row that fails."""
        rows = tuple(rows)
        failed = [each for each in rows if each.verdict == "fail"]
        return Finding(
            **vars(self),
            basis=basis,
            rows=rows,
            verdict=worst_verdict(each.verdict for each in rows),
            advice=tuple(dict.fromkeys(map(advise, failed)))[:3] if advise else (),
        )


@dataclass(frozen=True)
class Trial:
    """A change to the rules, and a finding's rows on fresh games with it."""

    changes: dict[str, Any]
    rows: Sequence[Row]
    games: int


def advised(finding: Finding, fault: str, trial: Trial | None, otherwise: str) -> Finding:
    """A setting is advised only if its trial failed no target, and came nearer to all."""
    if (
        trial is None
        or any(own.verdict == "fail" for own in trial.rows)
        or max(own.miss for own in trial.rows) >= finding.worst.miss
    ):
        return finding.model_copy(update={"advice": (f"{fault} {otherwise}",)})
    worst = max(trial.rows, key=lambda own: own.miss)
    before = finding.worst
    after = next((own for own in trial.rows if own.label == before.label), worst)
    was, now = (own.figure.shown(finding.unit) for own in (before, after))
    advice = (
        f"{fault} If you do not want that, set {listed(_in_words(trial.changes))} in the rules"
        f" ({json.dumps(trial.changes)[1:-1]})."
        f" Bots tried that in {counted(trial.games, 'new game')}, where {was} became {now}."
    )
    return finding.model_copy(update={"advice": (advice,), "mend": trial.changes})


def _in_words(changes: Mapping[str, Any], lead: str = "") -> Iterator[str]:
    for key, value in changes.items():
        name = lead + key.replace("_", " ")
        if isinstance(value, dict):
            yield from _in_words(value, f"{name}, ")
        else:
            yield f"{name} to {in_words(value)}"


def basis(bots: Sequence[str], games: int) -> str:
    seated = counted(len(bots), f"{bots[0]} bot") if len(set(bots)) == 1 else listed(bots)
    return f"{counted(games, 'game')}, {seated}"


def bases(games: Mapping[str, int]) -> str:
    """For a finding that rests on several tables, given each one's name and games."""
    return listed(f"{counted(count, 'game')} with {table}" for table, count in games.items())


def even_share(among: int, leeway: float) -> Target:
    return Target(least=100 / among - leeway, most=100 / among + leeway)


def fair_shares(shares: Mapping[str, Estimate], among: int, leeway: float) -> list[Row]:
    """Each should lie within `leeway` percent of an even share."""
    fair = even_share(among, leeway)
    return [row(label, share.percent(), fair) for label, share in shares.items()]


def summary(findings: Sequence[Finding], whole: bool) -> str:
    """`whole` says that every table was played, so that a pass speaks for the whole game."""

    def titles(verdict: str) -> list[str]:
        return [finding.title.lower() for finding in findings if finding.verdict == verdict]

    passed, failed, open_ = titles("pass"), titles("fail"), titles(UNDECIDED)
    checks = counted(len(passed + failed + open_), "check")
    if not failed and not open_:
        then = "Print it and play." if whole else "Only this table was played."
        return f"Balanced in bot playtests: all {checks} pass. {then}"
    sentences = [f"In bot playtests, {len(passed)} of {checks} pass."]
    if failed:
        sentences.append(f"Off target: {listed(failed)}.")
    if open_:
        sentences.append(f"Too few games to tell: {listed(open_)}.")
    if failed:
        return " ".join([*sentences, "Try the advice below, then playtest again."])
    return " ".join(
        [*sentences, "Nothing was found wrong: play it, or playtest four times the games."]
    )
