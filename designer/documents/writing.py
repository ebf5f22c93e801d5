"""The one way out for every file: whole or not at all, and never over earlier work."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from designer.documents import json_text
from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem


def json_bytes(document: Document) -> bytes:
    return json_text.dumps(document.to_json()).encode()


def ensure_free(paths: Iterable[Path], *, force: bool) -> None:
    """Refuses what could not be written, so that a long job fails before it starts."""
    problems, seen = [], set()
    for path in paths:
        try:
            reason = "It is named twice. Choose two names." if path.resolve() in seen else ""
            reason = reason or _obstacle(path, force)
            seen.add(path.resolve())
        except OSError as error:
            reason = _unwritable(error)
        if reason:
            problems.append(Problem(reason, file=str(path)))
    if problems:
        raise ContentError(*problems[:5])


class Batch:
    """Files that appear together when the work is done, or not at all."""

    def __init__(self, force: bool) -> None:
        self._force = force
        self._drafts: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        ensure_free([path], force=self._force)
        with _naming(path):
            self._new_folders += reversed([f for f in path.parents if not f.exists()])
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._drafts[path] = path.with_name(f".{secrets.token_hex(8)}.part")
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())

    def write(self, path: Path, data: bytes) -> None:
        with self.open(path) as file:
            file.write(data)

    def publish(self) -> None:
        ensure_free(self._drafts, force=self._force)
        for path, draft in self._drafts.items():
            with _naming(path):
                draft.replace(path)

    def discard(self) -> None:
        for draft in self._drafts.values():
            with suppress(OSError):
                draft.unlink()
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


def _obstacle(path: Path, force: bool) -> str:
    if path.exists() and not path.is_file():
        return "This is not a file. Name a file to write."
    if path.exists() and not force:
        return "This exists already. Choose another name, or add --force to replace it."
    folder = next(folder for folder in path.absolute().parents if folder.exists())
    if not folder.is_dir():
        return f"{folder.name} is a file, not a folder. Choose another place."
    if not os.access(folder, os.W_OK):
        return "Its folder is read-only. Choose another place."
    return ""


def _unwritable(error: OSError) -> str:
    return f"This cannot be written: {error.strerror}. Mend that, or choose another place."


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ContentError(Problem(_unwritable(error), file=str(path))) from error
