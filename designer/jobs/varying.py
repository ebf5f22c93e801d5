"""Comparing variants, and tuning one."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import count
from os.path import isfile, lexists
from pathlib import Path
from typing import Any

from designer.documents.checking import checked
from designer.documents.model import VERSION, Document, Settings
from designer.documents.problems import ContentError
from designer.documents.writing import ensure_extension, ensure_free, json_bytes, write_files
from designer.jobs.files import File, errors_in_file, opened, rules_of
from designer.jobs.games import GAMES, GameSpec
from designer.jobs.preparing import Bot, Prepared, ensure_enough, ensure_page, prepared
from designer.jobs.repeating import evidence, seating
from designer.playtesting import comparing
from designer.playtesting.comparison import Comparison
from designer.playtesting.experiment import Experiment
from designer.playtesting.pages import comparison_html, tuning_html
from designer.playtesting.pool import worker_pool
from designer.playtesting.sampling import Sampler
from designer.playtesting.tuning.goals import Goals, Tuning
from designer.playtesting.tuning.wishes import goals_in
from designer.playtesting.workers import Progress

_COMPARING_GAMES = 4_000
_TUNING_TRIALS = 120
_FILE_NAME = re.compile(r"[/\\]|\.\w")


def compare(
    content: File | Document,
    variants: Sequence[File | Document] | Mapping[str, File | Document] = (),
    *,
    sweep: tuple[str, Sequence[Any]] | None = None,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    seed: int | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
    pace: float | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Plays each variant on the same deals as the content, and says what differs.

    Args:
        content: A pack or a map, which is the baseline.
        variants: Each is some rules, elements or cards, a whole pack or map, or the name of a ready
            variant. A mapping gives them names.
        sweep: A setting's path and the values to try, such as ("crosses.scroll", [3, 4, 5]).
        players: How many play. By default one for each of `bots`, or 2 in Explorers and 4 in
            Rivals.
        bots: One for every seat, or one for each, as in `playtest`. By default "greedy".
        games: How many each variant plays, by default 4,000.
        seed: Fixes the deals. By default one is drawn, and the result holds it.
        rules: Keys that override the baseline's, or the name of a ready variant.
        cards: Cards to use instead of the baseline's.
        pace: How long your table takes beside the usual one, in place of the rules' own.
        report: An .html file to write.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The comparison, whose `variants` hold the figures and the differences.

    Raises:
        ContentError: For bad content, nothing to compare, or a file that exists already or cannot
            be written.
    """
    ensure_enough(games)
    base = prepared(content, seed, players, bots, rules, cards).at_pace(pace)
    trial = base.setup
    if isinstance(variants, Mapping):
        named = list(variants.items())
    else:
        named = [
            (f"variant {i}" if isinstance(v, Document) else str(v), v)
            for i, v in enumerate(variants, 1)
        ]
    experiments = [
        (name, _variant(base, name, variant, content, players, bots)) for name, variant in named
    ]
    experiments += comparing.swept(trial, *sweep) if sweep else []
    if not experiments:
        raise ContentError("There is nothing to compare. Name a rules file, a variant or a sweep.")
    ensure_page(report)
    ensure_free([Path(report)] if report else [], force=force)
    with worker_pool(workers, progress, cluster) as pool:
        base.spec.game.warm_up(pool)
        games = games or _COMPARING_GAMES
        compared = comparing.compare(trial, experiments, games, pool)
    found = Comparison(seed=base.seed, games=games, players=base.players, variants=tuple(compared))
    found = comparing.as_sweep(found, sweep[0]) if sweep else found
    flags = seating(players, bots) | {"games": games, "rules": rules, "cards": cards, "pace": pace}
    flags["sweep"] = sweep and f"{sweep[0]}={','.join(map(json.dumps, sweep[1]))}"
    found = found.resting_on(evidence("compare", base, content, *(v for _, v in named), **flags))
    if report:
        write_files({Path(report): comparison_html(found, trial.name)}, force=force)
    return found


def tune(
    content: File | Document,
    goals: File | Goals,
    *,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    trials: int | None = None,
    seed: int | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
    pace: float | None = None,
    name: str | None = None,
    out: File | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Finds up to three ways to meet some goals, each a small change to the rules.

    Args:
        content: A pack or a map.
        goals: Goals, or a wish such as "shorter, and just as tense".
        players: How many play. By default one for each of `bots`, or 2 in Explorers and 4 in
            Rivals.
        bots: One for every seat, or one for each, as in `playtest`. By default "greedy".
        games: How many confirm each answer. The search plays shares of that. By default, enough to
            judge it.
        trials: How many variants Optuna tries if the goals name settings, by default 120.
        seed: Fixes the deals. By default one is drawn, and the result holds it.
        rules: Keys that override the content's before the search, or the name of a ready variant.
        cards: Cards to use instead of the content's.
        pace: How long your table takes beside the usual one, in place of the rules' own.
        name: What to call the variant.
        out: A .json file to write the best rules to.
        report: An .html file to write.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The best answer's `rules`, `changes` and `verdict`, and the `alternatives`. If no rules meet
        the goals, it has the nearest, and the verdict says so.

    Raises:
        ContentError: For bad content, an unknown wish or setting, ranges that make no game, or a
            file that exists already or cannot be written.
    """
    from designer.playtesting.tuning import tuner

    ensure_enough(games)
    ensure_enough(trials)
    base = prepared(content, seed, players, bots, rules, cards).at_pace(pace)
    trial, wanted = base.setup, goals_of(goals, base.spec)
    flags = seating(players, bots) | {"games": games, "rules": rules, "cards": cards, "pace": pace}
    grounds = evidence("tune", base, content, goals, **flags, trials=trials, name=name)
    trial = trial if name is None else trial.varied(trial.settings | {"name": name})
    if out:
        ensure_extension(Path(out), "A file of rules", ".json", ".txt")
    ensure_page(report)
    ensure_free([Path(file) for file in (out, report) if file], force=force)
    with errors_in_file(goals):
        tuner.ensure_tunable(trial, wanted)
    with worker_pool(workers, progress, cluster) as pool, errors_in_file(goals):
        base.spec.game.warm_up(pool)
        sampler = Sampler(pool)
        if not games:
            games = trial.games_for("normal") // 2
            sampler = Sampler.patient(pool, games)
        found = tuner.tune(trial, wanted, trials or _TUNING_TRIALS, games, base.seed, sampler)
    found = found.resting_on(grounds)
    files = {Path(out): json_bytes(base.spec.rules.model_validate(found.rules))} if out else {}
    files |= {Path(report): tuning_html(found, trial.name)} if report else {}
    write_files(files, force=force)
    return found


def save_alternatives(tuning: Tuning, best: Path) -> list[Path]:
    """Beside the best rules, numbered. Nobody has named these files, so none is ever replaced."""
    saved: dict[Path, bytes] = {}
    names = (best.with_stem(f"{best.stem}-{number}") for number in count(2))
    for own in tuning.alternatives:
        data = json_bytes(checked(own.rules, [spec.rules for spec in GAMES.values()], draft=True))
        saved[next(path for path in names if not lexists(path))] = data
    write_files(saved, force=False)
    return list(saved)


def _variant(
    base: Prepared,
    name: str,
    source: File | Document,
    content: File | Document,
    players: int | None,
    bots: Bot | Sequence[Bot] | None,
) -> Experiment:
    spec, trial = base.spec, base.setup
    own = spec.rules.model_validate(trial.settings)
    changes = rules_of(source, spec, own, *spec.playable, spec.cards)
    if isinstance(changes, Settings):
        return comparing.varied(trial, name, own.changed(changes).spelled_out())
    if isinstance(changes, spec.cards):
        return prepared(content, base.seed, base.players, bots, own, source).setup
    return prepared(source, base.seed, players, bots).at_pace(own.table_pace).setup


def goals_of(source: File | Goals, spec: GameSpec) -> Goals:
    """Text that names no file is a wish."""
    if isinstance(source, str) and not isfile(source) and not _FILE_NAME.search(source):
        wished = {name: goal.model_dump() for name, goal in goals_in(source).items()}
        return checked({"kind": spec.goals.kind, "version": VERSION, "goals": wished}, [spec.goals])
    return opened(source, [spec.goals])
