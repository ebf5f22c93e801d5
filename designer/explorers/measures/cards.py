"""What each achievement card is worth to bots that pursue it."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.model.achievements import Achievement, Race, Tiers
from designer.explorers.model.targets import Targets
from designer.playtesting.findings import Topic, basis
from designer.playtesting.records import Array
from designer.playtesting.report import Finding, Row, Target, row
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns, Estimate, Tally, spread

WORTH = Topic(
    "card_worth",
    "fair",
    "Cards worth chasing",
    "points",
    "What players gain with this card in play, after what they give up to chase it.",
)
SPREAD = Topic(
    "card_spread",
    "fair",
    "Even cards",
    "points",
    "The card spread: how much more the best card is worth than the worst.",
)
TENSION = Topic(
    "card_tension",
    "tense",
    "Card goals",
    "%",
    "How often a player who chases the card earns its top reward. It should be neither sure nor"
    " hopeless.",
)


@dataclass(frozen=True)
class Rating:
    card: Achievement
    worth: Estimate
    tension: Estimate | None


def top_rewards(card: Achievement, played: Played) -> Array | None:
    """For each game, the share of players who earned the top reward, if the card has one."""
    if isinstance(card.scoring, Tiers):
        best = max(points for _, points in card.scoring.tiers)
    elif isinstance(card.scoring, Race):
        best = max(card.scoring.points)
    else:
        return None
    return (played.points("achievements") == best).mean(axis=1)


def card_findings(
    simulator: Simulator,
    cards: Sequence[Achievement],
    games: int,
    targets: Targets,
    sampler: Sampler,
) -> list[Finding]:
    plain, simulators = simulator.with_cards(), [simulator.with_cards(card) for card in cards]

    def observe(numbers: range) -> Columns:
        without, noted = plain.play(numbers).points().mean(axis=1), {}
        for index, card in enumerate(cards):
            played = simulators[index].play(numbers)
            noted[f"worth {index}"] = played.points().mean(axis=1) - without
            if (top := top_rewards(card, played)) is not None:
                noted[f"top {index}"] = top
        return noted

    def findings(means: Tally) -> list[Finding]:
        ratings = [
            Rating(c, means[f"worth {i}"], means[f"top {i}"] if f"top {i}" in means.names else None)
            for i, c in enumerate(cards)
        ]
        return _findings(ratings, f"{basis(simulator.names, means.games)}, for each card", targets)

    def judge(means: Tally) -> list[tuple[Row, ...]]:
        return [finding.rows for finding in findings(means)]

    batch = min(simulator.batch, 100)
    return findings(sampler.tally("Playing each card", observe, games, batch, judge))


def _findings(ratings: Sequence[Rating], said: str, targets: Targets) -> list[Finding]:
    floor = Target(least=targets.card_worth)
    band = Target(least=targets.card_tension[0], most=targets.card_tension[1])
    worths = [row(rating.card.name, rating.worth.figure(), floor) for rating in ratings]
    findings = [WORTH.finding(said, worths, _too_weak)]
    if len(ratings) > 1:
        width = spread([rating.worth for rating in ratings])
        rows = [row("All cards", width, Target(most=targets.card_spread))]
        findings.append(SPREAD.finding(said, rows, lambda _: _uneven(worths)))
    if tensions := [row(r.card.name, r.tension.percent(), band) for r in ratings if r.tension]:
        findings.append(TENSION.finding(said, tensions, _slack))
    return findings


def _too_weak(worth: Row) -> str:
    return (
        f'"{worth.label}" is worth only {worth.figure.shown()} points. Raise its points, or ask'
        " less."
    )


def _uneven(worths: Sequence[Row]) -> str:
    least, *_, most = sorted(worths, key=lambda worth: worth.figure.value)
    return (
        f'"{most.label}" is worth {most.figure.shown()} points and "{least.label}" only '
        f"{least.figure.shown()}. Have bots fit every card's points (designer price)."
    )


def _slack(tension: Row) -> str:
    mend = "Ask for more." if tension.figure.value > 50 else "Ask for less."
    return (
        f'Players earn the top reward of "{tension.label}" {tension.figure.shown("%")} of the time.'
        f" {mend}"
    )
