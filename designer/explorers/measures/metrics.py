"""The metrics that comparing and tuning work with."""

from designer.explorers.measures.standards import Standards
from designer.playtesting.metrics import (
    MINUTES,
    SCORE,
    Aspect,
    Metric,
    contest_metrics,
    mean_of,
    share_of,
)
from designer.playtesting.report import Target

_WAYS_TO_SCORE = Aspect("The mix of points", 0.25, most_named=2, guarded=True)
_ROOM = Aspect("Room to move", 2, guarded=True)


def metrics(standards: Standards) -> dict[str, Metric]:
    lineup = standards.lineup
    found = {
        "mean_score": mean_of("Mean score", "points", "score", SCORE).within(1, 0.005),
        "minutes": MINUTES,
    }
    for part in lineup.rules.parts_in_play:
        target = standards.part_share if part in standards.parts else None
        title = f"Share of points from {part}"
        found[f"share.{part}"] = share_of(title, part, "score", _WAYS_TO_SCORE, target)
    if lineup.players > 1:
        leeway = standards.seat_leeway if lineup.is_contest else None
        found |= contest_metrics(lineup.players, leeway) | {
            "margin": mean_of("Winning margin", "points", "margin").within(0.2, 0.05),
            "ties": mean_of("Shared wins", "%", "tie").within(0.5),
            "lead_changes": mean_of("Lead changes in a game", "", "lead changes").within(0.05),
        }
    blocked = Target(most=standards.targets.blocked_turns)
    return found | {
        "turns": mean_of("Turns in a game", "", "turns").within(0.5, 0.05),
        "crosses": mean_of("Crosses for each player", "", "crosses").within(1, 0.03),
        "blocked": mean_of("Turns with no room for all crosses", "%", "blocked", _ROOM, blocked),
    }
