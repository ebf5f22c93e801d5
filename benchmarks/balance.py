"""Generates packs, playtests each with a new seed, and prints the table of docs/results.md.

    python benchmarks/balance.py BRIEF:SEED...

A brief is a file or a ready variant. "Unselected" is the first tiles that the same solver draws.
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
    "Planner",
    "Card spread",
    "Card tension",
    "Planner wins",
    "Not passed",
)


def measured(brief: str, seed: int) -> list[str]:
    pack = designer.generate(brief, seed=seed)
    report = designer.playtest(pack, seed=seed + 1000)
    drawn = [
        new_tile(brief_for(pack), "mixed", derived(seed, "tile", n)) for n in range(len(pack.tiles))
    ]
    raw = tuple(tile.model_copy(update={"id": f"t{n}"}) for n, tile in enumerate(drawn))
    plain = {"tiles": raw, "rules": pack.rules.changed({"achievements": {"count": 0}})}
    unselected = designer.playtest(pack.model_copy(update=plain), players=2, seed=seed + 1000)

    def figures(name: str, of: object = report) -> list:
        return [row.figure for row in of.finding(name).rows]

    two, *others, planner = figures("tile_spread")
    tension = [figure.value for figure in figures("card_tension")]
    missed = [
        f"{f.title.lower()}: {f.verdict}"
        for f in report.findings
        if f.verdict not in (None, "pass")
    ]
    return [
        f"{brief}, {seed}",
        f"{two.shown('%')} ({two.interval})",
        figures("tile_spread", unselected)[0].shown("%"),
        max(others, key=lambda figure: figure.value).shown("%"),
        planner.shown("%"),
        figures("card_spread")[0].shown(),
        f"{min(tension):.0f}% to {max(tension):.0f}%",
        figures("skill")[1].shown("%"),
        "; ".join(missed),
    ]


if __name__ == "__main__":
    print("|", " | ".join(COLUMNS), "|\n|", " --- |" * len(COLUMNS))
    for brief, _, seed in (argument.rpartition(":") for argument in sys.argv[1:]):
        print("|", " | ".join(measured(brief, int(seed))), "|", flush=True)
