"""Playtesting and refereeing."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

from designer.documents.model import Document, Settings
from designer.documents.problems import ensure_known, warn
from designer.documents.writing import batch, ensure_free
from designer.explorers.model import replay as explorers
from designer.jobs.files import File, errors_in_file, opened
from designer.jobs.game_records import ensure_table_format, replay_keeper, table_rows
from designer.jobs.games import GAMES, spec_of
from designer.jobs.preparing import Bot, ensure_enough, ensure_page, prepared
from designer.jobs.repeating import evidence, seating
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.pool import worker_pool
from designer.playtesting.report import Report
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Progress, Workers
from designer.rivals.model import replay as rivals

Result = explorers.Result | rivals.Result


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
    effort: Effort | None = None,
    pace: float | None = None,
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
        bots: One for every seat, or one for each. A bot is a name, or a function of a `Pencil`. For
            Rivals, it gets a `RivalsView` and gives one of its choices.
        games: How many are played at the main table. By default, enough to judge it, and more for
            any measure that is too close to call.
        seed: Fixes the deals. By default one is drawn, and the result holds it.
        rules: Keys that override the content's, or the name of a ready variant.
        cards: Cards to use instead of the content's.
        measures: "all" plays every table even with `players` or `bots`, and "table" never does.
        effort: Plays as many games, and takes the measures, as `make` does at this effort.
        pace: How long your table takes beside the usual one, in place of the rules' own.
        table: A .csv, .tsv or .xlsx file to write, with a row for each player of each game.
        replays: A folder to write each game of the main table to.
        report: An .html file to write.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The report, with its `verdict`, `summary`, `mean_score` and `findings`. A missed target is a
        finding, not an error.

    Raises:
        ContentError: For bad content, or a file that exists already or cannot be written. Then
            nothing is written.
    """
    ensure_enough(games)
    ensure_known(measures or "all", ("all", "table"), "measures")
    ensure_effort(effort or "normal")
    tested = prepared(content, seed, players, bots, rules, cards).at_pace(pace)
    flags = seating(players, bots) | {"games": games, "rules": rules, "cards": cards, "pace": pace}
    grounds = evidence("playtest", tested, content, **flags, measures=measures, effort=effort)
    game, setup = tested.spec.game, tested.setup
    if table:
        ensure_table_format(Path(table))
    ensure_page(report)
    ensure_free([Path(file) for file in (table, report) if file], force=force)
    with (
        worker_pool(workers, progress, cluster) as pool,
        batch(force=force) as files,
        ExitStack() as stack,
    ):
        game.warm_up(pool)
        note, sampler = None, Sampler(pool)
        if not games:
            games, sampler = tested.budget(effort or "normal", pool)
        keep = replay_keeper(files, Path(replays), games, force) if replays else None
        if table:
            rows = games * tested.players
            note = stack.enter_context(table_rows(files, Path(table), setup.header, rows))
        every_table = measures == "all" if measures else players is None and bots is None
        depth = (effort or "thorough") if every_table else None
        found = setup.playtest(games, sampler, depth, note, keep).resting_on(grounds)
        if report:
            files.write(Path(report), game.report_html(found))
    return found


def replay(game: File | Document, *, progress: Progress | None = None) -> Result:
    """Referees a recorded game of Explorers or Rivals.

    Args:
        game: A replay, such as `playtest` writes.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The referee's `scores` and `winners`. If the file states others, that gets a
        `ContentWarning`.

    Raises:
        ContentError: For bad content, or at the first illegal move.
    """
    recorded: Any = opened(game, [spec.replay for spec in GAMES.values()])
    referee = spec_of(recorded).game.referee
    with errors_in_file(game):
        result: Result = Workers(1, progress).run("Refereeing", lambda: referee(recorded))
    if recorded.result not in (None, result):
        warn("The result in the file differs from the referee's, which is the one shown.")
    return result
