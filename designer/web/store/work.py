"""The work in a project at one moment: the files that its history covers."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from designer.documents.checking import checked, verified
from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, listening
from designer.documents.writing import json_bytes
from designer.explorers.model.map import Map
from designer.jobs.files import draft_in
from designer.jobs.games import GAMES, spec_of
from designer.playtesting.people.scores import Scores
from designer.web.store import places
from designer.web.store.places import Place


class Locks(Document):
    """The spaces that the solver must leave alone."""

    kind = "project/locks"

    locked: tuple[tuple[str, str, int, int], ...] = ()
    """Each is "pack" or "map", a tile's id, and a row and a column of the tile before any turn."""

    def without(self, part: str, tiles: Collection[object] | None = None) -> "Locks":
        """Less those on these tiles of the part, or else on all of it."""
        gone = (own for own in self.locked if own[0] == part and (tiles is None or own[1] in tiles))
        return Locks(locked=tuple(sorted({*self.locked} - {*gone})))


PACKS = [spec.playable[0] for spec in GAMES.values()]
PARTS: Mapping[str, Sequence[type[Document]]] = {
    "pack": PACKS,
    "original": PACKS,
    "map": [Map],
    "locks": [Locks],
    "brief": [spec.brief for spec in GAMES.values()],
    "goals": [spec.goals for spec in GAMES.values()],
    "scores": [Scores],
}


def file_of(part: str) -> str:
    return f"{part}.json"


class UnreadableError(ContentError):
    """One of a project's own files, as someone has edited it by hand."""

    def __init__(self, file: str, *problems: Problem) -> None:
        super().__init__(*problems)
        self.file = file


class Stored:
    """A part's bytes, which are read once they are needed."""

    def __init__(self, part: str, data: bytes) -> None:
        self.part, self.data = part, data

    @cached_property
    def document(self) -> Any:
        """Work in progress need not be playable, so it is read as a draft."""
        try:
            with listening():  # Pages show a file's doubts, and not after each edit.
                return draft_in(file_of(self.part), self.data, PARTS[self.part])
        except ContentError as error:
            raise UnreadableError(file_of(self.part), *error.problems) from None

    @cached_property
    def json(self) -> Any:
        """Just the bytes, if they cannot be read."""
        try:
            return self.document.to_json()
        except UnreadableError:
            return self.data


stored = lru_cache(128)(Stored)


@dataclass(frozen=True)
class Work:
    files: Mapping[str, bytes]  # By part. One that the project lacks is left out.

    def part(self, part: str) -> Any:
        return stored(part, self.files[part]).document if part in self.files else None

    @property
    def pack(self) -> Any:
        return self.part("pack")

    @property
    def original(self) -> Any:
        return self.part("original") or self.pack

    @property
    def brief(self) -> Any:
        """Until it is changed, the one that the pack was made from."""
        own = self.part("brief") or self.pack.brief or spec_of(self.pack).variants["basic"]
        return own.following(self.pack)

    @property
    def map(self) -> Map | None:
        laid: Map | None = self.part("map")
        return laid

    @property
    def locks(self) -> Locks:
        return self.part("locks") or Locks()

    def having(self, **parts: Document | None) -> "Work":
        """Refuses what no file may hold. A part that holds nothing is left out."""
        files = dict(self.files)
        for part, document in parts.items():
            if document is None or document == Locks():
                files.pop(part, None)
            elif document.to_json() != self.at((part,)):
                files[part] = json_bytes(verified(document, draft=True))
                stored(part, files[part]).document = document  # Saves reading it back.
        return Work(files)

    def with_pack(self, **changes: object) -> "Work":
        return self.having(pack=self.pack.model_copy(update=changes))

    def at(self, place: Place) -> Any:
        """The JSON value there, if there is one."""
        return places.found_at({place[0]: self._whole(str(place[0]))}, place)

    def differing(self, other: "Work") -> list[Place]:
        changed = (part for part in PARTS if self.files.get(part) != other.files.get(part))
        return [
            place
            for part in changed
            for place in places.differing(self._whole(part), other._whole(part), (part,))
        ]

    def taking(self, source: "Work", wanted: Sequence[Place]) -> "Work":
        """With these places as the source has them."""
        parts: dict[str, Document | None] = {}
        for part, kinds in PARTS.items():
            if within := [place for place in wanted if place[0] == part]:
                value = places.grafted(self._whole(part), source._whole(part), within, depth=1)
                parts[part] = value and checked(value, kinds, draft=True)
        return self.having(**parts)

    def _whole(self, part: str) -> Any:
        """A part with no file yet stands as it is shown, so its first two changes do not clash."""
        if part in ("locks", "brief") and part not in self.files:
            with suppress(UnreadableError):
                return getattr(self, part).to_json()
        return stored(part, self.files[part]).json if part in self.files else None
