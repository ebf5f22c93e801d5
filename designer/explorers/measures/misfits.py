"""What goes wrong when a pack is printed under rules that it was not made for."""

from designer.documents.problems import warn
from designer.explorers.bots.simulator import Simulator
from designer.playtesting.workers import Workers

_GAMES = range(100)
_MOST_CARDS = 30


def warn_of_other_rules(simulator: Simulator, with_cards: bool, workers: Workers) -> None:
    cards = [card for card in simulator.cards if not card.is_penalty][:_MOST_CARDS]
    if with_cards and cards:
        two = simulator.with_cards().all_greedy()
        tables = [two, *map(two.with_cards, cards)]
        without, *scores = workers.map(
            "Trying the cards", lambda table: float(table.play(_GAMES).points().mean()), tables
        )
        warn(
            "The achievement cards were priced for other rules. Under these, bots find them worth"
            f" from {min(scores) - without:z.0f} to {max(scores) - without:z.0f} points. Have the"
            " cards and the head starts fitted to these rules (designer adapt)."
        )
    elif simulator.rules.head_starts and not simulator.rules.head_start:
        warn("The head starts were fitted for other rules. Fit them afresh (designer adapt).")
