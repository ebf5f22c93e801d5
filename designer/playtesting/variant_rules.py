"""What the rules of any game hold besides their settings, so that a variant can be shared."""

from typing import Annotated, ClassVar

from pydantic import Field

from designer.documents.model import OMIT_NONE, Name, Settings, omit

LONGEST_NOTES = 1_500
FASTEST_PACE, SLOWEST_PACE = 0.2, 5.0
LABELS = ("name", "notes", "table_pace")
"""The keys that change nothing in play."""


class VariantRules(Settings):
    """Rules that can have a name."""

    # The keys that have no bearing on what a card is worth.
    beside_the_cards: ClassVar[tuple[str, ...]] = (*LABELS, "head_start", "head_starts")

    name: Annotated[Name | None, OMIT_NONE] = None
    """The variant's name, for the title of its printouts and reports."""
    notes: Annotated[
        Annotated[str, Field(min_length=1, max_length=LONGEST_NOTES)] | None, OMIT_NONE
    ] = None
    """What it is for, or any house rule that has no setting. They are printed, and bots do not
    read them."""
    table_pace: Annotated[float, Field(ge=FASTEST_PACE, le=SLOWEST_PACE), omit(1)] = 1.0
    """How long your table takes beside the usual one, for the estimate of minutes. 1.5 is half as
    long again."""

    def title_for(self, content: str) -> str:
        """Of the content of this name, as it is played under these rules."""
        is_said = not self.name or content == self.name or content.endswith(f": {self.name}")
        return content if is_said else f"{content}: {self.name}"

    @property
    def fingerprint(self) -> str:
        """The same for rules under which cards are worth the same."""
        return self.digest(without=self.beside_the_cards)
