"""One whole recorded game."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, id_problems
from designer.documents.problems import Place, Problem, counted
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.elements import NO_ELEMENTS, OwnElements, WithElements
from designer.explorers.model.map import Map
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.vocabulary import (
    LARGEST_DECK,
    LONGEST_SIDE,
    MOST_PLAYERS,
    MOST_ROUNDS,
    CardTerrain,
    Position,
)

Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
SideNumber = Annotated[int, Field(ge=0, le=1)]
_UP_TO_EVERY_SPACE = Field(max_length=LONGEST_SIDE**2)
_UP_TO_EVERY_SEAT = Field(max_length=MOST_PLAYERS)


class DealtAchievement(Achievement):
    """An achievement card in play."""

    owner: Annotated[Seat | None, OMIT_NONE] = None
    """The seat that a personal card belongs to."""


class Bonus(Model):
    """The bonus crosses of one temple, or of one object with a bonus."""

    terrain: CardTerrain
    """The terrain chosen."""
    crosses: Annotated[tuple[Position, ...], _UP_TO_EVERY_SPACE] = ()
    """[row, column] from 0, in the order placed."""


class Move(Model):
    """What one player did in one turn."""

    side: Annotated[SideNumber | None, OMIT_NONE] = None
    """The side of the card that the player took."""
    scroll: Annotated[CardTerrain | None, OMIT_NONE] = None
    """The terrain that the player spent a scroll on."""
    terrain: Annotated[CardTerrain | None, OMIT_NONE] = None
    """The terrain of the player's opening."""
    crosses: Annotated[tuple[Position, ...], _UP_TO_EVERY_SPACE] = ()
    """[row, column] from 0, in the order placed, rides' included and revealed spaces left out."""
    bonus: Annotated[tuple[Bonus, ...], _UP_TO_EVERY_SPACE, OMIT_EMPTY] = ()
    """The bonus crosses of each temple and each object with a bonus, in the order crossed."""

    @property
    def placed(self) -> list[Position]:
        """Every cross, bonuses included."""
        return [*self.crosses, *(at for bonus in self.bonus for at in bonus.crosses)]

    @property
    def choice(self) -> int | CardTerrain | None:
        """The side, or the terrain that was named."""
        return self.terrain or self.scroll or self.side

    @property
    def choices(self) -> list[str]:
        return [key for key in ("side", "scroll", "terrain") if getattr(self, key) is not None]


class Turn(Model):
    """One card, and everyone's moves."""

    card: Annotated[int, Field(ge=0, lt=LARGEST_DECK)]
    """The card's index in the deck, from 0."""
    side: SideNumber | None = None
    """The active player's pick; solo, the side facing the player; null with no active player."""
    moves: Annotated[tuple[Move, ...], _UP_TO_EVERY_SEAT]
    """A move for each seat."""


class Score(Model):
    """One player's points."""

    provisions: int
    """Points from provisions."""
    gems: int
    """Points from gems."""
    temples: int
    """Points from temples."""
    villages: int
    """Points from villages."""
    achievements: int
    """Points from achievement cards."""
    extras: Annotated[int | None, OMIT_NONE] = None
    """Points from new objects and scorings, where there are elements."""
    total: int
    """All points."""


class Result(Model):
    """How a game ended."""

    scores: Annotated[tuple[Score, ...], _UP_TO_EVERY_SEAT]
    """Each seat's points."""
    winners: Annotated[tuple[Seat, ...], _UP_TO_EVERY_SEAT]
    """The seats that won, from 0."""


class Replay(WithElements):
    """One whole game, move by move."""

    kind = "explorers/replay"
    is_whole_game = True

    elements: OwnElements = NO_ELEMENTS
    """The new terrains, objects and scorings played with."""
    rules: Rules = Rules()
    """The rules played by."""
    map: Map
    """The map, with its start."""
    players: Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
    """How many played."""
    achievements: Annotated[
        tuple[DealtAchievement, ...], Field(max_length=MOST_ACHIEVEMENTS * MOST_PLAYERS)
    ] = ()
    """The cards in play."""
    opening: Annotated[tuple[Move, ...], _UP_TO_EVERY_SEAT]
    """A move for each seat."""
    rounds: Annotated[
        tuple[Annotated[tuple[Turn, ...], Field(max_length=LARGEST_DECK)], ...],
        Field(max_length=MOST_ROUNDS),
    ]
    """Each round's turns."""
    result: Annotated[Result | None, OMIT_NONE] = None
    """The result as recorded. The referee works it out afresh."""

    @property
    def rules_in_play(self) -> Rules:
        return self.map.fitted(self.rules.holding(self.elements))

    def problems(self) -> Iterator[Problem]:
        if self.map.achievements or self.map.rules:
            message = "A replay holds its rules and cards at the top level. Move them there."
            yield Problem(message, ("map",))
        sound = not any(any(part.problems()) for part in (*self.map.tiles, self.map))
        if sound and self.map.start is None and len(self.map.starts) > 1:
            yield Problem('Several villages are nearest the centre. Name the "start".', ("map",))
        yield from self._achievement_problems()
        yield from self._move_problems(self.opening, ("opening",), ["terrain"])
        yield from _length(self.rounds, self.rules.rounds, "round", ("rounds",))
        for number, turns in enumerate(self.rounds):
            yield from _length(turns, self.rules.turns, "turn", ("rounds", number))
            for index, turn in enumerate(turns):
                place = ("rounds", number, index)
                yield from self._move_problems(turn.moves, (*place, "moves"), ["side", "scroll"])

    def _move_problems(
        self, moves: tuple[Move, ...], place: Place, keys: list[str]
    ) -> Iterator[Problem]:
        yield from _length(moves, self.players, "move", place)
        for seat, move in enumerate(moves):
            if move.choices not in ([key] for key in keys):
                wanted = " or ".join(f'"{key}"' for key in keys)
                yield Problem(f"Give this move just one choice: {wanted}.", (*place, seat))

    def _achievement_problems(self) -> Iterator[Problem]:
        yield from id_problems([card.id for card in self.achievements], "achievements")
        for index, card in enumerate(self.achievements):
            if lack := self.map.lacks_for(card.measure):
                message = f"This card needs {lack}, so it is not dealt on this map. Take it out."
                yield Problem(message, ("achievements", index))
        dealt = self.rules.achievements
        owners = range(self.players) if dealt.deal == "personal" else [None]
        if Counter(card.owner for card in self.achievements) != Counter([*owners] * dealt.count):
            whose = (
                'for each seat, as its "owner"' if dealt.deal == "personal" else 'with no "owner"'
            )
            message = f"The rules deal {counted(dealt.count, 'card')} {whose}."
            yield Problem(f"{message} List those, or change the rules.", ("achievements",))


def _length(items: tuple[object, ...], wanted: int, noun: str, place: Place) -> Iterator[Problem]:
    if len(items) != wanted:
        yield Problem(f"This has {counted(len(items), noun)}. Give it {wanted}.", place)
