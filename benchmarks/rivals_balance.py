"""Generates Rivals boxes, playtests each with a new seed, and prints the table of docs/results.md.

python benchmarks/rivals_balance.py SEED...
"""

import sys

import designer

MEASURES = (
    "finished",
    "length",
    "character_fairness",
    "region_shares",
    "card_use",
    "skill",
)

for number, seed in enumerate(map(int, sys.argv[1:])):
    report = designer.playtest(designer.generate(game="rivals", seed=seed), seed=seed + 1000)
    findings = [report.finding(name) for name in MEASURES]
    if number == 0:
        print("| Seed |", " | ".join(finding.title for finding in findings), end=" | ")
        print("Seats | Without head starts | Not passed |")
        print("|" + " --- |" * (len(findings) + 4))
    values = [sorted(row.figure.value for row in finding.rows) for finding in findings]
    spans = (
        " to ".join(dict.fromkeys(f"{end:.1f}" for end in (own[0], own[-1]))) for own in values
    )
    missed = [
        f"{f.title.lower()}: {f.verdict}"
        for f in report.findings
        if f.verdict not in (None, "pass")
    ]
    seats = (
        max(abs(r.figure.value - 100 / int(r.label.split()[-1])) for r in report.finding(name).rows)
        for name in ("seat_fairness", "seats_as_written")
    )
    cells = [*spans, *(f"{furthest:.1f}" for furthest in seats), "; ".join(missed) or "none"]
    print(f"| {seed} |", " | ".join(cells), "|", flush=True)
