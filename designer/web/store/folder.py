"""A project's folder, and the files in it that its history does not cover."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from designer.documents.checking import D
from designer.documents.model import Document
from designer.documents.problems import ContentError, listening
from designer.documents.reading import read_bytes
from designer.documents.writing import batch, json_bytes
from designer.jobs.files import draft_in
from designer.web.store.work import PARTS, UnreadableError, Work, file_of

CHOICES, PRINTOUT, FONT, SAVED_GAME = "choices.json", "print.pdf", "font.ttf", "sitting.json"
GAMES, SET_ASIDE = "games", "set-aside"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.lock = path, RLock()

    @property
    def work(self) -> Work:
        found = {part: self.data(file_of(part)) for part in PARTS}
        return Work({part: data for part, data in found.items() if data is not None})

    def data(self, name: str) -> bytes | None:
        try:
            return read_bytes(self.path / name) if (self.path / name).exists() else None
        except ContentError as error:
            raise UnreadableError(name, *error.in_file(name).problems) from None

    def document(self, name: str, kinds: Sequence[type[D]]) -> D | None:
        try:
            found: D | None = (
                None if (data := self.data(name)) is None else read(name, data, *kinds)
            )
            return found
        except ContentError as error:
            raise UnreadableError(name, *error.problems) from None

    def write(self, files: Mapping[str, bytes | None]) -> None:
        """All or none. None removes a file."""
        with self.lock, batch(force=True) as together:
            for name, data in files.items():
                path = self.path / name
                together.remove(path) if data is None else together.write(path, data)

    def files_in(self, folder: str) -> list[str]:
        """The oldest first. macOS leaves a hidden companion beside each file on some drives."""
        names = (file.name for file in (self.path / folder).glob("[!.]*.json"))
        return [f"{folder}/{name}" for name in sorted(names, key=lambda name: (len(name), name))]

    def free_name(self, folder: str, name: str) -> str:
        names = (f"{folder}/{Path(name).stem}-{n}{Path(name).suffix}" for n in count(1))
        return next(name for name in names if not (self.path / name).exists())

    def set_aside(self, name: str, like: str = "") -> None:
        with self.lock:
            if (self.path / name).exists():
                target = self.path / self.free_name(SET_ASIDE, like or name)
                target.parent.mkdir(exist_ok=True)
                (self.path / name).rename(target)

    def add_game(self, replay: Document) -> str:
        """Keeps a recorded game, once, and gives its file's name."""
        data = json_bytes(replay)
        with self.lock:
            name = next((name for name in self.files_in(GAMES) if self.data(name) == data), "")
            if not name:
                self.write({(name := self.free_name(GAMES, "game.json")): data})
            return Path(name).name

    @property
    def choices(self) -> dict[str, Any]:
        """Paper and the like, as last chosen. A damaged file is as good as none."""
        with suppress(ValueError, RecursionError):
            if isinstance(found := json.loads(self.data(CHOICES) or ""), dict):
                return found
        return {}

    def choose(self, **changes: Any) -> None:
        with self.lock:
            self.write({CHOICES: json.dumps(self.choices | changes, indent=1).encode()})

    def keep(self, name: str, data: bytes, stamp: str) -> None:
        """Saves what was made from the work, with a stamp of what it was made from."""
        with self.lock:
            self.write({name: data})
            self.choose(**{name: stamp})

    def kept(self, name: str, stamp: str) -> bytes | None:
        """None unless it was made from what has this stamp."""
        with self.lock:
            return self.data(name) if self.choices.get(name) == stamp else None


@lru_cache(64)
def read(name: str, data: bytes, *kinds: type[Document]) -> Any:
    with listening():
        return draft_in(name, data, kinds)


def stamp_of(*things: object) -> str:
    digest = hashlib.sha256()
    for thing in things:
        if isinstance(thing, Document):
            thing = thing.model_dump_json()
        digest.update(thing if isinstance(thing, bytes) else repr(thing).encode())
    return digest.hexdigest()[:16]
