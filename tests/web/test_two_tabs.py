"""Two tabs, their jobs and restarts, at random, beside a model that is a few plain dicts."""

from dataclasses import dataclass, field
from random import Random
from threading import Event

import pytest

from designer.web.controls import forms, outbox
from designer.web.explorers import edits
from designer.web.store import home
from designer.web.store.results import Result, carried_over
from tests.web.browsing import until
from tests.web.tabs import new_tab, stroke

STEPS = 120
CELLS = [(0, 0), (0, 1)]
CHOICES = {"rounds": (2, 3, 4), "discarded": (0, 1, 2), **dict.fromkeys(CELLS, "PWD")}


def facts(work):
    pack = work.pack
    found = {"rounds": pack.rules.rounds, "discarded": pack.rules.discarded}
    found |= {(row, column): pack.tiles[0].terrain[row][column] for row, column in CELLS}
    return found | {"locked": bool(work.locks.locked)}


class Model:
    """What should be so. A version is one dict, and is known by its identity."""

    def __init__(self, first):
        self.past, self.future, self.waiting, self.ever = [first], [], [], [first]

    @property
    def now(self):
        return self.past[-1]

    def offer(self, changes, doubted=False):
        wanted = self.now | changes
        if wanted == self.now:
            return
        self.ever.append(wanted)
        if doubted:
            self.waiting.append(changes)
        else:
            self.past, self.future = [*self.past, wanted], []


@dataclass
class Visitor:
    session: object
    version: dict
    unseen: set = field(default_factory=set)
    last_edit: object = None

    def catch_up(self, model):
        self.unseen |= {key for key in model.now if model.now[key] != self.version[key]}


class Run:
    def __init__(self, project, random):
        self.name, self.random, self.jobs = project.name, random, []
        self.model = Model(facts(project.state.work))
        self.restart(None)

    @property
    def project(self):
        return home.all_projects()[self.name]

    def restart(self, _):
        """Jobs die with the server. A browser still holds its last edit, and may send it again."""
        for gate, task, *_ in self.jobs:
            task.cancel()
            gate.set()
            until(lambda task=task: task.result)
        home._project_in.cache_clear()
        held = [own.last_edit for own in getattr(self, "visitors", ())] or [None, None]
        self.visitors = [Visitor(new_tab(self.project), self.model.now, set(), e) for e in held]
        self.jobs = []

    def look(self, visitor):
        visitor.session.look()
        visitor.version, visitor.unseen = self.model.now, set()

    def edit(self, visitor):
        key = self.random.choice([*CHOICES, "locked"])
        value = self.random.choice(CHOICES.get(key, (False, True)))
        if key in CELLS:
            visitor.last_edit = stroke(visitor.session, f"terrain:{value}", key)
        elif key == "locked":
            visitor.last_edit = stroke(visitor.session, "lock" if value else "unlock", (5, 5))
        else:
            forms.change_rule(visitor.session, key, value)
        visitor.catch_up(self.model)
        self.model.offer({key: value}, doubted=key in visitor.unseen)
        visitor.version = self.model.now

    def resend(self, visitor):
        if visitor.last_edit:
            outbox.receive(visitor.session.tab, [visitor.last_edit], edits.take)

    def undo(self, visitor):
        self._step(visitor, visitor.session.undo, self.model.past, self.model.future, keep=1)

    def redo(self, visitor):
        self._step(visitor, visitor.session.redo, self.model.future, self.model.past, keep=0)

    def _step(self, visitor, press, source, target, keep):
        with visitor.session.tab.trying():
            press()
        if visitor.version is self.model.now and source[keep:]:
            target.append(source.pop())
        self.look(visitor)

    def start_job(self, visitor):
        """It sets the rounds, going by the cards discarded."""
        gate, rounds, miss = Event(), self.random.randint(5, 8), self.random.choice(["", "", "No."])

        def job(began, progress):
            gate.wait()
            progress("Working", 1, 2)
            after = began.with_pack(rules=began.pack.rules.changed({"rounds": rounds}))
            return Result(carried_over("Tune", began, after), "Done.", miss)

        if not self.jobs and rounds != self.model.now["rounds"]:
            visitor.session.start_change("Tuning", job, on=lambda work: work.pack.rules.to_json())
            self.jobs.append((gate, visitor.session.tab.watched[-1], self.model.now, rounds, miss))

    def finish_job(self, _):
        for gate, task, began, rounds, miss in self.jobs:
            gate.set()
            done, before = until(lambda task=task: task.result), self.model.now
            moved_on = any(began[key] != before[key] for key in ("rounds", "discarded"))
            self.model.offer({"rounds": rounds}, doubted=moved_on or bool(miss))
            assert (done.said == "Done.") == (self.model.now is not before)
        self.jobs = []

    def settle(self, _):
        if self.model.waiting:
            use_it, changes = self.random.random() < 0.7, self.model.waiting.pop(0)
            self.project.settle(self.project.state.proposals[0], use_it)
            self.model.offer(changes if use_it else {})


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_no_acknowledged_change_is_ever_lost(project, seed):
    run = Run(project, random := Random(seed))
    weights = {run.edit: 10, run.look: 2, run.resend: 2, run.undo: 3, run.redo: 2, run.restart: 1}
    weights |= {run.start_job: 2, run.finish_job: 2, run.settle: 2}
    for action in random.choices(list(weights), list(weights.values()), k=STEPS):
        action(random.choice(run.visitors))
        assert facts(run.project.folder.work) == run.model.now
        assert len(run.project.state.proposals) == len(run.model.waiting)
    run.restart(None)
    with run.project.locked() as past:
        versions = past.versions("made", "proposed", "used", "declined")[::-1]
        assert [facts(past.work(own.id)) for own in versions] == run.model.ever
    assert {own.status for own in versions} >= {"made", "used"}
