"""Messages and keys in the words of someone who never sees a command line or a file's insides."""

import re
from pathlib import PurePath

from designer.documents.problems import Place, Problem

# Shared messages keep a flag, a command, a key or an id in brackets, for the command line alone.
_FOR_COMMANDS = re.compile(r' \((?:--\w|designer \w|")[^()]*\)')
_ONE_OF = {
    "tiles": "tile",
    "achievements": "card",
    "cards": "card",
    "actions": "action card",
    "artifacts": "artifact",
    "characters": "character",
    "deck": "exploration card",
    "terrain": "row",
    "objects": "row",
    "species": "species",
}
_UNSAID = ("pack", "id")


def plain(message: str) -> str:
    return _FOR_COMMANDS.sub("", message)


def said(*problems: Problem) -> str:
    return "\n".join(dict.fromkeys(map(_said, problems)))


def words(key: object) -> str:
    """A key or a fixed word of a file, as people write it."""
    return str(key).replace("_", " ").replace("-", " ").replace(".", ": ").capitalize()


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _said(problem: Problem) -> str:
    file = PurePath(problem.file).name
    where = ", ".join(filter(None, (file, problem.spot, *_steps(problem.place))))
    lead = where if file else sentence(where)
    return f"{lead}: {plain(problem.message)}" if where else plain(problem.message)


def _steps(place: Place) -> list[str]:
    """Counted from 1: ("tiles", 10, "terrain") is tile 11, terrain."""
    if "spaces" in place or "trails" in place:  # Nobody sees their numbers. Paint rings them.
        return ["the board"]
    steps: list[str] = []
    for before, step in zip((None, *place), place, strict=False):
        if isinstance(step, str):
            steps += [] if step in _UNSAID else [words(step).lower()]
        elif isinstance(before, str) and steps:
            one = "object" if "elements" in place and before == "objects" else _ONE_OF.get(before)
            steps[-1] = f"{one} {step + 1}" if one else f"{steps[-1]}, number {step + 1}"
        else:
            steps.append(f"number {step + 1}")
    return steps
