"""The one way out for every file: whole or not at all, and never over earlier work."""

import os
import secrets
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from designer.documents import json_text
from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, listed

_FORMATS = (
    *(".json", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".tmx", ".tmj", ".xml", ".zip"),
    *(".pdf", ".html", ".htm", ".md", ".txt", ".doc", ".docx", ".odt", ".rtf"),
    *(".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp"),
)


def json_bytes(document: Document) -> bytes:
    return json_text.dumps(document.to_json()).encode()


def ensure_free(paths: Iterable[Path], *, force: bool) -> None:
    """Refuses what could not be written, so that a long job fails before it starts."""
    problems, seen = [], set()
    for path in paths:
        try:
            target = _behind_links(path)
            reason = "It is named twice. Choose two names." if target in seen else ""
            reason = reason or _obstacle(target, force)
            seen.add(target)
        except (OSError, ValueError) as error:
            reason = _unwritable(error)
        if reason:
            problems.append(Problem(reason, file=str(path)))
    if problems:
        raise ContentError(*problems[:5])


def ensure_extension(path: Path, what: str, *allowed: str) -> None:
    """Refuses a name that promises another format. With none allowed, the path is a folder."""
    if (suffix := path.suffix.lower()) not in allowed and suffix in _FORMATS:
        mend = f"End the name in {listed(allowed, 'or')}." if allowed else "Name a folder."
        raise ContentError(Problem(f"{what} cannot be {suffix}. {mend}", file=str(path)))


class Batch:
    """Files that appear together when the work is done, or not at all."""

    def __init__(self, force: bool) -> None:
        self._force = force
        self._drafts: dict[Path, Path] = {}
        self._stale: list[Path] = []
        self._new_folders: list[Path] = []

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        ensure_free([path], force=self._force)
        with _naming(path):
            target = _behind_links(path)
            self._new_folders += reversed([f for f in target.parents if not f.exists()])
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = self._drafts[path] = _spare_name(target)
            with draft.open("xb") as file:
                with suppress(OSError):  # The file may be new, and some disks have no modes.
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())

    def write(self, path: Path, data: bytes) -> None:
        with self.open(path) as file:
            file.write(data)

    def remove(self, path: Path) -> None:
        self._stale.append(path)

    def publish(self) -> None:
        """If one file cannot be replaced, all are put back as they were."""
        ensure_free(self._drafts, force=self._force)
        spares: list[Path | None] = []  # Earlier files, kept until all are replaced.
        with ExitStack() as undo:
            for path in self._stale:
                with _naming(path, _in_use):
                    spares.append(path.replace(_spare_name(path)))
                undo.callback(_put_back, spares[-1], path)
            for path, draft in self._drafts.items():
                target = _behind_links(path)
                with _naming(path, _in_use):
                    spares.append(_replaced(target, draft))
                undo.callback(_put_back, spares[-1], target)
            undo.pop_all()
        _delete(spares)

    def discard(self) -> None:
        _delete(self._drafts.values())
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def batch(*, force: bool) -> Iterator[Batch]:
    files = Batch(force)
    try:
        yield files
        files.publish()
    except BaseException:
        files.discard()
        raise


def write_files(contents: dict[Path, bytes], *, force: bool) -> None:
    with batch(force=force) as files:
        for path, data in contents.items():
            files.write(path, data)


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _spare_name(beside: Path) -> Path:
    return beside.with_name(f".{secrets.token_hex(8)}.part")


def _replaced(target: Path, draft: Path) -> Path | None:
    """Gives a copy of the earlier file. One that was moved aside would be missing after a crash."""
    spare = _spare_name(target) if target.exists() else None
    try:
        if spare:
            shutil.copy2(target, spare)
        draft.replace(target)
    except BaseException:
        _delete([spare])
        raise
    return spare


def _put_back(earlier: Path | None, path: Path) -> None:
    with _naming(path):
        if earlier:
            earlier.replace(path)
        else:
            path.unlink()


def _delete(paths: Iterable[Path | None]) -> None:
    for path in filter(None, paths):
        with suppress(OSError):
            path.unlink()


def _obstacle(path: Path, force: bool) -> str:
    with suppress(FileNotFoundError, NotADirectoryError):
        if not stat.S_ISREG(path.stat().st_mode):
            return "This is not a file. Name a file to write."
        if not force:
            return "This exists already. Choose another name, or add --force to replace it."
    if not (folder := next(filter(os.path.exists, path.parents), None)):
        return f"There is no drive {path.anchor}. Connect it, or choose another place."
    if not folder.is_dir():
        return f"{folder.name} is a file, not a folder. Choose another place."
    if not os.access(folder, os.W_OK):
        return "Its folder is read-only. Choose another place."
    return ""


def _unwritable(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or error
    return f"This cannot be written: {cause}. Mend that, or choose another place."


def _in_use(error: OSError) -> str:
    mend = "If it is open in another program, close it and try again. No file was changed."
    return f"This cannot be replaced: {error.strerror or error}. {mend}"


@contextmanager
def _naming(path: Path, explain: Callable[[OSError], str] = _unwritable) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ContentError(Problem(explain(error), file=str(path))) from error
