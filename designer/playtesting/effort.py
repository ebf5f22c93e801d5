"""How much time a job may trade for precision."""

from typing import Literal, get_args

from designer.documents.problems import ensure_known

Effort = Literal["quick", "normal", "thorough"]


def ensure_effort(effort: Effort) -> None:
    ensure_known(effort, get_args(Effort), "effort")
