"""A recorded game in words and crosses, turn by turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.documents.problems import listed
from designer.explorers.art.rules_text import crosses
from designer.explorers.model.replay import Move, Replay
from designer.explorers.model.rules import ExplorationCard
from designer.explorers.model.vocabulary import Position


@dataclass(frozen=True)
class Scene:
    """One turn, with an item in each list for each seat."""

    title: str
    choices: list[str]
    crosses: list[list[Position]]


def scenes(game: Replay) -> Iterator[Scene]:
    yield _scene("The opening", game.opening, ())
    for round_, turns in enumerate(game.rounds, 1):
        for number, turn in enumerate(turns, 1):
            card = game.rules.deck[turn.card]
            shown = " or ".join(listed(side) for side in card)
            yield _scene(f"Round {round_}, turn {number}: {shown}", turn.moves, card)


def told(move: Move, card: ExplorationCard) -> str:
    ground = move.terrain or move.scroll or listed(card[move.side or 0])
    choice = "Spends a scroll on" if move.scroll else "Takes"
    return f"{choice} {ground}: {crosses(len(move.placed))}."


def _scene(title: str, moves: Sequence[Move], card: ExplorationCard) -> Scene:
    return Scene(title, [told(move, card) for move in moves], [move.placed for move in moves])
