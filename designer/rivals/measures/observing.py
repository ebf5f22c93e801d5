"""What is noted of each game, and the metrics that comparing and tuning work with."""

import numpy as np

from designer.playtesting.experiment import Metric, mean_of
from designer.playtesting.records import Array
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine import state
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import EFFECTS, REGIONS, Effect


def effects_in_play(pack: Pack) -> list[Effect]:
    own = {card.effect for card in pack.actions if not card.hazard}
    return [effect for effect in EFFECTS if effect in own and effect != "nothing"]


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
        "rounds": outcomes.rounds,
        "turns": outcomes.turns,
        "finished": won.any(axis=1),
        "banked": outcomes.banked_from.sum(axis=1),
    }
    noted |= {f"win {seat}": wins for seat, wins in enumerate(won.T)}
    noted |= {
        f"character {n}": won.any(axis=1) & (champion == n)
        for n in range(min(60, len(simulator.pack.characters)))
    }
    noted |= dict(zip(REGIONS, outcomes.banked_from.T, strict=True))
    return noted | {effect: was_used(outcomes, effect) for effect in EFFECTS}


def metrics(simulator: Simulator) -> dict[str, Metric]:
    def share(region: str) -> Metric:
        return Metric(
            f"Share of region {region}", "%", lambda mean: mean(region) / mean("banked") * 100
        )

    return {
        "rounds": mean_of("Rounds", "", "rounds"),
        "mean_score": mean_of("Mean dollars at the end", "", "score"),
        "margin": mean_of("Lead of the richest", "", "margin"),
        "finished": mean_of("Finished games", "%", "finished"),
        **{
            f"wins.{n + 1}": mean_of(f"Wins of player {n + 1}", "%", f"win {n}")
            for n in range(simulator.players)
        },
        **{f"share.{region}": share(region) for region in REGIONS},
    }
