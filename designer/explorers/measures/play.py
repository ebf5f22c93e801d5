"""How the game itself plays: seats, terrain, blocked turns, ways to score, skill and drama."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import add

import numpy as np

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import Study, tile_columns, tiles_laid
from designer.explorers.model.report import Rank
from designer.explorers.model.targets import Targets
from designer.explorers.model.vocabulary import PARTS
from designer.playtesting.findings import Topic, fair_shares
from designer.playtesting.report import Finding, Row, Target, row
from designer.playtesting.statistics import Columns, Tally, batches, tally
from designer.playtesting.workers import Workers

SCORES = Topic("scores", "Scores", "points", "The mean score in each seat.")
POINTS = Topic(
    "points_by_part", "Points by part", "points", "A player's mean points from each part."
)
WINS = Topic("wins", "Wins", "%", "Each bot's share of the wins. A shared win is split.")
SEATS = Topic(
    "seat_fairness", "Seat fairness", "%", "Each seat's share of the wins among equal bots."
)
TERRAIN = Topic("terrain_use", "Terrain use", "%", "Each terrain's share of the crosses.")
BLOCKED = Topic(
    "blocked_turns",
    "Blocked turns",
    "%",
    "Moves in which no side of the card lets the player place all their crosses.",
)
SHARES = Topic("part_shares", "Ways to score", "%", "Each scoring part's share of the points.")
ONE_SIDED = Topic(
    "one_sided_play",
    "One-sided play",
    "%",
    "How often a bot beats the greedy one by ignoring a scoring part, or by chasing it alone.",
)
SKILL = Topic("skill", "Skill", "%", "How often the better bot wins a two-player game.")
CLONES = Topic("clones", "No clones", "%", "Games in which two bots end with the same crosses.")
MARGIN = Topic("margin", "Winning margin", "points", "The winner's lead over the runner-up.")
DRAMA = Topic(
    "drama",
    "Ties and comebacks",
    "%",
    "A comeback is a win by someone who was behind after half of the rounds.",
)
LEADS = Topic("lead_changes", "Lead changes", "", "How often a round's end brings a new leader.")
_RANKS = {"Scout": 10, "Pathfinder": 40, "Trailblazer": 70, "Legend": 95}
_RANK_GAMES = 1000


def descriptions(study: Study) -> Iterator[Finding]:
    """The findings that have no target."""
    means, bots = study.means, study.simulator.names
    seats = [f"Player {seat + 1}, {bot}" for seat, bot in enumerate(bots)]
    yield SCORES.finding(
        study.basis, (row(s, means[f"score {i}"].figure()) for i, s in enumerate(seats))
    )
    rules = study.simulator.rules
    parts = [p for p in rules.parts_in_play if p != "achievements" or rules.achievements.count]
    yield POINTS.finding(study.basis, (row(p.capitalize(), means[p].figure()) for p in parts))
    if len(set(bots)) > 1:
        yield WINS.finding(
            study.basis, (row(s, means[f"win {i}"].percent()) for i, s in enumerate(seats))
        )
    if len(bots) > 1:
        yield MARGIN.finding(study.basis, [row("Margin", means["margin"].figure())])
        rows = [
            row("Shared wins", means["tie"].percent()),
            row("Comebacks", means["comeback"].percent()),
        ]
        yield DRAMA.finding(study.basis, rows)
        yield LEADS.finding(study.basis, [row("In a game", means["lead changes"].figure())])


def seat_finding(studies: Sequence[Study], basis: str, targets: Targets) -> Finding:
    rows = []
    for study in studies:
        players = study.simulator.players
        wins = {f"Player {n + 1} of {players}": study.means[f"win {n}"] for n in range(players)}
        rows += fair_shares(wins, players, targets.seat_fairness)
    finding = SEATS.finding(basis, rows)
    if finding.verdict != "fail":
        return finding
    advice = f"{finding.worst.label} wins {finding.worst.figure.shown('%')} of the games."
    advice += " Take turns to go first"
    if not studies[0].simulator.rules.head_start:
        advice += ', or give the last seat a point: set "head_start" to 1 in the rules'
    return finding.model_copy(update={"advice": (f"{advice}.",)})


def table_findings(study: Study, targets: Targets, uneven: bool) -> Iterator[Finding]:
    means, catalogue = study.means, study.simulator.rules.catalogue
    least, most = targets.terrain_band(catalogue, uneven)
    use = Target(least=least, most=None if uneven else most)
    shown = [catalogue.terrains[id] for id in catalogue.card_terrains]
    whole = reduce(add, (means[f"on {own.id}"] for own in shown))
    rows = [row(own.title, (means[f"on {own.id}"] / whole).percent(), use) for own in shown]
    yield TERRAIN.finding(study.basis, rows, _terrain_advice)
    blocked = row("Blocked moves", means["blocked"].percent(), Target(most=targets.blocked_turns))
    advice = "Players often have nowhere to go. Use smaller areas, a larger map or fewer crosses."
    yield BLOCKED.finding(study.basis, [blocked], lambda _: advice)
    band = _band(targets.part_share)
    rows = [row(p.capitalize(), (means[p] / means["score"]).percent(), band) for p in PARTS]
    if study.simulator.rules.elements:
        extras = (means["extras"] / means["score"]).percent()
        rows.append(row("Extras", extras, Target(most=targets.part_share[1])))
    yield SHARES.finding(study.basis, rows, _share_advice)


def clone_finding(study: Study, targets: Targets) -> Finding:
    clones = row("Games with clones", study.means["clones"].percent(), Target(most=targets.clones))
    advice = "Bots often draw the very same route, so the map offers few real choices."
    return CLONES.finding(study.basis, [clones], lambda _: advice)


def duel(simulator: Simulator, bot: str, rival: str, games: int, workers: Workers) -> Tally:
    """The first bot's wins and scores. It sits first in half of the games."""
    simulators = simulator.seated(bot, rival), simulator.seated(rival, bot)

    def observe(numbers: range) -> Columns:
        halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
        played = [seated.play(half) for seated, half in zip(simulators, halves, strict=True)]
        wins = np.concatenate([games.wins[:, seat] for seat, games in enumerate(played)])
        score = np.concatenate([games.points()[:, seat] for seat, games in enumerate(played)])
        laid = np.concatenate([tiles_laid(simulator, games) for games in played])
        return {"win": wins, "score": score} | tile_columns(laid, score)

    return tally(
        workers, f"Playing {bot} against {rival}", observe, batches(games, 2 * simulators[0].batch)
    )


def one_sided_finding(
    simulator: Simulator, games: int, targets: Targets, workers: Workers
) -> Finding:
    rows = []
    for bot in (f"{way}-{part}" for way in ("ignores", "chases") for part in PARTS):
        wins = duel(simulator, bot, "greedy", games, workers)["win"].percent()
        rows.append(
            row(bot.replace("-", " ").capitalize(), wins, Target(most=targets.one_sided_wins))
        )
    return ONE_SIDED.finding(
        f"{counted(games, 'game')} each, seats swapped", rows, _one_sided_advice
    )


def solo_ranks(simulator: Simulator, workers: Workers) -> list[Rank]:
    """The deals are always the same, so that a report and a leaflet agree."""
    simulators = [replace(simulator, bots=(bot,), seed=0) for bot in ("casual", "greedy")]
    played = workers.map(
        "Ranking solo scores", lambda solo: solo.play(range(_RANK_GAMES)), simulators
    )
    scores = np.concatenate([games.points() for games in played])
    ranks = {
        int(np.percentile(scores, share, method="higher")): (title, share)
        for title, share in _RANKS.items()
    }
    return [
        Rank(title=title, at_least=score, percentile=share)
        for score, (title, share) in ranks.items()
    ]


def _band(band: tuple[float, float]) -> Target:
    return Target(least=band[0], most=band[1])


def _is_low(found: Row) -> bool:
    return found.target is not None and found.figure.value < (found.target.least or 0)


def _terrain_advice(use: Row) -> str:
    mend = "more" if _is_low(use) else "fewer"
    return (
        f"{use.label} takes {use.figure.shown('%')} of the crosses. Give it {mend} spaces, objects"
        " or cards."
    )


def _share_advice(share: Row) -> str:
    mend = "Raise" if _is_low(share) else "Lower"
    return (
        f"{share.label} give {share.figure.shown('%')} of the points. {mend} their values; designer"
        " tune can find them."
    )


def _one_sided_advice(wins: Row) -> str:
    return (
        f"A bot that {wins.label.lower()} wins {wins.figure.shown('%')} of its games. Even out that"
        " part's values."
    )
