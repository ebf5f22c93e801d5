"""What is noted of each game, and many games at one table summed up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import basis
from designer.playtesting.records import Array
from designer.playtesting.statistics import Estimate, Tally, batches
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine import state
from designer.rivals.model import timing
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import EFFECTS, REGIONS, Effect

HEADER = ("game", "seat", "bot", "total", "win", "character", "rounds")
_MOST_CHARACTERS = 60


def effects_in_play(pack: Pack) -> list[Effect]:
    own = {card.effect for card in pack.actions if not card.hazard}
    return [effect for effect in EFFECTS if effect in own and effect != "nothing"]


def character_names(pack: Pack) -> list[str]:
    """Of those that are judged. Twins are told apart by number."""
    names = [character.name for character in pack.characters[:_MOST_CHARACTERS]]
    return [f"{own} ({n})" if names.count(own) > 1 else own for n, own in enumerate(names, 1)]


def was_used(outcomes: Array, effect: Effect) -> Array:
    return outcomes.effects_used >> state.Effect[effect.upper()].value & 1


def columns(simulator: Simulator, outcomes: Array) -> dict[str, Array]:
    won, dollars = (
        outcomes.winner[:, None] == np.arange(simulator.players),
        outcomes.dollars[:, : simulator.players],
    )
    ranked, champion = (
        np.sort(dollars, axis=1),
        (outcomes.characters[:, : simulator.players] * won).sum(axis=1),
    )
    noted = {
        "score": dollars.mean(axis=1),
        "margin": ranked[:, -1] - ranked[:, -2],
        "comeback": outcomes.comeback,
        "rounds": outcomes.rounds,
        "turns": outcomes.turns,
        "minutes": timing.minutes(simulator.pack.rules, outcomes.turns),
        "finished": won.any(axis=1),
        "banked": outcomes.banked_from.sum(axis=1),
    }
    noted |= {f"win {seat}": wins for seat, wins in enumerate(won.T)}
    for number, name in enumerate(character_names(simulator.pack)):
        noted[f"character {name}"] = won.any(axis=1) & (champion == number)
    noted |= dict(zip(REGIONS, outcomes.banked_from.T, strict=True))
    return noted | {effect: was_used(outcomes, effect) for effect in EFFECTS}


@dataclass(frozen=True)
class Study:
    """Many games at one table, summed up."""

    simulator: Simulator
    means: Tally
    landings: Array
    lengths: Counter[int]

    @property
    def games(self) -> int:
        return self.means.games

    @property
    def basis(self) -> str:
        return basis(self.simulator.bots, self.games)

    @property
    def wins(self) -> list[Estimate]:
        return [self.share(f"win {seat}") for seat in range(self.simulator.players)]

    def share(self, column: str) -> Estimate:
        """Of the games that someone won."""
        return self.means[column] / self.means["finished"]

    def __add__(self, other: "Study") -> "Study":
        means, landings = self.means + other.means, self.landings + other.landings
        return Study(self.simulator, means, landings, self.lengths + other.lengths)

    def with_looks(self, looks: int) -> "Study":
        return replace(self, means=self.means.with_looks(looks))


def study(
    simulator: Simulator,
    games: range,
    workers: Workers,
    note: NoteRows | None = None,
    keep: KeepReplay | None = None,
) -> Study:
    def parts() -> Iterator[Study]:
        jobs = batches(len(games), simulator.batch, games.start)
        results = workers.map(f"Playing {basis(simulator.bots, len(games))}", simulator.play, jobs)
        for numbers, (outcomes, landings) in zip(jobs, results, strict=True):
            if keep:
                for number in numbers:
                    keep(number, simulator.record(number))
            if note:
                note(_rows(simulator, numbers, outcomes))
            means = Tally.of(columns(simulator, outcomes))
            yield Study(simulator, means, landings, Counter(outcomes.rounds.tolist()))

    return reduce(add, parts())


def _rows(simulator: Simulator, numbers: range, outcomes: Array) -> Iterator[list[str | int]]:
    for number, game in zip(numbers, outcomes, strict=True):
        for seat, bot in enumerate(simulator.bots):
            total, win = int(game.dollars[seat]), int(game.winner == seat)
            character = simulator.pack.characters[game.characters[seat]].name
            yield [number, seat, bot, total, win, character, int(game.rounds)]
