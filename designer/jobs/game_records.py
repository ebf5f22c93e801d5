"""What a playtest writes of each game: its rows in a table, and its replay."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from designer.documents.problems import ContentError, Problem
from designer.documents.spreadsheets import csv_bytes
from designer.documents.writing import Batch, ensure_extension, ensure_free, json_bytes
from designer.playtesting.experiment import KeepReplay, NoteRows


def ensure_table_format(path: Path) -> None:
    ensure_extension(path, "A table of games", ".csv", ".tsv", ".xlsx", ".txt")


@contextmanager
def table_rows(files: Batch, path: Path, header: Sequence[str], rows: int) -> Iterator[NoteRows]:
    """Takes this many rows, for a file in the format of its extension."""
    suffix = path.suffix.lower()
    with files.open(path) as file:
        if suffix != ".xlsx":
            delimiter = "\t" if suffix == ".tsv" else ","
            file.write(csv_bytes([header], delimiter))
            yield lambda more: file.write(csv_bytes(more, delimiter))
            return
        from designer.documents.xlsx_writing import MOST_ROWS, streamed_rows

        if rows >= MOST_ROWS:
            said = f"{rows:,} rows are past Excel's limit of {MOST_ROWS - 1:,}."
            raise ContentError(Problem(f"{said} Play fewer games, or name a .csv.", file=str(path)))
        with streamed_rows(file) as append:
            append([header])
            yield append


def replay_keeper(files: Batch, folder: Path, games: int, force: bool) -> KeepReplay:
    """The folder never mixes two runs: an earlier one's replays are refused, or all replaced."""
    ensure_extension(folder, "A folder of replays")
    paths = [folder / f"game-{number:0{len(str(games - 1))}}.json" for number in range(games)]
    ensure_free(paths[:1], force=True)
    earlier = {own for own in folder.glob("game-*.json") if re.fullmatch(r"game-\d+", own.stem)}
    if earlier and not force:
        mend = "Choose another folder, or add --force to replace them all."
        raise ContentError(Problem(f"This holds replays already. {mend}", file=str(folder)))
    ensure_free(earlier, force=force)
    for stale in sorted(earlier.difference(paths)):
        files.remove(stale)
    return lambda number, replay: files.write(paths[number], json_bytes(replay))
