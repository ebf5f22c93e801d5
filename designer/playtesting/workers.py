"""Spreading work over cores, and saying how far it has come."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

Progress = Callable[[str, int, int], None]
"""Told the step's name, its jobs done and its jobs in all. It may raise to stop."""


@dataclass(frozen=True)
class Workers:
    """Threads for jobs that release the interpreter's lock, as the engine and the solver do."""

    count: int | None = None
    progress: Progress | None = None

    def map(self, step: str, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """The results in the jobs' order. Only a few wait at a time, so memory stays flat."""
        threads = self.count or _cores()
        pool = ThreadPoolExecutor(threads)
        running: deque[Future[Done]] = deque()
        try:
            for done in range(len(jobs)):
                self._report(step, done, len(jobs))
                ahead = jobs[done + len(running) : done + 4 * threads]
                running.extend(pool.submit(work, job) for job in ahead)
                yield _result(running.popleft())
            self._report(step, len(jobs), len(jobs))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def run(self, step: str, work: Callable[[], Done]) -> Done:
        """One job, off the main thread so that Ctrl-C is heard while it runs."""
        [result] = self.map(step, lambda _: work(), [None])
        return result

    def steps(self, step: str, jobs: Sequence[Job]) -> Iterator[Job]:
        """Reports progress through jobs that must be done one after another."""
        for done, job in enumerate(jobs):
            self._report(step, done, len(jobs))
            yield job
        self._report(step, len(jobs), len(jobs))

    def _report(self, step: str, done: int, total: int) -> None:
        if self.progress and total:
            self.progress(step, done, total)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _result(future: Future[Done]) -> Done:
    while True:  # On Windows, a wait with no timeout does not hear Ctrl-C.
        try:
            return future.result(timeout=0.2)
        except TimeoutError:
            if future.done():
                return future.result()
