"""What a finished map is played and printed with: its rules, cards, head starts and names."""

from dataclasses import replace
from random import Random

from designer.documents.problems import warn
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.cards import new_cards
from designer.explorers.generate.names import village_names
from designer.explorers.measures import head_starts
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.map import Label, Map
from designer.explorers.model.targets import Targets
from designer.explorers.model.vocabulary import BOX_OBJECTS
from designer.playtesting.head_starts import as_changes
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers

_AIM = 0.8  # Of the seats' leeway.
_FEWEST_GAMES = 4_000  # With fewer, luck often moves a head start by a whole point.


def equipped(laid: Map, brief: Brief, seed: int, budget: Budget, workers: Workers) -> Map:
    """It gets as many cards as the brief says, unless it has some."""
    rules = brief.rules_in_play.changed({"head_starts": ()})
    plain = rules.changed({"achievements": {"count": 0}})
    table = Simulator((), plain, seed=seed, worths=laid.worths).on(laid)
    cards = laid.achievements or tuple(new_cards(table, brief, budget, workers))
    dealt = tuple(card for card in cards if not laid.lacks_for(card.measure))
    table = replace(table, bots=("greedy",), cards=dealt, rules=laid.fitted(rules))
    if not rules.head_start:
        leeway, sampler = (
            _AIM * brief.targets.seat_fairness_on_a_map,
            Sampler(workers, budget.head_start_looks),
        )
        games = max(_FEWEST_GAMES, budget.head_start_games // 2)
        fits = [head_starts.fitted(own, games, leeway, sampler) for own in table.contests]
        rules = rules.changed(as_changes([own.row for own in fits]))
        for fit in fits:
            if fit.unevenness > brief.targets.seat_fairness_on_a_map:
                off = f"a seat lies {fit.unevenness:.1f} points from an even share of the wins"
                warn(f"With {len(fit.row)} players, {off}. Another seed may be fairer.")
    own = {
        "rules": rules.bare(),
        "achievements": cards,
        "difficulty": None if brief.difficulty == "normal" else brief.difficulty,
        "targets": None if brief.targets == Targets() else brief.targets,
    }
    return laid.model_copy(update=own)


def with_village_names(laid: Map, seed: int) -> Map:
    villages = find(laid.objects, BOX_OBJECTS["village"])
    grounds = [laid.catalogue.terrain_of[laid.terrain[row][column]].id for row, column in villages]
    names = zip(villages, village_names(grounds, Random(seed)), strict=True)
    return laid.model_copy(update={"labels": tuple(Label(at=at, text=name) for at, name in names)})
