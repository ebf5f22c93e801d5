"""Compiling with Numba: two decorators, and a disk cache that follows every source file."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from platformdirs import user_cache_path

from designer.playtesting.linking import OPTIONS, WholeProgram, link

F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parents[1]
_SHARED_SOURCES = (
    "documents/limits.py",
    *(f"playtesting/{name}.py" for name in ("chance", "compiled", "linking", "records")),
)
_GAME_SOURCES = ("engine/*.py", "bots/*.py", "model/*.py")


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged cache or a full disk costs a compile, and never the job."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling can fail in any way.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


def compiled(function: F) -> F:
    """For a function that compiled code calls."""
    link(function, function)
    return function


def entry(function: F) -> F:
    """For a function that Python calls. It compiles on first use, and lets other threads run."""
    whole: Any = numba.njit(nogil=True, pipeline_class=WholeProgram, **OPTIONS)(function)
    folder = _cache_folder(game=function.__module__.split(".")[1])
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    # Where the folder takes no file, Numba picks another, which would not follow the sources.
    with suppress(OSError, RuntimeError):
        if (kept := _ForgivingCache(function)).cache_path.startswith(folder):
            whole._cache = kept
    numba.config.CACHE_DIR = theirs

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return whole(*arguments)

    link(call, function)
    return cast(F, call)


@cache
def _cache_folder(game: str) -> str:
    """A folder named after all the sources, since Numba watches only a function's own file."""
    # Numba would reuse unchecked code in a run that asks for bounds checks.
    digest = hashlib.sha256(b"checked" if numba.config.BOUNDSCHECK else b"")
    for pattern in (*_SHARED_SOURCES, *(f"{game}/{own}" for own in _GAME_SOURCES)):
        for source in sorted(_PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return str(Path(numba.config.CACHE_DIR or user_cache_path("designer"), digest.hexdigest()[:16]))
