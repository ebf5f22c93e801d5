"""Measures designer beside its peers, and prints the tables of docs/speed.md.

    ./run benchmark [PART...]

The parts are the functions in PARTS. Run it on an idle Linux machine with two cores or more.
"""

import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from operator import truediv
from pathlib import Path
from tempfile import TemporaryDirectory

import designer
from benchmarks import peers
from benchmarks.beside_released import bots, making, play, starting
from benchmarks.stopwatch import Row, cost, in_turns
from designer.explorers.model.pack import Pack
from designer.jobs.games import GAMES
from designer.playtesting.workers import Workers
from tests.documents.test_limits import PAST_A_LIMIT
from tests.support import EXAMPLES, ROOT, written

SAMPLE = ROOT / "generated" / "explorers" / "pack.json"
GAMES_IN_A_MOMENT = {"random": 25_000, "greedy": 2_500, "planner": 20}
RUNS = 3
MEMORY_CAP = 2 << 30


def engines(_: Path) -> Iterator[Row]:
    """Moves a second on one core. The games differ: Explorers, Hex and Catan."""
    players: dict[str, Callable[[], float]] = {"Hex": peers.hex_rollouts}
    for rules in ("basic", "expert"):
        for bot, games in GAMES_IN_A_MOMENT.items():
            players[f"{rules} {bot}"] = partial(_crosses, rules, bot, games)
    players["Catan"] = peers.catan_games
    rates = in_turns(players)

    def ratios(ours: str, theirs: str) -> list[float]:
        return list(map(truediv, rates[ours], rates[theirs]))

    yield Row("Baseline: OpenSpiel, random Hex on 16×16, moves", rates["Hex"])
    yield Row("Catanatron, random Catan, moves", rates["Catan"])
    for bot in GAMES_IN_A_MOMENT:
        yield Row(f"`{bot}`, crosses", rates[f"basic {bot}"])
    yield Row("`random` over the baseline", ratios("basic random", "Hex"), "×", least=10)
    yield Row("`greedy` over the baseline", ratios("basic greedy", "Hex"), "×", least=0.6)
    yield Row("`greedy` over `planner`", ratios("basic greedy", "basic planner"), "×", most=100)
    yield Row("`random` over Catanatron", ratios("basic random", "Catan"), "×")
    for bot in GAMES_IN_A_MOMENT:
        yield Row(f"`{bot}` under expert rules, crosses", rates[f"expert {bot}"])


def _crosses(rules: str, bot: str, games: int) -> float:
    return play(SAMPLE, rules, (bot, bot), games)[0]


def workers(_: Path) -> Iterator[Row]:
    """`designer.playtest` of 20,000 games, with its statistics."""

    def playtest(workers: int) -> float:
        return designer.playtest(SAMPLE, players=2, games=20_000, seed=1, workers=workers).games

    one, two = in_turns({"1": partial(playtest, 1), "2": partial(playtest, 2)}, 7).values()
    yield Row("Games a second, two workers", two)
    yield Row("Two workers over one", list(map(truediv, two, one)), "×", least=1.7)


def scaling(_: Path) -> Iterator[Row]:
    """`designer playtest --players 2`, with `greedy` bots."""
    playtest = ("playtest", SAMPLE, "--players", 2, "--seed", 1, "--workers", 2)
    few, many = (cost(*playtest, "--games", games) for games in (100_000, 1_000_000))
    yield Row("A million games, time", [many.seconds], " s")
    yield Row("A million games, memory", [many.megabytes], " MB", most=600)
    yield Row("Ten times the games, time", [many.seconds / few.seconds], "×", most=11)
    yield Row("Ten times the games, memory", [many.megabytes / few.megabytes], "×", most=1.2)


def reading(scratch: Path) -> Iterator[Row]:
    """`designer check` of large files. Refusals run under a 2 GB cap on memory."""
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    files = [written(scratch, content(), name) for name, (content, _) in PAST_A_LIMIT.items()]
    refusals = [cost("check", file, status=1, preexec_fn=cap).seconds for file in files]
    yield Row(f"Refusing each of {len(files)} files past a limit", refusals, " s")
    pack = designer.load(EXAMPLES / "pack.json", Pack)
    for suffix in ("json", "xlsx"):
        for times in (1, 10):
            [path] = designer.save(_repeated(pack, times), scratch / f"{times}.{suffix}")
            seconds = [cost("check", path).seconds for _ in range(RUNS)]
            yield Row(
                f"{times * len(pack.tiles)} tiles and their cards, as {suffix}", seconds, " s"
            )


def _repeated(pack: Pack, times: int) -> Pack:
    decks = {
        deck: tuple(
            one.model_copy(update={"id": f"{one.id}-{n}"})
            for n in range(times)
            for one in getattr(pack, deck)
        )
        for deck in ("tiles", "achievements")
    }
    return pack.model_copy(update=decks)


PARTS = {
    part.__name__: part for part in (engines, bots, making, starting, workers, scaling, reading)
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PARTS]:
        raise SystemExit(f"There is no part {unknown[0]!r}. Choose from: {', '.join(PARTS)}.")
    for spec in GAMES.values():
        spec.game.warm_up(Workers())
    for name in names or PARTS:
        print(f"### {name.title()}\n\n{PARTS[name].__doc__}\n\n{Row.HEAD}", flush=True)
        with TemporaryDirectory() as scratch:
            for row in PARTS[name](Path(scratch)):
                print(row, flush=True)
        print()


if __name__ == "__main__":
    main(sys.argv[1:])
