"""Beginning the history of a folder that has none, with all that was kept in it."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from pydantic_core import from_json, to_json

from designer.documents.problems import ContentError
from designer.documents.writing import json_bytes
from designer.jobs.files import KINDS
from designer.playtesting.report import Report
from designer.web.store.findings import REPORT, TUNING, is_verdict_on, play_stamp
from designer.web.store.folder import Folder, stamp_of
from designer.web.store.history import History
from designer.web.store.work import PARTS, Locks, Work, file_of

_CLASHES = "clashes"
_WAITING = "This was changed in two places at once, and has been waiting for your choice."


def begin(folder: Folder, past: History) -> None:
    work, pack = folder.work, folder.path / file_of("pack")
    if "pack" not in work.files:
        raise ContentError(f"This project's folder has no {pack.name}. Put it back.")
    with suppress(ContentError, ValueError):
        work = work.having(original=work.original)
        for name, part in product((REPORT, TUNING), ("pack", "original")):
            if (own := work.part(part)) and (data := folder.kept(name, _stamp(work.files[part]))):
                past.keep_finding(name, play_stamp(own), data)
    with suppress(ContentError):
        report = folder.document(REPORT, KINDS)
        if isinstance(report, Report) and is_verdict_on(report, work.pack):
            past.keep_finding(REPORT, play_stamp(work.pack), json_bytes(report))
    if "locks" not in work.files:
        work = work.having(locks=Locks(locked=tuple(sorted(_locks(folder)))))
    added = work.files.keys() - folder.work.files.keys()
    folder.write({file_of(part): work.files[part] for part in added})
    if old := [key for key in folder.choices if key.startswith("locks in ")]:
        folder.choose(**dict.fromkeys(old))
    past.add("The first version", work, at=pack.stat().st_mtime)
    for clash in folder.files_in(_CLASHES):
        part = Path(clash).stem.rpartition("-")[0]
        with suppress(ContentError):
            if part in PARTS and (
                other := Work({**work.files, part: folder.data(clash) or b""})
            ).part(part):
                past.add(f"Use the other change to the {part}", other, _WAITING)
        folder.set_aside(clash, file_of(part))


def _stamp(pack_file: bytes) -> str:
    """Of the pack as that release saw it. Reading it today would add the newer settings."""
    fields = from_json(pack_file).items()
    return stamp_of(to_json({k: own for k, own in fields if k not in ("kind", "version")}).decode())


def _locks(folder: Folder) -> Iterator[tuple[str, str, int, int]]:
    """They were among the choices, each as the text "('t1', (0, 7))"."""
    for part in ("pack", "map"):
        with suppress(ValueError, SyntaxError, TypeError):
            for spot in folder.choices.get(f"locks in {file_of(part)}") or ():
                tile, (row, column) = ast.literal_eval(spot)
                yield part, str(tile), int(row), int(column)
