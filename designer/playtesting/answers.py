"""A family's questions, and the answers that both games give alike."""

from collections.abc import Iterable, Iterator, Mapping

from designer.documents.problems import listed
from designer.playtesting.report import UNDECIDED, Answer, Finding, Theme, worst_verdict

Findings = Mapping[str, Finding]
"""By their ids."""

_QUESTIONS: dict[Theme, str] = {
    "fair": "Is it fair?",
    "tense": "Is it tense?",
    "varied": "Is it varied?",
    "long": "How long is it?",
    "hard": "How hard is it?",
}
_HEADLINES = {"pass": "Yes", "fail": "Not yet", UNDECIDED: "Too close to call"}
_UNJUDGED = "Not judged here"
_CAUSES = {"fail": "Off target", UNDECIDED: "Too few games to tell"}
# The least share of comebacks, in percent, for each headline.
_TENSION = {30: "Yes, to the end", 15: "Fairly", 0: "The early leader mostly wins"}


def answer(
    theme: Theme, found: Findings, reasons: Iterable[str], headline: str | None = None
) -> Iterator[Answer]:
    """None, if there is nothing to say. With no headline, the verdict gives one."""
    own = [finding for finding in found.values() if finding.theme == theme]
    verdict = worst_verdict(finding.verdict for finding in own)
    if reasons := tuple(reasons):
        if verdict in _CAUSES:
            causes = listed(finding.title.lower() for finding in own if finding.verdict == verdict)
            reasons = (f"{_CAUSES[verdict]}: {causes}.", *reasons)
        yield Answer(
            theme=theme,
            question=_QUESTIONS[theme],
            headline=headline or _HEADLINES.get(verdict or "", _UNJUDGED),
            reasons=reasons,
            verdict=verdict,
        )


def values(finding: Finding) -> list[float]:
    return [own.figure.value for own in finding.rows]


def span(numbers: Iterable[float], unit: str = "%") -> str:
    ends = sorted(numbers)
    return " to ".join(dict.fromkeys(f"{end:.0f}{unit}" for end in (ends[0], ends[-1])))


def seat_reasons(found: Findings, head_starts: Iterable[str]) -> Iterator[str]:
    """`head_starts` has one for each number of players, in words."""
    if not (seats := found.get("seat_fairness")):
        return
    worst, written = seats.worst, found.get("seats_as_written")
    assert worst.target and worst.target.least is not None and worst.target.most is not None
    even = (worst.target.least + worst.target.most) / 2
    rules = "With the head starts, " if written else ""
    said = "every seat has an even chance" if seats.verdict == "pass" else "no seat is clearly off"
    said = "some seats are better than others" if seats.verdict == "fail" else said
    yield (
        f"{rules}{said}. ".capitalize()
        + f"The furthest off is {worst.label.lower()}, who wins {worst.figure.shown('%')} of games"
        f" where {even:.3g}% is even."
    )
    if written:
        first = written.rows[0]
        yield f"Without them, {first.label.lower()} wins {first.figure.shown('%')}."
        yield f"The head starts, from the first player on. {'. '.join(head_starts)}."


def tension(found: Findings, margin: str) -> Iterator[Answer]:
    """`margin` is a sentence on how far ahead the winner ends."""
    comebacks = found["drama"].rows[-1].figure.value
    headline = next(said for least, said in _TENSION.items() if comebacks >= least)
    reasons = [margin, f"In {comebacks:.0f}% of games, the winner was behind at half time."]
    return answer("tense", found, reasons, headline)


def skill_headline(found: Findings) -> str:
    verdict = found["skill"].verdict if "skill" in found else None
    return {"pass": "Good play pays", "fail": "Luck decides much"}.get(verdict or "", _UNJUDGED)
