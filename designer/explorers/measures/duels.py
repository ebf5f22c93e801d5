"""One bot against another: whether skill pays, and whether any single trick does."""

from collections.abc import Callable, Iterable

import numpy as np

from designer.explorers.bots.lineup import Bot
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import tile_columns, tiles_laid
from designer.explorers.measures.standards import Standards
from designer.playtesting.findings import Topic, bases
from designer.playtesting.report import Finding, Row, Target, row
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns, Tally

ONE_SIDED = Topic(
    "one_sided_play",
    "varied",
    "No winning trick",
    "%",
    "How often a player beats an all-rounder by ignoring one way to score, or by chasing it alone.",
)
SKILL = Topic("skill", "hard", "Skill", "%", "How often the better player wins a two-player game.")


def duel(
    simulator: Simulator,
    bots: tuple[Bot, Bot],
    games: int,
    sampler: Sampler,
    judge: Callable[[Tally], Iterable[Row]],
) -> Tally:
    """The first bot's wins and scores. It sits first in half of the games."""
    simulators = simulator.seated(*bots), simulator.seated(*reversed(bots))

    def observe(numbers: range) -> Columns:
        halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
        played = [seated.play(half) for seated, half in zip(simulators, halves, strict=True)]
        wins = np.concatenate([games.wins[:, seat] for seat, games in enumerate(played)])
        score = np.concatenate([games.points()[:, seat] for seat, games in enumerate(played)])
        laid = np.concatenate([tiles_laid(simulator, games) for games in played])
        return {"win": wins, "score": score} | tile_columns(laid, score)

    step, batch = f"Playing {' against '.join(simulators[0].names)}", 2 * simulators[0].batch
    return sampler.tally(step, observe, games, batch, lambda t: ([own] for own in judge(t)))


def planner_row(means: Tally, standards: Standards) -> Row:
    least = Target(least=standards.targets.planner_over_greedy)
    return row("Planning ahead (planner) over sound play (greedy)", means["win"].percent(), least)


def skill_finding(
    simulator: Simulator, games: int, planner: Tally | None, standards: Standards, sampler: Sampler
) -> Finding:
    def rows(means: Tally) -> list[Row]:
        least = Target(least=standards.targets.greedy_over_random)
        return [row("Sound play (greedy) over random play", means["win"].percent(), least)]

    means = duel(simulator, ("greedy", "random"), games, sampler, rows)
    found, played = rows(means), {"random": means.games}
    if planner:
        found.append(planner_row(planner, standards))
        played["planner"] = planner.games
    advice = "Better play wins too seldom: luck decides much, or there is little to choose."
    return SKILL.finding(f"{bases(played)}, seats swapped", found, lambda _: advice)


def one_sided_finding(
    simulator: Simulator, games: int, standards: Standards, sampler: Sampler
) -> Finding:
    most = Target(most=standards.targets.one_sided_wins)

    def tried(bot: str) -> Row:
        def rows(means: Tally) -> list[Row]:
            return [row(bot.replace("-", " ").capitalize(), means["win"].percent(), most)]

        return rows(duel(simulator, (bot, "greedy"), games, sampler, rows))[0]

    bots = (f"{way}-{part}" for way in ("ignores", "chases") for part in standards.parts)
    said = f"{sampler.fewest(games):,} or more games each, seats swapped"
    return ONE_SIDED.finding(said, map(tried, bots), _one_sided_advice)


def _one_sided_advice(wins: Row) -> str:
    way, part = wins.label.lower().split()
    cause = "are not worth the crosses" if way == "ignores" else "outweigh all else"
    return (
        f"A bot that {way} {part} wins {wins.figure.shown('%')} of its games, so they {cause}."
        " The tuner can find other points for them (designer tune)."
    )
