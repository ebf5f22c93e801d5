"""Long jobs. Each has a thread and saves its own result, so it outlives a refresh."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread

from designer.documents.problems import ContentError, listening
from designer.playtesting.workers import Progress


class _CancelledError(Exception):
    pass


@dataclass(frozen=True)
class Note:
    text: str
    tone: str = "info"  # Or "pass", "warning" or "fail".


@dataclass(frozen=True)
class Done:
    said: str
    opens: str | None = None  # The folder of a new project.
    tone: str = "pass"


@dataclass(eq=False)
class Task:
    title: str
    step: str = "Starting"
    share: float = 0
    cancelled: bool = False
    finished: bool = False
    notes: list[Note] = field(default_factory=list)
    opens: str | None = None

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
            self.notes = [
                Note(done.said, done.tone),
                *(Note(str(said), "warning") for said in warnings),
            ]
            self.opens = done.opens
        except _CancelledError:
            self.notes = [Note("Cancelled. Your work is as it was.")]
        except ContentError as error:
            self.notes = [Note(str(error), "fail")]
        except Exception:
            logging.getLogger(__name__).exception("%s failed", self.title)
            self.notes = [
                Note("This failed by a fault of designer's. The terminal has more.", "fail")
            ]
        self.finished = True
