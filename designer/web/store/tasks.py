"""Long jobs. Each has a thread and saves its own result, so it outlives a refresh."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread

from designer.documents.problems import ContentError, Problem, listening
from designer.playtesting.workers import Progress
from designer.web.store.folder import Folder

_RUNNING = ".running-"  # A hidden file for each task, which outlasts it only if the server stops.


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

    def start(self, work: Callable[[Progress], Done], folder: Folder) -> None:
        folder.write({(marker := f"{_RUNNING}{id(self)}"): self.title.encode()})

        def marked(progress: Progress) -> Done:
            try:
                return work(progress)
            finally:
                (folder.path / marker).unlink(missing_ok=True)

        Thread(target=self._run, args=[marked], daemon=True).start()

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


def cut_short(folder: Folder) -> list[Task]:
    """The tasks that were running when the server last stopped. Each is given only once."""
    found = []
    for marker in folder.path.glob(f"{_RUNNING}*"):
        title = marker.read_text("utf-8", "replace")
        said = f"{title} did not finish, because designer was stopped. Start it again."
        found.append(Task(title, folder.path.name, result=Done(said, "warning")))
        marker.unlink()
    return found
