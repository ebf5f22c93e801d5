"""A newcomer who takes what pays this turn, and otherwise edges towards whatever looks near."""

from math import inf

from designer.explorers.bots.state import BotState, Scratchpad
from designer.explorers.engine.effects import VILLAGE_SITE, does, only_hurts
from designer.explorers.engine.moves import box_is_open, cross, need_is_met, open_terrains
from designer.explorers.engine.scoring import add_up, score_round
from designer.explorers.engine.spaces import add, clear, has, list_word, lowest
from designer.explorers.engine.state import EMPTY, NONE, Draft, GameState, Sheet
from designer.playtesting.chance import fraction
from designer.playtesting.compiled import compiled

_JOY = 30.0  # What any find seems worth, a key too. Its points mostly just settle ties.
_CARE = 0.5  # How often it looks further than the next space.
_IDLE = 0.05  # The most that a cross which pays nothing seems worth.


@compiled
def next_grab(game: GameState, bot: BotState, seat: int, draft: Draft) -> tuple[int, float]:
    """The first space on the way to what pays most for each cross, and that pay."""
    pad, board = bot.scratchpad, game.board
    careful = fraction(bot.stream) < _CARE
    count = _within(game, pad, draft, draft.crosses_left + draft.rides if careful else 1)
    best, most, now = NONE, 0.0, inf
    for space in pad.queue[:count]:
        thing = board.thing[space]
        may_pay = thing != EMPTY or has(pad.by_villages, space)
        if may_pay and not only_hurts(game.rules, thing):
            if now == inf:
                now = _points_with(game, pad, seat, draft.sheet, NONE)
            pay = _points_with(game, pad, seat, draft.sheet, space) - now
            kept = pad.glance.sheet.held[thing] > draft.sheet.held[thing]
            pay = (pay + _JOY * (pay > 0 or kept)) / pad.steps[space]
            if pay > most:
                best, most = pad.firsts[space], pay
    return (best, most) if best != NONE else _idle_cross(game, bot, draft.sheet, count)


@compiled
def _idle_cross(game: GameState, bot: BotState, sheet: Sheet, count: int) -> tuple[int, float]:
    """The empty space in reach that is nearest to an object as the crow flies."""
    pad, board = bot.scratchpad, game.board
    sights, best, nearest = _look_around(game, pad, sheet), NONE, inf
    for space in pad.queue[:count]:
        if pad.steps[space] == 1:
            row, column = divmod(space, board.width)
            # It would rather step on nothing than on what did not pay.
            away = board.cell_count
            for sight in range(sights if board.thing[space] == EMPTY else 0):
                away = min(away, abs(pad.rows[sight] - row) + abs(pad.columns[sight] - column))
            seems = away + fraction(bot.stream)
            if seems < nearest:
                best, nearest = space, seems
    return best, _IDLE / (nearest * nearest)


@compiled
def _look_around(game: GameState, pad: Scratchpad, sheet: Sheet) -> int:
    """Notes where the objects lie that could still be taken, and gives their number."""
    board, rules, sights = game.board, game.rules, 0
    for thing in range(rules.object_count):
        wanted = need_is_met(rules, sheet, thing) and box_is_open(rules, sheet, thing)
        wanted &= not (does(rules, thing, VILLAGE_SITE) or only_hurts(rules, thing))
        for word in range(board.words if wanted else 0):
            bits = board.showing[thing, word] & ~sheet.crossed[word]
            while bits:
                pad.rows[sights], pad.columns[sights] = divmod(lowest(bits, word), board.width)
                sights, bits = sights + 1, bits & bits - 1
    for village in board.villages[: board.village_count]:
        free = False
        for beside in board.exits[village]:
            free |= beside != village and not has(sheet.crossed, beside)
        if free:
            pad.rows[sights], pad.columns[sights] = divmod(village, board.width)
            sights += 1
    return sights


@compiled
def _within(game: GameState, pad: Scratchpad, draft: Draft, crosses: int) -> int:
    """Lists the spaces that so many crosses can get to, each with its steps and its first."""
    board, terrains = game.board, open_terrains(game.rules, draft)
    count = done = 0
    for word in range(board.words):
        count = list_word(game.reach[word], word, pad.queue, count)
        pad.seen[word] = draft.sheet.beside[word] | draft.sheet.crossed[word]
        pad.seen[word] |= ~board.on_terrains[terrains, word]
    for space in pad.queue[:count]:
        pad.steps[space], pad.firsts[space] = 1, space
    while done < count and pad.steps[pad.queue[done]] < crosses:
        space, done = pad.queue[done], done + 1
        for side in range(0 if only_hurts(game.rules, board.thing[space]) else 4):
            onto = board.exits[space, side]
            if not has(pad.seen, onto) and need_is_met(game.rules, draft.sheet, board.thing[onto]):
                pad.steps[onto], pad.firsts[onto] = pad.steps[space] + 1, pad.firsts[space]
                pad.queue[count], count = onto, count + 1
                add(pad.seen, onto)
    return count


@compiled
def _points_with(game: GameState, pad: Scratchpad, seat: int, sheet: Sheet, space: int) -> float:
    """The score if the game ended right after that cross, as the rules themselves count it."""
    glance = pad.glance
    glance.sheet, glance.length = sheet, 0
    if space != NONE:
        cross(game, glance, space)
    score_round(game, glance.sheet)
    return float(add_up(game, seat, glance.sheet, pad.score))


@compiled
def note_villages(game: GameState, pad: Scratchpad) -> None:
    clear(pad.by_villages)
    for village in game.board.villages[: game.board.village_count]:
        for side in range(4):
            add(pad.by_villages, game.board.exits[village, side])
