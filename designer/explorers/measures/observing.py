"""What is noted of each game, and the metrics that comparing and tuning work with."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

import numpy as np

from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.measures.rows import rows
from designer.explorers.model.replay import Replay
from designer.explorers.model.vocabulary import ALL_PARTS, BOX_OBJECTS
from designer.playtesting.experiment import KeepReplay, Metric, NoteRows, mean_of
from designer.playtesting.findings import basis
from designer.playtesting.records import Array
from designer.playtesting.statistics import Tally, batches
from designer.playtesting.workers import Workers


def columns(simulator: Simulator, played: Played) -> dict[str, Array]:
    outcomes, points, wins = played.outcomes, played.points(), played.wins
    ranked = np.sort(points, axis=1)
    noted = {
        "score": points.mean(axis=1),
        "margin": ranked[:, -1] - ranked[:, max(0, simulator.players - 2)],
        "tie": wins.max(axis=1) < 1,
        "lead changes": outcomes.lead_changes,
        "comeback": outcomes.leaders & outcomes.halfway_leaders == 0,
        "blocked": outcomes.blocked
        / (simulator.players * simulator.rules.rounds * simulator.rules.turns),
        "clones": outcomes.clones,
        "crosses": outcomes.crosses.sum(axis=1) / simulator.players,
    }
    noted |= {part: played.points(part).mean(axis=1) for part in ALL_PARTS}
    for number, terrain in enumerate(simulator.rules.catalogue.terrains):
        noted[f"on {terrain}"] = outcomes.crosses[:, number] / simulator.players
    for number, own in enumerate(simulator.rules.elements.objects, len(BOX_OBJECTS)):
        noted[f"{own.id} laid"] = outcomes.objects_laid[:, number]
        noted[f"{own.id} crossed"] = outcomes.objects_crossed[:, number] / simulator.players
    for seat in range(simulator.players):
        noted |= {f"win {seat}": wins[:, seat], f"score {seat}": points[:, seat]}
    return noted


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
    scores: Counter[int]
    first_game: Replay | None  # If a bot of a user's own played it.

    @property
    def basis(self) -> str:
        return basis(self.simulator.names, self.means.games)


def study(
    simulator: Simulator,
    games: int,
    workers: Workers,
    note: NoteRows | None = None,
    keep: KeepReplay | None = None,
) -> Study:
    records_all = keep is not None

    def play(numbers: range) -> tuple[range, Played, Tally]:
        played = simulator.play(numbers, recorded=records_all or 0 in numbers)
        noted = columns(simulator, played)
        return (
            numbers,
            played,
            Tally.of(noted | tile_columns(tiles_laid(simulator, played), noted["score"])),
        )

    def parts() -> Iterator[Study]:
        step = f"Playing {basis(simulator.names, games)}"
        for numbers, played, means in workers.map(step, play, batches(games, simulator.batch)):
            if note:
                note(rows(simulator, numbers, played))
            if keep:
                replays = played.replays or map(simulator.record, numbers)
                for number, replay in zip(numbers, replays, strict=True):
                    keep(number, replay)
            scores = Counter(played.points().ravel().tolist())
            yield Study(simulator, means, played.heat, scores, next(iter(played.replays), None))

    return reduce(_together, parts())


def _together(one: Study, other: Study) -> Study:
    return Study(
        one.simulator,
        one.means + other.means,
        one.heat + other.heat,
        one.scores + other.scores,
        one.first_game,
    )


def metrics(simulator: Simulator) -> dict[str, Metric]:
    found = {"mean_score": mean_of("Mean score", "points", "score")}
    found |= {f"share.{part}": _share(part) for part in simulator.rules.parts_in_play}
    if simulator.players > 1:
        for seat in range(simulator.players):
            found[f"wins.{seat + 1}"] = mean_of(f"Wins of player {seat + 1}", "%", f"win {seat}")
        found |= {
            "margin": mean_of("Winning margin", "points", "margin"),
            "ties": mean_of("Shared wins", "%", "tie"),
            "lead_changes": mean_of("Lead changes in a game", "", "lead changes"),
            "comebacks": mean_of("Comebacks", "%", "comeback"),
        }
    return found | {
        "crosses": mean_of("Crosses for each player", "", "crosses"),
        "blocked": mean_of("Blocked turns", "%", "blocked"),
    }


def _share(part: str) -> Metric:
    return Metric(
        f"Share of points from {part}", "%", lambda mean: mean(part) / mean("score") * 100
    )
