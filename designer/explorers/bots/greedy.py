"""The greedy bot: it tries each offer one best cross at a time, and keeps the best offer."""

import numpy as np

from designer.explorers.bots.appraisal import appraise
from designer.explorers.bots.box_parts import price_boxes
from designer.explorers.bots.proximity import THERE, approach, copy_nearness, pull, pull_on_terrain
from designer.explorers.bots.state import BotState, CandidateMove, Look, Nearness, ProximityMap
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    next_bonus,
    offer_count,
)
from designer.explorers.engine.spaces import clear, has, list_without, lowest
from designer.explorers.engine.state import EMPTY, NAMED, NONE, REVEALED, GameState, Sheet, Turn
from designer.playtesting.chance import fraction
from designer.playtesting.compiled import compiled

NOT_OFFERED = -1e9


@compiled
def weigh_offers(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
) -> int:
    """Fills `bot.offers` with the best move for each offer that has a chance. Gives the best."""
    appraise(game, proximity, bot, turn, seat, sheet, near)
    best = 0
    for offer in range(offer_count(game.rules)):
        move, spends_scroll = bot.offers[offer], offer >= NAMED and turn.number != NONE
        if spends_scroll and _is_hopeless(game, proximity, bot, near, offer, best):
            move.value = NOT_OFFERED
        elif begin_candidate(game, proximity, bot, turn, seat, sheet, near, offer, move):
            finish_candidate(game, proximity, bot, move)
        if move.value > bot.offers[best].value:
            best = offer
    return best


@compiled
def _is_hopeless(
    game: GameState, proximity: ProximityMap, bot: BotState, near: Nearness, offer: int, best: int
) -> bool:
    """Whether too little lies near on a scroll's terrain. A cramped or erratic player tries all."""
    rival, appraisal = bot.offers[best], bot.appraisal
    if rival.draft.crosses_left or bot.style.slips:
        return False
    at_hand = pull_on_terrain(proximity, appraisal.lure, near, offer - NAMED) * appraisal.wish_unit
    most = proximity.weights.scroll_yield * game.rules.scroll * at_hand
    return bool(most < appraisal.scroll_price + rival.value)


@compiled
def begin_candidate(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
    offer: int,
    move: CandidateMove,
) -> bool:
    move.value = NOT_OFFERED
    if not begin_move(game, turn, seat, sheet, offer, move.draft):
        return False
    copy_nearness(proximity, near, move.near)
    spends_scroll = offer >= NAMED and turn.number != NONE
    move.value = -bot.appraisal.scroll_price if spends_scroll else 0.0
    return True


@compiled
def finish_candidate(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove
) -> None:
    """Places the move's crosses, then each bonus on the terrain that pays best."""
    _place_crosses(game, proximity, bot, move)
    bonus = next_bonus(game, move.draft)
    while bonus != NONE:
        trial, best = bot.bonus_trial, bot.bonus_best
        free = bonus and move.draft.bonus_terrain == NONE
        for terrain in range(game.rules.card_terrain_count if free else 1):
            copy_candidate(proximity, move, trial)
            begin_bonus(game, trial.draft, terrain, bonus)
            _place_crosses(game, proximity, bot, trial)
            if terrain == 0 or trial.value > best.value:
                copy_candidate(proximity, trial, best)
        copy_candidate(proximity, best, move)
        bonus = next_bonus(game, move.draft)


@compiled
def _place_crosses(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove
) -> None:
    """Stops early if every cross that is left would do harm."""
    clear(bot.shortlist.listed)
    bot.shortlist.count = 0
    price_boxes(game.rules, proximity, bot, move.draft.sheet)
    while find_legal(game, move.draft):
        space, value = _best_cross(game, proximity, bot, move)
        if space == NONE:
            return
        _extend(game, proximity, bot, move, space, value)
        if game.board.thing[space] != EMPTY:
            price_boxes(game.rules, proximity, bot, move.draft.sheet)


@compiled
def _best_cross(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove
) -> tuple[int, float]:
    """The space that gives most for each cross that it costs, and all that it gives.

    Nearness only rises, whatever a cross triggers. So no space promises more than at its last look,
    and once those that are new have been seen, few need another.
    """
    shortlist, boxes, best, most = bot.shortlist, bot.appraisal.box, NONE, -1e-9
    count = earlier = shortlist.count
    costs_differ = game.rules.costly and not move.draft.rides
    for word in range(game.board.words):
        bits = game.reach[word] & ~shortlist.listed[word]
        shortlist.listed[word] |= bits
        while bits:
            look = shortlist.looks[np.uint16(count)]
            look.space, bits = lowest(bits, word), bits & bits - 1
            rate = _weigh(game, proximity, bot, move, look, costs_differ)
            best, most, count = count if rate > most else best, max(most, rate), count + 1
    for index in range(earlier):
        look = shortlist.looks[index]
        # A share is at most 1, so leaving it out keeps this a bound.
        if look.ceiling + boxes[look.thing] > most and has(game.reach, look.space):
            rate = _weigh(game, proximity, bot, move, look, costs_differ)
            best, most = index if rate > most else best, max(most, rate)
    if best == NONE:
        return NONE, 0.0
    space = int(shortlist.looks[best].space)
    shortlist.count = count - 1
    shortlist.looks[best] = shortlist.looks[count - 1]
    return space, most / proximity.cross_share[game.board.terrain[space]] if costs_differ else most


@compiled
def _weigh(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    move: CandidateMove,
    look: Look,
    costs_differ: bool,
) -> float:
    promise, thing = _promise(proximity, bot, move, int(look.space)), game.board.thing[look.space]
    look.thing, look.ceiling = thing, promise + bot.style.doubt
    rate = float(promise + bot.appraisal.box[thing])
    return rate * proximity.cross_share[game.board.terrain[look.space]] if costs_differ else rate


@compiled
def extend_candidate(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int
) -> None:
    price_boxes(game.rules, proximity, bot, move.draft.sheet)
    value = _promise(proximity, bot, move, space) + bot.appraisal.box[game.board.thing[space]]
    _extend(game, proximity, bot, move, space, value)


@compiled
def _extend(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    move: CandidateMove,
    space: int,
    value: float,
) -> None:
    draft, first = move.draft, move.draft.length
    move.value += value - bot.appraisal.credit[game.board.thing[space]]
    cross(game, draft, space)
    approach(proximity, move.near, space)
    for revealed in range(first + 1, draft.length):
        approach(proximity, move.near, draft.steps[revealed] - REVEALED)


@compiled
def _promise(proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int) -> float:
    """What a cross gains, but for any provision box, and how much nearer it brings other goals."""
    appraisal, goal = bot.appraisal, proximity.goal_at[space]
    own = appraisal.lure[goal] * (THERE - move.near[goal])
    nearer = pull(proximity, appraisal.lure, move.near, space) - own * proximity.weights.cashing
    promise = appraisal.worth[goal] + nearer * appraisal.lure_unit
    if bot.style.slips:
        promise += fraction(bot.stream) * bot.style.slips * proximity.density
    return float(promise)


@compiled
def copy_candidate(proximity: ProximityMap, source: CandidateMove, target: CandidateMove) -> None:
    copy_draft(source.draft, target.draft)
    copy_nearness(proximity, source.near, target.near)
    target.value = source.value


@compiled
def _rivals_liking(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> float:
    """How much more the rivals want side 1 than side 0, going by the goals they are near.

    Whichever side the active player picks, the others get a different number of crosses on it.
    """
    board, liking = game.board, 0.0
    first, second = game.rules.deck[game.turn.card, 0], game.rules.deck[game.turn.card, 1]
    count = list_without(board.on_terrains[first ^ second], board.showing[EMPTY], game.scratch)
    for space in game.scratch[:count]:
        lean = 2 * (second >> board.terrain[space] & 1) - 1
        for rival in range(game.players):
            if rival != seat:
                near = proximity.seats[rival].near[proximity.goal_at[space]] / THERE
                liking += lean * near * near * (near < 1)
    return liking / (game.players - 1)


@compiled
def spite(game: GameState, proximity: ProximityMap, bot: BotState, seat: int) -> float:
    """What the active player gains on the rivals by picking side 1 rather than side 0."""
    denied = game.rules.other_side - game.rules.same_side
    liking = max(-1.0, min(1.0, _rivals_liking(game, proximity, bot, seat)))
    return liking * denied * proximity.density * proximity.weights.spite
