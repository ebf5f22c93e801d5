"""Generates Rivals boxes, playtests each with a new seed, and prints the table of docs/results.md.

python benchmarks/rivals_balance.py BOX:SEED...

A box is a size, `children`, or a list of species.
"""

import sys
from itertools import pairwise

import designer
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine.referee import course
from designer.rivals.generate.sizes import SIZES
from designer.rivals.model.kinds import VARIANTS, Brief, Pack
from designer.rivals.model.vocabulary import DROP_OF

MEASURES = ("finished", "length", "character_fairness", "region_shares", "card_use", "skill")
WATCHED = 60  # Games in which journeys are counted.


def made(box: str, seed: int) -> Pack:
    if box in SIZES or box in VARIANTS:
        return designer.generate(VARIANTS.get(box) or Brief(size=box), seed=seed)
    return designer.generate(cards=box, seed=seed)


def outward_share(pack: Pack) -> str:
    """Of the journeys, those made to find more, by a player who has not enough to win."""
    outward = []
    for number in range(WATCHED if pack.board.of_kind(*DROP_OF) else 0):
        game = Simulator(pack).record(number)
        for move, state in zip(
            game.moves, (after for _, after in pairwise(course(game))), strict=True
        ):
            if move.travel:
                player = state.seats[move.seat]
                outward.append(player.banked + player.carried < pack.rules.target)
    return f"{100 * sum(outward) / len(outward):.0f}" if outward else "–"


def span(values: list[float]) -> str:
    return " to ".join(dict.fromkeys(f"{end:.1f}" for end in (min(values), max(values))))


for number, (box, seed) in enumerate(own.rsplit(":", 1) for own in sys.argv[1:]):
    pack = made(box, int(seed))
    report = designer.playtest(pack, seed=int(seed) + 1000)
    findings = [report.finding(name) for name in MEASURES]
    if number == 0:
        titles = [*(own.title for own in findings), "Seats", "Tickets", "Outward", "Not passed"]
        print("| Box | Seed | Cards |", " | ".join(titles), "|")
        print("|" + " --- |" * (len(titles) + 3))
    seats = report.finding("seat_fairness").rows
    tickets = [own.rows[0].figure.value for own in report.findings if own.id == "tickets"]
    missed = [own for own in report.findings if own.verdict not in (None, "pass")]
    cells = [
        str(pack.card_count + len(pack.characters)),
        *(span([row.figure.value for row in own.rows]) for own in findings),
        f"{max(abs(row.figure.value - 100 / int(row.label.split()[-1])) for row in seats):.1f}",
        span(tickets or [0]),
        outward_share(pack),
        "; ".join(f"{own.title.lower()}: {own.verdict}" for own in missed) or "none",
    ]
    print(f"| {box} | {seed} |", " | ".join(cells), "|", flush=True)
