"""One project in one tab: the work as the tab has shown it, its selections, and its changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.playtesting.workers import Progress
from designer.web.store.folder import stamp_of
from designer.web.store.operations import Change, Nature, Operation
from designer.web.store.places import Place
from designer.web.store.project import Project, State
from designer.web.store.results import Basis, Result, deliver
from designer.web.store.tasks import Done, Task
from designer.web.store.work import Work
from designer.web.tab import Tab


class TabSession:
    """Widgets hold on to the session that drew them, so a late one changes only its own project."""

    def __init__(self, tab: Tab, project: Project) -> None:
        self.tab, self.project, self.spec, self.say = tab, project, project.spec, tab.say
        self.choices = project.folder.choices
        self.widgets: dict[str, Any] = {}  # What each last showed, by its key.
        self.uploaded: Document | None = None  # A report or the like, to look at.
        self.look()

    def look(self) -> None:
        """Before a page is drawn."""
        self.state: State = self.project.state
        self._shown, self._unseen = self.state.work, set[Place]()

    @property
    def work(self) -> Work:
        return self.state.work

    @property
    def pack(self) -> Any:
        return self.work.pack

    def key(self, name: str) -> str:
        """For a widget. The browser forgets one when the page changes."""
        return f"{name}-{self.tab.page}-{stamp_of(self.project.name)[:8]}"

    def choose(self, **changes: Any) -> None:
        """Each tab has its own choices. A new one starts from the last that were made."""
        if any(self.choices.get(key) != value for key, value in changes.items()):
            self.choices |= changes
            self.project.folder.choose(**changes)

    def do(self, label: str, change: Change, nature: Nature = "sets") -> None:
        with self._changing():
            self.project.apply(Operation(label, change, nature), self._shown, self._unseen)

    def undo(self) -> None:
        with self._changing() as now:
            if now.head != self.state.head:
                raise ContentError(
                    "Nothing was undone, since the project has changed elsewhere. The last"
                    f" change is now: {now.head.label}."
                )
            if now.head.parent:
                self.project.move_to(now.head.parent)
                self.say(f"Undone: {now.head.label}.")

    def redo(self) -> None:
        with self._changing() as now:
            if now.head != self.state.head:
                raise ContentError("Nothing was redone, since the project has changed elsewhere.")
            if now.redo:
                self.project.move_to(now.redo.id)
                self.say(f"Redone: {now.redo.label}.")

    def start(self, title: str, job: Callable[[Progress], Done]) -> None:
        if not self.is_busy(title):
            task = Task(title, self.project.name)
            task.start(job, self.project.folder)
            self.project.tasks.append(task)
            self.tab.watched.append(task)

    def start_change(self, title: str, job: Callable[[Work, Progress], Result], on: Basis) -> None:
        """For a job that works out a change from the work as it now is."""
        project, began = self.project, self.project.state.work
        self.start(title, lambda progress: deliver(project, job(began, progress), on, began))

    def is_busy(self, title: str) -> bool:
        return any(task.title == title and not task.result for task in self.project.tasks)

    def act(self, action: Callable[..., object], *given: Any, **named: Any) -> Callable[[], None]:
        """The action as a button's callback."""
        return partial(self.tab.clicked.append, partial(action, *given, **named))

    @contextmanager
    def _changing(self) -> Iterator[State]:
        """Tells what others have changed from what this tab does."""
        with self.project.locked():
            now = self.project.state
            self._unseen.update(self.work.differing(now.work))
            yield now
            self.state = self.project.state


def session_of(tab: Tab, project: Project) -> TabSession:
    if project.name not in tab.sessions:
        tab.sessions[project.name] = TabSession(tab, project)
    session: TabSession = tab.sessions[project.name]
    return session
