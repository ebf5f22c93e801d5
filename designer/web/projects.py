"""A project: a folder of ordinary files, which every tab shares and none overwrites unseen."""

import hashlib
import json
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from designer.documents.checking import verified
from designer.documents.model import Document
from designer.documents.problems import ContentError, listening
from designer.documents.reading import read_bytes
from designer.documents.writing import json_bytes, write_files
from designer.jobs.files import KINDS, errors_in_file, opened
from designer.jobs.games import GAMES
from designer.web.tasks import Task

PACK, ORIGINAL, BRIEF, GOALS = "pack.json", "original.json", "brief.json", "goals.json"
REPORT, REPORT_PAGE, PRINTOUT = "report.json", "report.html", "print.pdf"
GAMES_FOLDER, SET_ASIDE = "games", "set-aside"
_CHOICES, _CLASHES = "choices.json", "clashes"
PACKS = [spec.playable[0] for spec in GAMES.values()]
_MOST_UNDONE = 200

_lock = RLock()


class UnreadableError(ContentError):
    """One of a project's own files, as someone has edited it by hand."""

    name = ""


@dataclass(frozen=True)
class Version:
    """A file as it was read. One that is not there has no stamp and no document."""

    stamp: str = ""
    document: Any = None


class Project:
    """Get one from `home`, so that all tabs share its history and its tasks."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.tasks = folder, list[Task]()
        self.done: deque[tuple[str, bytes]] = deque(maxlen=_MOST_UNDONE)
        self.undone: deque[tuple[str, bytes]] = deque()
        self._read: dict[str, Version] = {}

    @property
    def cover(self) -> Any:
        """The pack, or else the original, to list the project by. None if neither can be read."""
        for name in (PACK, ORIGINAL):
            with suppress(ContentError):
                if pack := self.read(name, PACKS).document:
                    return pack
        return None

    def read(self, name: str, kinds: Sequence[type[Document]] = KINDS) -> Version:
        """Work in progress need not be playable, so every file is read as a draft."""
        with _lock:
            try:
                if not (stamp := self._stamp(name)):
                    return Version()
                known = self._read.get(name, Version())
                if known.stamp != stamp or not isinstance(known.document, tuple(kinds)):
                    with listening():  # Pages show a file's doubts, and not after each edit.
                        document = opened(self.folder / name, kinds, draft=True)
                    self._read[name] = Version(stamp, document)
            except ContentError as error:
                unreadable = UnreadableError(*error.problems)
                unreadable.name = name
                raise unreadable from None
            return self._read[name]

    def write(self, name: str, document: Document, seen: Version, undoable: bool = True) -> Version:
        """If the file is no longer as it was seen, both versions are kept, to choose from."""
        data = json_bytes(verified(document, draft=True))
        with _lock:
            if (now := self._stamp(name)) not in (seen.stamp, stamp_of(data)):
                self._put(self.free_name(_CLASHES, name), data)
                return Version(seen.stamp, document)
            if undoable and now != stamp_of(data):
                self.done.append((name, self._bytes(name)))
                self.undone.clear()
            self._put(name, data)
            self._read[name] = Version(stamp_of(data), document)
            return self._read[name]

    def step(self, back: bool, seen: dict[str, Version]) -> None:
        """Undoes or redoes one change."""
        with _lock:
            source, target = (self.done, self.undone) if back else (self.undone, self.done)
            if not source:
                return
            name, data = source[-1]
            if name in seen and seen[name].stamp != self._stamp(name):
                raise ContentError("This was changed elsewhere since. Look at it, then try again.")
            now = self._bytes(name)
            self._put(name, data) if data else (self.folder / name).unlink(missing_ok=True)
            source.pop()
            target.append((name, now))

    @property
    def clashes(self) -> list[Path]:
        """Changes that were made to a file after it had been changed elsewhere, oldest first."""
        return self.files_in(_CLASHES)

    def settle(self, clash: Path, use_it: bool) -> None:
        """Whichever version is not used is set aside."""
        name = f"{clash.stem.rpartition('-')[0]}.json"
        with _lock:
            if not clash.exists():
                return
            if use_it:
                self.done.append((name, self._bytes(name)))
                self._put(self.free_name(SET_ASIDE, name), self._bytes(name))
                self._put(name, self._bytes(clash))
                clash.unlink()
            else:
                self.set_aside(clash, name)

    def set_aside(self, file: str | Path, name: str) -> None:
        """A pack that is set aside starts again from its original."""
        with _lock:
            if (self.folder / file).is_file():
                target = self.folder / self.free_name(SET_ASIDE, name)
                target.parent.mkdir(exist_ok=True)
                (self.folder / file).rename(target)
            if not self._stamp(PACK) and self._stamp(ORIGINAL):
                self._put(PACK, self._bytes(ORIGINAL))

    def add_game(self, replay: Document) -> str:
        """Keeps a recorded game, once, and gives its file's name."""
        data = json_bytes(replay)
        with _lock:
            for file in self.files_in(GAMES_FOLDER):
                if self._bytes(file) == data:
                    return file.name
            self._put(name := self.free_name(GAMES_FOLDER, "game.json"), data)
            return Path(name).name

    def files_in(self, folder: str) -> list[Path]:
        return sorted((self.folder / folder).glob("*.json"), key=lambda f: (len(f.name), f.name))

    def free_name(self, folder: str, name: str) -> str:
        names = (f"{folder}/{Path(name).stem}-{number}.json" for number in count(1))
        return next(name for name in names if not (self.folder / name).exists())

    def keep(self, files: dict[str, bytes], stamp: str) -> None:
        """Saves what was made from the work, with a stamp of what it was made from."""
        with _lock:
            write_files({self.folder / name: data for name, data in files.items()}, force=True)
            self.choose(**dict.fromkeys(files, stamp))

    def kept(self, name: str, stamp: str) -> bytes | None:
        """None unless it was made from what has this stamp."""
        with _lock:
            return (self.choices.get(name) == stamp and self._bytes(name)) or None

    @property
    def choices(self) -> dict[str, Any]:
        """Paper, locks and the like. They are no content, so a damaged file is as good as none."""
        with suppress(ValueError, RecursionError):
            if isinstance(found := json.loads(self._bytes(_CHOICES)), dict):
                return found
        return {}

    def choose(self, **changes: Any) -> None:
        with _lock:
            self._put(_CHOICES, json.dumps(self.choices | changes, indent=1).encode())

    def _stamp(self, name: str) -> str:
        return (
            stamp_of(data) if (data := self._bytes(name)) or (self.folder / name).exists() else ""
        )

    def _bytes(self, file: str | Path) -> bytes:
        path = self.folder / file
        with _lock, errors_in_file(path):
            return read_bytes(path) if path.exists() else b""

    def _put(self, name: str, data: bytes) -> None:
        write_files({self.folder / name: data}, force=True)


def stamp_of(*things: object) -> str:
    digest = hashlib.sha256()
    for thing in things:
        if isinstance(thing, Document):
            thing = thing.model_dump_json()
        digest.update(thing if isinstance(thing, bytes) else repr(thing).encode())
    return digest.hexdigest()[:16]
