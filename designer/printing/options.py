"""How a job is to be printed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from designer.documents.problems import ContentError, ensure_known

Paper = Literal["a4", "letter"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Style = Literal["colour", "ink-saver", "black-and-white"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
BLACK, WHITE = "#000000", "#ffffff"
POKER_CARD = (63.5, 88.9)
MOST_BLEED = 5
MOST_OFFSET = 5


@dataclass(frozen=True, kw_only=True)
class Printer:
    """The paper, and what the printer can do with it. Lengths are in millimetres."""

    paper: Paper = "a4"
    style: Style = "colour"
    backs: Backs = "none"
    offset: tuple[float, float] = (0, 0)  # Moves the backs right and down.
    test_page: bool = False
    bleed: float = 0  # Above 0, each piece gets a page of its own, for a print shop.
    large_sheets: bool = False  # A piece too large for the paper gets a sheet of its own size.
    font: Path | None = None

    def __post_init__(self) -> None:
        ensure_known(self.paper, get_args(Paper), "paper")
        ensure_known(self.style, get_args(Style), "style")
        ensure_known(self.backs, get_args(Backs), "backs")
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
