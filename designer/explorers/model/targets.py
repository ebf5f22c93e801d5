"""What counts as balanced. docs/balance.md explains each measure."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from designer.documents.model import Model
from designer.documents.problems import Problem
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.vocabulary import BOX_TERRAINS

Percent = Annotated[float, Field(ge=0, le=100)]
Band = tuple[Percent, Percent]

Difficulty = Literal["easy", "normal", "hard"] | Annotated[float, Field(ge=1, le=9999)]

_EVEN_USE, _EVEN_USE_WITH_ELEMENTS = (21, 29), (20, 30)


class Targets(Model):
    """The targets of a playtest, in percent unless they say points."""

    tile_spread: Percent = 1
    """The most that tiles' effects may differ, as a share of the mean score, with two players."""
    tile_spread_other_counts: Percent = 2
    """The same with 1, 3 and 4 players."""
    tile_spread_planner: Percent = 2.5
    """The same for the planner bot."""
    tile_spread_newcomer: Percent = 1.5
    """The same for a newcomer bot that plays solo."""
    card_spread: Annotated[float, Field(ge=0, le=999)] = 2
    """The most points by which cards' worths may differ."""
    card_worth: Annotated[float, Field(ge=0, le=99)] = 3
    """The fewest points that a card may be worth."""
    card_tension: Band = (15, 85)
    """How often a bot that pursues a card earns its top reward: [least, most]."""
    card_reach: Percent = 40
    """The least that a casual player earns some reward from a card."""
    hard_counts: Annotated[int, Field(ge=0, le=999)] = 2
    """The most cards that ask a player to count more than 12 things."""
    seat_fairness: Percent = 1.5
    """How far a seat's share of wins may lie from an even share, with the head starts."""
    seat_fairness_on_a_map: Percent = 2
    """The same on one map, with its own head starts."""
    terrain_use: Band = _EVEN_USE
    """Each terrain's share of the crosses: [least, most]. With more than four terrains on the
    cards, it shrinks in proportion."""
    uneven_terrain_use: Percent = 15
    """Each terrain's least share of the crosses, on one map or with uneven terrain."""
    blocked_turns: Percent = 5
    """The most moves in which no side of the card takes all the player's crosses."""
    part_share: Band = (10, 40)
    """Each scoring part's share of the points: [least, most]."""
    one_sided_wins: Percent = 55
    """The most that a bot may win by ignoring one scoring part, or by chasing it alone."""
    greedy_over_random: Percent = 99
    """The least that the greedy bot wins against the random one."""
    planner_over_greedy: Percent = 65
    """The least that the planner bot wins against the greedy one."""
    clones: Percent = 1
    """The most four-player games in which two bots end with the same crosses."""
    variety: Percent = 40
    """The fewest spaces whose terrain differs between any two tiles, however they are turned."""
    open_setups: Percent = 100
    """The fewest set-ups whose start allows a full opening on two terrains."""

    ignoring_wins: Percent = 46
    """The most that a bot may win by playing as if a new object or scoring did nothing."""
    new_terrain_use: Percent = 3
    """A new passable terrain's least share of the crosses."""
    new_object_use: Band = (15, 85)
    """The share of a new object's spaces that a player crosses: [least, most]."""
    hazard_use: Band = (2, 50)
    """The same for an object that only hurts."""
    chasing_wins: Percent = 50
    """The most that a bot may win by chasing one element alone."""
    extras_share: Percent = 30
    """The largest share of the points that may come from elements."""

    map_score: Percent = 4
    """How far one map's mean score may lie from what its difficulty asks for."""
    temple_visits: Percent = 50
    """How often a player reaches the least-visited temple of one map, at the least."""
    lonely_objects: Annotated[int, Field(ge=0, le=999)] = 3
    """The most objects that under 5% of players cross, on a map of 256 spaces."""
    beaten_track: Annotated[int, Field(ge=0, le=999)] = 55
    """The most spaces that over 90% of players cross, on a map of 256 spaces."""

    def terrain_band(self, catalogue: Catalogue, uneven: bool) -> Band:
        """For each terrain that cards show. With elements, within a fifth of an even share."""
        scale = len(BOX_TERRAINS) / len(catalogue.card_terrains)
        least, most = (self.uneven_terrain_use, 100) if uneven else self.terrain_use
        if catalogue.has_elements and (least, most) == _EVEN_USE:
            least, most = _EVEN_USE_WITH_ELEMENTS
        return round(least * scale, 1), 100 if uneven else round(most * scale, 1)

    def problems(self) -> Iterator[Problem]:
        for name, target in self:
            if isinstance(target, tuple) and target[0] > target[1]:
                yield Problem("The least is above the most. Swap them.", (name,))
