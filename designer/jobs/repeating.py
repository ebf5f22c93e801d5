"""The command line that repeats a job."""

import hashlib
import os
import shlex
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from subprocess import list2cmdline
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from designer.documents.model import VERSION, Document, Settings
from designer.jobs.preparing import Bot, Prepared
from designer.playtesting.evidence import Evidence


def evidence(job: str, base: Prepared, *arguments: object, **flags: object) -> Evidence:
    """Of a job that was called with these. A model among them becomes a file to keep with it."""
    files: dict[str, Any] = {}

    def word(value: object) -> str:
        if isinstance(value, Document):
            stated = _as_file(value)
            digest = hashlib.sha256(to_json(stated)).hexdigest()[:6]
            files[name := f"{value.kind.rpartition('/')[2]}-{digest}.json"] = stated
            return name
        text = Path(value).as_posix() if isinstance(value, os.PathLike) else str(value)
        return f"./{text}" if text.startswith("-") else text

    words = ["designer", job, *map(word, arguments)]
    for flag, value in (flags | {"seed": base.seed}).items():
        words += [] if value is None else [f"--{flag}", word(value)]
    command = list2cmdline(words) if os.name == "nt" else shlex.join(words)
    is_built_in = all(isinstance(bot, str) for bot in base.bots)
    return Evidence(
        designer=version("designer"),
        seed=base.seed,
        players=base.players,
        bots=base.setup.bots,
        content=base.content.digest(),
        rules=base.setup.settings,
        command=command if is_built_in else None,
        files=files if is_built_in else {},
    )


def seating(players: int | None, bots: Bot | Sequence[Bot] | None) -> dict[str, object]:
    """The flags for these."""
    names = [bots] if isinstance(bots, str) or callable(bots) else bots
    return {"players": players, "bots": ",".join(map(str, names)) if names else None}


def _as_file(document: Document) -> Any:
    """Rules override only the keys that they state."""
    if not isinstance(document, Settings):
        return document.to_json()
    return {"kind": document.kind, "version": VERSION} | to_jsonable_python(document.given())
