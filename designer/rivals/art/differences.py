"""In words, what one pack changes in another: rules, cards and the board."""

from collections.abc import Iterator
from typing import Any

from designer.documents.problems import counted
from designer.playtesting.comparison import Difference
from designer.playtesting.differences import named_differences, rule_differences
from designer.rivals.model.board import Board
from designer.rivals.model.pack import Pack

_DECKS = {
    "species": "Species",
    "artifacts": "Artifact",
    "actions": "Card",
    "characters": "Character",
}


def differences(before: Pack, after: Pack) -> Iterator[Difference]:
    yield from rule_differences(before.rules, after.rules)
    for deck, kind in _DECKS.items():
        yield from named_differences(kind, _cards(before, deck), _cards(after, deck))
    if before.board != after.board:
        changed = board_changes(before.board, after.board)
        yield Difference(what="The board", before="as drawn", after=changed)


def board_changes(old: Board, new: Board) -> str:
    spaces = len({own.id for own in set(old.spaces) ^ set(new.spaces)})
    trails = len(set(map(frozenset, old.trails)) ^ set(map(frozenset, new.trails)))
    return f"{counted(spaces, 'space')} and {counted(trails, 'trail')} changed"


def _cards(pack: Pack, deck: str) -> dict[str, Any]:
    """By name. Cards that share one are numbered."""
    cards: dict[str, Any] = {}
    for card in getattr(pack, deck):
        name = f"{card.name} ({len(cards) + 1})" if card.name in cards else card.name
        cards[name] = card.model_dump(mode="json", exclude={"name", "picture", "text"})
    return cards
