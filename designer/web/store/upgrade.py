"""Beginning the history of a folder that has none, with all that an older release kept in it."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from designer.documents.problems import ContentError
from designer.web.store.findings import REPORT, TUNING, play_stamp
from designer.web.store.folder import Folder, stamp_of
from designer.web.store.history import History
from designer.web.store.work import PARTS, Locks, Work, file_of

_CLASHES = "clashes"
_WAITING = "This was changed in two places at once, and has been waiting for your choice."


def begin(folder: Folder, past: History) -> None:
    work, pack = folder.work, folder.path / file_of("pack")
    if "pack" not in work.files:
        raise ContentError(f"This project's folder has no {pack.name}. Put it back.")
    with suppress(ContentError):
        work = work.having(original=work.original)
        for name in (REPORT, TUNING):
            if data := folder.kept(name, stamp_of(work.pack)):
                past.keep_finding(name, play_stamp(work.pack), data)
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


def _locks(folder: Folder) -> Iterator[tuple[str, str, int, int]]:
    """They were among the choices, each as the text "('t1', (0, 7))"."""
    for part in ("pack", "map"):
        with suppress(ValueError, SyntaxError, TypeError):
            for spot in folder.choices.get(f"locks in {file_of(part)}") or ():
                tile, (row, column) = ast.literal_eval(spot)
                yield part, str(tile), int(row), int(column)
