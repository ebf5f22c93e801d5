"""Fitting cards' thresholds and points by playtests with bots that pursue them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from designer.explorers.bots.table import Table, joined
from designer.explorers.measures.cards import top_rewards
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

_SHARE_OF_SCORE = (
    0.045  # What a card should be worth: enough to chase, too little to decide a game.
)
_MOST_POINTS = 60
_RACE_PLACES = (1, 0.7, 0.5, 0.3)
_LOWER_TIERS = 0.55  # Each tier pays this share of the next.


@dataclass(frozen=True)
class Trial:
    """How a card played."""

    card: Achievement
    worth: float
    payout: float
    tension: float | None
    values: Array  # The measure at the game's end, for each player of each game.


@dataclass(frozen=True)
class Priced:
    """A card, with what its last trial says of it."""

    card: Achievement
    worth: float
    miss: float  # Points from the worth aimed at.
    tense: bool


def priced(
    table: Table,
    cards: Sequence[Achievement],
    rounds: Sequence[int],
    targets: Targets,
    workers: Workers,
) -> list[Priced]:
    """Thresholds move while there are rounds left to try them. The last round only sets points."""
    aim = max(
        targets.card_worth + 2,
        _SHARE_OF_SCORE * table.with_cards().play(range(200)).points().mean(),
    )
    low, high = (end / 100 for end in targets.card_tension)
    band = low + (high - low) / 6, high - (high - low) / 6
    for number, games in enumerate(rounds, 1):
        step = f"Pricing {len(cards)} cards, round {number} of {len(rounds)}"
        trials = try_cards(table.reseeded("pricing", number), cards, games, step, workers)
        cards = [_adjusted(trial, aim, band, number < len(rounds)) for trial in trials]
    results = []
    for trial, card in zip(trials, cards, strict=True):
        worth = trial.worth + _payout(card.scoring, trial) - trial.payout
        tense = trial.tension is None or low + 0.04 <= trial.tension <= high - 0.04
        card = card.model_copy(update={"difficulty": _difficulty(trial)})
        results.append(Priced(card, worth, worth - aim, tense))
    return results


def try_cards(
    table: Table, cards: Sequence[Achievement], games: int, step: str, workers: Workers
) -> list[Trial]:
    tables = [table.with_cards(), *(table.with_cards(card) for card in cards)]
    parts = batches(games, table.batch)
    jobs = [(each, numbers) for each in tables for numbers in parts]
    played = list(workers.map(step, lambda job: job[0].play(job[1]), jobs))
    without, *each_card = (
        joined(played[i : i + len(parts)]) for i in range(0, len(jobs), len(parts))
    )
    return [
        Trial(
            card=card,
            worth=float(with_it.points().mean() - without.points().mean()),
            payout=float(with_it.points("achievements").mean()),
            tension=None if (top := top_rewards(card, with_it)) is None else float(top.mean()),
            values=with_it.outcomes.card_values[:, : table.players, 0].ravel(),
        )
        for card, with_it in zip(cards, each_card, strict=True)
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


def _adjusted(trial: Trial, aim: float, band: tuple[float, float], may_move: bool) -> Achievement:
    scoring = trial.card.scoring
    goal = _goal(scoring)
    if may_move and goal and trial.tension is not None:
        goal = _better_goal(trial, goal, band)

    def scaled(points: float) -> Scoring:
        if isinstance(scoring, Tiers):
            gaps = np.diff([at_least for at_least, _ in scoring.tiers])
            return tiers(goal, int(gaps.max(initial=1)), len(scoring.tiers), points)
        return (
            race(goal, points) if isinstance(scoring, Race) else type(scoring)(points=round(points))
        )

    # To first order a bot's play does not change with the points, so worth follows payout.
    options = [scaled(half / 2) for half in range(2, 2 * _MOST_POINTS + 1)]
    if trial.payout <= 0.3 or goal != _goal(scoring):  # What it would pay cannot be known yet.
        grow = 1.5 if trial.payout <= 0.3 else 1
        best = scaled(min(_MOST_POINTS, max(2, _top_points(scoring) * grow)))
    else:
        best = min(options, key=lambda s: abs(trial.worth - trial.payout + _payout(s, trial) - aim))
    return trial.card.model_copy(update={"scoring": best})


def _better_goal(trial: Trial, goal: int, band: tuple[float, float]) -> int:
    reached = float((trial.values >= goal).mean())
    # At two players, a race that both finish has a tension of about a half, and is still too easy.
    too_easy = reached > (0.9 if isinstance(trial.card.scoring, Race) else band[1])
    if too_easy:
        return max(goal + 1, int(np.percentile(trial.values, 55)))
    if (trial.tension or 0) < band[0]:
        return max(1, min(goal - 1, int(np.percentile(trial.values, 55))))
    return goal


def _goal(scoring: Scoring) -> int:
    if isinstance(scoring, Tiers):
        return scoring.tiers[-1][0]
    return scoring.at_least if isinstance(scoring, Race) else 0


def _top_points(scoring: Scoring) -> int:
    if isinstance(scoring, Tiers):
        return scoring.tiers[-1][1]
    return scoring.points[0] if isinstance(scoring, Race) else scoring.points


def _payout(scoring: Scoring, trial: Trial) -> float:
    """What this scoring would have paid for the trial's play."""
    values, tried = trial.values, trial.card.scoring
    if isinstance(scoring, Tiers):
        at_least, points = zip(*scoring.tiers, strict=True)
        return float(np.array([0, *points])[np.searchsorted(at_least, values, side="right")].mean())
    if isinstance(scoring, Race) and isinstance(tried, Race):
        first = trial.tension or 0
        return (
            first * scoring.points[0]
            + max(0, float((values >= tried.at_least).mean()) - first) * [*scoring.points, 0][1]
        )
    rate = values == 0 if isinstance(scoring, Avoid) else values
    return _top_points(scoring) * float(rate.mean())


def _difficulty(trial: Trial) -> Difficulty:
    scoring = trial.card.scoring
    if isinstance(scoring, Each):
        success = float((trial.values > 0).mean())
    else:
        success = float(
            (trial.values >= _goal(scoring) if _goal(scoring) else trial.values == 0).mean()
        )
    return "easy" if success > 0.68 else "medium" if success > 0.45 else "hard"
