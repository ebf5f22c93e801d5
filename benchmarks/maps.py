"""Makes maps, playtests each with a new seed, and prints the table of docs/maps.md.

python -m benchmarks.maps [FOLDER]

The maps are kept in the folder, if one is given.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import designer
from designer import Map
from tests.support import FAULTS

COLUMNS = (
    "Map",
    "Spaces",
    "Score, off its aim",
    "Blocked",
    "Least terrain",
    "Least temple",
    "Lonely objects",
    "Beaten track",
    "Seats",
    "Not passed",
)


def made() -> Iterator[tuple[str, Map]]:
    for file in ("island.csv", "letter-m.csv"):
        yield file, designer.fill(FAULTS / file, seed=1).content
    for word in ("MIA", "OPA"):
        yield word, designer.draw(text=word, seed=1)
    for shape, seed in (("🦕", 1), ("heart", 1), ("island", 1), ("island", 2), ("island", 3)):
        yield f"{shape}, seed {seed}", designer.draw(shape=shape, seed=seed)


def measured(laid: Map) -> list[str]:
    two, *_ = reports = [designer.playtest(laid, players=n, seed=1001) for n in (2, 3, 4)]
    score = two.finding("map_score").worst
    seats = (
        abs(row.figure.value - 100 / len(own.bots))
        for own in reports
        for row in own.finding("seat_fairness").rows
    )
    counts = (two.finding(id).worst for id in ("lonely_objects", "beaten_track"))
    missed = [
        f"{found.title.lower()}, {len(own.bots)} players: {found.verdict}"
        for own in reports
        for found in own.findings
        if found.verdict not in (None, "pass")
    ]
    return [
        str(len("".join(laid.terrain).replace("-", ""))),
        f"{2 * score.figure.value / (score.target.least + score.target.most) - 1:+.1%}",
        *(
            f"{two.finding(id).worst.figure.value:.1f}%"
            for id in ("blocked_turns", "terrain_use", "temple_visits")
        ),
        *(f"{row.figure.value:.0f} of {row.target.most:.0f}" for row in counts),
        f"{max(seats):.1f}",
        "; ".join(missed) or "none",
    ]


if __name__ == "__main__":
    print("|", " | ".join(COLUMNS), "|\n|", " --- |" * len(COLUMNS))
    for number, (name, laid) in enumerate(made()):
        for folder in sys.argv[1:]:
            designer.save(laid, Path(folder, f"map-{number}.json"), force=True)
        print("|", " | ".join([name, *measured(laid)]), "|", flush=True)
