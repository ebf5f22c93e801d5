"""Every version of a project's work, in one SQLite file. Its transactions are the project's lock.

Versions form a tree, and none is ever deleted. The current one is the head. Undo moves the head to
its parent, and Redo to its newest child. A proposal is a child that is not part of the work.
"""

import hashlib
import json
import re
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from designer.documents.problems import ContentError, Problem
from designer.web.store.work import PARTS, UnreadableError, Work

FILE = "history.sqlite"

Status = Literal["made", "proposed", "used", "declined"]

_PATIENCE = 30  # Seconds to wait for another server's transaction.
# A picture is kept once, and not in every version. No JSON holds the mark that stands for it.
_MARK = b"\0picture "
_PICTURE, _MARKED = re.compile(rb'data:image/[^"]+'), re.compile(_MARK + rb"([0-9a-f]{32})")
_FIND = "SELECT data FROM contents WHERE digest = ?"
_TABLES = (
    "versions (id INTEGER PRIMARY KEY, parent, time, label, status, reason, digests)",
    "contents (digest PRIMARY KEY, data)",
    "head (one INTEGER PRIMARY KEY, version)",
    "findings (name, stamp, data, PRIMARY KEY (name, stamp))",
    "acknowledged (edit PRIMARY KEY)",
)


@dataclass(frozen=True)
class Version:
    id: int
    parent: int | None
    time: float
    label: str
    status: Status
    reason: str  # Why a proposal was not simply applied.
    digests: str  # Of each part, as JSON.


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    @property
    def head(self) -> Version | None:
        return next(iter(self._where("id = (SELECT version FROM head)")), None)

    def move_to(self, id: int) -> None:
        self._run("REPLACE INTO head VALUES (1, ?)", [id])

    def version(self, id: int) -> Version:
        return self._where("id = ?", id)[0]

    def newest_child(self, id: int) -> Version | None:
        return next(iter(self._where("parent = ? AND status = 'made'", id)), None)

    def versions(self, *statuses: Status) -> list[Version]:
        """The newest first."""
        return self._where("status IN (SELECT value FROM json_each(?))", json.dumps(statuses))

    def add(self, label: str, work: Work, reason: str = "", at: float | None = None) -> None:
        """As a child of the head, whose place it takes. With a `reason`, it is only proposed."""
        for data in work.files.values():
            self._keep(data, _PICTURE.sub(lambda own: _MARK + self._keep(own[0], own[0]), data))
        parent, status = self.head and self.head.id, "proposed" if reason else "made"
        fields = parent, at or time.time(), label, status, reason, digests_of(work)
        added = self._run("INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?)", fields).lastrowid
        if added and not reason:
            self.move_to(added)

    def mark(self, id: int, status: Status) -> None:
        self._run("UPDATE versions SET status = ? WHERE id = ?", [status, id])

    def work(self, id: int) -> Work:
        digests = json.loads(self.version(id).digests)
        found = {part: self._kept(digests[part]) for part in PARTS if part in digests}
        return Work(
            {p: _MARKED.sub(lambda own: self._kept(own[1].decode()), d) for p, d in found.items()}
        )

    def keep_finding(self, name: str, stamp: str, data: bytes) -> None:
        self._run("REPLACE INTO findings VALUES (?, ?, ?)", [name, stamp, zlib.compress(data)])

    def finding(self, name: str, stamp: str) -> bytes | None:
        find = "SELECT data FROM findings WHERE name = ? AND stamp = ?"
        return (
            zlib.decompress(row[0]) if (row := self._run(find, [name, stamp]).fetchone()) else None
        )

    def acknowledge(self, edit: str) -> bool:
        """False if it was taken before. A browser sends an edit until it hears back."""
        return self._run("INSERT OR IGNORE INTO acknowledged VALUES (?)", [edit]).rowcount > 0

    def _keep(self, data: bytes, stored: bytes) -> bytes:
        """Gives the digest of `data`, under which `stored` now lies."""
        if not self._run(_FIND, [digest := _digest(data)]).fetchone():
            self._run("INSERT INTO contents VALUES (?, ?)", [digest, zlib.compress(stored)])
        return digest.encode()

    def _kept(self, digest: str) -> bytes:
        [data] = self._run(_FIND, [digest]).fetchone() or [b""]  # A lost one counts as damage.
        return zlib.decompress(data)

    def _where(self, condition: str, *values: object) -> list[Version]:
        rows = self._run(f"SELECT * FROM versions WHERE {condition} ORDER BY id DESC", values)
        return [Version(*row) for row in rows]


@contextmanager
def transaction(folder: Path) -> Iterator[History]:
    try:
        with closing(sqlite3.connect(folder / FILE, _PATIENCE, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            for table in _TABLES:
                connection.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            yield History(connection)
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        mend = "See that its folder is there and can be written, and that the disk has room."
        raise ContentError(f"This project's history cannot be kept: {error}. {mend}") from error
    except (sqlite3.DatabaseError, zlib.error) as error:
        said = "This project's history is damaged. The work itself is safe in its own files."
        raise UnreadableError(FILE, Problem(said)) from error


def digests_of(work: Work) -> str:
    return json.dumps({part: _digest(data) for part, data in sorted(work.files.items())})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
