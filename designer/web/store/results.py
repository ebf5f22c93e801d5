"""What becomes of the change that a job has worked out."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.web.store.operations import Operation
from designer.web.store.places import overlapping
from designer.web.store.project import Project
from designer.web.store.tasks import Done
from designer.web.store.work import Work

Basis = Callable[[Work], object]
"""Gives the part of the work that a job's answer rests on."""

_MOVED_ON = "The work changed while this was being worked out."


@dataclass(frozen=True)
class Result:
    operation: Operation
    said: str  # What is true once it is applied.
    miss: str = ""  # How it falls short of its goal.


def carried_over(label: str, began: Work, after: Work, sparing: bool = False) -> Operation:
    """What a job made of the work that it began with, as a change to the work as it is later.

    One that is `sparing` leaves alone each place that was changed meanwhile.
    """

    def change(now: Work) -> Work:
        wanted = began.differing(after)
        spared = set(overlapping(wanted, began.differing(now)) if sparing else ())
        return (
            after if now == began else now.taking(after, [at for at in wanted if at not in spared])
        )

    return Operation(label, change)


def deliver(project: Project, result: Result, basis: Basis, began: Work) -> Done:
    """It is applied only if it meets its goal, and still answers the question that was asked."""
    with project.locked():
        now = project.state.work
        doubts = [result.miss, "" if basis(now) == basis(began) else _MOVED_ON]
        reason = " ".join(filter(None, doubts))
        if result.operation.change(now) == now:
            said = f"Nothing was changed. {reason or 'No change was needed.'}"
            return Done(said, "warning" if reason else "info")
        if reason:
            project.propose(result.operation, reason)
            return Done("Nothing is changed yet: the result waits for your choice.", "warning")
        project.apply(result.operation)
        return Done(result.said)
