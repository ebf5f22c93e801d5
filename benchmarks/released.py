"""The released designer, from this repository's history, as a peer in a process of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive
from typing import Any

from tests.support import ROOT

COMMIT = "d501dfb"

Player = Callable[[Path, str, Sequence[str], int], tuple[int, int]]
"""Plays some games of a pack, under ready rules, with these bots. Gives all crosses and points."""

_PLAYER = """
import functools, json, sys
import designer
from designer.explorers.bots.table import Table
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.statistics import batches

load = functools.cache(designer.load)
for line in sys.stdin:
    file, rules, bots, games = json.loads(line)
    pack = load(file)
    table = Table(pack.tiles, VARIANTS[rules].rules, pack.achievements, tuple(bots), 1)
    played = list(map(table.play, batches(games, table.batch)))
    crosses = sum(int(own.outcomes.crosses.sum()) for own in played)
    print(crosses, sum(int(own.points().sum()) for own in played), flush=True)
"""


def unpacked(scratch: Path) -> dict[str, Any]:
    """Gives the arguments with which a process runs it."""
    archive, folder = scratch / "released.zip", scratch / "released"
    if not folder.exists():
        subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
    return {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}}


@contextmanager
def player(scratch: Path) -> Iterator[Player]:
    with subprocess.Popen(
        [sys.executable, "-c", _PLAYER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        **unpacked(scratch),
    ) as process:

        def play(pack: Path, rules: str, bots: Sequence[str], games: int) -> tuple[int, int]:
            print(json.dumps([str(pack), rules, bots, games]), file=process.stdin, flush=True)
            crosses, points = map(int, process.stdout.readline().split())
            return crosses, points

        yield play
