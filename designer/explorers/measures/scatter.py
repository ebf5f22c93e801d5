"""How much scores vary under some rules, and so how many games it takes to judge them."""

from designer.explorers.bots.simulator import Simulator

_USUAL_SCATTER = 0.04  # Of a game's mean score under basic rules, as a share of the mean.


def scatter_factor(simulator: Simulator, tiles: bool = True) -> float:
    """How many times the usual games these rules need for the same precision."""
    scores = simulator.all_greedy().reseeded("pilot").play(range(400)).points()
    scatter = scores.mean(axis=1).std() / max(abs(scores.mean()), 1)
    # A pack's tiles are told apart best when half of them are laid.
    laid = simulator.rules.layout.tiles / len(simulator.pieces)
    rarity = 1 / (4 * laid * (1 - laid)) if tiles and laid < 1 else 1
    return float(min(8, max(1, round(2 * rarity * (scatter / _USUAL_SCATTER) ** 2) / 2)))
