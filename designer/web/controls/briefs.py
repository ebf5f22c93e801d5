"""The project's brief, as a form changes it."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any, get_args

from designer.documents.checking import checked
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import with_setting
from designer.web.controls import forms
from designer.web.controls.inputs import bound, chosen
from designer.web.desk import Desk
from designer.web.projects import BRIEF

EFFORTS: tuple[Effort, ...] = get_args(Effort)


def effort_of(desk: Desk) -> Effort:
    return chosen(desk, "effort", EFFORTS, "normal")


def brief_of(desk: Desk) -> Any:
    """Until it is changed, the one that the pack was made from."""
    return desk.read(BRIEF, desk.shelf.brief) or desk.pack.brief or desk.shelf.variants["basic"]


def change(desk: Desk, path: str, value: object) -> None:
    brief = desk.last(BRIEF) or brief_of(desk)
    desk.save(BRIEF, checked(with_setting(brief.to_json(), path, value), [desk.shelf.brief]))


def wish(desk: Desk, brief: Any, path: str, typed: Callable[[Any], Any] = lambda v: v) -> Any:
    """A widget's arguments, for one key of the brief. `typed` suits its value to the widget."""
    value = typed(attrgetter(path)(brief))
    return bound(desk, f"{brief.kind}-{path}", value, partial(change, desk, path))


def wish_rows(desk: Desk, brief: Any, *keys: str) -> None:
    known = forms.settings_of(type(brief))
    settings = [setting for key in keys for setting in known[key].inner or [known[key]]]
    forms.rows(desk, settings, brief, partial(change, desk))
