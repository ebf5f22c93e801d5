"""Borrowing the workers of a Dask cluster."""

import asyncio
import hashlib
import logging
import pickle
import sys
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

from designer.documents.problems import ContentError, quoted
from designer.playtesting.workers import Backend, Workers

_PATIENCE = 4  # Seconds to wait for an answer.
_PATIENCE_MIDWAY = 30  # Seconds with no worker at all. One that dies is usually started again.
_PATIENCE_WHEN_BUSY = 120  # Seconds of silence from a scheduler that is still connected.
_MOST_IN_PARCEL = 16
_DECIDE_RESULTS = ("ortools", "numpy")


@contextmanager
def connected(address: str) -> Iterator[tuple[Backend, int]]:
    """The cluster as a backend, and how many threads it has."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError:
        raise ContentError(
            'A cluster needs Dask. In designer\'s folder, run: pip install ".[cluster]"'
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    name = f"The cluster at {quoted(address)}"
    try:
        Workers().run("", lambda: asyncio.run(asyncio.wait_for(_greet(address), _PATIENCE)))
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except Exception:  # What is no address, or no scheduler, fails in many ways.
        raise ContentError(
            f"{name} does not answer. Check that its scheduler is running, and give the address"
            " that it shows, such as tcp://HOST:8786."
        ) from None
    with client:
        watch = _Watch(client, name)
        try:
            backend = Backend(lambda _: _Borrowed(client), _MOST_IN_PARCEL, watch.look)
            yield backend, watch.threads_at_first()
        except ContentError:
            raise
        except KilledWorker:
            watch.refuse_odd_workers()
            raise ContentError(
                f"{name} lost several workers over one job. Their logs say why."
            ) from None
        except Exception as error:
            if isinstance(error, CancelledError | CommClosedError) or client.status != "running":
                raise ContentError(f"{name} stopped answering. Start it again.") from None
            watch.refuse_odd_workers()  # One that joined late may not even know our jobs.
            raise


async def _greet(address: str) -> None:
    """A client would wait for ever on a port that is open and silent."""
    from distributed import rpc

    async with rpc(address, timeout=_PATIENCE) as scheduler:
        await scheduler.ncores()


class _Borrowed(Executor):
    """Shutting it down does nothing, as the client may be gone. Closing that cancels its jobs."""

    def __init__(self, client: Any) -> None:
        self._executor = client.get_executor(pure=False)

    def submit(self, work: Any, /, *arguments: Any, **named: Any) -> Future[Any]:
        import cloudpickle

        sealed = cloudpickle.dumps(partial(work, *arguments, **named))
        future: Future[Any] = self._executor.submit(_run_if_alike, _edition(), sealed)
        return future


def _run_if_alike(edition: dict[str, str], sealed: bytes) -> Any:
    """Sealed, since another Python crashes on a job's code, and a scheduler is slow to load it."""
    if edition != _edition():
        from distributed import get_worker

        raise _odd({get_worker().address: _edition()}, edition)
    return pickle.loads(sealed)()


def _odd(editions: dict[str, Any], own: dict[str, str]) -> ContentError:
    def fault(worker: str, theirs: Any) -> str:
        theirs = theirs if isinstance(theirs, dict) else own | {"designer": "another, or none"}
        differences = (
            f"{k} {theirs.get(k)}, not {v}" for k, v in own.items() if theirs.get(k) != v
        )
        return (
            f"The worker at {worker} could give other results: it has {'; '.join(differences)}."
            " Install the same there, or stop it."
        )

    return ContentError(*map(fault, editions, editions.values()))


class _Watch:
    def __init__(self, client: Any, name: str) -> None:
        self._client, self._name = client, name
        self._last_seen = self._last_heard = time.monotonic()

    def threads_at_first(self) -> int:
        while not (threads := self._threads(_PATIENCE)):
            time.sleep(0.1)
        self.refuse_odd_workers()
        return threads

    def refuse_odd_workers(self) -> None:
        editions = self._client.run(_edition, on_error="return")
        if odd := {worker: own for worker, own in editions.items() if own != _edition()}:
            raise _odd(odd, _edition()) from None

    def look(self) -> None:
        if time.monotonic() - self._last_seen > _PATIENCE:
            self._threads(_PATIENCE_MIDWAY)

    def _threads(self, patience: float) -> int:
        client = self._client
        try:
            threads: int = sum(
                client.sync(client.scheduler.ncores, callback_timeout=2 * _PATIENCE).values()
            )
        except TimeoutError:
            if (
                client.status != "running"
                or time.monotonic() - self._last_heard > _PATIENCE_WHEN_BUSY
            ):
                raise CancelledError from None
            return 0
        self._last_heard = time.monotonic()
        if threads:
            self._last_seen = time.monotonic()
        elif time.monotonic() - self._last_seen > patience:
            raise ContentError(f"{self._name} has no workers. Start some with: dask worker ADDRESS")
        return threads


@cache
def _edition() -> dict[str, str]:
    """All that a result depends on. Two checkouts may differ under one version number."""
    from importlib.metadata import version

    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parents[1].rglob("*.py"), key=Path.as_posix):
        digest.update(source.read_text("utf-8").encode())
    return {
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "designer": digest.hexdigest()[:12],
        **{name: version(name) for name in _DECIDE_RESULTS},
    }
