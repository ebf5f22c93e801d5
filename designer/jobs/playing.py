"""Playtesting, refereeing, comparing and tuning."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

from designer.documents.problems import ContentError, warn
from designer.documents.spreadsheets import csv_bytes
from designer.documents.writing import batch, ensure_free, json_bytes, write_files
from designer.explorers.art.report_page import report_html
from designer.explorers.bots.table import Bot, Played, warm_up
from designer.explorers.engine.referee import referee
from designer.explorers.measures import rows
from designer.explorers.measures.observing import Trial
from designer.explorers.measures.playtest import GAMES, Playtest, scatter_factor
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Replay, Result
from designer.explorers.model.report import Goals, Report
from designer.explorers.model.rules import Rules
from designer.jobs.files import File, blaming, opened, rules_of
from designer.jobs.seating import seats, subject
from designer.playtesting import comparing, seeds
from designer.playtesting.pages import comparison_html
from designer.playtesting.studies import Comparison, Tuning
from designer.playtesting.workers import Progress, Workers

_COMPARING_GAMES = 4_000
_TUNING_GAMES = 10_000
_TUNING_TRIALS = 120


def playtest(
    content: File | Pack | Map,
    *,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    seed: int | None = None,
    rules: File | Rules | None = None,
    cards: File | Achievements | None = None,
    measures: Literal["all", "table"] | None = None,
    table: File | None = None,
    replays: File | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Report:
    """Has bots play a pack or a map, and reports how balanced it is.

    With `players` or `bots`, only that table is played, unless `measures` is "all". `table`,
    `replays` and `report` name a CSV file, a folder and an HTML file to write.
    """
    _enough(games)
    tested = subject(content, seeds.chosen(seed), seats(players, bots), rules, cards)
    pool = Workers(workers, progress)
    ensure_free([Path(file) for file in (table, report) if file], force=force)
    warm_up(pool)
    games = games or round(GAMES * scatter_factor(tested.table))
    numbered = (
        [Path(replays, f"game-{n:0{len(str(games - 1))}}.json") for n in range(games)]
        if replays
        else []
    )
    ensure_free(numbered, force=force)
    every_table = measures == "all" if measures else players is None and bots is None
    with batch(force=force) as files, ExitStack() as stack:
        test = Playtest(tested.name, tested.table, tested.brief, games, pool, every_table)
        if table:
            sheet = stack.enter_context(files.open(Path(table)))
            sheet.write(csv_bytes([rows.HEADER]))

            def note(numbers: range, played: Played) -> None:
                sheet.write(csv_bytes(rows.rows(tested.table, numbers, played)))

            test.listener = note
        found = test.report()
        for number, path in enumerate(pool.steps("Writing replays", numbered)):
            files.write(path, json_bytes(tested.table.record(number)))
        if report:
            files.write(Path(report), report_html(found))
    return found


def replay(game: File | Replay, *, progress: Progress | None = None) -> Result:
    """Referees a recorded game. Raises ContentError at the first illegal move."""
    recorded = opened(game, [Replay])
    with blaming(game):
        result = Workers(1, progress).run("Refereeing", lambda: referee(recorded))
    if recorded.result not in (None, result):
        warn("The result in the file differs from the referee's, which is the one shown.")
    return result


def compare(
    content: File | Pack | Map,
    variants: Sequence[File | Rules] | Mapping[str, File | Rules] = (),
    *,
    sweep: tuple[str, Sequence[Any]] | None = None,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    seed: int | None = None,
    rules: File | Rules | None = None,
    cards: File | Achievements | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Plays each variant on the same deals as the content's own rules.

    `sweep` is a setting's path and the values to try, such as ("crosses.scroll", [3, 4, 5]).
    """
    _enough(games)
    base = subject(content, seeds.chosen(seed), seats(players, bots), rules, cards)
    trial, pool = Trial(base.table), Workers(workers, progress)
    if isinstance(variants, Mapping):
        named = list(variants.items())
    else:
        named = [
            (f"variant {i}" if isinstance(v, Rules) else str(v), v)
            for i, v in enumerate(variants, 1)
        ]
    changes = [
        (name, base.table.rules.changed(rules_of(variant)).spelled_out()) for name, variant in named
    ]
    changes += comparing.swept(trial, *sweep) if sweep else []
    if not changes:
        raise ContentError("There is nothing to compare. Name a rules file, a variant or a sweep.")
    ensure_free([Path(report)] if report else [], force=force)
    experiments = comparing.varied(trial, changes)
    warm_up(pool)
    found = comparing.compare(trial, experiments, games or _COMPARING_GAMES, base.table.seed, pool)
    found = comparing.as_sweep(found, sweep[0]) if sweep else found
    if report:
        write_files({Path(report): comparison_html(found, base.name)}, force=force)
    return found


def tune(
    content: File | Pack | Map,
    goals: File | Goals,
    *,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    trials: int | None = None,
    seed: int | None = None,
    rules: File | Rules | None = None,
    cards: File | Achievements | None = None,
    out: File | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Finds a small change to the rules that meets the goals, and writes them to `out`."""
    from designer.playtesting import tuning

    _enough(games)
    _enough(trials)
    base = subject(content, seeds.chosen(seed), seats(players, bots), rules, cards)
    trial, wanted, pool = Trial(base.table), opened(goals, [Goals]), Workers(workers, progress)
    ensure_free([Path(out)] if out else [], force=force)
    with blaming(goals):
        tuning.ensure_tunable(trial, wanted)
        warm_up(pool)
        games = games or round(_TUNING_GAMES * scatter_factor(base.table, tiles=False))
        found = tuning.tune(trial, wanted, trials or _TUNING_TRIALS, games, base.table.seed, pool)
    if out:
        write_files({Path(out): json_bytes(Rules.model_validate(found.rules))}, force=force)
    return found


def _enough(count: int | None) -> None:
    if count is not None and count < 1:
        raise ContentError(f"{count} games or trials tell nothing. Ask for 1 or more.")
