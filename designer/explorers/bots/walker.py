"""A newcomer who walks to the nearest attractive thing, whatever it is worth."""

from designer.explorers.bots.state import BotState, Scratchpad
from designer.explorers.engine.effects import VILLAGE_SITE, does, only_hurts
from designer.explorers.engine.moves import box_is_open, need_is_met
from designer.explorers.engine.spaces import SPACES, has, lowest
from designer.explorers.engine.state import NONE, Draft, GameState, Sheet
from designer.playtesting.chance import fraction
from designer.playtesting.compiled import compiled

_FAR = SPACES


@compiled
def next_step(game: GameState, bot: BotState, draft: Draft) -> tuple[int, float]:
    """The space in reach that is nearest to something, and how pleasing it is: 1 for the thing."""
    pad, board = bot.scratchpad, game.board
    # Only taking something changes what is nearest.
    last = draft.steps[draft.length - 1] if draft.length else NONE
    if not 0 <= last < SPACES or pad.steps[last] == 0:
        _count_steps(game, pad, draft.sheet)
    best, nearest = NONE, _FAR + 1.0
    for word in range(board.words):
        bits = game.reach[word]
        while bits:
            space, bits = lowest(bits, word), bits & bits - 1
            if pad.steps[space] < nearest and not only_hurts(game.rules, board.thing[space]):
                away = pad.steps[space] + fraction(bot.stream)
                best, nearest = space if away < nearest else best, min(away, nearest)
    return best, 1 / (1 + int(nearest)) ** 2


@compiled
def _count_steps(game: GameState, pad: Scratchpad, sheet: Sheet) -> None:
    """From each space that is not crossed to the nearest attractive one."""
    board, rules, count = game.board, game.rules, 0
    for space in range(board.cell_count):
        pad.steps[space] = _FAR
    for thing in range(rules.object_count):
        village = does(rules, thing, VILLAGE_SITE)
        open_ = need_is_met(rules, sheet, thing) and box_is_open(rules, sheet, thing)
        for word in range(board.words if open_ and not only_hurts(rules, thing) else 0):
            bits = board.showing[thing, word]
            while bits:
                space, bits = lowest(bits, word), bits & bits - 1
                for side in range(4 if village else 1):
                    goal = board.exits[space, side] if village else space
                    count = _reach(pad, sheet, goal, 0, count)
    done = 0
    while done < count:
        space, done = pad.queue[done], done + 1
        # It never steps on what hurts, so no way may lead through that.
        for side in range(0 if only_hurts(game.rules, board.thing[space]) else 4):
            count = _reach(pad, sheet, board.exits[space, side], pad.steps[space] + 1, count)


@compiled
def _reach(pad: Scratchpad, sheet: Sheet, space: int, steps: int, count: int) -> int:
    """Queues the space if it is new, and gives the queue's length."""
    if pad.steps[space] != _FAR or has(sheet.crossed, space):
        return count
    pad.steps[space], pad.queue[count] = steps, space
    return count + 1
