"""A Rivals bot of one's own, against the random bot. Run: python my_rivals_bot.py pack.json"""

import sys

import designer


def magpie(view: designer.RivalsView) -> designer.RivalsChoice:
    """Robs the richest rival, takes the dearest find in reach, and goes home once it has enough."""
    has_enough = view.me.total >= view.pack.rules.target

    def worth(choice: designer.RivalsChoice) -> float:
        if choice.against is not None:
            return view.players[choice.against].total
        if choice.kind == "roll":
            return 1
        if choice.kind != "walk" or choice.to is None:
            return 0
        steps = view.steps_home[choice.to.id]
        if has_enough:
            return 1000 * choice.wins - steps
        found = sum(card.value for card in choice.species) + 40 * choice.artifacts
        return found + view.random.random()

    return max(view.choices, key=worth)


report = designer.playtest(sys.argv[1], bots=[magpie, "random"], games=8, seed=1)
for row in report.finding("wins").rows:
    print(f"{row.label} wins {row.figure.shown('%')} ({row.figure.interval})")
