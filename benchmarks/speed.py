"""Measures designer beside its peers, and prints the tables of docs/speed.md.

    ./run benchmark [PART...]

The parts are the functions in PARTS. Run it on an idle Linux machine with two cores or more.
"""

import os
import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from operator import truediv
from pathlib import Path
from tempfile import TemporaryDirectory

import designer
from benchmarks import peers, released
from benchmarks.stopwatch import Row, cost, rate
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.map_findings import faults
from designer.explorers.measures.map_play import played
from designer.explorers.model.pack import Pack
from designer.explorers.model.variants import VARIANTS
from designer.jobs.games import GAMES
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers
from designer.web.explorers import map_jobs
from tests.documents.test_limits import PAST_A_LIMIT
from tests.support import EXAMPLES, ROOT, written

SAMPLE = ROOT / "generated" / "explorers" / "pack.json"
GAMES_IN_A_MOMENT = {"random": 25_000, "greedy": 2_500, "planner": 50}
ROUNDS, RUNS = 15, 3
MEMORY_CAP = 2 << 30
_ALIKE = ("--seed", 1, "--workers", 2, "--force", "--out")


def engines(_: Path) -> Iterator[Row]:
    """Moves a second on one core. The games differ: Explorers, Hex and Catan."""
    pack = designer.load(SAMPLE, Pack)
    players: dict[str, Callable[[], float]] = {"Hex": peers.hex_rollouts}
    for rules in ("basic", "expert"):
        for bot, games in GAMES_IN_A_MOMENT.items():
            simulator = Simulator(
                pack.tiles, VARIANTS[rules].rules, pack.achievements, (bot, bot), 1
            )
            players[f"{rules} {bot}"] = partial(_crosses, simulator, games)
    players["Catan"] = peers.catan_games
    rates = _in_turns(players)

    def ratios(ours: str, theirs: str) -> list[float]:
        return list(map(truediv, rates[ours], rates[theirs]))

    yield Row("Baseline: OpenSpiel, random Hex on 16×16, moves", rates["Hex"])
    yield Row("Catanatron, random Catan, moves", rates["Catan"])
    for bot in GAMES_IN_A_MOMENT:
        yield Row(f"`{bot}`, crosses", rates[f"basic {bot}"])
    yield Row("`random` over the baseline", ratios("basic random", "Hex"), "×", least=8)
    yield Row("`greedy` over the baseline", ratios("basic greedy", "Hex"), "×", least=0.6)
    yield Row("`greedy` over `planner`", ratios("basic greedy", "basic planner"), "×", most=100)
    yield Row("`random` over Catanatron", ratios("basic random", "Catan"), "×")
    for bot in GAMES_IN_A_MOMENT:
        yield Row(f"`{bot}` under expert rules, crosses", rates[f"expert {bot}"])


def elements(scratch: Path) -> Iterator[Row]:
    """`greedy`, in crosses a second, against the released engine with its fixed objects."""
    plain = EXAMPLES / "pack.json"  # The released engine cannot read the sample.
    pack, volcano = designer.load(plain, Pack), designer.load(EXAMPLES / "volcano-pack.json", Pack)
    games, two = GAMES_IN_A_MOMENT["greedy"], ("greedy", "greedy")
    with released.player(plain, scratch) as theirs:
        players: dict[str, Callable[[], float]] = {}
        for rules in ("basic", "expert"):
            simulator = Simulator(pack.tiles, VARIANTS[rules].rules, pack.achievements, two, 1)
            players[rules] = partial(_crosses, simulator, games)
            players[f"released {rules}"] = partial(theirs, rules, "greedy", games)
        simulator = Simulator(volcano.tiles, volcano.rules_in_play, (), two, 1)
        rates = _in_turns({"volcano": partial(_crosses, simulator, games)} | players)
    for label, ours, peer, least in (
        ("No elements", "basic", "basic", 0.9),
        ("No elements, expert rules", "expert", "expert", 0.9),
        ("`volcano-pack.json`", "volcano", "basic", 0.6),
    ):
        ratios = list(map(truediv, rates[ours], rates[f"released {peer}"]))
        yield Row(f"{label}, over {released.COMMIT}", ratios, "×", least=least)


def _crosses(simulator: Simulator, games: int) -> float:
    played = map(simulator.play, batches(games, simulator.batch))
    return sum(int(batch.outcomes.crosses.sum()) for batch in played)


def _in_turns(
    works: dict[str, Callable[[], float]], rounds: int = ROUNDS
) -> dict[str, list[float]]:
    """Taking turns, all meet the same moods of the machine. The first round only warms up."""
    _, *timed = ([rate(work) for work in works.values()] for _ in range(1 + rounds))
    return dict(zip(works, map(list, zip(*timed, strict=True)), strict=True))


def workers(_: Path) -> Iterator[Row]:
    """`designer.playtest` of 20,000 games, with its statistics."""

    def playtest(workers: int) -> float:
        return designer.playtest(SAMPLE, players=2, games=20_000, seed=1, workers=workers).games

    one, two = _in_turns({"1": partial(playtest, 1), "2": partial(playtest, 2)}, 7).values()
    yield Row("Games a second, two workers", two)
    yield Row("Two workers over one", list(map(truediv, two, one)), "×", least=1.7)


def commands(scratch: Path) -> Iterator[Row]:
    """Whole commands, from start to exit."""
    make = ("make", "--seed", 1, "--workers", 2, "--out", scratch, "--force")
    for name, arguments, most, runs in (
        ("`designer --help`", ["--help"], 0.3, ROUNDS),
        ("`designer check` of a pack", ["check", SAMPLE], 0.7, ROUNDS),
        ("`designer make --effort quick`", [*make, "--effort", "quick"], 10, RUNS),
        ("`designer make`", make, 45, RUNS),
        ("`designer make --game rivals`", [*make, "--game", "rivals"], None, 1),
    ):
        yield Row(name, [cost(*arguments).seconds for _ in range(runs)], " s", most=most)


def maps(scratch: Path) -> Iterator[Row]:
    """`draw` beside the released `make`, and the games behind Paint's verdict."""
    make = _released_make(scratch)
    wishes = (("--shape", "island"), ("--shape", "heart"), ("--text", "MIA"))
    draws = [cost("draw", *wish, *_ALIKE, scratch / "map.json").seconds for wish in wishes]
    yield Row("`designer make` at d501dfb", [make], " s")
    yield Row("`designer draw`: island, heart and MIA", draws, " s")
    yield Row("`draw` over that `make`", [own / make for own in draws], "×", most=1)
    laid = designer.load(scratch / "map.json")

    def verdict() -> float:
        faults(played(laid, map_jobs.GAMES, map_jobs.SEED, Workers(2)))
        return 1

    yield Row("Paint's verdict on MIA", [1 / rate(verdict) for _ in range(ROUNDS)], " s", most=2)


def inventing(scratch: Path) -> Iterator[Row]:
    """`make` with two inventions, beside the released `make` with none."""
    designer.save(designer.Brief(invent=2), brief := scratch / "invent.json")
    old, new = _released_make(scratch), cost("make", brief, *_ALIKE, scratch).seconds
    yield Row("`designer make` at d501dfb", [old], " s")
    yield Row("`designer make` with two inventions", [new], " s")
    yield Row("That over the released `make`", [new / old], "×", most=3)


def _released_make(scratch: Path) -> float:
    old = released.unpacked(scratch)
    cost("make", "--effort", "quick", *_ALIKE, scratch, **old)  # It compiles.
    return cost("make", *_ALIKE, scratch, **old).seconds


def compiling(scratch: Path) -> Iterator[Row]:
    """A playtest of one game with an empty cache, less the same with a full one."""
    for game in GAMES:
        playtest = ("playtest", ROOT / "generated" / game / "pack.json", "--players", 2)
        extra = []
        for run in range(RUNS):
            fresh = os.environ | {"NUMBA_CACHE_DIR": str(scratch / f"{game}-{run}")}
            first, second = (cost(*playtest, "--games", 1, env=fresh).seconds for _ in range(2))
            extra.append(first - second)
        yield Row(f"The first run's compile, {game.title()}", extra, " s", most=30)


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
    part.__name__: part
    for part in (engines, elements, workers, commands, maps, inventing, compiling, scaling, reading)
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
