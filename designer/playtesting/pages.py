"""Reports as single HTML files that work offline."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from designer.documents import json_text
from designer.documents.problems import counted, listed
from designer.playtesting import summaries
from designer.playtesting.comparison import Change, Comparison
from designer.playtesting.people import tables
from designer.playtesting.people.results import Played
from designer.playtesting.report import Figure, Finding, Target
from designer.playtesting.tuning.goals import Tuning


def page(template: str, package: str | None = None, **values: Any) -> bytes:
    """A game's templates, in its `package`, extend the shared ones."""
    loaders = [PackageLoader(name) for name in (package, "designer.playtesting") if name]
    environment = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (axis, axis_of, axis_between, counted, download_link, listed)
    environment.globals |= {own.__name__: own for own in helpers} | {"summaries": summaries}
    return environment.get_template(template).render(values).encode()


def comparison_html(comparison: Comparison, name: str) -> bytes:
    return page("comparison.html", comparison=comparison, name=name)


def tuning_html(tuning: Tuning, name: str) -> bytes:
    return page("tuning.html", tuning=tuning, name=name)


def played_html(played: Played) -> bytes:
    ends = defaultdict[str, list[int]](list)
    for player in played.players:
        for part, own in {"total": player, **player.parts}.items():
            ends[part] += own.total, *own.bots
    axes = {part: axis([], marks) for part, marks in ends.items()}
    return page("played.html", played=played, tables=tables, axes=axes)


def download_link(value: Any) -> str:
    """A JSON file that lies inside the page."""
    return "data:application/json;base64," + b64encode(json_text.dumps(value).encode()).decode()


def axis(figures: Sequence[Figure], marks: Sequence[float] = ()) -> Callable[[float], float]:
    """From a value to its place, in percent, on a scale that holds all of these."""
    ends = [*marks, *(end for f in figures for end in (f.value, f.low, f.high) if end is not None)]
    pad = (max(ends) - min(ends)) * 0.08 or 1
    low, high = min(ends) - pad, max(ends) + pad
    return lambda value: round(100 * (value - low) / (high - low), 2)


def axis_of(finding: Finding) -> Callable[[float], float]:
    marks = [end for row in finding.rows for end in _ends(row.target)]
    return axis([row.figure for row in finding.rows], marks or [0])


def axis_between(old: Change, new: Change) -> Callable[[float], float]:
    return axis([old.figure, new.figure], _ends(new.target) or [0])


def _ends(target: Target | None) -> list[float]:
    return [end for end in (target.least, target.most) if end is not None] if target else []
