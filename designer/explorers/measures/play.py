"""How the game plays at one table: terrain, blocked turns, ways to score and drama."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import add

from designer.documents.problems import counted, listed
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import Study, columns
from designer.explorers.measures.standards import Standards
from designer.explorers.model.timing import ASSUMPTIONS
from designer.playtesting.drama import drama_findings
from designer.playtesting.findings import Topic
from designer.playtesting.minutes import minutes_finding, roughly
from designer.playtesting.report import Finding, Row, Target, row

SCORES = Topic("scores", "hard", "Scores", "points", "The mean score in each seat.")
POINTS = Topic(
    "points_by_part", "varied", "Points by part", "points", "A player's mean points from each part."
)
TERRAIN = Topic(
    "terrain_use", "varied", "Terrain use", "%", "How the crosses are shared among the terrains."
)
BLOCKED = Topic(
    "blocked_turns",
    "hard",
    "Room to move",
    "%",
    "Turns in which neither side of the card lets a player place all their crosses.",
)
SHARES = Topic(
    "part_shares", "varied", "Ways to score", "%", "Each scoring part's share of the points."
)
CLONES = Topic(
    "clones",
    "varied",
    "Routes of their own",
    "%",
    "Games in which two players end with exactly the same crosses.",
)
LEADS = Topic(
    "lead_changes",
    "tense",
    "Lead changes",
    "",
    "How often the lead has changed hands, looking after each quarter of the turns.",
)
_TIMED_GAMES = 100
_NO_CHOICE = 0.8  # The share of players with the same points, from which a part is a habit.


def descriptions(study: Study) -> Iterator[Finding]:
    """The findings that have no target."""
    means, bots = study.means, study.simulator.names
    seats = [f"Player {seat + 1}, {bot}" for seat, bot in enumerate(bots)]
    yield SCORES.finding(
        study.basis, (row(s, means[f"score {i}"].figure()) for i, s in enumerate(seats))
    )
    parts = study.simulator.rules.parts_scored
    yield POINTS.finding(study.basis, (row(p.capitalize(), means[p].figure()) for p in parts))
    if len(bots) > 1:
        yield from drama_findings(means, bots, "points")
        yield LEADS.finding(study.basis, [row("In a game", means["lead changes"].figure())])


def length_finding(study: Study, wanted: float | None) -> Finding:
    """A brief's minutes are for two sound players."""
    simulator, minutes = study.simulator, study.means["minutes"].figure()
    wanted = wanted if simulator.bots == simulator.all_greedy().bots else None
    return minutes_finding(minutes, study.basis, ASSUMPTIONS, simulator.rules.table_pace, wanted)


def usual_length(simulator: Simulator) -> tuple[int, int]:
    """Minutes, and for how many players. It is for a printout, so the deals are always the same."""
    table = replace(simulator.all_greedy(), seed=0)
    minutes = columns(table, table.play(range(_TIMED_GAMES)))["minutes"].mean()
    return roughly(float(minutes)), table.players


def terrain_finding(study: Study, standards: Standards) -> Finding:
    crosses = {own.title: study.means[f"on {own.id}"] for own in standards.terrains}
    whole = reduce(add, crosses.values(), study.means["crosses"] * 0)
    rows = (row(t, (own / whole).percent(), standards.terrain_use) for t, own in crosses.items())
    return TERRAIN.finding(study.basis, rows, _terrain_advice)


def blocked_finding(study: Study, standards: Standards) -> Finding:
    blocked = study.means["blocked"].percent()
    advice = f"In {blocked.shown('%')} of their turns, players have no room for all their crosses."
    if missing := standards.missing_terrains:
        advice += f" The cards show {listed(missing)}, which is not there: take it off the cards."
    else:
        advice += " Draw smaller areas, so that every terrain is near, or a larger map."
    rows = [row("Blocked turns", blocked, Target(most=standards.targets.blocked_turns))]
    return BLOCKED.finding(study.basis, rows, lambda _: advice)


def share_finding(study: Study, standards: Standards) -> Finding:
    means, band = study.means, standards.part_share
    targets: dict[str, Target | None] = dict.fromkeys(standards.parts, band)
    if study.simulator.rules.elements:
        targets["extras"] = Target(most=standards.targets.extras_share) if band else None
    return SHARES.finding(
        study.basis,
        (row(p.capitalize(), (means[p] / means["score"]).percent(), t) for p, t in targets.items()),
    )


def clone_finding(study: Study, standards: Standards) -> Finding:
    most = Target(most=standards.targets.clones)
    advice = "Bots often draw the very same route, so the map offers few real choices."
    rows = [row("Games with two alike", study.means["clones"].percent(), most)]
    return CLONES.finding(study.basis, rows, lambda _: advice)


def habits(study: Study, standards: Standards) -> Iterator[str]:
    """The scoring parts that have stopped being a choice."""
    for part in standards.parts:
        counts = study.counts(part)
        usual = max(counts, key=lambda points: counts[points])
        share = counts[usual] / sum(counts.values())
        if share >= _NO_CHOICE and study.means["score"].figure().low is not None:
            points = (
                f"the {'full' if 0 < usual == max(counts) else 'same'} {counted(usual, 'point')}"
            )
            yield (
                f"{part.capitalize()} have stopped being a choice: {share:.0%} of players get"
                f" {points} from them."
            )


def _terrain_advice(use: Row) -> str:
    mend = "more" if use.is_low else "fewer"
    return (
        f"{use.label} takes {use.figure.shown('%')} of the crosses. Give it {mend} spaces, objects"
        " or cards."
    )
