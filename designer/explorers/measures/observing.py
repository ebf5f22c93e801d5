"""What is noted of each game, and many games at one table summed up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.measures.rows import rows
from designer.explorers.model import timing
from designer.explorers.model.replay import Replay
from designer.explorers.model.vocabulary import ALL_PARTS, BOX_OBJECTS, PARTS
from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import basis
from designer.playtesting.records import Array
from designer.playtesting.statistics import Estimate, Tally, batches
from designer.playtesting.workers import Workers


def columns(simulator: Simulator, played: Played) -> dict[str, Array]:
    outcomes, points, wins = played.outcomes, played.points(), played.wins
    ranked, turns = np.sort(points, axis=1), simulator.rules.rounds * simulator.rules.turns
    as_written = wins_by(played.standings)
    noted = {
        "score": points.mean(axis=1),
        "margin": ranked[:, -1] - ranked[:, max(0, simulator.players - 2)],
        "tie": wins.max(axis=1) < 1,
        "lead changes": outcomes.lead_changes,
        "comeback": outcomes.leaders & outcomes.halfway_leaders == 0,
        "turns": np.full(len(outcomes), turns),
        "blocked": outcomes.blocked / (simulator.players * turns),
        "clones": outcomes.clones,
        "crosses": outcomes.crosses.sum(axis=1) / simulator.players,
    }
    noted["minutes"] = timing.minutes(simulator.rules, simulator.players, noted["crosses"])
    noted |= {part: played.points(part).mean(axis=1) for part in ALL_PARTS}
    for number, terrain in enumerate(simulator.rules.catalogue.terrains):
        noted[f"on {terrain}"] = outcomes.crosses[:, number] / simulator.players
    for number, own in enumerate(simulator.rules.elements.objects, len(BOX_OBJECTS)):
        noted[f"{own.id} laid"] = outcomes.objects_laid[:, number]
        noted[f"{own.id} crossed"] = outcomes.objects_crossed[:, number] / simulator.players
    for seat in range(simulator.players):
        noted |= {f"win {seat}": wins[:, seat], f"score {seat}": points[:, seat]}
        noted[f"win {seat} as written"] = as_written[:, seat]
    return noted


def wins_by(standings: Array) -> Array:
    """A row for each game and a column for each seat: 1, 0, or the fraction of a shared win."""
    won = standings == standings.max(axis=1, keepdims=True)
    return won / won.sum(axis=1, keepdims=True)


def tiles_laid(simulator: Simulator, played: Played) -> Array:
    """A row for each game, with a 1 for each tile on its map."""
    laid = np.zeros((len(played.outcomes), len(simulator.pieces)))
    np.put_along_axis(
        laid, played.outcomes.setup.tiles[:, : simulator.rules.layout.tiles], 1, axis=1
    )
    return laid


def tile_columns(laid: Array, score: Array) -> dict[str, Array]:
    present = {f"tile {index}": column for index, column in enumerate(laid.T)}
    return present | {f"{name} score": column * score for name, column in present.items()}


@dataclass(frozen=True)
class Study:
    """Many games at one table, summed up."""

    simulator: Simulator
    means: Tally
    heat: Array
    points: Counter[tuple[str, int]]  # How many players ended on each number, in each part.
    first_game: Replay | None  # If a bot of a user's own played it.

    @property
    def games(self) -> int:
        return self.means.games

    @property
    def basis(self) -> str:
        return basis(self.simulator.names, self.games)

    def __add__(self, other: "Study") -> "Study":
        means, heat = self.means + other.means, self.heat + other.heat
        return replace(self, means=means, heat=heat, points=self.points + other.points)

    def with_looks(self, looks: int) -> "Study":
        return replace(self, means=self.means.with_looks(looks))

    def counts(self, part: str) -> dict[int, int]:
        return {points: count for (own, points), count in self.points.items() if own == part}

    def wins(self, as_written: bool = False) -> list[Estimate]:
        suffix = " as written" if as_written else ""
        return [self.means[f"win {seat}{suffix}"] for seat in range(self.simulator.players)]


def study(
    simulator: Simulator,
    games: range,
    workers: Workers,
    note: NoteRows | None = None,
    keep: KeepReplay | None = None,
) -> Study:
    records_all = keep is not None

    def play(numbers: range) -> tuple[range, Played, Tally]:
        played = simulator.play(numbers, recorded=records_all or 0 in numbers)
        noted = columns(simulator, played)
        noted |= tile_columns(tiles_laid(simulator, played), noted["score"])
        return numbers, played, Tally.of(noted)

    def parts() -> Iterator[Study]:
        step = f"Playing {basis(simulator.names, len(games))}"
        jobs = batches(len(games), simulator.batch, games.start)
        for numbers, played, means in workers.map(step, play, jobs):
            if note:
                note(rows(simulator, numbers, played))
            if keep:
                replays = played.replays or map(simulator.record, numbers)
                for number, replay in zip(numbers, replays, strict=True):
                    keep(number, replay)
            yield Study(
                simulator, means, played.heat, _counted(played), next(iter(played.replays), None)
            )

    return reduce(add, parts())


def _counted(played: Played) -> Counter[tuple[str, int]]:
    found = Counter[tuple[str, int]]()
    for part in ("total", *PARTS):
        points, counts = np.unique(played.points(part), return_counts=True)
        found.update({(part, int(own)): int(n) for own, n in zip(points, counts, strict=True)})
    return found
