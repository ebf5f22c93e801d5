"""The greedy bot: it tries each offer one best cross at a time, and keeps the best offer."""

from designer.explorers.bots.appraisal import appraise
from designer.explorers.bots.box_parts import box_worth
from designer.explorers.bots.proximity import THERE, approach, copy_nearness, pull
from designer.explorers.bots.state import BotState, CandidateMove, Nearness, ProximityMap
from designer.explorers.engine.effects import PROVISION_BOX
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    is_placed,
    next_bonus,
    offer_count,
    open_terrains,
)
from designer.explorers.engine.spaces import has, list_without, lowest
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
    scroll_value: float,
) -> int:
    """Fills `bot.offers` with the best move for each offer, and gives the best offer.

    Scrolls are passed over where a side reaches `scroll_value`, the most that they can be worth.
    """
    appraise(game, proximity, bot, turn, seat, sheet, near)
    best, bot.scroll_value = 0, scroll_value
    for offer in range(offer_count(game.rules)):
        if offer == NAMED and bot.offers[best].value >= scroll_value:
            return best
        move = bot.offers[offer]
        if begin_candidate(game, proximity, bot, turn, seat, sheet, near, offer, move):
            if offer >= NAMED and not bot.style.slips:
                _retrace(game, proximity, bot, turn, move)
            finish_candidate(game, proximity, bot, move)
        if move.value > bot.offers[best].value:
            best = offer
    bot.scroll_value = NOT_OFFERED
    for move in bot.offers[NAMED : offer_count(game.rules)]:
        bot.scroll_value = max(bot.scroll_value, move.value)
    return best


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
    while find_legal(game, move.draft):
        space, value = _best_cross(game, proximity, bot, move)
        if space == NONE:
            return
        _extend(game, proximity, bot, move, space, value)


@compiled
def _best_cross(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove
) -> tuple[int, float]:
    """The space that gives most for each cross that it costs, and all that it gives.

    Nearness only rises and room only shrinks, whatever a cross triggers. So no space promises more
    than it did before the move, and most need no second look.
    """
    best, most, ceiling = NONE, -1e-9, bot.appraisal.ceiling
    fresh = move.draft.length == 0 and not bot.style.slips
    costs_differ = game.rules.costly and not move.draft.rides
    for word in range(game.board.words):
        bits = game.reach[word]
        while bits:
            space, bits = lowest(bits, word), bits & bits - 1
            gain = _gain(game, proximity, bot, move, space)
            # A share is at most 1, so leaving it out keeps this a bound.
            if gain + ceiling[space] > most:
                promise = _promise(game, proximity, bot, move, space)
                if fresh:
                    ceiling[space] = promise
                rate = gain + promise
                if costs_differ:
                    rate *= proximity.cross_share[game.board.terrain[space]]
                best, most = space if rate > most else best, max(most, rate)
    if costs_differ and best != NONE:
        most /= proximity.cross_share[game.board.terrain[best]]
    return best, most


@compiled
def extend_candidate(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int
) -> None:
    value = _gain(game, proximity, bot, move, space) + _promise(game, proximity, bot, move, space)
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
def _gain(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int
) -> float:
    goal, thing = proximity.goal_at[space], game.board.thing[space]
    gain = float(bot.appraisal.worth[goal])
    if game.rules.with_effect[PROVISION_BOX] >> thing & 1:
        gain += box_worth(game.rules, proximity, bot, move.draft.sheet, thing)
    return gain


@compiled
def _promise(
    game: GameState, proximity: ProximityMap, bot: BotState, move: CandidateMove, space: int
) -> float:
    """What a cross does for later: it brings other goals nearer, and makes room."""
    appraisal, goal = bot.appraisal, proximity.goal_at[space]
    own = appraisal.lure[goal] * (THERE - move.near[goal])
    nearer = pull(proximity, appraisal.lure, move.near, space) - own * proximity.weights.cashing
    room = 0
    for side in range(4):
        room += not has(move.draft.sheet.beside, game.board.exits[space, side])
    promise = nearer * appraisal.lure_unit + room * appraisal.room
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
