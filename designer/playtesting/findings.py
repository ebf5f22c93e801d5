"""Putting figures together into findings, and findings into a verdict."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from designer.documents.problems import counted, listed
from designer.playtesting.report import UNDECIDED, Finding, Row, Target, Unit, row, worst_verdict
from designer.playtesting.statistics import Estimate


@dataclass(frozen=True)
class Topic:
    """A measure's wording, apart from its figures."""

    id: str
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


def basis(bots: Sequence[str], games: int) -> str:
    seated = counted(len(bots), f"{bots[0]} bot") if len(set(bots)) == 1 else listed(bots)
    return f"{counted(games, 'game')}, {seated}"


def fair_shares(shares: Mapping[str, Estimate], among: int, leeway: float) -> list[Row]:
    """Each should lie within `leeway` percent of an even share."""
    fair = Target(least=100 / among - leeway, most=100 / among + leeway)
    return [row(label, share.percent(), fair) for label, share in shares.items()]


def summary(findings: Sequence[Finding]) -> str:
    def titles(verdict: str) -> list[str]:
        return [finding.title.lower() for finding in findings if finding.verdict == verdict]

    passed, failed, open_ = titles("pass"), titles("fail"), titles(UNDECIDED)
    judged = counted(len(passed + failed + open_), "measure")
    if not failed and not open_:
        return f"Balanced in bot playtests: all {judged} taken meet their targets."
    sentences = [f"In bot playtests, {len(passed)} of {judged} meet their targets."]
    if failed:
        sentences.append(f"Off target: {listed(failed)}.")
    if open_:
        sentences.append(f"Too few games to tell: {listed(open_)}.")
    return " ".join(sentences)
