"""The board: spaces joined by trails."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist
from statistics import median
from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_NONE, Document, Model, Name, id_problems
from designer.documents.problems import Problem, quoted, suggestion
from designer.rivals.model.land import Land
from designer.rivals.model.land import Point as Point
from designer.rivals.model.vocabulary import (
    DROP_OF,
    MOST_SPACES,
    MOST_TRAILS_AT_A_SPACE,
    Kind,
    Symbol,
)

_NEAREST, _FARTHEST = 0.5, 8  # In usual steps. A space is 0.7 of one across.


class Space(Model):
    """One space."""

    id: Name
    """A word that no other space has."""
    kind: Kind
    """What happens here."""
    at: Point
    """[x, y] on the drawing, in any unit, with y downwards."""
    species: Annotated[Symbol | None, OMIT_NONE] = None
    """The region and rarity of the species found here. Yellow spaces have one, and red ones may."""
    name: Annotated[Name | None, OMIT_NONE] = None
    """The place's name, which is written beside it on the map."""

    def problems(self) -> Iterator[Problem]:
        if self.kind == "yellow" and not self.species:
            yield Problem('A yellow space needs a symbol. Add "species", such as "A1".')
        if self.species and self.kind not in ("yellow", "red"):
            yield Problem("Only yellow and red spaces have a symbol. Remove it.", ("species",))


class Board(Document):
    """Spaces joined by trails, with one village."""

    kind = "rivals/board"

    spaces: Annotated[tuple[Space, ...], Field(min_length=2, max_length=MOST_SPACES)]
    """The spaces."""
    trails: Annotated[
        tuple[tuple[Name, Name], ...],
        Field(max_length=MOST_SPACES * MOST_TRAILS_AT_A_SPACE // 2),
    ]
    """Pairs of ids. A trail can be walked both ways."""
    land: Annotated[Land | None, OMIT_NONE] = None
    """The coast, lakes and rivers. Without it, an island is drawn to suit the trails."""

    @property
    def onward(self) -> list[list[int]]:
        """For each space, the numbers of those that its trails lead to."""
        numbers = {space.id: number for number, space in enumerate(self.spaces)}
        onward: list[list[int]] = [[] for _ in self.spaces]
        for one, other in self.trails:
            onward[numbers[one]].append(numbers[other])
            onward[numbers[other]].append(numbers[one])
        return onward

    @property
    def usual_step(self) -> float:
        """The median length of a trail, which sets the scale that the board is drawn at."""
        return median(self._trail_lengths() or [1])

    def _trail_lengths(self) -> list[float]:
        at = {space.id: space.at for space in self.spaces}
        return [dist(at[one], at[other]) for one, other in self.trails]

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [number for number, space in enumerate(self.spaces) if space.kind in kinds]

    def landings(self, rolls: range) -> tuple[set[int], set[int]]:
        """The spaces that a pawn can come to rest on, and those that it can at least walk over."""
        onward, resting = self.onward, self.of_kind("village")
        rested, walked = set(resting), {(here, -1, 0) for here in resting}
        waiting = list(walked)

        def rest(*spaces: int) -> None:
            fresh = [(space, -1, 0) for space in spaces if space not in rested]
            rested.update(spaces)
            waiting.extend(fresh)

        while waiting:
            here, before, steps = waiting.pop()
            kind, ways = (
                self.spaces[here].kind,
                [there for there in onward[here] if there != before],
            )
            ends = steps and (kind in ("dead_end", "prison") or not ways)
            fallen_back = kind == "white" and any(self.spaces[w].kind == "skull" for w in ways)
            if kind != "skull" and (ends or steps in rolls or fallen_back):
                rest(here, *(self.of_kind(kind, DROP_OF[kind]) if kind in DROP_OF else ()))
            if not ends and steps < rolls[-1]:
                fresh = {(there, here, steps + 1) for there in ways} - walked
                walked |= fresh
                waiting += fresh
        return rested, {here for here, _, _ in walked} | rested

    def doubts(self) -> Iterator[Problem]:
        spaces, step = self.spaces, self.usual_step
        rightwards = sorted(range(len(spaces)), key=lambda number: spaces[number].at)
        for index, number in enumerate(rightwards):
            here = spaces[number]
            for there in (spaces[other] for other in rightwards[index + 1 :]):
                if there.at[0] - here.at[0] > _NEAREST * step:
                    break
                if dist(here.at, there.at) <= _NEAREST * step:
                    said = f"Two spaces ({quoted(here.id)} and {quoted(there.id)}) are printed on"
                    yield Problem(f"{said} top of each other. Move one.", ("spaces", number, "at"))
        middle = [median(space.at[axis] for space in spaces) for axis in (0, 1)]
        numbers = {space.id: number for number, space in enumerate(spaces)}
        for trail, length in zip(self.trails, self._trail_lengths(), strict=True):
            if length > _FARTHEST * step > 0:
                near, far = sorted(trail, key=lambda id: dist(spaces[numbers[id]].at, middle))
                said = f"A space ({quoted(far)}) lies {length / step:,.0f} usual steps from another"
                mend = "so the board is printed mostly as sea. Move it nearer."
                yield Problem(f"{said} ({quoted(near)}), {mend}", ("spaces", numbers[far], "at"))

    def problems(self) -> Iterator[Problem]:
        faults = [
            *id_problems([space.id for space in self.spaces], "spaces"),
            *self._trail_problems(),
        ]
        if (villages := len(self.of_kind("village"))) != 1:
            faults.append(Problem(f"The board has {villages} villages. Give it one.", ("spaces",)))
        yield from faults
        if faults:
            return
        onward = self.onward
        joined = distances(onward, self.of_kind("village"))
        for number, space in enumerate(self.spaces):
            name, place = quoted(space.id), ("spaces", number)
            if number not in joined:
                yield Problem(
                    f"No trail leads from the village to a space ({name}). Add one.",
                    place,
                    unfinished=True,
                )
            if len(onward[number]) > MOST_TRAILS_AT_A_SPACE:
                yield Problem(
                    f"A space ({name}) is past the limit of {MOST_TRAILS_AT_A_SPACE} trails."
                    " Remove some.",
                    place,
                )
            if space.kind in DROP_OF and len(self.of_kind(space.kind, DROP_OF[space.kind])) == 1:
                said = f"The {space.kind} station ({name}) leads nowhere."
                mend = f'Add another, or a place to get off ("{DROP_OF[space.kind]}").'
                yield Problem(
                    f"{said} {mend}",
                    place,
                    unfinished=True,
                )

    def _trail_problems(self) -> Iterator[Problem]:
        ids, seen = {space.id: None for space in self.spaces}, set()
        for number, trail in enumerate(self.trails):
            for end, id in enumerate(trail):
                if id not in ids:
                    yield Problem(
                        f"No space has the id {quoted(id)}. {suggestion(id, ids)}",
                        ("trails", number, end),
                    )
            if frozenset(trail) in seen or trail[0] == trail[1]:
                yield Problem(
                    "This trail is repeated, or ends where it starts. Remove it.",
                    ("trails", number),
                )
            seen.add(frozenset(trail))


def distances(
    onward: Sequence[Sequence[int]] | Mapping[int, Sequence[int]], starts: Sequence[int]
) -> dict[int, int]:
    """The steps from the nearest start to each space that can be reached, nearest first."""
    found, waiting = dict.fromkeys(starts, 0), list(starts)
    for here in waiting:
        for there in onward[here]:
            if there not in found:
                found[there] = found[here] + 1
                waiting.append(there)
    return found
