"""The released designer, from this repository's history, as a peer in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive
from typing import Any

from tests.support import ROOT

COMMIT = "d501dfb"

_PLAYER = """
import sys
import designer
from designer.explorers.bots.table import Table
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.statistics import batches

pack = designer.load(sys.argv[1])
for line in sys.stdin:
    rules, bot, games = line.split()
    table = Table(pack.tiles, VARIANTS[rules].rules, pack.achievements, (bot, bot), 1)
    played = map(table.play, batches(int(games), table.batch))
    print(sum(int(batch.outcomes.crosses.sum()) for batch in played), flush=True)
"""


def unpacked(scratch: Path) -> dict[str, Any]:
    """Gives the arguments with which a process runs it."""
    archive, folder = scratch / "released.zip", scratch / "released"
    subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=ROOT, check=True)
    unpack_archive(archive, folder)
    return {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}}


@contextmanager
def player(pack: Path, scratch: Path) -> Iterator[Callable[[str, str, int], float]]:
    """Gives a function that has it play some games of two bots, and gives their crosses."""
    with subprocess.Popen(
        [sys.executable, "-c", _PLAYER, pack],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        **unpacked(scratch),
    ) as process:

        def crosses(rules: str, bot: str, games: int) -> float:
            print(rules, bot, games, file=process.stdin, flush=True)
            return int(process.stdout.readline())

        yield crosses
