"""The greedy bot: it tries each offer one best cross at a time, and keeps the best offer."""

from designer.explorers.bots.appraisal import appraise
from designer.explorers.bots.box_parts import price_boxes
from designer.explorers.bots.proximity import THERE, approach, copy_nearness, pull, pull_on_terrain
from designer.explorers.bots.state import BotState, CandidateMove, Nearness, ProximityMap
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    crosses_on_offer,
    find_legal,
    is_placed,
    next_bonus,
    offer_count,
    open_terrains,
)
from designer.explorers.engine.spaces import clear, list_without, lowest
from designer.explorers.engine.state import EMPTY, NAMED, NONE, REVEALED, GameState, Sheet, Turn
from designer.playtesting.chance import fraction
from designer.playtesting.compiled import compiled

NOT_OFFERED = -1e9
# An offer is judged at a glance before it is tried. These are as strict as costs no points.
_SIDE_SHARE = 0.4  # Of the other side's appeal, below which a side is passed over.
_SCROLL_YIELD = 0.6  # How much of what is near on a terrain each cross of a scroll may bring.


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
    for side in range(NAMED):
        appeal = proximity.density + _near_on(
            game, proximity, bot, near, game.rules.deck[turn.card, side]
        )
        bot.appeals[side] = appeal * crosses_on_offer(game, turn, seat, sheet, side)
    best = first = int(bot.appeals[1] > bot.appeals[0])
    for index in range(offer_count(game.rules)):
        offer = index ^ first if index < NAMED else index
        move = bot.offers[offer]
        if index and turn.number != NONE and _is_hopeless(game, proximity, bot, near, offer, best):
            move.value = NOT_OFFERED
        elif begin_candidate(game, proximity, bot, turn, seat, sheet, near, offer, move):
            if offer >= NAMED and not bot.style.slips:
                _retrace(game, proximity, bot, turn, move)
            finish_candidate(game, proximity, bot, move)
        if move.value > bot.offers[best].value:
            best = offer
    return best


@compiled
def _is_hopeless(
    game: GameState, proximity: ProximityMap, bot: BotState, near: Nearness, offer: int, best: int
) -> bool:
    """Whether too little lies near on its terrain. A cramped or erratic player tries all."""
    rival = bot.offers[best]
    if rival.value == NOT_OFFERED or rival.draft.crosses_left or bot.style.slips:
        return False
    if offer < NAMED:
        return bool(bot.appeals[offer] < _SIDE_SHARE * bot.appeals[best])
    at_hand = _near_on(game, proximity, bot, near, 1 << offer - NAMED)
    return bool(
        _SCROLL_YIELD * game.rules.scroll * at_hand < bot.appraisal.scroll_price + rival.value
    )


@compiled
def _near_on(
    game: GameState, proximity: ProximityMap, bot: BotState, near: Nearness, terrains: int
) -> float:
    """The wishes, in points, for the goals that these terrains open, each by its nearness."""
    total, left = 0, terrains & (1 << game.rules.card_terrain_count) - 1
    while left:
        total += pull_on_terrain(proximity, bot.appraisal.lure, near, lowest(left, 0))
        left &= left - 1
    return float(total * bot.appraisal.wish_unit)


@compiled
def _retrace(
    game: GameState, proximity: ProximityMap, bot: BotState, turn: Turn, move: CandidateMove
) -> None:
    """A scroll's best first crosses are those of a side that shows just its terrain."""
    for side in range(NAMED):
        earlier, draft = bot.offers[side], move.draft
        if earlier.value != NOT_OFFERED and game.rules.deck[turn.card, side] == draft.terrains:
            for step in earlier.draft.steps[: earlier.draft.length]:
                if step < 0:
                    break
                if is_placed(step):
                    if not open_terrains(game.rules, draft) >> game.board.terrain[step] & 1:
                        break
                    extend_candidate(game, proximity, bot, move, step)
            return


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
    looked = bot.appraisal.looked
    clear(looked)
    price_boxes(game.rules, proximity, bot, move.draft.sheet)
    while find_legal(game, move.draft):
        space, value = _best_cross(game, proximity, bot, move)
        if space == NONE:
            return
        _extend(game, proximity, bot, move, space, value)
        if game.board.thing[space] != EMPTY:
            price_boxes(game.rules, proximity, bot, move.draft.sheet)
        if bot.style.slips:  # It misjudges each space anew, so no earlier look is a bound.
            clear(looked)


@compiled
def _best_cross(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove
) -> tuple[int, float]:
    """The space that gives most for each cross that it costs, and all that it gives.

    Nearness only rises, whatever a cross triggers. So no space promises more than at its last look,
    and once those that are new have been seen, few need another.
    """
    best, most, appraisal = NONE, -1e-9, bot.appraisal
    costs_differ = game.rules.costly and not move.draft.rides
    for again in range(2):
        for word in range(game.board.words):
            bits = game.reach[word] & (appraisal.looked[word] if again else ~appraisal.looked[word])
            while bits:
                space, bits = lowest(bits, word), bits & bits - 1
                gain = _gain(game, proximity, bot, space)
                # A share is at most 1, so leaving it out keeps this a bound.
                if not again or gain + appraisal.ceiling[space] > most:
                    appraisal.ceiling[space] = promise = _promise(proximity, bot, move, space)
                    rate = gain + promise
                    if costs_differ:
                        rate *= proximity.cross_share[game.board.terrain[space]]
                    best, most = space if rate > most else best, max(most, rate)
    for word in range(game.board.words):
        appraisal.looked[word] |= game.reach[word]
    if costs_differ and best != NONE:
        most /= proximity.cross_share[game.board.terrain[best]]
    return best, most


@compiled
def extend_candidate(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int
) -> None:
    price_boxes(game.rules, proximity, bot, move.draft.sheet)
    value = _gain(game, proximity, bot, space) + _promise(proximity, bot, move, space)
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
def _gain(game: GameState, proximity: ProximityMap, bot: BotState, space: int) -> float:
    appraisal = bot.appraisal
    return float(appraisal.worth[proximity.goal_at[space]] + appraisal.box[game.board.thing[space]])


@compiled
def _promise(proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int) -> float:
    """What a cross does for later: it brings other goals nearer."""
    appraisal, goal = bot.appraisal, proximity.goal_at[space]
    own = appraisal.lure[goal] * (THERE - move.near[goal])
    nearer = pull(proximity, appraisal.lure, move.near, space) - own * proximity.weights.cashing
    promise = nearer * appraisal.lure_unit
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
