"""Whether set-ups leave room for the opening."""

from designer.explorers.engine.board import lay_pieces, list_starts
from designer.explorers.engine.moves import can_place_all, offer_count
from designer.explorers.engine.state import NAMED, NONE, Draft, GameState
from designer.explorers.engine.turns import start_game
from designer.playtesting.compiled import entry
from designer.playtesting.records import Array


@entry
def count_open(game: GameState, faces: Array, setups: Array, trial: Draft, starts: Array) -> int:
    """Counts the set-ups in which every possible start allows a full opening on two terrains."""
    count = 0
    for setup in setups:
        lay_pieces(game, faces, setup)
        starts[0] = setup.start
        is_open = True
        for start in starts[: list_starts(game.board, starts) if setup.start == NONE else 1]:
            game.setup.start = start
            start_game(game)
            terrains = 0
            for offer in range(NAMED, offer_count(game.rules)):
                terrains += can_place_all(game, 0, offer, trial)
            is_open &= terrains >= 2
        count += is_open
    return count
