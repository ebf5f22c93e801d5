"""Every setting of the game. Sides A and B of a scoring part are presets of these."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, Settings
from designer.documents.problems import Problem
from designer.explorers.model.vocabulary import (
    LARGEST_DECK,
    LONGEST_LAYOUT,
    MOST_PLAYERS,
    MOST_ROUNDS,
    PROVISIONS,
    TERRAINS,
    Points,
    Provision,
    Terrain,
)

LONGEST_GEM_TRACK = 60
LONGEST_PROVISION_COLUMN = 9
MOST_ACHIEVEMENTS = 3

Count = Annotated[int, Field(ge=0, le=20)]
Side = Annotated[tuple[Terrain, ...], Field(min_length=1, max_length=len(TERRAINS))]
ExplorationCard = Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
_EACH_PLACE = Field(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)
_EXPERT_KINDS = (None, *PROVISIONS)
_DECK: tuple[ExplorationCard, ...] = (
    *(((one,), (other,)) for one, other in combinations(TERRAINS, 2)),
    (("water", "mountain"), ("prairie", "desert")),
    (("desert", "water"), ("prairie", "mountain")),
)


class Layout(Model):
    """How the tiles drawn from a pack are laid."""

    rows: Annotated[int, Field(ge=1, le=LONGEST_LAYOUT)] = 2
    """Tiles from top to bottom."""
    columns: Annotated[int, Field(ge=1, le=LONGEST_LAYOUT)] = 2
    """Tiles from left to right."""

    @property
    def tiles(self) -> int:
        return self.rows * self.columns


class Crosses(Model):
    """How many crosses a player may place."""

    opening: Count = 3
    """Before the first card, on one terrain."""
    active: Count = 3
    """For the active player, in a turn with none, and solo on the facing side."""
    same_side: Count = 2
    """For others on the active player's side, and solo on the far side."""
    other_side: Count = 3
    """For others on the side that the active player left."""
    scroll: Count = 4
    """For a scroll, instead of the card's."""


class Temples(Model):
    """The four places of each temple's track, by order of arrival."""

    points: Annotated[tuple[Points, ...], _EACH_PLACE] = (12, 10, 8, 6)
    """The points of each place."""
    bonus_crosses: Annotated[tuple[Count, ...], _EACH_PLACE] = (0, 0, 0, 0)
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
        kinds = self.kinds or _EXPERT_KINDS
        kind = kinds[round_ % len(kinds)]
        return (kind,) * len(self.points) if kind else ()

    def problems(self) -> Iterator[Problem]:
        if self.collect == "different" and len(self.points) != len(PROVISIONS):
            message = 'Give three numbers, for 1, 2 and 3 kinds, or set "collect" to "named".'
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


class AchievementRules(Model):
    """How achievement cards come into play."""

    count: Annotated[int, Field(ge=0, le=MOST_ACHIEVEMENTS)] = 0
    """Cards in play for each player."""
    deal: Literal["shared", "personal"] = "shared"
    """The same cards for all, or each player's own."""

    def needed(self, players: int) -> int:
        return self.count * (players if self.deal == "personal" else 1)


def _sides(expert: Model) -> BeforeValidator:
    """Lets "A" and "B" stand for a part's basic and expert settings."""
    part = type(expert)
    presets = {"A": part().model_dump(), "B": expert.model_dump()}
    return BeforeValidator(
        lambda value: presets.get(value, value) if isinstance(value, str) else value,
        json_schema_input_type=Literal["A", "B"] | part,
    )


class Rules(Settings):
    """Any of the game's settings. The rest keep their defaults."""

    kind = "explorers/rules"

    layout: Layout = Layout()
    """How the tiles drawn from a pack are laid. A map has its own layout."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 4
    """How often the deck is shuffled and played."""
    deck: Annotated[tuple[ExplorationCard, ...], Field(min_length=1, max_length=LARGEST_DECK)] = (
        _DECK
    )
    """The exploration cards. Each has two sides, and each side lists its terrains."""
    discarded: Annotated[int, Field(ge=0, lt=LARGEST_DECK)] = 1
    """Cards set aside unseen in each round."""
    crosses: Crosses = Crosses()
    """How many crosses a player may place."""
    scroll_terrain: Literal["any", "not_shown"] = "any"
    """Whether a scroll may name any terrain, or only one that is not on the card."""
    repeat_provision: Literal["wasted", "forbidden"] = "wasted"
    """Whether a provision that would mark nothing may be crossed."""
    temples: Annotated[Temples, _sides(Temples(points=(8,) * 4, bonus_crosses=(4, 3, 2, 1)))] = (
        Temples()
    )
    """Temple scoring: "A", "B" or its settings."""
    provisions: Annotated[
        Provisions, _sides(Provisions(collect="named", kinds=_EXPERT_KINDS, points=(1, 4, 9, 16)))
    ] = Provisions()
    """Provision scoring: "A", "B" or its settings."""
    gems: Annotated[Gems, _sides(Gems(track=(-3, -2, -1, *[1] * 5, *[2] * 5, *[3] * 3)))] = Gems()
    """Gem scoring: "A", "B" or its settings."""
    villages: Annotated[Villages, _sides(Villages(score="worst", points=(12, 18, 26, 40)))] = (
        Villages()
    )
    """Village scoring: "A", "B" or its settings."""
    achievements: AchievementRules = AchievementRules()
    """How achievement cards come into play."""
    head_start: Annotated[Count, OMIT_EMPTY] = 0
    """A house rule: points that the last seat, who waits longest to be active, adds to their
    total when the winner is decided."""

    @property
    def turns(self) -> int:
        """Turns in a round."""
        return len(self.deck) - self.discarded

    def problems(self) -> Iterator[Problem]:
        if self.turns < 1:
            message = f"No card would be left to play. Discard {len(self.deck) - 1} or fewer."
            yield Problem(message, ("discarded",), unfinished=True)


def open_places(players: int) -> tuple[int, ...]:
    """The places of a temple track that are not struck before play."""
    return {2: (0, 2), 3: (0, 2, 3)}.get(players, tuple(range(MOST_PLAYERS)))
