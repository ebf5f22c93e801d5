"""Generates packs, playtests each with a new seed, and prints the table of docs/results.md.

    python benchmarks/balance.py BRIEF:SEED...

A brief is a file, a ready variant, or "invent" for two inventions.
"Unselected" is the first tiles that the same solver draws.
"""

import sys

import designer
from designer.explorers.generate.packs import brief_for
from designer.explorers.generate.tiles import new_tile
from designer.playtesting.seeds import derived

COLUMNS = (
    "Brief, seed",
    "Tile spread",
    "Unselected",
    "Worst at 1, 3, 4",
    "Newcomer",
    "Planner",
    "Set-up spread",
    "Card spread",
    "Seats",
    "Without head starts",
    "Printed map",
    "Not passed",
)


def measured(brief: str, seed: int) -> list[str]:
    pack = designer.generate(designer.Brief(invent=2) if brief == "invent" else brief, seed=seed)
    report = designer.playtest(pack, seed=seed + 1000)
    drawn = [
        new_tile(brief_for(pack), "mixed", derived(seed, "tile", n)) for n in range(len(pack.tiles))
    ]
    raw = tuple(tile.model_copy(update={"id": f"t{n}"}) for n, tile in enumerate(drawn))
    unselected = designer.playtest(
        pack.model_copy(update={"tiles": raw}), players=2, games=20_000, seed=seed + 1000
    )

    def figures(name: str, of: object = report) -> list:
        return [row.figure for row in of.finding(name).rows]

    def furthest_from_even(name: str) -> str:
        rows = report.finding(name).rows
        return f"{max(abs(r.figure.value - 100 / int(r.label.split()[-1])) for r in rows):.1f}"

    two, *others, newcomer, planner = figures("tile_spread")
    missed = [
        f"{f.title.lower()} ({f.worst.label.lower()}): {f.verdict}"
        for f in report.findings
        if f.verdict not in (None, "pass")
    ]
    return [
        f"{brief}, {seed}",
        f"{two.shown('%')} ({two.interval})",
        figures("tile_spread", unselected)[0].shown("%"),
        max(others, key=lambda figure: figure.value).shown("%"),
        f"{newcomer.shown('%')} ({newcomer.interval})",
        planner.shown("%"),
        figures("setup_spread")[0].shown("%"),
        figures("card_spread")[0].shown(),
        *map(furthest_from_even, ("seat_fairness", "seats_as_written", "printed_map")),
        "; ".join(missed) or "none",
    ]


if __name__ == "__main__":
    print("|", " | ".join(COLUMNS), "|\n|", " --- |" * len(COLUMNS))
    for brief, _, seed in (argument.rpartition(":") for argument in sys.argv[1:]):
        print("|", " | ".join(measured(brief, int(seed))), "|", flush=True)
