"""People's games beside the bots' as plain tables, for the terminal, the page and the web app."""

from designer.documents.problems import counted
from designer.playtesting.people.results import Played, Standing
from designer.playtesting.summaries import TextTable

KEY = (
    "A percentile says how many of 100 greedy bots scored less, at a table of the same size. The"
    " bots' range holds nine in ten of their scores."
)


def findings(played: Played) -> list[str]:
    return [played.plays_like.says, *([played.timing.says] if played.timing else [])]


def players_table(played: Played) -> TextTable:
    rows = (
        [own.game, own.player, f"{own.total:,}", f"{own.percentile:.0f}", bots_range(own)]
        for own in played.players
    )
    return [["Game", "Player", "Total", "Percentile", "Bots' range"], *rows]


def parts_table(played: Played) -> TextTable:
    """Just a header, if nobody gave any."""
    parts = [own.part for own in played.means[1:]]
    rows = (
        [own.game, own.player, *(_part(own.parts.get(part)) for part in parts)]
        for own in played.players
        if own.parts
    )
    return [["Game", "Player", *(f"{part.capitalize()} (bots)" for part in parts)], *rows]


def means_table(played: Played) -> TextTable:
    rows = (
        [
            own.part.capitalize(),
            f"{own.people:.1f}",
            counted(own.scores, "score"),
            f"{own.bots:.1f}",
        ]
        for own in played.means
    )
    return [["On average", "People", "From", "Greedy bots"], *rows]


def bots_range(standing: Standing) -> str:
    return f"{standing.bots[0]:,} to {standing.bots[2]:,}"


def _part(standing: Standing | None) -> str:
    return f"{standing.total} ({bots_range(standing)})" if standing else ""
