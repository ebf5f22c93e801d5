"""How a job is to be printed."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from designer.documents.problems import ContentError, ensure_known, listed, quoted
from designer.documents.translations import SOURCE, file_of

if TYPE_CHECKING:
    from designer.printing.skin import Skin

Paper = Literal["a4", "letter", "a3", "legal"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Style = Literal["colour", "ink-saver", "black-and-white"]

PAPERS: dict[Paper, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
}
BLACK, WHITE = "#000000", "#ffffff"
POKER_CARD = (63.5, 88.9)
CARD_SIZES = {
    "poker": POKER_CARD,
    "bridge": (57.2, 88.9),
    "mini": (44.0, 68.0),
    "mini-us": (41.0, 63.0),
}
CARD_MM = (30, 200)
MOST_BLEED = 5
MOST_OFFSET = 5


@dataclass(frozen=True, kw_only=True)
class Printer:
    """The paper, what the printer can do with it, and the look. Lengths are in millimetres.

    Attributes:
        paper: "a4", "letter", "a3" or "legal".
        style: "colour", "ink-saver" or "black-and-white".
        backs: "none"; "long-edge" or "short-edge" for duplex; or "fold", beside the fronts.
        offset: Moves duplex backs right and down, by up to 5 either way.
        test_page: Adds a duplex sheet to read that offset from.
        bleed: Up to 5. Above 0, each piece gets a page of its own, for a print shop.
        large_sheets: Whether a piece too large for the paper gets a sheet of its own size.
        font: A TrueType file, for scripts other than Latin, Greek and Cyrillic.
        card_size: Such as "poker", "mini" or "70x120". By default the game's.
        language: A code such as "de", or a .po file. By default the skin's.
        skin: A ready one's name, a file or a `Skin`. By default the content's own, or classic.
        cover: Whether the printout starts with a cover.

    Raises:
        ContentError: For an unknown word, a number out of range, or an offset or a test page
            without duplex.
    """

    paper: Paper = "a4"
    style: Style = "colour"
    backs: Backs = "none"
    offset: tuple[float, float] = (0, 0)
    test_page: bool = False
    bleed: float = 0
    large_sheets: bool = False
    font: Path | None = None
    card_size: str | None = None
    language: str | PathLike[str] | None = None
    skin: "str | PathLike[str] | Skin | None" = None
    cover: bool = True

    def __post_init__(self) -> None:
        ensure_known(self.paper, get_args(Paper), "paper")
        ensure_known(self.style, get_args(Style), "style")
        ensure_known(self.backs, get_args(Backs), "backs")
        _card_mm(self.card_size)
        file_of(self.language or SOURCE)
        if not 0 <= self.bleed <= MOST_BLEED:
            raise ContentError(f"The bleed must be from 0 to {MOST_BLEED} mm.")
        if not all(abs(shift) <= MOST_OFFSET for shift in self.offset):
            raise ContentError(f"The offset must be from -{MOST_OFFSET} to {MOST_OFFSET} mm.")
        if (self.test_page or any(self.offset)) and not self.duplex:
            raise ContentError(
                "An offset and its test page need two sides (--backs long-edge or short-edge)."
            )

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def card(self) -> tuple[float, float]:
        """A card's width and height."""
        return _card_mm(self.card_size)


def _card_mm(size: str | None) -> tuple[float, float]:
    if size is None:
        return POKER_CARD
    typed, side = size.strip().casefold(), r"(\d{1,3}(?:[.,]\d+)?)\s*(?:mm)?"
    if typed in CARD_SIZES:
        return CARD_SIZES[typed]
    if not (found := re.fullmatch(rf"{side}\s*(?:[x×*]|by)\s*{side}", typed)):
        mend = f"Use {listed(CARD_SIZES, 'or')}, or millimetres such as 70x120."
        raise ContentError(f"{quoted(size)} is not a size of card. {mend}")
    width, height = sorted(float(own.replace(",", ".")) for own in found.groups())
    if width < CARD_MM[0] or height > CARD_MM[1]:
        raise ContentError(f"A card's sides must be from {CARD_MM[0]} to {CARD_MM[1]} mm.")
    return width, height
