"""The parts of the benchmark that set designer beside its own released version."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import truediv
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import designer
from benchmarks import released
from benchmarks.released import COMMIT
from benchmarks.stopwatch import ROUNDS, Row, cost, in_turns, rate
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.duels import duel
from designer.explorers.measures.map_findings import faults
from designer.explorers.measures.map_play import played
from designer.explorers.model.variants import VARIANTS
from designer.jobs.games import GAMES
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers
from designer.web.explorers import map_jobs
from tests.support import EXAMPLES

TWO_GREEDY, DUEL = ("greedy", "greedy"), ("planner", "greedy")
SEEDS = (1, 2, 3)
_ALIKE = ("--workers", 2, "--force", "--out")


def bots(scratch: Path) -> Iterator[Row]:
    """On the released sample, which no bot was tuned on, with the same deals for both."""
    pack, volcano = _released_sample(scratch, "explorers"), EXAMPLES / "volcano-pack.json"
    with released.player(scratch) as theirs:

        def faster(rules: str, seated: Sequence[str], games: int, own: Path = pack) -> list[float]:
            works = {
                "ours": lambda: play(own, rules if own == pack else None, seated, games)[0],
                "theirs": lambda: theirs(pack, rules, seated, games)[0],
            }
            return list(map(truediv, *in_turns(works).values()))

        for rules in ("basic", "expert"):
            ratios = faster(rules, TWO_GREEDY, 2_000)
            yield Row(f"`greedy`, {rules} rules: crosses a second", ratios, "×", least=1.4)
            ours, old = (own(pack, rules, TWO_GREEDY, 20_000)[1] for own in (play, theirs))
            yield Row(f"`greedy`, {rules} rules: points more", [(ours - old) / 40_000], least=0)
        ratios = faster("basic", TWO_GREEDY, 2_000, volcano)
        yield Row("`greedy` with `volcano-pack.json`: crosses a second", ratios, "×", least=0.6)
        for rules in ("basic", "expert"):
            ratios = faster(rules, DUEL, 20)
            yield Row(f"`planner`, {rules} rules: crosses a second", ratios, "×", least=1)
            means = duel(_simulator(pack, rules, DUEL), DUEL, 800, Sampler(Workers()), lambda _: ())
            wins = [100 * means["win"].value]
            yield Row(f"`planner`, {rules} rules: wins against `greedy`", wins, "%", least=75)


def play(pack: Path, rules: str | None, seated: Sequence[str], games: int) -> tuple[int, int]:
    """Our own `released.Player`. With no rules, under those of the pack."""
    simulator = _simulator(pack, rules, tuple(seated))
    batched = list(map(simulator.play, batches(games, simulator.batch)))
    crosses = sum(int(own.outcomes.crosses.sum()) for own in batched)
    return crosses, sum(int(own.points().sum()) for own in batched)


@cache
def _simulator(file: Path, rules: str | None, seated: tuple[str, ...]) -> Simulator:
    pack = designer.load(file, designer.Pack)
    in_play = VARIANTS[rules].rules if rules else pack.rules_in_play
    return Simulator(pack.tiles, in_play, pack.achievements, seated, 1)


def making(scratch: Path) -> Iterator[Row]:
    """Whole commands, on two workers. `make` is run for three seeds, in turns with the released."""
    old, out, usual = released.unpacked(scratch), scratch / "made", {}
    for game in GAMES:
        make = ("make", "--game", game, *_ALIKE, out)
        for version in (old, {}):
            cost(*make, "--effort", "quick", **version)  # It compiles.
        theirs, ours, passed = [], [], 0
        for seed in SEEDS:
            theirs.append(cost(*make, "--seed", seed, **old).seconds)
            ours.append(cost(*make, "--seed", seed).seconds)
            passed += json.loads((out / "report.json").read_text("utf-8"))["verdict"] == "pass"
        usual[game] = theirs[0]
        yield Row(f"`make`, {game.title()}, at {COMMIT}", theirs, " s")
        yield Row(f"`make`, {game.title()}", ours, " s")
        yield Row("That over the released", list(map(truediv, ours, theirs)), "×", most=0.5)
        yield Row("Packs that pass", [passed], least=len(SEEDS))
    yield Row("`make --effort quick`", [_seconds(out, "make", "--effort", "quick")], " s", most=10)
    designer.save(designer.Brief(invent=2), brief := scratch / "invent.json")
    yield Row("`make` with two inventions", [inventing := _seconds(out, "make", brief)], " s")
    yield Row("That over the released `make`", [inventing / usual["explorers"]], "×", most=3)
    wishes = (("--shape", "island"), ("--shape", "heart"), ("--text", "MIA"))
    draws = [_seconds(out / "map.json", "draw", *wish) for wish in wishes]
    yield Row("`draw`: island, heart and MIA", draws, " s")
    yield Row("That over the released `make`", [s / usual["explorers"] for s in draws], "×", most=1)
    laid = designer.load(out / "map.json")

    def verdict() -> float:
        faults(played(laid, map_jobs.GAMES, map_jobs.SEED, Workers(2)))
        return 1

    yield Row("Paint's verdict on MIA", [1 / rate(verdict) for _ in range(ROUNDS)], " s", most=2)


def _seconds(out: Path, *command: object) -> float:
    return cost(*command, "--seed", SEEDS[0], *_ALIKE, out).seconds


def starting(scratch: Path) -> Iterator[Row]:
    """A compile is a playtest of one game with an empty cache, less the same with a full one."""
    versions = {"env": os.environ}, released.unpacked(scratch)

    def compared(name: str, runs: int, most: float, seconds: Any) -> Iterator[Row]:
        ours, theirs = zip(*(map(seconds, versions) for _ in range(runs)), strict=True)
        yield Row(name, list(ours), " s", most=most)
        yield Row("That over the released", list(map(truediv, ours, theirs)), "×", most=1.1)

    def run(*command: object) -> Any:
        return lambda version: cost(*command, **version).seconds

    def compiling(pack: Path, version: dict[str, Any]) -> float:
        fresh = version["env"] | {"NUMBA_CACHE_DIR": mkdtemp(dir=scratch)}
        playtest = run("playtest", pack, "--players", 2, "--games", 1)
        first, second = (playtest(version | {"env": fresh}) for _ in range(2))
        return first - second

    yield from compared("`--help`", ROUNDS, 0.3, run("--help"))
    check = run("check", _released_sample(scratch, "explorers"))
    yield from compared("`check` of a pack", ROUNDS, 0.7, check)
    for game in GAMES:
        compile_ = partial(compiling, _released_sample(scratch, game))
        yield from compared(f"The first compile, {game.title()}", 2, 30, compile_)


def _released_sample(scratch: Path, game: str) -> Path:
    return released.unpacked(scratch)["cwd"] / "generated" / game / "pack.json"
