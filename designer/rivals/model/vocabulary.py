"""The game's own words."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field

Transport = Literal["train", "airplane", "boat"]
Drop = Literal["rail", "parachute", "anchor"]
Kind = Literal[
    "white",
    "red",
    "yellow",
    "diamond",
    "patrol",
    "skull",
    "dead_end",
    "prison",
    "village",
    Transport,
    Drop,
]
Mishap = Literal["lose_card", "lose_turn", "go_to_prison", "go_to_village", "roll_again", "nothing"]
Effect = Literal[Mishap, "steal", "shield", Transport]
Talent = Literal[
    "finds_pairs", "never_robbed", "never_rests", "digs_twice", "sails_free", "makes_up_time"
]
Flaw = Literal[
    "finds_no_artifacts", "plays_fair", "fears_patrols", "dawdles", "never_flies", "drops_finds"
]
Symbol = Literal[
    "A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4", "C1", "C2", "C3", "C4", "D1", "D2", "D3", "D4"
]

KINDS: tuple[Kind, ...] = get_args(Kind)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
MISHAPS: tuple[Mishap, ...] = get_args(Mishap)
TALENTS: tuple[Talent, ...] = get_args(Talent)
FLAWS: tuple[Flaw, ...] = get_args(Flaw)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
DROP_OF: dict[Transport, Drop] = dict(zip(get_args(Transport), get_args(Drop), strict=True))
REGIONS = "ABCD"
RARITIES = 4

MOST_SPACES = 2_000
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MOST_TRAILS_AT_A_SPACE = 8
MOST_DICE, MOST_SIDES = 3, 12
MOST_ROUNDS = 1000

Dollars = Annotated[int, Field(ge=0, le=1_000_000)]


def nearest_symbol(region: str, rarity: int, symbols: Iterable[Symbol]) -> Symbol:
    """The one of these that stands in for a rarity that the region may lack."""
    own = sorted(symbol for symbol in symbols if symbol[0] == region)
    return min(own, key=lambda symbol: abs(int(symbol[1]) - rarity))
