"""The planner bot: it plays its best few moves on through cards that may still come."""

import numpy as np

from designer.explorers.bots.appraisal import appraise
from designer.explorers.bots.effects import pace_prize
from designer.explorers.bots.greedy import (
    begin_candidate,
    copy_candidate,
    extend_candidate,
    finish_candidate,
    weigh_offers,
)
from designer.explorers.bots.needs import supplies_in_hand
from designer.explorers.bots.proximity import THERE, copy_nearness
from designer.explorers.bots.state import (
    KNOWN,
    PLANS,
    BotState,
    CandidateMove,
    Nearness,
    Prospect,
    ProximityMap,
)
from designer.explorers.engine.moves import list_legal, offer_count
from designer.explorers.engine.scoring import add_up, provisions_marked, score_round, scoring_points
from designer.explorers.engine.spaces import count_without
from designer.explorers.engine.state import (
    EXTRA_PART,
    GEM,
    GEM_PART,
    NONE,
    PROVISION_PART,
    PROVISIONS,
    SCROLL,
    GameState,
    Sheet,
    Turn,
)
from designer.explorers.engine.turns import advance, flip, is_over, turns_left
from designer.playtesting.chance import below, start_stream, stir
from designer.playtesting.compiled import compiled

_DEPTH = 4  # Turns played on.
_FUTURES = 2  # In the first round. Each later round has as many more.
_FIRST_IMPRESSION = 2.0  # A plan's greedy value counts as this many futures.
# What is promised counts less than points.
_NEAR_SHARE, _SUPPLY_SHARE, _SCROLL_SHARE = 0.6, 0.5, 0.7


@compiled
def plan(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> CandidateMove:
    """The best move. Each round of futures halves the field, and all plans meet the same ones."""
    _gather_plans(game, proximity, bot, seat)
    for index in range(bot.plan_count):
        bot.plan_totals[index] = _FIRST_IMPRESSION * bot.plans[index].value
    futures, bot.known_count = _FUTURES, 0
    while bot.plan_count > 1:
        for _ in range(futures):
            future = below(bot.stream, 1 << 30)
            for index in range(bot.plan_count):
                bot.plan_totals[index] += _play_on(game, proximity, bot, seat, index, future)
        for _ in range(bot.plan_count // 2):
            _drop_worst(proximity, bot)
        futures += _FUTURES
    best: CandidateMove = bot.plans[0]
    return best


@compiled
def _gather_plans(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> None:
    """The best different moves among those that try every first cross of every offer."""
    sheet, near, move = game.sheets[seat], proximity.seats[seat].near, bot.offers[0]
    appraise(game, proximity, bot, game.turn, seat, sheet, near)
    bot.plan_count = 0
    for offer in range(offer_count(game.rules)):
        if not begin_candidate(game, proximity, bot, game.turn, seat, sheet, near, offer, move):
            continue
        firsts = list_legal(game, move.draft, bot.firsts)
        for first in range(-1, firsts):
            begin_candidate(game, proximity, bot, game.turn, seat, sheet, near, offer, move)
            if first != NONE:
                extend_candidate(game, proximity, bot, move, bot.firsts[first])
            finish_candidate(game, proximity, bot, move)
            _consider(proximity, bot, move)


@compiled
def _consider(proximity: ProximityMap, bot: BotState, move: CandidateMove) -> None:
    sheet = move.draft.sheet
    for index in range(bot.plan_count):
        other = bot.plans[index].draft.sheet
        differences = count_without(sheet.crossed, other.crossed)
        differences += count_without(other.crossed, sheet.crossed)
        if differences == 0 and sheet.held[SCROLL] == other.held[SCROLL]:
            return
    copy_candidate(proximity, move, bot.plans[bot.plan_count])
    bot.plan_totals[bot.plan_count] = move.value
    bot.plan_count += 1
    if bot.plan_count > PLANS:
        _drop_worst(proximity, bot)


@compiled
def _drop_worst(proximity: ProximityMap, bot: BotState) -> None:
    worst = 0
    for index in range(bot.plan_count):
        if bot.plan_totals[index] < bot.plan_totals[worst]:
            worst = index
    bot.plan_count -= 1
    copy_candidate(proximity, bot.plans[bot.plan_count], bot.plans[worst])
    bot.plan_totals[worst] = bot.plan_totals[bot.plan_count]


@compiled
def _play_on(
    game: GameState, proximity: ProximityMap, bot: BotState, seat: int, index: int, future: int
) -> float:
    """The plan's worth after a few greedy turns of one possible future."""
    bot.future_turn = game.turn
    turn, prospect = bot.future_turn, bot.prospect
    _copy_prospect(proximity, bot.plans[index].draft.sheet, bot.plans[index].near, prospect)
    start_stream(bot.future, future, 0, 0)
    for depth in range(_DEPTH + 1):
        if advance(game.rules, turn):
            score_round(game, prospect.sheet)
        if is_over(game.rules, turn):
            return float(add_up(game, seat, prospect.sheet, bot.future_score))
        if depth < _DEPTH:
            _imagine_card(game, bot, seat)
            _imagine_move(game, proximity, bot, seat)
    return _outlook(game, proximity, bot, seat)


@compiled
def _imagine_move(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> None:
    """Futures often start alike and plans often meet, so no turn is thought through twice."""
    turn, now = bot.future_turn, bot.prospect
    start = _fingerprint(game, turn, now.sheet)
    for index in range(bot.known_count):
        if bot.known_starts[index] == start:
            _copy_prospect(proximity, bot.known[index].sheet, bot.known[index].near, now)
            return
    best = weigh_offers(game, proximity, bot, turn, seat, now.sheet, now.near)
    _copy_prospect(proximity, bot.offers[best].draft.sheet, bot.offers[best].near, now)
    if bot.known_count < KNOWN and not bot.style.doubt:
        bot.known_starts[bot.known_count] = start
        _copy_prospect(proximity, now.sheet, now.near, bot.known[bot.known_count])
        bot.known_count += 1


@compiled
def _fingerprint(game: GameState, turn: Turn, sheet: Sheet) -> np.uint64:
    """Of all that can differ between two imagined turns. The rest follows from the crosses."""
    mark = np.uint64(1)
    for word in range(game.board.words):
        mark = stir(mark, sheet.crossed[word])
    mark = stir(mark, sheet.held[SCROLL])
    for thing in PROVISIONS:
        mark = stir(mark, sheet.held[thing])
    for part in (PROVISION_PART, GEM_PART, EXTRA_PART):
        mark = stir(mark, sheet.points[part])
    for number in (turn.round_, turn.number, turn.card, turn.side):
        mark = stir(mark, number)
    return mark


@compiled
def _copy_prospect(
    proximity: ProximityMap, sheet: Sheet, near: Nearness, prospect: Prospect
) -> None:
    prospect.sheet = sheet
    copy_nearness(proximity, near, prospect.near)


@compiled
def _imagine_card(game: GameState, bot: BotState, seat: int) -> None:
    """Any card not yet seen in this round may come, and a rival may pick either side."""
    turn = bot.future_turn
    card = below(bot.future, game.rules.deck_size)
    while turn.cards_seen >> card & 1:
        card = below(bot.future, game.rules.deck_size)
    side = below(bot.future, 2)
    flip(game, turn, card, side)
    if turn.active != NONE and turn.active != seat:
        turn.side = side


@compiled
def _outlook(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> float:
    """The points in hand, and a share of those that are near."""
    rules, weights, appraisal = game.rules, proximity.weights, bot.appraisal
    turn, sheet, near = bot.future_turn, bot.prospect.sheet, bot.prospect.near
    points = float(add_up(game, seat, sheet, bot.future_score))
    each_round = rules.gem_points[sheet.held[GEM]] + scoring_points(game, sheet, True)
    points += each_round * (rules.rounds - sheet.round_)
    points += rules.provision_points[provisions_marked(sheet)]
    appraise(game, proximity, bot, turn, seat, sheet, near)
    left = turns_left(rules, turn) + 1
    time = left / (left + weights.fade)
    for goal in range(proximity.goal_count):
        points += appraisal.wish[goal] * _NEAR_SHARE * time * near[goal] / THERE
    points += supplies_in_hand(rules, bot, sheet) * _SUPPLY_SHARE * time
    for terrain in range(rules.card_terrain_count if sheet.paced else 0):
        points += (
            sheet.pace[terrain]
            * pace_prize(rules, proximity, bot, sheet, terrain)
            * weights.pace_worth
        )
    return float(points + sheet.held[SCROLL] * appraisal.scroll_price * _SCROLL_SHARE)
