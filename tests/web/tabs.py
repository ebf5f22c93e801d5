"""Tabs on a project, with no browser."""

from itertools import count

from designer.web.controls import outbox
from designer.web.explorers import edits
from designer.web.session import session_of
from designer.web.tab import Tab
from tests.web.browsing import until

_numbers = count()


def new_tab(project):
    return session_of(Tab(project), project)


def stroke(session, tool, *cells, subject="t1"):
    """As the browser sends it."""
    edit = outbox.Edit(
        id=str(next(_numbers)),
        project=session.project.name,
        canvas="easel",
        tool=tool,
        subject=subject,
        cells=cells,
    )
    outbox.receive(session.tab, [edit], edits.take)
    return edit


def heard(session):
    """The notes, once the tab's jobs have ended and it has drawn the page again."""
    until(lambda: all(task.result for task in session.tab.watched))
    session.tab.collect()
    session.look()
    notes, session.tab.notes = session.tab.notes, []
    return [(note.tone, note.text) for note in notes]
