"""Suiting a brief's rules to the minutes that it asks for."""

from itertools import product

from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.tiles import practice_tiles
from designer.explorers.measures.observing import study
from designer.explorers.measures.standards import Standards
from designer.explorers.measures.trials import judged_shares
from designer.explorers.model import timing
from designer.explorers.model.brief import Brief
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_ROUNDS
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers

_GAMES = 500
_FEWEST_TURNS = 4  # In a round. With fewer, it has hardly begun when it is scored.
_NEAR_ENOUGH = 0.05  # Of the minutes.
_GUESSES = 2


def timed(brief: Brief, seed: int, workers: Workers) -> Brief:
    """With the rounds and turns for its minutes, and points that keep every part worth having."""
    if not brief.minutes:
        return brief
    warm_up(workers)
    tiles = practice_tiles(brief, 2 * brief.rules.layout.tiles, seed, workers)
    rules = brief.rules_in_play
    practice = Simulator(tiles, rules.changed({"achievements": {"count": 0}}), seed=seed)
    table = study(practice, range(_GAMES), workers)
    for _ in range(_GUESSES):  # The crosses of a turn change a little with the game's length.
        per_turn = table.means["crosses"].value / table.means["turns"].value
        length = _nearest(rules, brief.minutes, per_turn)
        table = study(practice.under(Rules.model_validate(length)), range(_GAMES), workers)
    shares = judged_shares(table, _GAMES, Standards(table.simulator, brief), Sampler(workers))
    return brief.model_copy(update={"rules": rules.changed(length | shares.mend).bare()})


def _nearest(rules: Rules, wanted: float, crosses_per_turn: float) -> dict[str, int]:
    """Of the lengths that are near enough, the one whose rounds are most like the rules' own."""

    def miss(changes: dict[str, int]) -> tuple[float, int, float]:
        own = rules.model_copy(update=changes)
        off = abs(timing.minutes(own, 2, crosses_per_turn * own.rounds * own.turns) / wanted - 1)
        return max(off, _NEAR_ENOUGH), abs(own.turns - rules.turns), off

    turns = range(min(_FEWEST_TURNS, rules.turns), max(rules.turns + 1, len(rules.deck)))
    lengths = product(range(1, MOST_ROUNDS + 1), turns)
    return min(({"rounds": r, "discarded": len(rules.deck) - t} for r, t in lengths), key=miss)
