"""Fitting a pack's or a map's cards and head starts to its rules."""

from collections.abc import Sequence
from dataclasses import replace

from designer.documents.checking import verified
from designer.documents.problems import ContentError, quoted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import BUDGETS, Budget
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.maps.equipping import equipped
from designer.explorers.generate.packs import priced_in_rounds, with_head_starts
from designer.explorers.generate.pricing import Priced
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.playtesting.effort import Effort
from designer.playtesting.workers import Workers


def under(content: Pack | Map, changes: Rules) -> Pack | Map:
    """With these changes to its rules, if they make a game."""
    rules = content.rules_in_play.changed(changes)
    cards = rules.achievements.as_dealt(content.achievements)
    return verified(content.with_rules(rules).model_copy(update={"achievements": cards}))


def repriced(content: Pack | Map, seed: int, effort: Effort, workers: Workers) -> Pack | Map:
    """With its worths and its cards fitted. Warns of cards that would not fit."""
    if not (content.achievements or content.elements):
        raise ContentError("The pack has no achievement cards to price. Add some (--cards).")
    warm_up(workers)
    plain = content.rules_in_play.changed({"achievements": {"count": 0}})
    table, budget = Simulator(content.tiles, plain, seed=seed), BUDGETS[effort]
    cards = content.achievements
    if isinstance(content, Map):
        table = table.on(content)
        cards = tuple(card for card in cards if not content.lacks_for(card.measure))
    worths = fitted_worths(table, budget.worth_games, workers)
    fitted = _fitted(
        replace(table, worths=worths), cards, content.brief or Brief(), budget, workers
    )
    changes: dict[str, object] = {
        "achievements": tuple(fitted.get(card.id, card) for card in content.achievements),
        "worths": worths,
    }
    if isinstance(content, Pack):
        changes |= content.by_no_seed | {"priced_for": content.rules.fingerprint}
    return content.model_copy(update=changes)


def adapted(content: Pack | Map, seed: int, effort: Effort, workers: Workers) -> Pack | Map:
    """Repriced, and with new head starts."""
    warm_up(workers)
    content = content.with_rules(content.rules_in_play.changed({"head_starts": ()}))
    if content.achievements or content.elements:
        content = repriced(content, seed, effort, workers)
    if isinstance(content, Map):
        brief = content.brief.model_copy(update={"achievements": 0})
        return equipped(content, brief, seed, BUDGETS[effort], workers)
    # It is no longer meant to take the minutes that it was made for.
    untimed = content.brief and content.brief.model_copy(update={"minutes": None})
    record = content.by_no_seed | {"priced_for": content.rules.fingerprint, "brief": untimed}
    return with_head_starts(content.model_copy(update=record), seed, BUDGETS[effort], workers)


def _fitted(
    table: Simulator, cards: Sequence[Achievement], brief: Brief, budget: Budget, workers: Workers
) -> dict[str, Achievement]:
    for card in cards:
        if card.is_penalty:
            warn(f"{quoted(card.name)} is a penalty, so its points are left as they are.")
    rewards = [card for card in cards if not card.is_penalty]
    # Users' cards may start far from a fair price, so the first rounds are played twice over.
    rounds = (*budget.card_games[:-1], *budget.card_games)
    results = priced_in_rounds(table, rewards, brief, rounds, workers)
    for fault in filter(None, (_fault(result, brief) for result in results)):
        warn(fault)
    return {result.card.id: result.card for result in results}


def _fault(result: Priced, brief: Brief) -> str:
    name, worth = quoted(result.card.name), result.worth
    if not result.tense:
        return f"{name} has no goal that is neither too easy nor too hard. Try another scoring."
    if not result.in_reach:
        return f"Casual players seldom earn anything from {name}. Give it an easier first goal."
    if abs(result.miss) > brief.targets.card_spread / 2:
        aim = f"where {worth - result.miss:.1f} was the aim"
        return f"{name} is worth {worth:.1f} points, {aim}. Try another scoring."
    return ""
