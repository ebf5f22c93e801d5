"""A playtest's games as rows for a spreadsheet: one for each player of each game."""

from collections.abc import Iterator

from designer.explorers.bots.lineup import bot_name
from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.model.rules import Rules


def header(rules: Rules) -> list[str]:
    """The cards in play have the column "achievements", so their points need another name."""
    parts = ["achievement_points" if p == "achievements" else p for p in rules.parts_in_play]
    return ["game", "seat", "bot", "total", "win", "tiles", "achievements", *parts]


def rows(simulator: Simulator, numbers: range, played: Played) -> Iterator[list[str | float]]:
    dealing, wins = simulator.rules.achievements, played.wins.tolist()
    points = [played.points(part).tolist() for part in ("total", *simulator.rules.parts_in_play)]
    laid, dealt = (
        played.outcomes.setup.tiles[:, : simulator.rules.layout.tiles].tolist(),
        played.outcomes.dealt.tolist(),
    )
    for index, number in enumerate(numbers):
        tiles = " ".join(simulator.tiles[tile].id for tile in laid[index] if simulator.tiles)
        for seat, bot in enumerate(simulator.bots):
            first = seat * dealing.count if dealing.deal == "personal" else 0
            cards = " ".join(
                simulator.cards[card].id for card in dealt[index][first : first + dealing.count]
            )
            total, *parts = (column[index][seat] for column in points)
            win = wins[index][seat]
            yield [
                number,
                seat,
                bot_name(bot),
                total,
                win if win % 1 else int(win),
                tiles,
                cards,
                *parts,
            ]
