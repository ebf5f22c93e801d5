"""Fitting cards' thresholds and points by playtests with bots that pursue them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator, joined
from designer.explorers.measures.cards import rewarded, top_rewards
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Difficulty,
    Each,
    Race,
    Scoring,
    Tiers,
)
from designer.explorers.model.targets import Targets
from designer.playtesting.records import Array
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers

_SHARE_OF_SCORE = 0.045  # A card's worth: enough to chase, and too little to decide a game.
_MOST_POINTS = 60
_LARGEST_STEP = 1.5  # Bots try harder for more points, so a far guess would overshoot.
_RACE_PLACES = (1, 0.7, 0.5, 0.3)
_LOWER_TIERS = 0.55  # Each tier pays this share of the next.
_TENSION_MARGIN = 0.05
_REACH_MARGIN = 0.1
_NEAR_ENOUGH, _POLISHED = 0.6, 0.4
_MOST_POLISHES = 5


@dataclass(frozen=True)
class Sample:
    """How a card played."""

    scoring: Scoring
    worth: float
    payout: float
    tension: float | None
    values: Array  # The measure at the game's end, for each player of each game.


@dataclass(frozen=True)
class Priced:
    """A card, with what its last games say of it."""

    card: Achievement
    worth: float
    miss: float  # Points from the worth aimed at.
    doubt: float  # Points by which that may be off, as the card was changed after those games.
    tense: bool
    in_reach: bool  # Of a casual player.
    usual: float  # Where its measure tends to end.


def priced(
    simulator: Simulator,
    cards: Sequence[Achievement],
    rounds: Sequence[int],
    targets: Targets,
    workers: Workers,
) -> list[Priced]:
    """Thresholds move in the early rounds, and points in all."""
    aim = _aim(simulator, targets)
    low, high = targets.card_tension[0] / 100, targets.card_tension[1] / 100
    fits = [
        _Fit(card.scoring, aim, (low + 2 * _TENSION_MARGIN, high - 2 * _TENSION_MARGIN))
        for card in cards
    ]
    for number, games in enumerate(rounds, 1):
        step = f"Pricing {len(cards)} cards, round {number} of {len(rounds)}"
        samples = sample(simulator.reseeded("pricing", number), cards, games, step, workers)
        cards = [
            card.model_copy(update={"scoring": fit.better(played, len(rounds) - number)})
            for card, fit, played in zip(cards, fits, samples, strict=True)
        ]
    return _rated(simulator, cards, samples, aim, targets, rounds[-1], workers)


def polished(
    simulator: Simulator,
    cards: Sequence[Achievement],
    games: int,
    targets: Targets,
    workers: Workers,
) -> list[Priced]:
    """For cards that must all be kept: points move until each, as played, is worth the aim.

    A guess alone can be far out, since bots take up a card only once it pays enough.
    """
    aim, ladders = _aim(simulator, targets), [_Ladder(card) for card in cards]
    fresh = simulator.reseeded("polishing")
    for _ in range(_MOST_POLISHES):
        if trying := [(own, card) for own in ladders if (card := own.next_card(aim))]:
            step = f"Checking the points of {counted(len(trying), 'card')}"
            samples = sample(fresh, [card for _, card in trying], games, step, workers)
            for (ladder, _), played in zip(trying, samples, strict=True):
                ladder.played.append(played)
    best = [own.nearest(aim) for own in ladders]
    kept = [c.model_copy(update={"scoring": s.scoring}) for c, s in zip(cards, best, strict=True)]
    return _rated(simulator, kept, best, aim, targets, games, workers)


def _aim(simulator: Simulator, targets: Targets) -> float:
    usual = float(simulator.with_cards().play(range(200)).points().mean())
    return max(targets.card_worth + 2, _SHARE_OF_SCORE * usual)


def _rated(
    simulator: Simulator,
    cards: Sequence[Achievement],
    samples: Sequence[Sample],
    aim: float,
    targets: Targets,
    games: int,
    workers: Workers,
) -> list[Priced]:
    low, high = targets.card_tension[0] / 100, targets.card_tension[1] / 100
    casual, games = simulator.reseeded("reach"), max(2, games // 5)
    reaches = workers.map(
        "Playing the cards casually",
        lambda card: rewarded(casual, card, range(games)).mean(),
        cards,
    )
    results = []
    for card, played, reach in zip(cards, samples, reaches, strict=True):
        change = _payout(card.scoring, played) - played.payout
        tense = (
            played.tension is None
            or low + _TENSION_MARGIN <= played.tension <= high - _TENSION_MARGIN
        )
        rated = card.model_copy(update={"difficulty": _difficulty(played)})
        worth = played.worth + change
        in_reach, usual = reach >= targets.card_reach / 100 + _REACH_MARGIN, played.values.mean()
        results.append(Priced(rated, worth, worth - aim, abs(change) / 2, tense, in_reach, usual))
    return results


def sample(
    simulator: Simulator, cards: Sequence[Achievement], games: int, step: str, workers: Workers
) -> list[Sample]:
    simulators = [simulator.with_cards(), *(simulator.with_cards(card) for card in cards)]
    parts = batches(games, simulator.batch)
    jobs = [(each, numbers) for each in simulators for numbers in parts]
    played = workers.map(step, lambda job: job[0].play(job[1]), jobs)
    each_simulator = (joined([next(played) for _ in parts]) for _ in simulators)
    without = next(each_simulator).points().mean()
    return [
        Sample(
            scoring=card.scoring,
            worth=float(with_it.points().mean() - without),
            payout=float(with_it.points("achievements").mean()),
            tension=None if (top := top_rewards(card, with_it)) is None else float(top.mean()),
            values=with_it.outcomes.card_values[:, : simulator.players, 0].flatten(),
        )
        for card, with_it in zip(cards, each_simulator, strict=True)
    ]


def tiers(top: int, step: int, count: int, points: float) -> Tiers:
    """Up to `count` tiers that end at `top`, each paying more than the one below."""
    found: list[tuple[int, int]] = []
    for below in range(count):
        reward = round(points * _LOWER_TIERS**below)
        if top - below * step >= 1 and (not found or 1 <= reward < found[0][1]):
            found.insert(0, (top - below * step, max(1, reward)))
    return Tiers(tiers=tuple(found))


def race(goal: int, points: float) -> Race:
    return Race(
        at_least=goal, points=tuple(max(1, round(points * share)) for share in _RACE_PLACES)
    )


@dataclass
class _Fit:
    """One card's search. It keeps the shape of the scoring that it started from."""

    shape: Scoring
    aim: float
    band: tuple[float, float]
    tensions: dict[int, float] = field(default_factory=dict)  # Of each goal tried.

    def better(self, played: Sample, rounds_left: int) -> Scoring:
        goal, points = _goal(played.scoring), max(1, _top_points(played.scoring))
        if (
            played.tension is not None
            and rounds_left
            and (moved := self._goal(played, played.tension, rounds_left)) != goal
        ):
            return _shaped(self.shape, moved, points)
        if rounds_left == 0 and abs(played.worth - self.aim) < _NEAR_ENOUGH:
            return played.scoring  # A card as it was played is surer than a guess at a better one.
        # To first order, play does not change with the points, so worth follows payout.
        least, most = (
            max(1, int(points / _LARGEST_STEP)),
            min(_MOST_POINTS, int(points * _LARGEST_STEP) + 1),
        )
        options = [
            _shaped(self.shape, goal, half / 2)
            for half in range(2 * most, 2 * min(least, most) - 1, -1)
        ]
        return min(
            options, key=lambda s: abs(played.worth - played.payout + _payout(s, played) - self.aim)
        )

    def _goal(self, played: Sample, tension: float, rounds_left: int) -> int:
        goal, middle = _goal(played.scoring), int(np.percentile(played.values, 55))
        self.tensions[goal] = tension
        if self.band[0] <= tension <= self.band[1]:
            return goal
        moved = max(goal + 1, middle) if tension > self.band[1] else max(1, min(goal - 1, middle))
        if moved in self.tensions or rounds_left == 1:
            return min(
                self.tensions,
                key=lambda tried: abs(self.tensions[tried] - sum(self.band) / 2 - 0.05),
            )
        return moved


@dataclass
class _Ladder:
    """One card at the same goal, with each of the points that it has been played for."""

    card: Achievement
    played: list[Sample] = field(default_factory=list)

    def nearest(self, aim: float) -> Sample:
        return min(self.played, key=lambda own: abs(own.worth - aim))

    def next_card(self, aim: float) -> Achievement | None:
        """None once it is near enough, or nothing is left between too few points and too many."""
        if not self.played:
            return self.card
        near = self.nearest(aim)
        under = [own for own in self.played if own.worth < aim]
        over = [own for own in self.played if own.worth >= aim]
        if abs(near.worth - aim) < _POLISHED:
            return None
        guess = _top_points(near.scoring) * float(np.clip(aim / max(near.worth, 1), 0.6, 1.5))
        if under and over:
            ends = max(under, key=lambda s: s.worth), min(over, key=lambda s: s.worth)
            worths, points = [s.worth for s in ends], [_top_points(s.scoring) for s in ends]
            guess = float(np.interp(aim, worths, points))
        shape, tried = self.card.scoring, [own.scoring for own in self.played]
        halves = sorted(range(2, 2 * _MOST_POINTS), key=lambda half: abs(half / 2 - guess))[:4]
        options = (_shaped(shape, _goal(shape), half / 2) for half in halves)
        new = next((own for own in options if own not in tried), None)
        return self.card.model_copy(update={"scoring": new}) if new else None


def _shaped(shape: Scoring, goal: int, points: float) -> Scoring:
    if isinstance(shape, Tiers):
        gaps = np.diff([at_least for at_least, _ in shape.tiers])
        return tiers(goal, int(gaps.max(initial=1)), len(shape.tiers), points)
    if isinstance(shape, Race):
        return race(goal, points)
    return type(shape)(points=round(points))


def _goal(scoring: Scoring) -> int:
    if isinstance(scoring, Tiers):
        return scoring.tiers[-1][0]
    return scoring.at_least if isinstance(scoring, Race) else 0


def _top_points(scoring: Scoring) -> int:
    if isinstance(scoring, Tiers):
        return scoring.tiers[-1][1]
    return scoring.points[0] if isinstance(scoring, Race) else scoring.points


def _payout(scoring: Scoring, played: Sample) -> float:
    """What this scoring would have paid for the same play, at two players."""
    values = played.values
    if isinstance(scoring, Tiers):
        at_least, points = zip(*scoring.tiers, strict=True)
        return float(np.array([0, *points])[np.searchsorted(at_least, values, side="right")].mean())
    if isinstance(scoring, Race):
        first = played.tension or 0
        second = max(0, float((values >= scoring.at_least).mean()) - first)
        return first * scoring.points[0] + second * scoring.points[1]
    return scoring.points * float((values == 0 if isinstance(scoring, Avoid) else values).mean())


def _difficulty(played: Sample) -> Difficulty:
    """From how often the goal is reached. What an avoid card asks shows in what it costs."""
    if isinstance(played.scoring, Avoid | Each):
        ease = played.worth / played.payout if played.payout > 0 else 0
    else:
        ease = float((played.values >= _goal(played.scoring)).mean())
    return "easy" if ease > 0.68 else "medium" if ease > 0.45 else "hard"
