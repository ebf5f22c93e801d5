"""Playing variants on the same deals, and saying which differences are real."""

import json
from collections.abc import Sequence
from typing import Any

from designer.documents.problems import ContentError
from designer.playtesting.experiment import (
    Experiment,
    Metric,
    Settings,
    measure,
    metrics_of,
    setting,
    with_setting,
)
from designer.playtesting.statistics import RISK, Estimate
from designer.playtesting.studies import Change, Comparison, Variant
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
    seed: int,
    workers: Workers,
) -> Comparison:
    experiments = [base, *(experiment for _, experiment in variants)]
    results = measure(workers, "Playing each variant", experiments, games)
    metrics = metrics_of(experiments)
    # Among dozens of differences, one would pass a single test by chance alone.
    risk = RISK / max(1, len(variants) * len(metrics))
    compared = []
    for name, result in zip([BASELINE, *(name for name, _ in variants)], results, strict=True):
        rows = [_change(key, m, results[0][key], result[key], risk) for key, m in metrics.items()]
        said = "The baseline." if result is results[0] else _summary(rows)
        compared.append(Variant(name=name, summary=said, changes=tuple(rows)))
    return Comparison(seed=seed, games=games, variants=tuple(compared))


def _change(key: str, metric: Metric, before: Estimate, after: Estimate, risk: float) -> Change:
    difference = after - before
    return Change(
        metric=key,
        title=metric.title,
        unit=metric.unit,
        figure=after.figure(),
        difference=difference.figure(),
        real=abs(difference.value) > difference.margin(risk) + _DUST,
    )


def _summary(changes: Sequence[Change]) -> str:
    def phrase(change: Change) -> str:
        way = "rises" if change.difference.value > 0 else "falls"
        amount = change.difference.shown().lstrip("-")
        return f"{change.title.lower()} {way} by {amount}, to {change.figure.shown(change.unit)}"

    real = [phrase(change) for change in changes if change.real]
    if not real:
        return "No real difference."
    more = [f"{len(real) - 3} more differ"] if len(real) > 4 else real[3:]
    return f"Real differences: {'; '.join(real[:3] + more)}."
