"""From a job's inputs to a playtest that is ready to run, for any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from designer.documents.model import Document, Settings
from designer.documents.problems import ContentError, UsageError, counted
from designer.documents.writing import ensure_extension
from designer.jobs.files import File, errors_in_file, opened, rules_of
from designer.jobs.games import GAMES, GameSpec, spec_of
from designer.playtesting import seeds
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import PlaytestSetup
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers

Bot = str | Callable[[Any], object]
PLAYABLE: list[type[Document]] = [kind for spec in GAMES.values() for kind in spec.playable]


@dataclass(frozen=True)
class Prepared:
    spec: GameSpec
    content: Document
    setup: PlaytestSetup
    seed: int
    bots: tuple[Bot, ...]

    @property
    def players(self) -> int:
        return len(self.bots)

    def budget(self, effort: Effort, workers: Workers) -> tuple[int, Sampler]:
        """The games at the main table, and what plays on where a verdict is close."""
        games = self.setup.games_for(effort)
        return games, Sampler(workers) if effort == "quick" else Sampler.patient(workers, games)

    def at_pace(self, pace: float | None) -> "Prepared":
        if pace is None:
            return self
        return replace(self, setup=self.setup.varied(self.setup.settings | {"table_pace": pace}))


def prepared(
    source: File | Document,
    seed: int | None,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
) -> Prepared:
    return prepared_from(opened(source, PLAYABLE), source, seed, players, bots, rules, cards)


def prepared_from(
    content: Document,
    source: File | Document,
    seed: int | None,
    players: int | None,
    bots: Bot | Sequence[Bot] | None,
    rules: File | Settings | None,
    cards: File | Document | None,
) -> Prepared:
    """For content that has been opened from `source` already."""
    spec, seed = spec_of(content), seeds.chosen(seed)
    changes = None if rules is None else rules_of(rules, spec, content)
    deck = None if cards is None else opened(cards, [spec.cards], outer=content)
    name = getattr(content, "name", None) or (
        "Map" if isinstance(source, Document) else Path(source).stem
    )
    seats = _seats(spec, players, bots, spec.game.usual_players(content, changes, deck))
    with errors_in_file(rules or cards or source):
        setup = spec.game.setup(content, name, seed, seats, changes, deck)
    return Prepared(spec, content, setup, seed, seats)


def _seats(
    spec: GameSpec, players: int | None, bots: Bot | Sequence[Bot] | None, usual: int
) -> tuple[Bot, ...]:
    """One bot fills every seat, and several sit in the order given."""
    listed = (bots,) if isinstance(bots, str) or callable(bots) else tuple(bots or ["greedy"])
    if len(listed) == 1:
        listed *= usual if players is None else players
    try:
        spec.game.ensure_seatable(listed)
    except ContentError as error:
        raise UsageError(*error.problems) from None
    if players not in (None, len(listed)):
        message = f"{len(listed)} bots cannot fill {counted(players or 0, 'seat')}."
        raise UsageError(f"{message} Name one bot for all, or one for each.")
    return listed


def ensure_page(report: File | None) -> None:
    if report:
        ensure_extension(Path(report), "A report", ".html", ".htm")


def ensure_enough(count: int | None) -> None:
    if count is not None and count < 1:
        raise ContentError(f"{count} games or trials tell nothing. Ask for 1 or more.")
