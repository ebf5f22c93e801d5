"""Playtesting, refereeing, comparing and tuning."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

from designer.documents.model import Document, Settings
from designer.documents.problems import ContentError, ensure_known, warn
from designer.documents.writing import batch, ensure_extension, ensure_free, json_bytes, write_files
from designer.explorers.model import replay as explorers
from designer.jobs.files import File, errors_in_file, opened, rules_of
from designer.jobs.game_records import ensure_table_format, replay_keeper, table_rows
from designer.jobs.games import GAMES, spec_of
from designer.jobs.preparing import Bot, Prepared, prepared
from designer.playtesting import comparing
from designer.playtesting.experiment import Experiment
from designer.playtesting.pages import comparison_html
from designer.playtesting.pool import worker_pool
from designer.playtesting.report import Report
from designer.playtesting.sampling import Sampler
from designer.playtesting.studies import Comparison, Goals, Tuning
from designer.playtesting.workers import Progress, Workers
from designer.rivals.model import replay as rivals

Result = explorers.Result | rivals.Result

_COMPARING_GAMES = 4_000
_TUNING_TRIALS = 120


def playtest(
    content: File | Document,
    *,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    games: int | None = None,
    seed: int | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
    measures: Literal["all", "table"] | None = None,
    table: File | None = None,
    replays: File | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Has bots play a pack or a map, and reports how balanced it is.

    Args:
        content: A pack, which gets a fresh set-up for each game, or one map.
        players: How many play. With this or `bots`, only that table is played.
        bots: One for every seat, or one for each. A bot is a name, or a function of a `Pencil`.
        games: How many are played at the main table. By default, enough to judge it, and
            more for any measure that is too close to call.
        seed: Fixes the deals. By default one is drawn, and the report holds it.
        rules: Keys that override the content's, or the name of a ready variant.
        cards: Cards to use instead of the content's.
        measures: "all" plays every table even with `players` or `bots`, and "table" never does.
        table: A .csv, .tsv or .xlsx file to write, with a row for each player of each game.
        replays: A folder to write each game of the main table to.
        report: An .html file to write.
        force: Whether to replace files that exist.
        workers: How many threads to use. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all.

    Raises:
        ContentError: For bad content, or a file that cannot be written. Then no file is.
    """
    _enough(games)
    ensure_known(measures or "all", ("all", "table"), "measures")
    tested = prepared(content, seed, players, bots, rules, cards)
    game, setup = tested.spec.game, tested.setup
    if table:
        ensure_table_format(Path(table))
    _ensure_page(report)
    ensure_free([Path(file) for file in (table, report) if file], force=force)
    with (
        worker_pool(workers, progress, cluster) as pool,
        batch(force=force) as files,
        ExitStack() as stack,
    ):
        game.warm_up(pool)
        note, sampler = None, Sampler(pool)
        if not games:
            games = setup.games_for("normal")
            sampler = Sampler.patient(pool, games)
        keep = replay_keeper(files, Path(replays), games, force) if replays else None
        if table:
            rows = games * tested.players
            note = stack.enter_context(table_rows(files, Path(table), setup.header, rows))
        every_table = measures == "all" if measures else players is None and bots is None
        found = setup.playtest(games, sampler, "thorough" if every_table else None, note, keep)
        if report:
            files.write(Path(report), game.report_html(found))
    return found


def replay(game: File | Document, *, progress: Progress | None = None) -> Result:
    """Referees a recorded game. Raises ContentError at the first illegal move."""
    recorded: Any = opened(game, [spec.replay for spec in GAMES.values()])
    referee = spec_of(recorded).game.referee
    with errors_in_file(game):
        result: Result = Workers(1, progress).run("Refereeing", lambda: referee(recorded))
    if recorded.result not in (None, result):
        warn("The result in the file differs from the referee's, which is the one shown.")
    return result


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
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Plays each variant on the same deals as the content's own rules.

    A variant is some rules, some cards, or a whole pack or map. `sweep` is a setting's path and
    the values to try, such as ("crosses.scroll", [3, 4, 5]).
    """
    _enough(games)
    base = prepared(content, seed, players, bots, rules, cards)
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
    _ensure_page(report)
    ensure_free([Path(report)] if report else [], force=force)
    with worker_pool(workers, progress, cluster) as pool:
        base.spec.game.warm_up(pool)
        games = games or _COMPARING_GAMES
        compared = comparing.compare(trial, experiments, games, pool)
    found = Comparison(seed=base.seed, games=games, players=base.players, variants=tuple(compared))
    found = comparing.as_sweep(found, sweep[0]) if sweep else found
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
    out: File | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Finds a small change to the rules that meets the goals, and writes them to `out`."""
    from designer.playtesting import tuning

    _enough(games)
    _enough(trials)
    base = prepared(content, seed, players, bots, rules, cards)
    trial, wanted = base.setup, opened(goals, [base.spec.goals])
    if out:
        ensure_extension(Path(out), "A file of rules", ".json", ".txt")
        ensure_free([Path(out)], force=force)
    with errors_in_file(goals):
        tuning.ensure_tunable(trial, wanted)
    with worker_pool(workers, progress, cluster) as pool, errors_in_file(goals):
        base.spec.game.warm_up(pool)
        sampler = Sampler(pool)
        if not games:
            games = trial.games_for("normal") // 2
            sampler = Sampler.patient(pool, games)
        found = tuning.tune(trial, wanted, trials or _TUNING_TRIALS, games, base.seed, sampler)
    if out:
        write_files(
            {Path(out): json_bytes(base.spec.rules.model_validate(found.rules))}, force=force
        )
    return found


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
    return prepared(source, base.seed, players, bots).setup


def _ensure_page(report: File | None) -> None:
    if report:
        ensure_extension(Path(report), "A report", ".html", ".htm")


def _enough(count: int | None) -> None:
    if count is not None and count < 1:
        raise ContentError(f"{count} games or trials tell nothing. Ask for 1 or more.")
