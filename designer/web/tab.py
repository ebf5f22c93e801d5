"""One browser tab: which project it has open, what it has asked for, and what it is to be told."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from designer.documents.problems import ContentError, listening
from designer.web import wording
from designer.web.store import home
from designer.web.store.project import Project
from designer.web.store.tasks import Task

_TIME_TO_READ = 5  # Seconds.


@dataclass(frozen=True)
class Note:
    text: str
    tone: str = "info"  # Or "pass", "warning" or "fail".
    stays_until: float = field(default=0, compare=False)  # Then the next action clears it.


class Tab:
    def __init__(self, project: Project) -> None:
        self.page, self.next_page = "", ""
        self.notes, self.watched = list[Note](), list[Task]()
        self.acknowledged: list[str] = []  # The ids of the last edits from canvases.
        self.typed: deque[Callable[[], object]] = deque()
        self.clicked: deque[Callable[[], object]] = deque()
        self.last_of_game: dict[str, Project] = {}
        self.sessions: dict[str, Any] = {}  # By project.
        self.open(project)

    def open(self, project: Project, page: str = "") -> None:
        self.project = self.last_of_game[project.spec.name] = project
        self.next_page = page

    def carry_out(self) -> None:
        """What was typed comes before a click, though the browser may send the two together."""
        for waiting in (self.typed, self.clicked):
            while waiting:
                with self.trying():
                    waiting.popleft()()

    def say(self, text: str, tone: str = "info", lasting: bool = False) -> None:
        seconds = _TIME_TO_READ if lasting or tone in ("warning", "fail") else 0
        note = Note(wording.plain(text), tone, time.monotonic() + seconds)
        self.notes = [*(other for other in self.notes if other != note), note]

    def clear_notes(self) -> None:
        """Those that have been up long enough to read."""
        self.notes = [note for note in self.notes if note.stays_until > time.monotonic()]

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A refusal or a warning becomes a note."""
        with listening() as warnings:
            try:
                yield
            except ContentError as error:
                self.say(wording.said(*error.problems), "fail")
        for warning in warnings:
            self.say(wording.said(warning), "warning")

    def collect(self) -> None:
        """Hears how the tasks ended that this tab started, or found running."""
        self.watched += [task for task in self.project.tasks if task not in self.watched]
        for task in [task for task in self.watched if task.result]:
            self.watched.remove(task)
            projects = home.all_projects()
            if own := projects.get(task.project):
                own.tasks[:] = [other for other in own.tasks if other is not task]
            self._hear(task, projects)

    def _hear(self, task: Task, projects: dict[str, Project]) -> None:
        """A new project opens only for someone who is waiting for it."""
        done, is_here = task.result, task.project == self.project.name
        cover = projects[task.project].cover if task.project in projects else None
        lead = "" if is_here or not cover else f"In {cover.name}: "
        if isinstance(done, ContentError):
            self.say(lead + wording.said(*done.problems), "fail")
        elif done and done.opens in projects:
            if is_waiting := is_here and self.page == "Generate":
                self.open(projects[done.opens])
            self.say(done.said + ("" if is_waiting else " It is under Projects."), done.tone, True)
        elif done:
            self.say(lead + done.said, done.tone, lasting=True)
        for warning in task.warnings:
            self.say(lead + wording.said(warning), "warning")
