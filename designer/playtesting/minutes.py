"""The estimate of how long people take over a game. Each game's `timing` has its assumptions."""

from collections.abc import Mapping

from designer.playtesting.findings import Topic
from designer.playtesting.report import Figure, Finding, Target, row

_LEEWAY = 0.15  # Of the minutes that a brief asks for.


def roughly(minutes: float) -> int:
    """No finer than an estimate deserves."""
    step = 1 if minutes < 30 else 5
    return max(2, round(minutes / step) * step)


def minutes_finding(
    minutes: Figure, basis: str, assumptions: str, pace: float, wanted: float | None
) -> Finding:
    paced = f" Your table's pace makes all that {pace:g} times as long." if pace != 1 else ""
    about = (
        f"An estimate for people who know the rules, and no measurement. It allows {assumptions}."
        f"{paced} The range covers only the luck of the bots' games."
    )
    band = Target(least=wanted * (1 - _LEEWAY), most=wanted * (1 + _LEEWAY)) if wanted else None
    advice = (
        f"A game takes an estimated {minutes.value:.0f} minutes, and the pack was made for"
        f" {wanted or 0:g}. Have the tuner find rules for that (designer tune)."
    )
    topic = Topic("minutes", "long", "Estimated minutes", "", about)
    return topic.finding(basis, [row("Minutes", minutes, band)], lambda _: advice)


def minutes_answer(found: Mapping[str, Finding]) -> tuple[str, str]:
    """The headline for "How long is it?", and what it rests on."""
    own = found["minutes"]
    assumed = own.about.rpartition(" The range")[0]
    return f"About {roughly(own.rows[0].figure.value)} minutes", assumed
