"""Compiling with Numba: two decorators, and a disk cache that follows every source file."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

from designer.playtesting.workers import Workers

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime nothing can allocate, and no array is reference-counted.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_PACKAGE = Path(__file__).parents[1]
_SHARED_SOURCES = ("documents/limits.py", "playtesting/chance.py", "playtesting/compiled.py")
_GAME_SOURCES = ("engine/*.py", "bots/*.py", "model/words.py")


def compiled(function: F) -> F:
    """For a function that compiled code calls."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def entry(function: F) -> F:
    """For a function that Python calls. It compiles on first use, and lets other threads run."""
    folder = _cache_folder(game=function.__module__.split(".")[1])
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        return cast(F, numba.njit(nogil=True, cache=bool(folder), **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = theirs


def precompile(workers: Workers, calls: Sequence[tuple[Any, ...]]) -> None:
    """Compiles or loads each entry for arguments like those after it, without running it."""

    def prepare(call: tuple[Any, ...]) -> None:
        call[0].compile(tuple(map(numba.typeof, call[1:])))

    step = "Loading the engine (the first run compiles it, for up to a minute)"
    list(replace(workers, count=1).map(step, prepare, calls))


@cache
def _cache_folder(game: str) -> str:
    """A folder named after all the sources, since Numba watches only a function's own file."""
    digest = hashlib.sha256()
    for pattern in (*_SHARED_SOURCES, *(f"{game}/{own}" for own in _GAME_SOURCES)):
        for source in sorted(_PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    folder = Path(numba.config.CACHE_DIR or user_cache_path("designer"), digest.hexdigest()[:16])
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return str(folder) if os.access(folder, os.W_OK) else ""
