"""Whether a box's values suit its target, from a few quick games."""

from designer.documents.problems import counted, warn
from designer.playtesting.statistics import median
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures.observing import Study, study
from designer.rivals.measures.play import length_target
from designer.rivals.model.brief import USUAL_PLAYERS, Brief
from designer.rivals.model.pack import Pack

_GAMES = 250
_GRACE = 2  # Rounds, for the luck of so few games.


def usual_table(pack: Pack, workers: Workers, games: int = _GAMES, seed: int = 0) -> Study:
    bots = ("greedy",) * min(USUAL_PLAYERS, pack.full_table)
    return study(Simulator(pack, bots, seed), range(games), workers)


def usual_length(pack: Pack, games: int, seed: int, workers: Workers) -> float:
    return median(usual_table(pack, workers, games, seed).lengths).value


def warn_of_values(table: Study) -> None:
    pack, rounds = table.simulator.pack, median(table.lengths).value
    brief, target = pack.brief or Brief(), pack.rules.target
    if pack.value < pack.full_table * target:
        warn(
            f"The cards' values do not suit the target of ${target:,}. They add up to"
            f" ${pack.value:,}, so with {pack.full_table} players the finds may run out before"
            " anyone wins. Lower the target, or have the box fitted to it (designer adapt)."
        )
    elif length_target(brief).miss(rounds) > _GRACE:
        warn(
            f"With these cards' values and a target of ${target:,}, bots take about"
            f" {counted(round(rounds), 'round')}, and the box was made for {brief.rounds}. If you"
            " want that, have the box fitted to it (designer adapt). If not, change the target or"
            " the values (designer price)."
        )
