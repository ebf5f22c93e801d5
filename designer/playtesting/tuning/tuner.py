"""From goals to up to three sets of rules that meet them, confirmed on fresh deals."""

from collections.abc import Iterator, Sequence

from designer.documents.checking import refuse
from designer.documents.problems import ContentError, Problem, quoted, suggestion
from designer.playtesting.comparing import changes_between
from designer.playtesting.experiment import Experiment, estimate, measure, setting, tunable
from designer.playtesting.highlights import highlights
from designer.playtesting.report import UNDECIDED, Target, worst_verdict
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import RISK, Tally
from designer.playtesting.tuning import from_dials, in_ranges
from designer.playtesting.tuning.goals import Attainment, Goals, Solution, Tuning
from designer.playtesting.tuning.search import Changes, Search, aim, paths_of

_MOST_OFFERED, _MOST_SIDE_EFFECTS = 3, 3
_PATIENCE = 4  # Times the games, after which one answer that passes is enough.


def ensure_tunable(base: Experiment, goals: Goals) -> None:
    refuse(_problems(base, goals))


def tune(
    base: Experiment, goals: Goals, trials: int, games: int, seed: int, sampler: Sampler
) -> Tuning:
    search = Search(base, goals, sampler.workers)
    if goals.settings:
        found = in_ranges.candidates(search, trials, games, seed)
    else:
        found = from_dials.candidates(search, base.dials(goals.goals), games)
    offered = _offered(search, found, games)
    played = [base, *offered.values()]

    def confirm(numbers: range) -> Tally:
        fresh = range(games + numbers.start, games + numbers.stop)
        return measure(sampler.workers, "Confirming on fresh deals", played, fresh)

    def solutions(means: Tally) -> list[Solution]:
        shared = means.with_looks(means.looks * len(offered))  # The best of several is picked.
        return [_solution(shared, played, n, own, goals) for n, own in enumerate(offered, 1)]

    def is_enough(means: Tally) -> bool:
        verdicts = {own.verdict for own in solutions(means)}
        return UNDECIDED not in verdicts or (
            "pass" in verdicts and means.games >= _PATIENCE * games
        )

    means = sampler.until(confirm(range(games)), confirm, is_enough)
    order = ("pass", UNDECIDED, "fail")
    best, *others = sorted(solutions(means), key=lambda own: order.index(own.verdict))
    alternatives = tuple(own for own in others if own.verdict != "fail")
    return Tuning(**dict(best), seed=seed, games=means.games, alternatives=alternatives)


def _offered(search: Search, found: Sequence[Changes], games: int) -> dict[Changes, Experiment]:
    """The best, and others that meet the goals with other settings.

    Where every way to the goals has side effects, the goals come first: they were asked for.
    """
    variants = {own: variant for own in found if (variant := search.variant(own))}
    if not variants:
        raise ContentError("No numbers within these ranges make a game. Widen them.")
    best, *others = sorted(
        variants, key=lambda own: (not search.is_on_goal(own, games), search.loss(own, games, 0.5))
    )
    offered = [best]
    for own in others:
        is_new = paths_of(own) not in map(paths_of, offered)
        offered += [own] if is_new and search.is_met(own, games) else []
    return {own: variants[own] for own in offered[:_MOST_OFFERED]}


def _solution(
    means: Tally, played: Sequence[Experiment], index: int, changes: Changes, goals: Goals
) -> Solution:
    base, tuned = played[0], played[index]
    attained = tuple(_attainment(means, base, index, name, goals) for name in goals.goals)
    aimed_at = {base.metrics[name].aspect for name in goals.goals}
    others = {name: m for name, m in base.metrics.items() if m.aspect not in aimed_at}
    felt = highlights(changes_between(means, played, index, RISK / len(base.metrics)), others)
    side_effects = tuple(own.says for own in felt if own.judgement != "on target")
    return Solution(
        verdict=worst_verdict(goal.verdict for goal in attained) or "pass",
        goals=attained,
        changes={p: (setting(base.settings, p), setting(tuned.settings, p)) for p, _ in changes},
        side_effects=side_effects[:_MOST_SIDE_EFFECTS],
        rules=tuned.settings,
    )


def _attainment(means: Tally, base: Experiment, index: int, name: str, goals: Goals) -> Attainment:
    """A goal that follows today's value is judged on the same deals, which is more precise."""
    metric, goal = base.metrics[name], goals.goal(name)
    before, after = (estimate(means, own, metric) for own in (0, index))
    wanted, within = aim(goal, metric, before)
    figure, middle = (
        ((after - wanted).figure(), 0.0)
        if goal.value == "unchanged"
        else (metric.figure(after), wanted.value)
    )
    return Attainment(
        metric=name,
        title=metric.title,
        unit=metric.unit,
        wanted=round(wanted.value, 3),
        within=within,
        before=metric.figure(before),
        after=metric.figure(after),
        verdict=Target(least=middle - within, most=middle + within).judge(figure),
    )


def _problems(base: Experiment, goals: Goals) -> Iterator[Problem]:
    for name in goals.goals:
        if name not in base.metrics:
            message = f"{quoted(name)} is not a metric at this table."
            yield Problem(f"{message} {suggestion(name, base.metrics)}", ("goals", name))
    for path in goals.settings:
        try:
            if not tunable(base.settings, path):
                raise ContentError(
                    "Only a number or a list of numbers can be tuned. Name one of those."
                )
        except ContentError as error:
            yield error.problems[0].within("settings", path)
