"""Playing variants on the same deals, and saying which differences are real."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from designer.documents.problems import ContentError
from designer.playtesting.comparison import Change, Comparison, Variant
from designer.playtesting.experiment import (
    Experiment,
    Settings,
    estimate,
    measure,
    setting,
    with_setting,
)
from designer.playtesting.highlights import highlights, judged, summary
from designer.playtesting.metrics import Metric
from designer.playtesting.statistics import RISK, Estimate, Tally
from designer.playtesting.workers import Workers

BASELINE = "as it is"
_DUST = 1e-9  # What rounding leaves of no difference at all.


def swept(base: Experiment, path: str, values: Sequence[Any]) -> list[tuple[str, Experiment]]:
    setting(base.settings, path)
    named = [(f"{path} = {json.dumps(v)}", with_setting(base.settings, path, v)) for v in values]
    return [(name, varied(base, name, settings)) for name, settings in named]


def as_sweep(comparison: Comparison, path: str) -> Comparison:
    """Marks the variants that `swept` named, so that they can be plotted."""
    variants = (
        v.model_copy(update={"value": v.name.partition(f"{path} = ")[2] or None})
        for v in comparison.variants
    )
    return comparison.model_copy(update={"sweep": path, "variants": tuple(variants)})


def varied(base: Experiment, name: str, settings: Settings) -> Experiment:
    try:
        return base.varied(settings)
    except ContentError as error:
        raise error.in_file(name) from None


def compare(
    base: Experiment,
    variants: Sequence[tuple[str, Experiment]],
    games: int,
    workers: Workers,
) -> list[Variant]:
    """The baseline, then each variant."""
    named = [(BASELINE, base), *variants]
    played = [base, *(experiment for _, experiment in variants if experiment != base)]
    means = measure(workers, "Playing each variant", played, range(games))
    # Among dozens of differences, one would pass a single test by chance alone.
    risk = RISK / max(1, len(variants) * len(_metrics_of(played)))
    compared: list[Variant] = []
    for name, experiment in named:
        changes = changes_between(means, played, played.index(experiment), risk)
        own = {key: m for key, m in experiment.metrics.items() if key in base.metrics}
        felt = highlights(changes, own)
        inherited = base.settings.items() if compared else ()
        stated = dict(pair for pair in experiment.settings.items() if pair not in inherited)
        compared.append(
            Variant(
                name=name,
                title=stated.get("name"),
                notes=stated.get("notes"),
                summary=summary(changes, felt) if compared else "The baseline.",
                differences=tuple(experiment.differences(base)),
                highlights=tuple(felt),
                changes=changes,
            )
        )
    return compared


def changes_between(
    means: Tally, played: Sequence[Experiment], index: int, risk: float
) -> tuple[Change, ...]:
    """From the first of those that were measured together to the one at this index."""
    old, new, changes = played[0].metrics, played[index].metrics, []
    for key, metric in _metrics_of(played).items():
        # Each is judged by its own targets, and not at all on what only one of the two has.
        own = new[key] if key in old and key in new else replace(metric, target=None)
        changes.append(
            _change(key, own, estimate(means, 0, own), estimate(means, index, own), risk)
        )
    return tuple(changes)


def _metrics_of(played: Sequence[Experiment]) -> dict[str, Metric]:
    """A variant may bring a way to score, or a character, that the others lack."""
    return {key: metric for own in played for key, metric in own.metrics.items()}


def _change(key: str, metric: Metric, before: Estimate, after: Estimate, risk: float) -> Change:
    difference = after - before
    real = abs(difference.value) > difference.margin(risk) + _DUST
    return Change(
        metric=key,
        title=metric.title,
        unit=metric.unit,
        figure=metric.figure(after),
        difference=difference.figure(),
        real=real,
        target=metric.target,
        judgement=judged(metric.target, before.value, after.value) if real else None,
    )
