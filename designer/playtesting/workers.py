"""Spreading work over cores or over a cluster, and saying how far it has come."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Thread
from typing import Any, TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

Progress = Callable[[str, int, int], None]
"""Told the step's name, its jobs done and its jobs in all. It may raise to stop."""

_AHEAD = 4  # Parcels on their way, for each worker.


@dataclass(frozen=True)
class Backend:
    """Who does the work. By default threads, as the engine and the solver let others run."""

    executor: Callable[[int], Executor] = ThreadPoolExecutor
    most_in_parcel: int = 1  # Jobs that travel far go together, which never changes a result.
    ensure_there: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Workers:
    """Workers never change a result, so to a cache they are all equal."""

    count: int | None = field(default=None, compare=False)
    progress: Progress | None = field(default=None, compare=False)
    backend: Backend = field(default=Backend(), compare=False)
    _loaded: set[Callable[[], object]] = field(default_factory=set, compare=False, init=False)

    def map(self, step: str, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """The results in the jobs' order. Only a few wait at a time, so memory stays flat."""
        count = self.count or _cores()
        size = max(1, min(self.backend.most_in_parcel, len(jobs) // (_AHEAD * count)))
        firsts, pool = range(0, len(jobs), size), self.backend.executor(count)
        running: deque[Future[deque[Done]]] = deque()
        try:
            for index, done in enumerate(firsts):
                self._report(step, done, len(jobs))
                for first in firsts[index + len(running) : index + _AHEAD * count]:
                    running.append(pool.submit(_each, work, jobs[first : first + size]))
                yield from self._result(running.popleft(), step, done, len(jobs))
            self._report(step, len(jobs), len(jobs))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def run(self, step: str, work: Callable[[], Done]) -> Done:
        """One job on this machine, off the main thread so that Ctrl-C is heard while it runs."""
        [result] = Workers(1, self.progress).map(step, lambda _: work(), [None])
        return result

    def ready(self, load: Callable[[], object]) -> None:
        """Has an engine loaded, as a step of its own. A cluster loads it with its first jobs."""
        if load not in self._loaded:
            self.run("Loading the engine (the first run compiles it, for half a minute)", load)
            self._loaded.add(load)

    def prepare(self, *loads: Callable[[], object]) -> None:
        """Starts on what `ready` will wait for, so that a first run compiles during other work."""
        Thread(target=lambda: [load() for load in loads], daemon=True).start()

    def steps(self, step: str, jobs: Sequence[Job]) -> Iterator[Job]:
        """Reports progress through jobs that must be done one after another."""
        for done, job in enumerate(jobs):
            self._report(step, done, len(jobs))
            yield job
        self._report(step, len(jobs), len(jobs))

    def __reduce__(self) -> tuple[Any, ...]:
        """A job may hold these workers, but they do not travel with it."""
        return Workers, (1,)

    def _report(self, step: str, done: int, total: int) -> None:
        if self.progress and total:
            self.progress(step, done, total)

    def _result(self, future: Future[Done], step: str, done: int, total: int) -> Done:
        while True:  # On Windows, a wait with no timeout does not hear Ctrl-C.
            try:
                return future.result(timeout=0.2)
            except TimeoutError:
                if future.done():
                    return future.result()
            self.backend.ensure_there()
            self._report(step, done, total)


def _each(work: Callable[[Job], Done], jobs: Sequence[Job]) -> deque[Done]:
    """Not a list, which Dask would take apart, to send its record arrays back as plain ones."""
    return deque(map(work, jobs))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
