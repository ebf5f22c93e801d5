"""Generates packs from the built-in brief, and prints each one's tile spread in many fresh games.

python benchmarks/tile_spread.py SEED...
"""

import sys

import designer

GAMES = 200_000

print("| Seed | Tile spread |\n| --- | --- |")
for seed in map(int, sys.argv[1:]):
    report = designer.playtest(
        designer.generate(seed=seed), players=2, games=GAMES, seed=seed + 1000
    )
    [spread] = (row.figure for row in report.finding("tile_spread").rows)
    print(f"| {seed} | {spread.shown('%')} ({spread.interval}) |", flush=True)
