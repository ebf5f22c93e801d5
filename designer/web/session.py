"""One browser tab: its project, the versions that it has shown, and what it has to be told."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from designer.documents.checking import D
from designer.documents.model import Document
from designer.documents.problems import ContentError, listening
from designer.jobs.games import GAMES, GameSpec
from designer.playtesting.workers import Progress
from designer.web import home
from designer.web.projects import PACK, PACKS, Project, Version
from designer.web.tasks import Done, Note, Task

Work = Callable[[Progress], Done]


class TabSession:
    def __init__(self, project: Project) -> None:
        self.page, self.notes, self.watched = "", list[Note](), list[Task]()
        self.open(project)

    def open(self, project: Project) -> None:
        self.project, self.shown = project, dict[str, Version]()
        # A canvas numbers its edits. Those from before a restart or for another project are void.
        self.token, self.edits_taken = secrets.token_hex(4), dict[str, int]()

    @property
    def spec(self) -> GameSpec:
        return GAMES[home.game_of(self.project)]

    @property
    def pack(self) -> Any:
        return self.read(PACK, *PACKS)

    def read(self, name: str, *kinds: type[D]) -> D | None:
        """The file as it is now, which is what the next change will start from."""
        self.shown[name] = self.project.read(name, kinds)
        document: D | None = self.shown[name].document
        return document

    def last(self, name: str = PACK) -> Any:
        """The file as this tab last showed or changed it."""
        return self._seen(name).document

    def save(self, name: str, document: Document, undoable: bool = True) -> None:
        self.shown[name] = self.project.write(name, document, self._seen(name), undoable)

    def change_pack(self, **changes: object) -> None:
        self.save(PACK, self.last().model_copy(update=changes))

    def saver(self, name: str) -> Callable[[Document], object]:
        """For a task, which saves over the version that it started from."""
        project, seen = self.project, self._seen(name)
        return lambda document: project.write(name, document, seen)

    def step(self, back: bool) -> None:
        self.project.step(back, self.shown)
        self.shown.clear()

    def start(self, title: str, work: Work) -> None:
        task = Task(title)
        self.project.tasks.append(task)
        self.watched.append(task)
        task.start(work)

    def is_busy(self, title: str) -> bool:
        return any(task.title == title for task in self.watched)

    def collect(self) -> None:
        """Hears how the tasks ended that this tab started, or found running."""
        self.watched += [task for task in self.project.tasks if task not in self.watched]
        for task in [task for task in self.watched if task.finished]:
            self.watched.remove(task)
            self.notes += task.notes
            for project in (projects := home.all_projects()).values():
                project.tasks[:] = [other for other in project.tasks if other is not task]
            if task.opens in projects:
                self.open(projects[task.opens])

    def say(self, text: str, tone: str = "info") -> None:
        self.notes.append(Note(text, tone))

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A refusal or a warning becomes a note."""
        with listening() as warnings:
            try:
                yield
            except ContentError as error:
                self.say(str(error), "fail")
        self.notes += (Note(str(said), "warning") for said in warnings)

    def act(self, action: Callable[..., object], *given: Any, **named: Any) -> Callable[[], None]:
        """The action as a widget's callback."""

        def callback() -> None:
            with self.trying():
                action(*given, **named)

        return callback

    def _seen(self, name: str) -> Version:
        if name not in self.shown:
            self.shown[name] = self.project.read(name)
        return self.shown[name]
