"""How far a map is from its targets, as smooth numbers that a search can follow.

Each aims inside its target, so that the map still meets that in other games.
"""

import numpy as np

from designer.explorers.measures import map_findings, play, setups
from designer.explorers.measures.map_play import BEATEN, LONELY, MapPlay

OPENING = setups.OPEN.id


def shortcomings(played: MapPlay) -> dict[str, float]:
    """By their findings' ids. 0 is met, and 1 is about on the target's edge."""
    means, targets, visits = played.study.means, played.brief.targets, played.visits
    off_par = abs(100 * means["score"].value / played.par - 100) if played.par else 0
    temple = visits[played.temples[0]] if played.temples else 100
    forgiven = max(0, played.most_lonely - 2)
    lonely = sum(max(0, LONELY + 3 - visits[at]) for at in list(played.objects)[forgiven:])
    beaten = np.clip((np.array(list(visits.values())) - BEATEN) / 8 + 0.5, 0, 1).sum()
    least_use = (played.standards.terrain_use.least or 0) + 1.5
    misses = {
        map_findings.REACH.id: 5 * (len(played.unmet) + bool(played.walled_off)),
        OPENING: 5 * (not setups.opens(played.study.simulator)),
        map_findings.SCORE.id: off_par / (targets.map_score / 2 or 1) - 1,
        map_findings.TEMPLES.id: (targets.temple_visits + 8 - temple) / 8,
        map_findings.LONELY_OBJECTS.id: lonely / 8,
        map_findings.ROUTES.id: (float(beaten) - 0.88 * played.most_beaten) / 6,
        play.TERRAIN.id: sum(max(0, least_use - use) for use in terrain_use(played).values()) / 1.5,
        play.BLOCKED.id: (100 * means["blocked"].value - 0.75 * targets.blocked_turns) / 1.25,
    }
    return {id: max(0.0, miss) for id, miss in misses.items()}


def terrain_use(played: MapPlay) -> dict[str, float]:
    """In percent, for each terrain that cards show."""
    crosses = {
        own.id: played.study.means[f"on {own.id}"].value for own in played.standards.terrains
    }
    return {id: 100 * own / (sum(crosses.values()) or 1) for id, own in crosses.items()}
