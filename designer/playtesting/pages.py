"""Reports as single HTML files that work offline."""

from collections.abc import Callable, Sequence
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from designer.playtesting.report import Figure, Finding
from designer.playtesting.studies import Comparison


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
    return environment.get_template(template).render(axis=axis, axis_of=axis_of, **values).encode()


def comparison_html(comparison: Comparison, name: str) -> bytes:
    return page("comparison.html", comparison=comparison, name=name)


def axis(figures: Sequence[Figure], marks: Sequence[float] = ()) -> Callable[[float], float]:
    """From a value to its place, in percent, on a scale that holds all of these."""
    ends = [*marks, *(end for f in figures for end in (f.value, f.low, f.high) if end is not None)]
    pad = (max(ends) - min(ends)) * 0.08 or 1
    low, high = min(ends) - pad, max(ends) + pad
    return lambda value: round(100 * (value - low) / (high - low), 2)


def axis_of(finding: Finding) -> Callable[[float], float]:
    targets = [row.target for row in finding.rows if row.target]
    marks = [end for target in targets for end in (target.least, target.most) if end is not None]
    return axis([row.figure for row in finding.rows], marks or [0])
