"""Which of a variant's differences players would feel, and whether for better or worse."""

from collections import Counter
from collections.abc import Mapping, Sequence

from designer.documents.problems import listed
from designer.playtesting.comparison import Change, Highlight, Judgement
from designer.playtesting.metrics import Aspect, Metric
from designer.playtesting.report import Target

_THEN = "If you like it, playtest it: that makes more checks than a comparison."


def judged(target: Target | None, before: float, after: float) -> Judgement:
    if target is None:
        return "a matter of taste"
    was, now = (max(0, target.miss(value)) for value in (before, after))
    return "on target" if not was and not now else "better" if now < was else "worse"


def highlights(changes: Sequence[Change], metrics: Mapping[str, Metric]) -> list[Highlight]:
    """The real differences, with the most noticeable first."""
    felt = [
        (change, aspect)
        for change in changes
        if change.metric in metrics and (aspect := metrics[change.metric].aspect)
    ]
    found, named = [], Counter[tuple[Aspect, Judgement]]()
    judged_aspects = {aspect for change, aspect in felt if change.judgement in ("better", "worse")}
    for change, aspect in sorted(felt, key=lambda pair: -_size(*pair)):
        # Beside a miss, the rest of its aspect is only what follows from that.
        follows = change.judgement == "on target" and aspect in judged_aspects
        if change.judgement and not follows and named[aspect, change.judgement] < aspect.most_named:
            named[aspect, change.judgement] += 1
            found.append(
                Highlight(
                    metric=change.metric,
                    aspect=aspect.name,
                    says=_sentence(change, aspect),
                    judgement=change.judgement,
                )
            )
    return found


def summary(changes: Sequence[Change], felt: Sequence[Highlight]) -> str:
    def aspects(*judgements: Judgement) -> list[str]:
        return list(dict.fromkeys(h.aspect.lower() for h in felt if h.judgement in judgements))

    better, worse = aspects("better"), aspects("worse")
    if not any(change.real for change in changes):
        return "No real difference."
    if worse:
        gain = f", though better for {listed(better)}" if better else ""
        return f"Worse for {listed(worse)}{gain}. Keep the original, or playtest this for advice."
    if better:
        return f"Better for {listed(better)}, and worse for nothing here. {_THEN}"
    return f"Neither better nor worse here. {_THEN}"


def _size(change: Change, aspect: Aspect) -> float:
    after, band = change.figure.value, change.target or Target()
    level = max(abs(after), abs(after - change.difference.value))
    if band.least is not None and band.most is not None:
        level = (band.least + band.most) / 2
    return abs(change.difference.value) / (level or 1) / aspect.noticed


def _sentence(change: Change, aspect: Aspect) -> str:
    after, unit = change.figure.value, "%" if change.unit == "%" else ""
    before, after_shown = (
        f"{round(value, 1):g}{unit}" for value in (after - change.difference.value, after)
    )
    meaning = aspect.higher if change.difference.value > 0 else aspect.lower
    aim = f" The aim is {change.target.shown(change.unit)}." if change.target else ""
    mend = f" {aspect.mend}" if aspect.mend and change.judgement == "worse" else ""
    said = f"{change.title}: {after_shown}, was {before}.{aim}{mend}"
    return f"{meaning}. {said}" if meaning else said
