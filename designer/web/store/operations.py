"""A change as a named operation, and what becomes of it when the work has changed unseen."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from designer.documents.problems import ContentError
from designer.web.store.places import Place, overlapping
from designer.web.store.work import Work

Change = Callable[[Work], Work]
Nature = Literal["sets", "paints", "builds on"]
"""One that sets is done whole or not at all. One that paints goes space by space. One that builds
on what is there, such as a rotation, overwrites nothing."""


class GoneError(ContentError):
    """What an operation is about is no longer there."""


@dataclass(frozen=True)
class Operation:
    label: str  # As a command: "Paint water on tile 3".
    change: Change
    nature: Nature = "sets"

    def outcome(self, now: Work, shown: Work, unseen: Collection[Place]) -> tuple[Work, Work]:
        """As much of it as overwrites nothing `unseen`, and all of it."""
        try:
            whole = self.change(now)
        except GoneError:
            meant = self.change(shown)
            return now, now.taking(meant, shown.differing(meant))
        touched = now.differing(whole) if unseen and self.nature != "builds on" else []
        if not (clashing := overlapping(touched, unseen)):
            return whole, whole
        if self.nature == "paints":
            with suppress(ContentError):
                return whole.taking(now, clashing), whole
        return now, whole
