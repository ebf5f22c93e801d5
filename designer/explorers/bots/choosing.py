"""One bot's move, whatever its method."""

from designer.explorers.bots.greedy import spite, weigh_offers
from designer.explorers.bots.newcomers import choose_as_newcomer
from designer.explorers.bots.planner import plan
from designer.explorers.bots.simd import BLOCK
from designer.explorers.bots.state import BotState, Method, ProximityMap
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    next_bonus,
    offer_count,
)
from designer.explorers.engine.spaces import nth
from designer.explorers.engine.state import NAMED, NONE, SCROLL, Draft, GameState
from designer.playtesting.chance import below, fraction
from designer.playtesting.compiled import compiled


@compiled
def acquire_tastes(proximity: ProximityMap, bot: BotState) -> None:
    """Everyone starts alike on one map. Without tastes of their own, bots would be clones."""
    for goal in range(proximity.goal_count):
        bot.tastes[goal] = 1 + bot.style.taste * (2 * fraction(bot.stream) - 1)
    for goal in range(proximity.goal_count, proximity.goal_blocks * BLOCK):
        bot.tastes[goal] = 0  # Past the last goal, so that what is left there draws nobody.


@compiled
def choose(
    game: GameState, proximity: ProximityMap, bot: BotState, seat: int, draft: Draft
) -> None:
    """Writes the seat's move into the draft."""
    if bot.style.method == Method.BY_HAND:
        return
    if bot.style.method == Method.RANDOM:
        _choose_at_random(game, bot, seat, draft)
        return
    if bot.style.method == Method.WALKER or bot.style.method == Method.GRABBER:
        choose_as_newcomer(game, bot, seat, draft)
        return
    lean = spite(game, proximity, bot, seat) if seat == game.turn.active else 0.0
    if bot.style.method == Method.PLANNER:
        move = plan(game, proximity, bot, seat)
    else:
        sheet, near = game.sheets[seat], proximity.seats[seat].near
        best = weigh_offers(game, proximity, bot, game.turn, seat, sheet, near)
        if best < NAMED:
            best = int(bot.offers[1].value + lean > bot.offers[0].value)
        move = bot.offers[best]
    copy_draft(move.draft, draft)
    if draft.offer >= NAMED:
        draft.pick = int(lean > 0)


@compiled
def _choose_at_random(game: GameState, bot: BotState, seat: int, draft: Draft) -> None:
    stream, sheet = bot.stream, game.sheets[seat]
    offers = offer_count(game.rules) if sheet.held[SCROLL] or game.turn.number == NONE else NAMED
    while not begin_move(game, game.turn, seat, sheet, below(stream, offers), draft):
        pass
    if draft.offer >= NAMED:
        draft.pick = below(stream, 2)
    while True:
        count = find_legal(game, draft)
        if count:
            cross(game, draft, nth(game.reach, game.board.words, below(stream, count)))
            continue
        bonus = next_bonus(game, draft)
        if bonus == NONE:
            return
        begin_bonus(game, draft, below(stream, game.rules.card_terrain_count), bonus)
