"""The metrics that comparing and tuning work with."""

from designer.playtesting.findings import even_share
from designer.playtesting.metrics import (
    MINUTES,
    Aspect,
    Metric,
    contest_metrics,
    mean_of,
    share_of,
)
from designer.playtesting.report import Target
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures.observing import character_names
from designer.rivals.model.brief import Brief
from designer.rivals.model.vocabulary import REGIONS

_CHARACTERS = Aspect("Fair characters", 0.05, most_named=2)
_ENDING = Aspect("Games that end", 0.005, guarded=True)
_REGIONS = Aspect("Even regions", 0.25, guarded=True)


def metrics(simulator: Simulator) -> dict[str, Metric]:
    pack = simulator.pack
    targets = (pack.brief or Brief()).targets
    leeway = targets.seat_fairness if simulator.is_contest else None
    fair = even_share(len(pack.characters), targets.character_fairness)
    band = Target(least=targets.region_share[0], most=targets.region_share[1])
    ending = Target(least=targets.finished)
    return {
        "rounds": mean_of("Rounds", "", "rounds").within(0.5, 0.04),
        "minutes": MINUTES,
        "mean_score": mean_of("Mean dollars at the end", "", "score").within(1, 0.02),
        "margin": mean_of("Lead of the richest", "", "margin").within(1, 0.05),
        "finished": mean_of("Finished games", "%", "finished", _ENDING, ending).within(0.2),
        **contest_metrics(simulator.players, leeway),
        **{
            f"character.{name}": share_of(
                f"Wins of {name}", f"character {name}", "finished", _CHARACTERS, fair
            )
            for name in character_names(pack)
        },
        **{
            f"share.{region}": share_of(
                f"Share of region {region}",
                region,
                "banked",
                _REGIONS,
                band if simulator.is_usual else None,
            )
            for region in REGIONS
        },
    }
