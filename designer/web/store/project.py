"""A project: a folder of ordinary files, which every tab and job changes under one lock."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from designer.documents.problems import ContentError
from designer.jobs.games import GAMES, GameSpec, spec_of
from designer.web.store import history, upgrade
from designer.web.store.folder import Folder
from designer.web.store.history import History, Version
from designer.web.store.operations import Operation
from designer.web.store.places import Place
from designer.web.store.tasks import cut_short
from designer.web.store.work import PARTS, Stored, Work, file_of

CLASH = "Another tab, a job or an editor changed the same thing before you could see it."


@dataclass(frozen=True)
class State:
    work: Work
    head: Version
    redo: Version | None
    proposals: list[Version]  # The oldest first.


class Project:
    """Get one from `home`, so that all tabs share its lock and its tasks."""

    def __init__(self, path: Path) -> None:
        self.name, self.folder = path.name, Folder(path)
        self.tasks = cut_short(self.folder)
        self._history: History | None = None
        self._covers: dict[str, Stored] = {}

    @contextmanager
    def locked(self) -> Iterator[History]:
        """A file that was edited by hand meanwhile becomes a version first."""
        with self.folder.lock:
            if self._history:
                yield self._history
                return
            with history.transaction(self.folder.path) as past:
                self._history = past
                try:
                    if not past.head:
                        upgrade.begin(self.folder, past)
                    self._notice_edits(past)
                    yield past
                finally:
                    self._history = None

    @property
    def state(self) -> State:
        with self.locked() as past:
            head = _head(past)
            waiting = past.versions("proposed")[::-1]
            return State(past.work(head.id), head, past.newest_child(head.id), waiting)

    @property
    def cover(self) -> Any:
        """The pack, or else the original, to list the project by. None if neither can be read."""
        for part in ("pack", "original"):
            with suppress(ContentError):
                data = self.folder.data(file_of(part)) or b""
                if part not in self._covers or self._covers[part].data != data:
                    self._covers[part] = Stored(part, data)
                return self._covers[part].document
        return None

    @property
    def spec(self) -> GameSpec:
        return spec_of(cover) if (cover := self.cover) else next(iter(GAMES.values()))

    def apply(
        self, operation: Operation, shown: Work | None = None, unseen: Collection[Place] = ()
    ) -> None:
        """On the work as it now is. What would overwrite an `unseen` change is only proposed."""
        with self.locked() as past:
            now = self.state.work
            safe, whole = operation.outcome(now, shown or now, unseen)
            self._advance(past, operation.label, safe)
            if whole != safe:
                past.add(operation.label, whole, CLASH)

    def propose(self, operation: Operation, reason: str) -> None:
        with self.locked() as past:
            past.add(operation.label, operation.change(self.state.work), reason)

    def as_proposed(self, proposal: Version) -> Work:
        """The work as it would be with the proposal, and with all else that was done since."""
        with self.locked() as past:
            base, wanted = past.work(proposal.parent or proposal.id), past.work(proposal.id)
            if (now := self.state.work) == base:
                return wanted
            changed = base.differing(wanted)
            with suppress(ContentError):
                return now.taking(wanted, changed)
            return now.taking(wanted, [place[:1] for place in changed])

    def settle(self, proposal: Version, use_it: bool) -> bool:
        """One that is not used stays in the history. False if it was settled before."""
        with self.locked() as past:
            if past.version(proposal.id).status != "proposed":
                return False
            if use_it:
                self._advance(past, proposal.label, self.as_proposed(proposal))
            past.mark(proposal.id, "used" if use_it else "declined")
            return True

    def move_to(self, id: int) -> None:
        """For Undo and Redo."""
        with self.locked() as past:
            self._write(past.work(id))
            past.move_to(id)

    def bring_back(self, version: Version, label: str) -> None:
        with self.locked() as past:
            self._advance(past, label, past.work(version.id))

    def set_aside(self, file: str) -> None:
        """For one that cannot be read. Its last version that can takes its place."""
        part = file.removesuffix(".json")
        with self.folder.lock:
            self.folder.set_aside(file, Path(file).name)
            if part not in PARTS:
                return
            with history.transaction(self.folder.path) as past:
                work, earlier = self.folder.work, _last_readable(past, part)
                earlier = earlier or (work.files.get("original") if part == "pack" else None)
                work = Work({**work.files, **({part: earlier} if earlier else {})})
                self._advance(past, f"Set {file} aside", work)

    def _notice_edits(self, past: History) -> None:
        work, head = self.folder.work, _head(past)
        if history.digests_of(work) != head.digests:
            past.add("Change the files in another program", work)

    def _advance(self, past: History, label: str, work: Work) -> None:
        self._write(work)
        if past.head and history.digests_of(work) != past.head.digests:
            past.add(label, work)

    def _write(self, work: Work) -> None:
        old, new = self.folder.work.files, work.files
        self.folder.write({file_of(p): new.get(p) for p in PARTS if old.get(p) != new.get(p)})


def _head(past: History) -> Version:
    assert past.head, "A history has a first version from the moment that it is opened."
    return past.head


def _last_readable(past: History, part: str) -> bytes | None:
    id = past.head and past.head.id
    while id:
        with suppress(ContentError):
            (work := past.work(id)).part(part)
            return work.files.get(part)
        id = past.version(id).parent
    return None
