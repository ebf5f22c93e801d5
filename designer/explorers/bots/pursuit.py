"""What cards and scorings add to the worth of spaces, from their measure and scoring alone."""

from designer.explorers.bots.card_plans import plan_card
from designer.explorers.bots.state import BotState, Nearness, ProximityMap
from designer.explorers.engine.achievements import (
    card_of,
    end_points,
    is_racing,
    measure,
    struck_again,
)
from designer.explorers.engine.spaces import count_common, count_without, list_without
from designer.explorers.engine.state import (
    CARD_PART,
    EXTRA_PART,
    NONE,
    CardInPlay,
    Counting,
    GameState,
    Scoring,
    Sheet,
)
from designer.playtesting.compiled import compiled

_LOOK_AHEAD = 2  # Rewards beyond the next two are too far off to plan for.


@compiled
def pursue_cards(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    seat: int,
    sheet: Sheet,
    near: Nearness,
) -> None:
    """Spreads each reward over the spaces that lead to it, by the chance of getting there."""
    card_plan, weights = bot.card_plan, proximity.weights
    budget = (bot.appraisal.turns_left + 1) * max(game.rules.active, 1) * weights.card_pace + 1
    for slot in range(game.rules.slots):
        dealt = card_of(game, seat, slot)
        care = _care(game, proximity, bot, dealt, sheet, slot)
        if care == 0:
            continue
        value = reached = measure(game, dealt, sheet)
        if dealt.card.scoring == Scoring.AVOID and dealt.card.points[0] > 0:
            if value == 0:
                _avoid(proximity, bot, dealt, sheet, dealt.card.points[0] * care)
            continue
        for _ in range(_LOOK_AHEAD):
            target = _next_target(dealt, reached)
            if target == NONE:
                break
            plan_card(game, proximity, dealt, sheet, near, value, target, card_plan)
            if card_plan.effort >= budget or card_plan.needed == 0:
                break
            if dealt.card.scoring == Scoring.RACE:
                prize = _race_prize(game, proximity, seat, slot, value)
            else:
                prize = float(end_points(dealt.card, target) - end_points(dealt.card, reached))
            strain = card_plan.effort / budget
            worth = care * prize * (1 - strain * strain) / card_plan.needed
            for index in range(card_plan.length):
                goal = proximity.goal_at[card_plan.spaces[index]]
                bot.appraisal.worth[goal] += worth * weights.card_worth
                bot.appraisal.wish[goal] += worth * weights.card_lure * card_plan.shares[index]
            reached = target
            if dealt.card.scoring == Scoring.EACH and dealt.card.counting == Counting.FEWEST:
                break  # Every further step has the same spaces and the same worth.


@compiled
def _care(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    dealt: CardInPlay,
    sheet: Sheet,
    slot: int,
) -> float:
    """What one of its points counts for."""
    if slot < game.rules.cards_each:
        return float(bot.style.cares[CARD_PART])
    care = bot.style.cares[EXTRA_PART] * proximity.worths.slots[slot]
    if dealt.card.scoring == Scoring.EACH:
        care *= proximity.weights.each_scoring
    return float(care * (game.rules.rounds - sheet.round_ if dealt.card.each_round else 1))


@compiled
def _next_target(dealt: CardInPlay, value: int) -> int:
    card = dealt.card
    if card.scoring == Scoring.EACH or (card.scoring == Scoring.AVOID and value == 0):
        return value + 1
    for tier in range(1 if card.scoring == Scoring.RACE else card.tiers):
        if card.at_least[tier] > value:
            return int(card.at_least[tier])
    return NONE


@compiled
def _race_prize(
    game: GameState, proximity: ProximityMap, seat: int, slot: int, value: int
) -> float:
    """The place left by rivals well ahead, and more if a close rival may take it."""
    dealt = card_of(game, seat, slot)
    place, close = dealt.struck, game.players == 1
    personal = game.rules.personal_cards and slot < game.rules.cards_each
    for rival in range(0 if personal else game.players):
        if rival != seat and is_racing(dealt, game.sheets[rival], slot):
            lead = (game.sheets[rival].race_values[slot] - value) / dealt.card.at_least[0]
            if lead > 0.5:
                place = struck_again(place)
            close |= abs(lead) <= 0.5
    prize = dealt.card.points[place]
    at_stake = prize - dealt.card.points[struck_again(place)]
    return float(prize + close * at_stake * proximity.weights.card_hurry)


@compiled
def _avoid(
    proximity: ProximityMap, bot: BotState, dealt: CardInPlay, sheet: Sheet, points: float
) -> None:
    """Shuns the spaces that would spoil the card, unless they are worth more than it is."""
    appraisal, shunned, turns_left = bot.appraisal, bot.card_plan.spaces, bot.appraisal.turns_left
    count = _list_spoilers(bot, dealt, sheet)
    forgone = 0.0
    for space in shunned[:count]:
        # A provision's worth is what it costs to waste, which is also what doing without it costs.
        goal = proximity.goal_at[space]
        forgone += max(abs(appraisal.worth[goal]), appraisal.wish[goal])
    if forgone * proximity.weights.avoid_cost * turns_left / (turns_left + 5) < points:
        for space in shunned[:count]:
            appraisal.worth[proximity.goal_at[space]] -= points
            appraisal.wish[proximity.goal_at[space]] = 0.0


@compiled
def _list_spoilers(bot: BotState, dealt: CardInPlay, sheet: Sheet) -> int:
    """Lists spaces that keep the measure at 0 while they stay uncrossed."""
    card_plan, counting = bot.card_plan, dealt.card.counting
    count = terrains_kept = 0
    for index in range(dealt.group_count):
        group = dealt.groups[index]
        untouched = count_common(group, sheet.crossed) == 0
        if counting == Counting.FEWEST and untouched:
            return list_without(group, sheet.crossed, card_plan.spaces)
        terrain = 1 << dealt.group_terrain[index]
        whole = counting == Counting.TOUCHED
        if counting == Counting.COVERED and untouched and not terrains_kept & terrain:
            whole, terrains_kept = True, terrains_kept | terrain
        nearly_full = counting == Counting.FILLED and count_without(group, sheet.crossed) <= 4
        if whole or nearly_full:
            members = list_without(group, sheet.crossed, card_plan.members)
            for space in card_plan.members[: members if whole else 1]:
                card_plan.spaces[count] = space
                count += 1
    return count
