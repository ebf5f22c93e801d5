"""A pack: tiles, achievement cards and rules that belong together."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from designer.documents import limits
from designer.documents.model import OMIT_NONE, Document, Name, Seed, id_problems
from designer.documents.problems import Problem, counted
from designer.explorers.model.achievements import Achievement, Achievements
from designer.explorers.model.brief import Brief
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.tile import Tile, set_problems
from designer.explorers.model.vocabulary import MOST_TILES
from designer.playtesting.effort import Effort


class Pack(Document):
    """An expansion: everything that is playtested and printed together."""

    kind = "explorers/pack"

    name: Name
    """The name printed on every page."""
    tiles: Annotated[tuple[Tile, ...], Field(min_length=1, max_length=MOST_TILES)]
    """The tiles. Each one's village bears its number in this list, from 1."""
    achievements: Annotated[tuple[Achievement, ...], Field(max_length=limits.CARDS)] = ()
    """The achievement cards."""
    rules: Rules = Rules()
    """The settings that differ from the basic game."""
    brief: Annotated[Brief | None, OMIT_NONE] = None
    """The brief that the pack was generated from. Playtests take their targets from it."""
    seed: Annotated[Seed | None, OMIT_NONE] = None
    """The seed that the pack was generated from."""
    effort: Annotated[Effort | None, OMIT_NONE] = None
    """The effort that the pack was generated with."""

    @property
    def contents(self) -> str:
        cards = counted(len(self.achievements), "achievement card")
        return f"{counted(len(self.tiles), 'tile')} and {cards}"

    @property
    def parts(self) -> dict[str, Document]:
        tiles = {f"tile:{tile.id}": tile for tile in self.tiles}
        return {**tiles, "achievements": Achievements(cards=self.achievements), "rules": self.rules}

    def problems(self) -> Iterator[Problem]:
        yield from set_problems(self.tiles)
        yield from id_problems([card.id for card in self.achievements], "achievements")
        yield from layout_problems(self.tiles, self.rules.layout)
        if len(self.achievements) < (dealt := self.rules.achievements.count):
            message = f"The rules deal {counted(dealt, 'achievement card')}, and the pack has"
            mend = 'Add cards, or lower "achievements.count" in the rules.'
            message = f"{message} {len(self.achievements)}. {mend}"
            yield Problem(message, ("achievements",), unfinished=True)


def layout_problems(tiles: Sequence[Tile], layout: Layout) -> Iterator[Problem]:
    """What keeps these tiles from always making a map of this layout."""
    laid = layout.tiles
    bare = sum(not tile.villages for tile in tiles)
    if len(tiles) < laid:
        message = f"A game lays {laid} tiles, and the pack has {len(tiles)}."
        mend = 'Add tiles, or set a smaller "layout" in the rules.'
        yield Problem(f"{message} {mend}", ("tiles",), unfinished=True)
    elif bare >= laid:
        message = f"With {counted(bare, 'tile')} that have no village, a map may have no start."
        mend = f"Put a V on at least {bare - laid + 1} of them."
        yield Problem(f"{message} {mend}", ("tiles",), unfinished=True)
