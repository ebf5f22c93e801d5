"""Advice that gives a setting, which bots have tried on fresh deals first."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import head_starts, play
from designer.explorers.measures.observing import Study, study
from designer.explorers.measures.standards import Standards, scaled_track, track_of
from designer.explorers.model.rules import Rules
from designer.playtesting.findings import Trial, advised
from designer.playtesting.head_starts import as_changes
from designer.playtesting.report import Finding, Row
from designer.playtesting.sampling import Sampler
from designer.playtesting.seats import seat_finding, seat_rows, with_seat_advice

_MOST_ATTEMPTS = 3


def judged_seats(tables: Sequence[Study], games: int, leeway: float, sampler: Sampler) -> Finding:
    finding = seat_finding([table.wins() for table in tables], leeway)
    if finding.verdict != "fail":
        return finding
    simulators, rules = [table.simulator for table in tables], tables[0].simulator.rules
    if not simulators[0].is_quick:
        return with_seat_advice(finding, None)
    fits = [head_starts.fitted(own, games, leeway, sampler.at_most(3)).row for own in simulators]
    changes = as_changes([*rules.head_starts, *fits], rules.head_start)
    tried = (_tried(own, changes, games, sampler) for own in simulators)
    rows = [row for table in tried for row in seat_rows(table.wins(), leeway)]
    return with_seat_advice(finding, Trial(changes, rows, games))


def judged_shares(table: Study, games: int, standards: Standards, sampler: Sampler) -> Finding:
    finding = play.share_finding(table, standards)
    if finding.verdict != "fail":
        return finding
    worst, trial = finding.worst, None
    rules, changes, rows = table.simulator.rules, dict[str, Any](), finding.rows
    # Bots chase what pays, so one scaling may fall short or overshoot.
    for _ in range(_MOST_ATTEMPTS if table.simulator.is_quick else 0):
        scaled = {
            part: _scaled(rules.changed(changes), part, row)
            for part, row in zip(standards.parts, rows, strict=False)
            if row.miss > 0 and 0 < row.figure.value < 100
        }
        if not scaled:
            break
        changes |= scaled
        tried = _tried(table.simulator, changes, games, sampler)
        rows = play.share_finding(tried, standards).rows
        trial = Trial(changes, rows, games)
    fault = f"{worst.label} give {worst.figure.shown('%')} of the points."
    mend = "more of them, or nearer the start" if worst.is_low else "fewer of them, or further out"
    return advised(finding, fault, trial, f"Put {mend}.")


def _tried(simulator: Simulator, changes: dict[str, Any], games: int, sampler: Sampler) -> Study:
    changed = simulator.under(Rules.model_validate(changes)).reseeded("trial", str(changes))
    return study(changed, range(games), sampler.workers)


def _scaled(rules: Rules, part: str, share: Row) -> dict[str, list[int]]:
    """The part's points, scaled to bring its share a quarter of the way into its band."""
    assert share.target and share.target.least is not None and share.target.most is not None
    least, most, now = share.target.least, min(share.target.most, 99), share.figure.value
    aim = least + (most - least) * (0.25 if share.is_low else 0.75)
    key, points = track_of(rules, part)
    wanted = np.array(points) * (aim / (100 - aim)) / (now / (100 - now))
    return {key: scaled_track(key, wanted)}
