"""From a job's inputs to a table of bots, for any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from designer.documents.model import Document, Settings
from designer.documents.problems import ContentError, UsageError, counted
from designer.jobs.files import File, blaming, opened, rules_of
from designer.jobs.games import GAMES, Shelf, shelf_of
from designer.playtesting import seeds
from designer.playtesting.experiment import Bench

Bot = str | Callable[[Any], object]
PLAYABLE: list[type[Document]] = [kind for shelf in GAMES.values() for kind in shelf.playable]


@dataclass(frozen=True)
class Seated:
    shelf: Shelf
    bench: Bench
    seed: int


def seated(
    source: File | Document,
    seed: int | None,
    players: int | None = None,
    bots: Bot | Sequence[Bot] | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
) -> Seated:
    return seated_at(opened(source, PLAYABLE), source, seed, players, bots, rules, cards)


def seated_at(
    content: Document,
    source: File | Document,
    seed: int | None,
    players: int | None,
    bots: Bot | Sequence[Bot] | None,
    rules: File | Settings | None,
    cards: File | Document | None,
) -> Seated:
    """For content that has been opened from `source` already."""
    shelf, seed = shelf_of(content), seeds.chosen(seed)
    changes = None if rules is None else rules_of(rules, shelf)
    deck = None if cards is None else opened(cards, [shelf.cards])
    name = getattr(content, "name", None) or (
        "Map" if isinstance(source, Document) else Path(source).stem
    )
    sitting = _seats(shelf, players, bots)
    with blaming(rules or cards or source):
        return Seated(shelf, shelf.game.bench(content, name, seed, sitting, changes, deck), seed)


def _seats(shelf: Shelf, players: int | None, bots: Bot | Sequence[Bot] | None) -> tuple[Bot, ...]:
    """One bot fills every seat, and several sit in the order given."""
    listed = (bots,) if isinstance(bots, str) or callable(bots) else tuple(bots or ["greedy"])
    if len(listed) == 1:
        listed *= shelf.game.USUAL_PLAYERS if players is None else players
    try:
        shelf.game.ensure_seatable(listed)
    except ContentError as error:
        raise UsageError(*error.problems) from None
    if players not in (None, len(listed)):
        message = f"{len(listed)} bots cannot fill {counted(players or 0, 'seat')}."
        raise UsageError(f"{message} Name one bot for all, or one for each.")
    return listed
