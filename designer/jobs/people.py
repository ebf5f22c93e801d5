"""Setting people's games beside the bots'."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from designer.documents.checking import refuse
from designer.documents.model import Document, Settings
from designer.documents.problems import (
    ContentError,
    Problem,
    counted,
    first_few,
    listening,
    quoted,
    warn,
)
from designer.documents.writing import ensure_free, write_files
from designer.jobs.files import File, errors_in_file, opened
from designer.jobs.preparing import PLAYABLE, Prepared, ensure_enough, ensure_page, prepared_from
from designer.jobs.repeating import evidence
from designer.playtesting.pages import played_html
from designer.playtesting.people.beside_bots import BesideBots
from designer.playtesting.people.results import Played
from designer.playtesting.people.scores import Scores
from designer.playtesting.workers import Progress, Workers

_GAMES = 5_000


def played(
    content: File | Document,
    scores: File | Scores,
    *,
    games: int | None = None,
    seed: int | None = None,
    rules: File | Settings | None = None,
    pace: float | None = None,
    report: File | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Played:
    """Shows each of people's scores within the bots' range, and corrects the minutes.

    Args:
        content: The pack or the map that they played.
        scores: A spreadsheet with a row for each player of each game.
        games: How many games greedy bots play at each size of table, by default 5,000. Other bots
            play fewer.
        seed: Fixes the deals. By default one is drawn, and the result holds it.
        rules: Keys that override the content's, or the name of a ready variant.
        pace: How long your table takes beside the usual one, in place of the rules' own.
        report: An .html file to write.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        How the `players` stand, their `means` beside the bots', the bot that the table `plays_like`
        and, if games were timed, their `timing`.

    Raises:
        ContentError: For bad content, a game with too many or too few players, or a file that
            exists already or cannot be written.
    """
    ensure_enough(games)
    ensure_page(report)
    ensure_free([Path(report)] if report else [], force=force)
    own: Any = opened(content, PLAYABLE)
    base = prepared_from(own, content, seed, None, None, rules, None).at_pace(pace)
    sheet, in_play = opened(scores, [Scores]), base.spec.rules.model_validate(base.setup.settings)

    @cache
    def table_of(bot: str, seats: int) -> Prepared:
        with listening():  # The first table has said it all.
            return prepared_from(own, content, base.seed, seats, bot, in_play, None)

    def misfits() -> Iterator[Problem]:
        for game, rows in sheet.games.items():
            try:
                table_of("greedy", len(rows))
            except ContentError as error:
                said = f"Game {quoted(game)} has {counted(len(rows), 'row')}."
                mend = "Give each game its own number, and a row for every player."
                yield Problem(f"{said} {error.problems[0].message} {mend}")

    with errors_in_file(scores):
        refuse(misfits())
    doubts = tuple(_doubts(sheet, base.setup.parts, in_play.fingerprint))
    for doubt in doubts:
        warn(doubt)
    game, pool, bot_games = base.spec.game, Workers(workers, progress), games or _GAMES
    game.warm_up(pool)
    beside = BesideBots(sheet, lambda *at: table_of(*at).setup, game.STYLES, bot_games, pool)
    found = Played(
        evidence=evidence("played", base, content, scores, games=games, rules=rules, pace=pace),
        name=base.setup.name,
        seed=base.seed,
        games=len(sheet.games),
        bot_games=beside.games,
        caution=beside.caution(),
        warnings=doubts,
        players=tuple(beside.standings()),
        means=tuple(beside.means()),
        plays_like=beside.likeness(),
        timing=beside.timing(in_play.table_pace),
    )
    if report:
        write_files({Path(report): played_html(found)}, force=force)
    return found


def _doubts(scores: Scores, parts: Sequence[str], fingerprint: str) -> Iterator[str]:
    def games(rows: Iterator[Any]) -> str:
        names = list(dict.fromkeys(row.game for row in rows))
        return f"{'games' if names[1:] else 'game'} {first_few(names)}" if names else ""

    if earlier := games(row for row in scores.rows if row.played_under not in (None, fingerprint)):
        yield f"The rules have changed since {earlier}. The bots play by the rules as they are now."
    strays = {key: None for row in scores.rows for key, own in row.parts.items() if own}
    for part in (key for key in strays if key not in parts):
        yield f"These rules give no points for {part}, so the bots' totals hold none."
    whole = (row for row in scores.rows if parts and row.parts.keys() >= set(parts))
    if wrong := games(row for row in whole if sum(row.parts.values()) != row.total):
        yield f"In {wrong}, a total is not the sum of its parts. Leave any head start out of it."
