"""The command line that repeats a job."""

import hashlib
import os
import shlex
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from os.path import isfile
from pathlib import Path
from subprocess import list2cmdline
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from designer.documents.model import VERSION, Document, Settings
from designer.documents.problems import ContentError
from designer.jobs.files import KINDS, load, opened
from designer.jobs.preparing import Bot, Prepared
from designer.playtesting.evidence import Evidence


def evidence(job: str, base: Prepared, *arguments: object, **flags: object) -> Evidence:
    """Of a job that was called with these. A model among them becomes a file to keep with it."""
    files: dict[str, Any] = {}
    words = ["designer", job, *(_word(own, files) for own in arguments)]
    for flag, value in (flags | {"seed": base.seed}).items():
        words += [] if value is None else [f"--{flag}", _word(value, files)]
    is_built_in = all(isinstance(bot, str) for bot in base.bots)
    return Evidence(
        designer=version("designer"),
        seed=base.seed,
        players=base.players,
        bots=base.setup.bots,
        content=base.content.digest(),
        rules=base.setup.settings,
        command=_command(words) if is_built_in else None,
        files=files if is_built_in else {},
    )


def self_contained(grounds: Evidence, packs: Iterable[Document]) -> Evidence:
    """With the files that its command names inside it. Its content may be one of `packs`."""
    if not grounds.command:
        return grounds
    designer, job, content, *rest = shlex.split(grounds.command)
    files = dict(grounds.files)
    if content not in files:
        near = [*packs, *([load(content)] if isfile(content) else [])]
        if not (played := next((own for own in near if own.digest() == grounds.content), None)):
            said = f"This was made from {content}, which is not here as it was then."
            raise ContentError(f"{said} Name that pack too (--original).")
        content = _word(played, files)
    rest = [_word(opened(own, KINDS, draft=True), files) if isfile(own) else own for own in rest]
    command = _command([designer, job, content, *rest])
    return grounds.model_copy(update={"command": command, "files": files})


def seating(players: int | None, bots: Bot | Sequence[Bot] | None) -> dict[str, object]:
    """The flags for these."""
    names = [bots] if isinstance(bots, str) or callable(bots) else bots
    return {"players": players, "bots": ",".join(map(str, names)) if names else None}


def _word(value: object, files: dict[str, Any]) -> str:
    """A model is added to the files, and goes by its name there."""
    if isinstance(value, Document):
        stated = _as_file(value)
        digest = hashlib.sha256(to_json(stated)).hexdigest()[:6]
        files[name := f"{value.kind.rpartition('/')[2]}-{digest}.json"] = stated
        return name
    text = Path(value).as_posix() if isinstance(value, os.PathLike) else str(value)
    return f"./{text}" if text.startswith("-") else text


def _command(words: Sequence[str]) -> str:
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _as_file(document: Document) -> Any:
    """Rules override only the keys that they state."""
    if not isinstance(document, Settings):
        return document.to_json()
    return {"kind": document.kind, "version": VERSION} | to_jsonable_python(document.given())
