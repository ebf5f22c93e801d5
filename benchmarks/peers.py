"""Other engines, to measure ours against. Each function plays for a moment and gives its moves."""

import random
from functools import cache

import pyspiel
from catanatron import Color, Game, RandomPlayer

_HEX = pyspiel.load_game("hex", {"board_size": 16})
_ROLLOUTS, _SIMULATIONS = 500, 5


def hex_rollouts() -> float:
    """OpenSpiel's random games of Hex. No Python runs between the moves, so none can count them."""
    evaluator = pyspiel.RandomRolloutEvaluator(_ROLLOUTS, seed=1)
    bot = pyspiel.MCTSBot(_HEX, evaluator, 2.0, _SIMULATIONS, 1000, False, 1, False)
    root = bot.mcts_search(_HEX.new_initial_state())
    return root.explore_count * _ROLLOUTS * _hex_length()


@cache
def _hex_length(games: int = 500) -> float:
    """The mean number of moves in a random game."""
    chance, moves = random.Random(1), 0
    for _ in range(games):
        state = _HEX.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        moves += len(state.history())
    return moves / games


def catan_games() -> float:
    """Catanatron's random games of Catan, for four players."""
    moves = 0
    for seed in range(1, 6):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        moves += len(game.state.actions)
    return moves
