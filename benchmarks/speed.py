"""Times `designer make` for both games, refusals past each limit, and reading ten times as much.

    python -m benchmarks.speed [make] [limits] [reading]

Run it from the checkout, on an idle machine, with the engines already compiled.
"""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import designer
from tests.documents.test_limits_and_faults import PAST_A_LIMIT
from tests.support import EXAMPLES, command, written

MEMORY_CAP = 2 << 30


def timed(*arguments: object, capped: bool = False) -> tuple[float, int]:
    """Seconds and peak megabytes of one whole command."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(
        command(*arguments), stdout=quiet, stderr=quiet, preexec_fn=cap if capped else None
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) == capped, arguments
    return round(time.perf_counter() - start, 2), usage.ru_maxrss >> 10


def make(folder: Path) -> None:
    for game in ("explorers", "rivals"):
        print("make", game, timed("make", "--game", game, "--seed", 1, "--out", folder / game))


def limits(folder: Path) -> None:
    for name, (content, _) in PAST_A_LIMIT.items():
        print("refusing", name, timed("check", written(folder, content(), name), capped=True)[0])


def reading(folder: Path) -> None:
    pack = designer.load(EXAMPLES / "pack.json")
    for times in (1, 10):
        larger = {
            deck: tuple(
                one.model_copy(update={"id": f"{one.id}-{n}"})
                for n in range(times)
                for one in getattr(pack, deck)
            )
            for deck in ("tiles", "achievements")
        }
        for suffix in ("json", "xlsx"):
            [path] = designer.save(pack.model_copy(update=larger), folder / f"{times}.{suffix}")
            print(f"checking {times} times the usual pack as {suffix}", timed("check", path)[0])


if __name__ == "__main__":
    for part in (make, limits, reading):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with TemporaryDirectory() as scratch:
                part(Path(scratch))
