"""What one player may see: the same plain data for a person's page and for a bot in Python."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import cast

from designer.rivals.engine.choices import RivalsChoice
from designer.rivals.engine.moments import Moment
from designer.rivals.engine.state import ARTIFACTS
from designer.rivals.model.board import Space, distances
from designer.rivals.model.cards import Action, Artifact, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import SYMBOLS, Symbol


@dataclass(frozen=True)
class Player:
    character: Character
    at: Space
    banked: int  # Dollars, with any head start and purse.
    carried: tuple[Artifact, ...]  # The newest last.
    safe: tuple[Artifact, ...]
    lost_turns: int
    hand_size: int
    hand: tuple[Action, ...] | None  # None if it is hidden.

    @property
    def total(self) -> int:
        return self.banked + sum(card.value for card in self.carried)


@dataclass(frozen=True)
class RivalsView:
    """A game of Rivals as one player sees it. It holds no face-down card, and no roll to come.

    Attributes:
        pack: The board, the rules, and what cards the box has.
        seat: Whose view it is, from 0. None for an onlooker.
        round: From 1.
        players: By seat. Each has a `character`, is `at` a space, has dollars `banked` and a
            `total`, finds `carried` and `safe`, `lost_turns`, a `hand_size`, and a `hand` that is
            None if it is hidden.
        stacks: The species that are left of each symbol, the next first.
        artifacts_left: How many lie face down.
        dice: What each die shows. Empty before the roll.
        choices: What this player may do now. Empty while another moves.
        random: Chance for a bot, which the playtest's seed repeats.
    """

    pack: Pack = field(repr=False)
    seat: int | None
    round: int
    players: tuple[Player, ...]
    stacks: Mapping[Symbol, tuple[Species, ...]]
    artifacts_left: int
    dice: tuple[int, ...] = ()
    choices: tuple[RivalsChoice, ...] = ()
    random: Random = field(default_factory=Random, compare=False, repr=False)

    @property
    def me(self) -> Player:
        assert self.seat is not None, "An onlooker has no seat."
        return self.players[self.seat]

    @cached_property
    def steps_home(self) -> Mapping[str, int]:
        """The fewest steps to the village, by each space's id."""
        board = self.pack.board
        steps = distances(board.onward, board.of_kind("village"))
        return {board.spaces[number].id: count for number, count in steps.items()}


def observe(pack: Pack, now: Moment, seat: int | None, open_hands: bool = False) -> RivalsView:
    """With no dice and no choices. `open_hands` shows every hand, whatever the rules say."""
    finds, shows_all = pack.finds, open_hands or pack.rules.open_hands
    players = tuple(
        Player(
            pack.characters[own.character],
            pack.board.spaces[own.at],
            own.banked,
            tuple(finds[card] for card in own.carried),
            tuple(finds[card] for card in own.safe),
            own.lost_turns,
            len(own.hand),
            tuple(pack.actions[card] for card in own.hand) if shows_all or n == seat else None,
        )
        for n, own in enumerate(now.seats)
    )
    stacks = {
        symbol: tuple(cast(Species, finds[card]) for card in reversed(pile))
        for symbol, pile in zip(SYMBOLS, now.piles, strict=False)
    }
    round_ = min(now.round_, pack.rules.most_rounds)
    return RivalsView(pack, seat, round_, players, stacks, len(now.piles[ARTIFACTS]))
