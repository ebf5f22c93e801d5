"""What each achievement card is worth to bots that pursue it."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.documents.problems import listed, quoted
from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Race,
    Tiers,
    numbers_of,
    subjects_of,
)
from designer.explorers.model.rules import Rules
from designer.explorers.model.targets import Targets
from designer.playtesting.findings import Topic, basis
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Row, Target, row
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
REACH = Topic(
    "card_reach",
    "fair",
    "Cards within reach",
    "%",
    "How often a casual player earns some reward from the card.",
)
COUNTING = Topic(
    "card_counting",
    "hard",
    "Cards that are easy to count",
    "",
    "How many cards ask a player to count more than 12 things.",
)
_EASY_COUNT = 12


@dataclass(frozen=True)
class Rating:
    card: Achievement
    worth: Estimate
    tension: Estimate | None
    is_chore: bool


def is_chore(card: Achievement, usual: float, rules: Rules) -> bool:
    """Whether scoring it takes a long count. `usual` is where its measure tends to end."""
    measure, (goals, _) = card.measure, numbers_of(card.scoring)
    counts = {
        "every_tile": rules.layout.tiles,
        "every_terrain": len(rules.catalogue.passable),
        "sets": len(subjects_of(measure)),
    }.get(measure.kind, 1)
    asked = max(goals, default=0 if isinstance(card.scoring, Avoid) else usual)
    return asked * counts > _EASY_COUNT


def rewarded(simulator: Simulator, card: Achievement, numbers: range) -> Array:
    """For each game of casual players, the share who earned something from the card."""
    casual = simulator.with_cards(card).seated(*["casual"] * simulator.players)
    return (casual.play(numbers).points("achievements") > 0).mean(axis=1)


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
            noted[f"value {index}"] = played.outcomes.card_values[:, 0, 0]
            if (top := top_rewards(card, played)) is not None:
                noted[f"top {index}"] = top
        return noted

    def findings(means: Tally) -> list[Finding]:
        ratings = [
            Rating(
                card,
                means[f"worth {i}"],
                means[f"top {i}"] if f"top {i}" in means.names else None,
                is_chore(card, means[f"value {i}"].value, simulator.rules),
            )
            for i, card in enumerate(cards)
        ]
        return _findings(ratings, f"{basis(simulator.names, means.games)}, for each card", targets)

    def judge(means: Tally) -> list[tuple[Row, ...]]:
        return [finding.rows for finding in findings(means)]

    batch = min(simulator.batch, 100)
    found = findings(sampler.tally("Playing each card", observe, games, batch, judge))
    if rewards := [card for card in cards if not card.is_penalty]:
        found.append(_reach_finding(simulator, rewards, max(2, games // 5), targets, sampler))
    return found


def _reach_finding(
    simulator: Simulator,
    cards: Sequence[Achievement],
    games: int,
    targets: Targets,
    sampler: Sampler,
) -> Finding:
    def observe(numbers: range) -> Columns:
        return {card.id: rewarded(simulator, card, numbers) for card in cards}

    def rows(means: Tally) -> list[Row]:
        least = Target(least=targets.card_reach)
        return [row(card.name, means[card.id].percent(), least) for card in cards]

    means = sampler.tally("Playing each card casually", observe, games, 100, lambda t: [rows(t)])
    said = f"{basis(['casual'] * simulator.players, means.games)}, for each card"
    return REACH.finding(said, rows(means), _out_of_reach)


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
    chores = [quoted(rating.card.name) for rating in ratings if rating.is_chore]
    rows = [row("Long counts", Figure.exact(len(chores)), Target(most=targets.hard_counts))]
    return [*findings, COUNTING.finding("every card", rows, lambda _: _tedious(chores))]


def _tedious(names: Sequence[str]) -> str:
    return f"Scoring {listed(names)} is a chore. Count areas, objects or a shape instead of spaces."


def _out_of_reach(reach: Row) -> str:
    return (
        f'Casual players earn something from "{reach.label}" only {reach.figure.shown("%")} of the'
        " time. Give it an easier first goal."
    )


def _too_weak(worth: Row) -> str:
    return (
        f'"{worth.label}" is worth only {worth.figure.shown()} points. Raise its points, or ask'
        " less."
    )


def _uneven(worths: Sequence[Row]) -> str:
    least, *_, most = sorted(worths, key=lambda worth: worth.figure.value)
    return (
        f'"{most.label}" is worth {most.figure.shown()} points and "{least.label}" only '
        f"{least.figure.shown()}. Have bots fit every card's points"
        " (designer price, with any --rules)."
    )


def _slack(tension: Row) -> str:
    mend = "Ask for more." if tension.figure.value > 50 else "Ask for less."
    return (
        f'Players earn the top reward of "{tension.label}" {tension.figure.shown("%")} of the time.'
        f" {mend}"
    )
