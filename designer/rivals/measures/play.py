"""How the game plays at one table: length, characters, regions and cards."""

from collections.abc import Sequence

from designer.documents.problems import counted
from designer.playtesting.findings import Topic, bases, fair_shares
from designer.playtesting.minutes import minutes_finding
from designer.playtesting.report import Figure, Finding, Row, Target, row
from designer.playtesting.statistics import median
from designer.rivals.measures.observing import Study, character_names, effects_in_play
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.timing import ASSUMPTIONS
from designer.rivals.model.vocabulary import DROP_OF, REGIONS

FINISHED = Topic(
    "finished",
    "long",
    "Finished games",
    "%",
    "Games that someone wins before the playtest stops them.",
)
LENGTH = Topic(
    "length", "long", "Length", "", "The rounds of a middling game: half are shorter, half longer."
)
CHARACTERS = Topic(
    "character_fairness", "fair", "Character fairness", "%", "Each character's share of the wins."
)
SHARES = Topic(
    "region_shares", "varied", "Regions", "%", "Each region's share of the species value banked."
)
USE = Topic(
    "card_use",
    "varied",
    "Card use",
    "%",
    "Games in which each transport, and each kind of action card, is used.",
)
TICKETS = Topic(
    "tickets", "varied", "Tickets", "%", "Their share of the action and bad-luck stack."
)


def finished_finding(tables: Sequence[Study], brief: Brief) -> Finding:
    named = {counted(table.simulator.players, "player"): table for table in tables}
    least = Target(least=brief.targets.finished)
    rows = [row(label, table.means["finished"].percent(), least) for label, table in named.items()]
    advice = "Some games never end, as the finds run out or are out of reach. Add cards or value."
    said = bases({label: table.games for label, table in named.items()})
    return FINISHED.finding(said, rows, lambda _: advice)


def length_finding(table: Study, brief: Brief) -> Finding:
    rounds = median(table.lengths, table.means.looks)
    return LENGTH.finding(table.basis, [row("Rounds", rounds, length_target(brief))])


def time_finding(table: Study, brief: Brief) -> Finding:
    simulator, minutes = table.simulator, table.means["minutes"].figure()
    wanted = brief.minutes if simulator.is_usual else None
    pace = simulator.pack.rules.table_pace
    return minutes_finding(minutes, table.basis, ASSUMPTIONS, pace, wanted)


def length_target(brief: Brief) -> Target:
    slack = brief.rounds * brief.targets.length / 100
    return Target(least=brief.rounds - slack, most=brief.rounds + slack)


def character_finding(table: Study, brief: Brief) -> Finding:
    def advice(wins: Row) -> str:
        weakness = "a rarer" if wins.is_low else "a more common"
        said = f"{wins.label} wins {wins.figure.shown('%')} of the games."
        return f"{said} Give them {weakness} hazard as their weakness."

    pack = table.simulator.pack
    shares = {name: table.share(f"character {name}") for name in character_names(pack)}
    rows = fair_shares(shares, len(pack.characters), brief.targets.character_fairness)
    return CHARACTERS.finding(table.basis, rows, advice)


def region_finding(table: Study, brief: Brief) -> Finding:
    def advice(share: Row) -> str:
        said = f"Region {share.label} gives {share.figure.shown('%')} of the value."
        return f"{said} {'Raise' if share.is_low else 'Lower'} its species' values."

    (least, most), means = brief.targets.region_share, table.means
    rows = [
        row(f"{r}, {name}", (means[r] / means["banked"]).percent(), Target(least=least, most=most))
        for r, name in zip(REGIONS, table.simulator.pack.regions, strict=True)
    ]
    return SHARES.finding(table.basis, rows, advice)


def use_finding(table: Study, brief: Brief) -> Finding:
    def advice(use: Row) -> str:
        cause = "It is seldom drawn, or seldom worth playing."
        if use.label.lower() in DROP_OF:
            cause = "A journey only pays where the walk is long. Another seed may suit it better."
        said = f'"{use.label}" is used in only {use.figure.shown("%")} of the games.'
        return f"{said} {cause} The game works without it."

    least = Target(least=brief.targets.card_use)
    rows = [
        row(effect.replace("_", " ").capitalize(), table.means[effect].percent(), least)
        for effect in effects_in_play(table.simulator.pack)
    ]
    return USE.finding(table.basis, rows, advice)


def ticket_finding(pack: Pack, brief: Brief) -> Finding:
    tickets = sum(card.copies for card in pack.actions if card.effect in DROP_OF)
    share = Figure.exact(100 * tickets / max(1, sum(card.copies for card in pack.actions)))
    rows = [row("Tickets", share, Target(most=brief.targets.ticket_share))] if tickets else []
    advice = "Too many draws bring a ticket. Take some out, or add other action cards."
    return TICKETS.finding("the cards", rows, lambda _: advice)
