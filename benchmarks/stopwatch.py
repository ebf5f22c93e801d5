"""Timing functions and whole commands, and holding figures against their targets."""

import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

from tests.support import command

ROUNDS = 15


def rate(work: Callable[[], float]) -> float:
    """`work` gives how much it did. This gives how much that is in a second."""
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def in_turns(works: dict[str, Callable[[], float]], rounds: int = ROUNDS) -> dict[str, list[float]]:
    """Taking turns, all meet the same moods of the machine. The first round only warms up."""
    _, *timed = ([rate(work) for work in works.values()] for _ in range(1 + rounds))
    return dict(zip(works, map(list, zip(*timed, strict=True)), strict=True))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # At the peak.


# A child's peak memory starts at its parent's, so a small process starts the command.
_STARTER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def cost(*arguments: object, status: int = 0, **how: Any) -> Cost:
    """Of one `designer` command, from its start to its exit."""
    said = subprocess.check_output([sys.executable, "-c", _STARTER, *command(*arguments)], **how)
    ended, seconds, kibibytes = map(float, said.split())
    if ended != status:
        raise SystemExit(f"This did not end with status {status}: {command(*arguments)}")
    return Cost(seconds, kibibytes * 1024 / 1e6)


@dataclass(frozen=True)
class Row:
    measure: str
    readings: list[float]
    unit: str = ""
    least: float | None = None
    most: float | None = None

    HEAD = "| Measure | Median | Range | Target | Met |\n| --- | --- | --- | --- | --- |"

    def __str__(self) -> str:
        middle, target, met = median(self.readings), "", None
        if self.least is not None:
            target, met = f"≥ {self.least:g}{self.unit}", middle >= self.least
        if self.most is not None:
            target, met = f"≤ {self.most:g}{self.unit}", middle <= self.most
        ends = dict.fromkeys(_shown(end(self.readings)) for end in (min, max))
        span = " to ".join(ends) if len(ends) > 1 else ""
        verdict = "" if met is None else "yes" if met else "**no**"
        return f"| {self.measure} | {_shown(middle)}{self.unit} | {span} | {target} | {verdict} |"


def _shown(number: float) -> str:
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"
