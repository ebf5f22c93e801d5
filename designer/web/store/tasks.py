"""Long jobs. Each has a thread and saves its own result, so it outlives a refresh."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread

from designer.documents.problems import ContentError, Problem, listening
from designer.playtesting.workers import Progress


class _CancelledError(Exception):
    pass


@dataclass(frozen=True)
class Done:
    said: str
    tone: str = "pass"  # Or "info", "warning" or "fail".
    opens: str | None = None  # The folder of a new project.


@dataclass(eq=False)
class Task:
    title: str
    project: str  # Its folder.
    step: str = "Starting"
    share: float = 0
    cancelled: bool = False
    result: Done | ContentError | None = None
    warnings: list[Problem] = field(default_factory=list)

    def start(self, work: Callable[[Progress], Done]) -> None:
        Thread(target=self._run, args=[work], daemon=True).start()

    def cancel(self) -> None:
        self.cancelled = True

    def _progress(self, step: str, done: int, total: int) -> None:
        if self.cancelled:
            raise _CancelledError
        self.step, self.share = step, done / total

    def _run(self, work: Callable[[Progress], Done]) -> None:
        try:
            with listening() as warnings:
                done = work(self._progress)
            self.warnings, self.result = warnings, done
        except _CancelledError:
            self.result = Done("Cancelled. Your work is as it was.", "info")
        except ContentError as error:
            self.result = error
        except Exception:
            logging.getLogger(__name__).exception("%s failed", self.title)
            self.result = Done(
                "This failed by a fault of designer's. The terminal has more.", "fail"
            )
