"""What goes into a printout."""

from dataclasses import dataclass
from typing import Literal, get_args

from designer.documents.problems import ContentError, ensure_known
from designer.explorers.model.vocabulary import MOST_PLAYERS, MOST_TILES

Contents = Literal["sheets", "expansion", "both", "add-on", "changes"]
Wish = Literal["easiest", "hardest", "typical"]
CardPlace = Literal["cards", "backs"]

MOST_MAPS = 200
BOX_TILES = 8
TILE_MM = (30, 600)


@dataclass(frozen=True, kw_only=True)
class Kit:
    """What goes into a printout. Rivals takes only `contents`, and a logbook's `seed`.

    Attributes:
        contents: "sheets" has a page for each player, "expansion" loose tiles and score boards, and
            "both" all of those. "add-on" is for owners of the box: loose tiles, and only the cards,
            tracks and rules that are new. "changes" is one slip with the rules that differ, for
            either game. "logbook" is for Rivals alone: sheets to write on replace the species
            cards.
        players: How many copies of each sheet or tile, from 1 to 4.
        maps: How many different maps the sheets show, up to 200.
        code: The set-up of the sheets, such as "3A-5D-1D-8B". Without one, the seed picks it.
        seed: Picks the maps, or shuffles a logbook. By default the pack's own, so that a reprint is
            the same.
        tile_mm: A tile's side in millimetres, from 30 to 600. By default 80, or up to 93 for large
            tiles.
        achievements: On "cards", or the first ones on the tiles' "backs".
        from_tile: With loose tiles alone, leaves out the pack's earlier ones.
        first_number: With loose tiles alone, the number on the first one printed.

    Raises:
        ContentError: For an unknown word, a number out of range, or choices that clash.
    """

    contents: Contents | Literal["logbook"] = "both"
    players: int = MOST_PLAYERS
    maps: int = 1
    code: str | None = None
    seed: int | None = None
    tile_mm: float | None = None
    achievements: CardPlace = "cards"
    from_tile: int = 1
    first_number: int | None = None

    @property
    def is_loose(self) -> bool:
        """Whether it has tiles and no sheets."""
        return self.contents in ("expansion", "add-on")

    @property
    def numbered_from(self) -> int:
        follows_the_box = self.contents == "add-on" and self.from_tile == 1
        return self.first_number or (BOX_TILES + 1 if follows_the_box else self.from_tile)

    def ensure_for_explorers(self) -> None:
        if self.contents == "logbook":
            raise ContentError(
                "Only Rivals has a logbook. For little to cut, print sheets (--kit sheets)."
            )

    def __post_init__(self) -> None:
        ensure_known(self.contents, (*get_args(Contents), "logbook"), "contents")
        ensure_known(self.achievements, get_args(CardPlace), "achievements")
        if not 1 <= self.players <= MOST_PLAYERS:
            raise ContentError(f"Print for 1 to {MOST_PLAYERS} players, not {self.players}.")
        if not 1 <= self.maps <= MOST_MAPS:
            raise ContentError(f"A booklet has 1 to {MOST_MAPS} maps, not {self.maps}.")
        if self.code and self.maps > 1:
            raise ContentError(
                "A set-up code gives one map. Leave it out, or print one map (--code, --maps)."
            )
        if self.tile_mm is not None and not TILE_MM[0] <= self.tile_mm <= TILE_MM[1]:
            raise ContentError(f"A tile's side must be from {TILE_MM[0]} to {TILE_MM[1]} mm.")
        for first in (self.from_tile, self.first_number):
            if first is not None and not 1 <= first <= MOST_TILES:
                raise ContentError(f"A tile's number is from 1 to {MOST_TILES}, not {first}.")
        if self.numbered_from * self.from_tile > 1 and not self.is_loose:
            raise ContentError(
                "Sheets need every tile, numbered from 1. Print loose tiles alone"
                " (--kit add-on or --kit expansion)."
            )
