"""How close games are, and who wins them, in any game. These findings have no target."""

from collections.abc import Iterator, Sequence

from designer.playtesting.findings import Topic, basis
from designer.playtesting.report import Finding, Unit, row
from designer.playtesting.statistics import Tally

WINS = Topic("wins", "hard", "Wins", "%", "Each bot's share of the wins. A shared win is split.")
DRAMA = Topic(
    "drama",
    "tense",
    "Ties and comebacks",
    "%",
    "A comeback is a win by someone who was behind at half time.",
)


def drama_findings(means: Tally, bots: Sequence[str], unit: Unit) -> Iterator[Finding]:
    said = basis(bots, means.games)
    if len(set(bots)) > 1:
        wins = ((f"Player {n + 1}, {bot}", means[f"win {n}"]) for n, bot in enumerate(bots))
        yield WINS.finding(said, (row(seat, share.percent()) for seat, share in wins))
    margin = Topic("margin", "tense", "Winning margin", unit, "The lead over the runner-up.")
    yield margin.finding(said, [row("Margin", means["margin"].figure())])
    shares = {"tie": "Shared wins", "comeback": "Comebacks"}
    yield DRAMA.finding(
        said, (row(label, means[c].percent()) for c, label in shares.items() if c in means.names)
    )
