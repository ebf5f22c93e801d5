"""How much time a job may trade for precision."""

from typing import Literal

Effort = Literal["quick", "normal", "thorough"]
