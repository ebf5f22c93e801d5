"""From a job's inputs to a table of bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from designer.documents.problems import ContentError, counted, warn
from designer.explorers.bots.table import Bot, Table, ensure_seatable
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.jobs.files import File, blaming, opened, rules_of


@dataclass(frozen=True)
class Subject:
    """What is playtested or printed, and the brief that says what it should be like."""

    name: str
    table: Table
    brief: Brief


def seats(players: int | None, bots: Bot | Sequence[Bot] | None) -> tuple[Bot, ...]:
    """One bot fills every seat, and several sit in the order given."""
    listed = (bots,) if isinstance(bots, str) or callable(bots) else tuple(bots or ["greedy"])
    if len(listed) == 1:
        listed *= 2 if players is None else players
    ensure_seatable(listed)
    if players not in (None, len(listed)):
        message = f"{len(listed)} bots cannot fill {counted(players or 0, 'seat')}."
        raise ContentError(f"{message} Name one bot for all, or one for each.")
    return listed


def subject(
    source: File | Pack | Map,
    seed: int,
    bots: tuple[Bot, ...],
    rules: File | Rules | None = None,
    cards: File | Achievements | None = None,
) -> Subject:
    kinds: list[type[Pack | Map]] = [Pack, Map]
    content = opened(source, kinds)
    own = content.achievements if isinstance(content, Pack) else ()
    deck = own if cards is None else opened(cards, [Achievements]).cards
    # The cards are counted once the rules are settled, since a change may deal fewer.
    table = Table(content.tiles, Rules(), deck, bots, seed)
    wanted = content.rules if isinstance(content, Pack) else Rules()
    if rules is not None:
        wanted = wanted.changed(rules_of(rules))
    if isinstance(content, Map):
        table = table.on(content)
        if wanted.achievements.count and not deck:
            warn("A map has no achievement cards, so none are dealt. Give some with --cards.")
            wanted = wanted.changed({"achievements": {"count": 0}})
    with blaming(source if rules is None else rules):
        table = table.under(Rules.model_validate(wanted.spelled_out()))
    brief = content.brief if isinstance(content, Pack) else None
    name = content.name or ("Map" if isinstance(source, Map | Pack) else Path(source).stem)
    return Subject(name, table, brief or Brief(tile_size=content.tiles[0].size))
