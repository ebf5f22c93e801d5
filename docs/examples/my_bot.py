"""A bot of one's own, against the random bot. Run: python my_bot.py pack.json"""

import sys

import designer


def magpie(pencil: designer.Pencil) -> None:
    """Takes the offer with the most crosses, and always heads for the nearest gem."""
    pencil.take(max(pencil.offers, key=lambda offer: offer.crosses))
    gems = {at for at in pencil.spaces if pencil.object_at(at) == "gem"} - pencil.crossed()

    def distance(at: tuple[int, int]) -> int:
        return min((abs(at[0] - row) + abs(at[1] - column) for row, column in gems), default=0)

    while pencil.legal:
        best = min(pencil.legal, key=distance)
        pencil.cross(best)
        gems.discard(best)


report = designer.playtest(sys.argv[1], bots=[magpie, "random"], games=40, seed=1)
for row in report.finding("wins").rows:
    print(f"{row.label} wins {row.figure.shown('%')} ({row.figure.interval})")
