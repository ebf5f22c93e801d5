"""A recorded game in words and crosses, turn by turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from designer.documents.problems import counted, listed
from designer.explorers.engine.referee import course
from designer.explorers.engine.view import crossed_on
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import RevealEffect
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
    turns: list[tuple[str, Sequence[Move], ExplorationCard]] = [("The opening", game.opening, ())]
    for round_, played in enumerate(game.rounds, 1):
        for number, turn in enumerate(played, 1):
            card = game.rules.deck[turn.card]
            shown = " or ".join(listed(game.catalogue.names(side)) for side in card)
            turns.append((f"Round {round_}, turn {number}: {shown}", turn.moves, card))
    # Only the referee knows revealed spaces, and it takes a while to compile.
    reveals = any(own.effect(RevealEffect) for own in game.elements.objects)
    marked = _marked(game) if reveals else ([m.placed for m in moves] for _, moves, _ in turns)
    for (title, moves, card), spaces in zip(turns, marked, strict=True):
        yield Scene(title, [told(move, card, game.catalogue) for move in moves], spaces)


def told(move: Move, card: ExplorationCard, catalogue: Catalogue, lead: str = "") -> str:
    """With a `lead`, that is who acts."""
    named = move.terrain or move.scroll
    ground = listed(catalogue.names([named] if named else card[move.side or 0]))
    choice = "spends a scroll on" if move.scroll else "takes"
    choice = f"{lead} {choice}" if lead else choice.capitalize()
    return f"{choice} {ground}: {counted(len(move.placed), 'cross', 'crosses')}."


def _marked(game: Replay) -> Iterator[list[list[Position]]]:
    sheets = [[{game.map.first_space}] * game.players]
    sheets += ([crossed_on(now, own) for own in now.sheets[: game.players]] for now in course(game))
    for before, after in pairwise(sheets):
        yield [sorted(new - old) for old, new in zip(before, after, strict=True)]
