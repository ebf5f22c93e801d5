"""What each size of board means."""

from dataclasses import dataclass

from designer.rivals.model.vocabulary import DROP_OF, Symbol, Transport


@dataclass(frozen=True)
class Size:
    pages: tuple[int, int]  # Across and down.
    landmarks: int  # In each region, about three steps apart.
    off_centre: float  # Where the village lies, from the island's middle (0) to its end (1).
    walk: float  # The millimetres wished for from the village to the farthest landmark.
    lines: tuple[Transport, ...]
    left_out: tuple[Symbol, ...] = ()  # With finds at every step, a game would need more cards.


SIZES = {
    "small": Size((2, 1), 6, 0.1, 0, (), ("A2", "B3", "C2", "D3")),
    "medium": Size((2, 2), 12, 0.62, 600, tuple(DROP_OF)),
    "large": Size((3, 2), 20, 0.35, 680, tuple(DROP_OF)),
}
