"""Advice that gives a setting, which bots have tried on fresh deals first."""

from collections.abc import Sequence
from typing import Any

from designer.playtesting.findings import Trial, advised
from designer.playtesting.head_starts import as_changes
from designer.playtesting.report import Finding
from designer.playtesting.seats import seat_finding, seat_rows, with_seat_advice
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures import head_starts, play
from designer.rivals.measures.observing import Study, study
from designer.rivals.model.brief import Brief

_MOST_ATTEMPTS = 3
_ROUND_SUM = 10


def judged_seats(tables: Sequence[Study], games: int, leeway: float, workers: Workers) -> Finding:
    finding = seat_finding([table.wins for table in tables], leeway)
    if finding.verdict != "fail":
        return finding
    simulators, rules = [table.simulator for table in tables], tables[0].simulator.pack.rules
    if not simulators[0].is_quick:
        return with_seat_advice(finding, None)
    fits = head_starts.fitted(simulators, 2 * games, workers)
    changes = as_changes([*rules.head_starts, *fits], rules.head_start)
    tried = (_tried(own, changes, games, workers) for own in simulators)
    rows = [row for table in tried for row in seat_rows(table.wins, leeway)]
    return with_seat_advice(finding, Trial(changes, rows, games))


def judged_length(table: Study, games: int, brief: Brief, workers: Workers) -> Finding:
    finding, simulator = play.length_finding(table, brief), table.simulator
    if finding.verdict != "fail":
        return finding
    found, target, trial = finding.worst, simulator.pack.rules.target, None
    # The length grows about in step with the target, until the finds run low.
    for _ in range(_MOST_ATTEMPTS if simulator.is_quick else 0):
        wanted = target * brief.rounds / max(1, found.figure.value)
        target = min(max(1, round(wanted / _ROUND_SUM)) * _ROUND_SUM, simulator.pack.value)
        tried = _tried(simulator, {"target": target}, games, workers)
        found = play.length_finding(tried, brief).worst
        ending = play.finished_finding([tried], brief)
        trial = None if ending.verdict == "fail" else Trial({"target": target}, [found], games)
        if found.verdict == "pass":
            break
    fault = (
        f"Games take {finding.worst.figure.value:g} rounds. The box was made for {brief.rounds}."
    )
    mend = "Add cheaper finds." if finding.worst.is_low else "Add more finds near the village."
    return advised(finding, fault, trial, mend)


def _tried(simulator: Simulator, changes: dict[str, Any], games: int, workers: Workers) -> Study:
    return study(simulator.under(changes).reseeded("trial", str(changes)), range(games), workers)
