"""What a user asks to have generated, and what counts as balanced."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name
from designer.documents.problems import Problem
from designer.rivals.model import timing
from designer.rivals.model.cards import twin_doubts
from designer.rivals.model.rules import Rules
from designer.rivals.model.species_list import MOST_SPECIES, ListedSpecies

Percent = Annotated[float, Field(ge=0, le=100)]
Level = Literal["low", "normal", "high"]
Regions = Annotated[tuple[Name, ...], Field(min_length=4, max_length=4)]

USUAL_PLAYERS = 4
SHORTEST, LONGEST = 10, 60  # In rounds.
REGION_NAMES = ("Emerald Forest", "Golden Plains", "Misty Heights", "Coral Marsh")


class Targets(Model):
    """The targets of a playtest, in percent."""

    finished: Percent = 99.9
    """The fewest games that end with a winner, at each number of players."""
    length: Percent = 15
    """How far the median length may lie from the brief's."""
    character_fairness: Percent = 2
    """How far a character's share of wins may lie from an even share."""
    seat_fairness: Percent = 1.5
    """How far a seat's share of wins may lie from an even share, with the head starts."""
    region_share: tuple[Percent, Percent] = (20, 30)
    """Each region's share of the species value banked: [least, most]."""
    card_use: Percent = 20
    """The fewest games in which each transport, and each kind of action card, is used."""
    ticket_share: Percent = 25
    """The most of the action and bad-luck stack that may be tickets."""
    greedy_over_random: Percent = 90
    """The least that the greedy bot wins against the random one."""


class Brief(Document):
    """What to generate. Every key is optional."""

    kind = "rivals/brief"

    name: Name = "The Unmapped Isle"
    """The game's name."""
    size: Literal["small", "medium", "large"] = "medium"
    """About 75, 150 or 250 spaces."""
    length: Annotated[int, Field(ge=SHORTEST, le=LONGEST)] = 25
    """The median number of rounds with four players."""
    minutes: Annotated[Annotated[int, Field(ge=1, le=600)] | None, OMIT_NONE] = None
    """How long four players should take, by our estimate. It takes the place of the length."""
    danger: Level = "normal"
    """How many skulls, patrols and bad-luck cards there are."""
    meanness: Level = "normal"
    """How many action cards hurt a rival."""
    regions: Regions = REGION_NAMES
    """The names of regions A to D: a forest, plains, mountains and a marsh."""
    characters: Annotated[tuple[Name, ...], Field(min_length=6, max_length=6)] = (
        "The Zoologist",
        "The Diplomat",
        "The Doctor",
        "The Mountaineer",
        "The Boatwright",
        "The Navigator",
    )
    """The names of the six characters."""
    species: Annotated[tuple[ListedSpecies, ...], Field(max_length=MOST_SPECIES), OMIT_EMPTY] = ()
    """Your own species, to build the box around. With none, designer chooses the animals."""
    rules: Rules = Rules()
    """The rules that the game is balanced for and printed with."""
    targets: Targets = Targets()
    """What counts as balanced."""

    @property
    def rules_in_play(self) -> Rules:
        return self.rules

    @property
    def rounds(self) -> int:
        """The length that is asked for, in either way."""
        if not self.minutes:
            return self.length
        return round(timing.turns_in(self.rules, self.minutes) / USUAL_PLAYERS)

    def problems(self) -> Iterator[Problem]:
        if not SHORTEST <= self.rounds <= LONGEST:
            least, most = (
                timing.minutes(self.rules, USUAL_PLAYERS * n) for n in (SHORTEST, LONGEST)
            )
            message = (
                f"At this pace, {USUAL_PLAYERS} players take {ceil(least)} to {int(most)} minutes."
            )
            yield Problem(f"{message} Ask for a time in that range.", ("minutes",))

    def doubts(self) -> Iterator[Problem]:
        return twin_doubts(self.characters)
