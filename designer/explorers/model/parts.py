"""The settings of the box's four scoring parts."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from designer.documents.model import OMIT_NONE, Model
from designer.documents.problems import Problem
from designer.explorers.model.vocabulary import (
    EACH_PLACE,
    MOST_PLAYERS,
    MOST_ROUNDS,
    PROVISIONS,
    Count,
    Points,
    Provision,
)

LONGEST_GEM_TRACK = 60
LONGEST_PROVISION_COLUMN = 9
EXPERT_KINDS = (None, *PROVISIONS)


class Temples(Model):
    """The four places of each temple's track, by order of arrival."""

    points: Annotated[tuple[Points, ...], EACH_PLACE] = (12, 10, 8, 6)
    """The points of each place."""
    bonus_crosses: Annotated[tuple[Count, ...], EACH_PLACE] = (0, 0, 0, 0)
    """The bonus crosses of each place."""


class Provisions(Model):
    """What a round's provisions score at its end."""

    collect: Literal["different", "named"] = "different"
    """One of each kind in every round, or several of the kind named for the round."""
    kinds: Annotated[
        Annotated[tuple[Provision | None, ...], Field(min_length=1, max_length=MOST_ROUNDS)] | None,
        OMIT_NONE,
    ] = None
    """With "named": each round's kind, or null for none. The list repeats in longer games."""
    points: Annotated[
        tuple[Points, ...], Field(min_length=1, max_length=LONGEST_PROVISION_COLUMN)
    ] = (2, 5, 10)
    """The points for 1, 2, 3 and more boxes marked in a round."""

    def column(self, round_: int) -> tuple[Provision, ...]:
        """The boxes of a round's column, counting rounds from 0."""
        if self.collect == "different":
            return PROVISIONS
        kinds = self.kinds or EXPERT_KINDS
        kind = kinds[round_ % len(kinds)]
        return (kind,) * len(self.points) if kind else ()

    def problems(self) -> Iterator[Problem]:
        if self.collect == "different" and len(self.points) != len(PROVISIONS):
            message = 'Give three numbers, for 1, 2 and 3 kinds, or collect named kinds ("named").'
            yield Problem(
                f"There are three different kinds. {message}", ("points",), unfinished=True
            )


class Gems(Model):
    """What gems score at each round's end."""

    track: Annotated[tuple[Points, ...], Field(min_length=1, max_length=LONGEST_GEM_TRACK)] = (
        1,
    ) * 16
    """The boxes in order. Negative ones count while open, positive ones once marked."""

    def score(self, marked: int) -> int:
        gained = sum(box for box in self.track[:marked] if box > 0)
        return gained + sum(box for box in self.track[marked:] if box < 0)


class Villages(Model):
    """What villages score at the game's end."""

    score: Literal["each", "worst"] = "each"
    """Every village, or only the one with the fewest crossed neighbours."""
    points: Annotated[tuple[Points, ...], Field(min_length=4, max_length=4)] = (3, 5, 7, 10)
    """The points for 1 to 4 crossed neighbours."""


def open_places(players: int) -> tuple[int, ...]:
    """The places of a temple's track that are not struck before play."""
    return {2: (0, 2), 3: (0, 2, 3)}.get(players, tuple(range(MOST_PLAYERS)))
