"""A playtest's games as rows for a spreadsheet: one for each player of each game."""

from collections.abc import Iterator

from designer.explorers.bots.lineup import bot_name
from designer.explorers.bots.simulator import Played, Simulator
from designer.explorers.model.vocabulary import ALL_PARTS

# The cards in play have the column "achievements", so their points need another name.
HEADER = (
    "game",
    "seat",
    "bot",
    "total",
    "win",
    "tiles",
    "achievements",
    *ALL_PARTS[:-1],
    "achievement_points",
)


def rows(simulator: Simulator, numbers: range, played: Played) -> Iterator[list[str | float]]:
    dealing, wins = simulator.rules.achievements, played.wins.tolist()
    points = [played.points(part).tolist() for part in ("total", *ALL_PARTS)]
    laid, dealt = (
        played.outcomes.setup.tiles[:, : simulator.rules.layout.tiles].tolist(),
        played.outcomes.dealt.tolist(),
    )
    for index, number in enumerate(numbers):
        tiles = " ".join(simulator.tiles[tile].id for tile in laid[index])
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
