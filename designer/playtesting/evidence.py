"""What a report, a comparison or a tuning rests on, so that anyone can repeat it."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Seed


class Evidence(Model):
    """How the figures came about."""

    designer: str
    """The version of designer. Another one may give other figures."""
    seed: Seed
    """The seed of the deals."""
    players: int
    """How many sat at the main table."""
    bots: tuple[str, ...]
    """The bot in each of its seats."""
    content: str
    """A fingerprint of the pack or the map."""
    rules: dict[str, Any]
    """Every setting, before any variant changed it."""
    command: Annotated[str | None, OMIT_NONE] = None
    """What gives the same figures again. There is none where a user's own bot played."""
    files: Annotated[dict[str, Any], OMIT_EMPTY] = Field(default={})
    """By name, what the command reads that was no file at the time."""

    def beside(self, saved: Mapping[str, Document]) -> Self:
        """For a folder that holds these files, whose copies it then does without."""
        command, files = self.command or "", dict(self.files)
        for name, document in saved.items():
            for copy in [own for own, value in files.items() if value == document.to_json()]:
                command = command.replace(copy, name)
                del files[copy]
        return self.model_copy(update={"command": command or None, "files": files})


class Repeatable(Document):
    """What bots have found out."""

    evidence: Annotated[Evidence | None, OMIT_NONE] = None
    """How to get these figures again."""

    def resting_on(self, evidence: Evidence) -> Self:
        return self.model_copy(update={"evidence": evidence})

    def beside(self, saved: Mapping[str, Document]) -> Self:
        return self.resting_on(self.evidence.beside(saved)) if self.evidence else self
