"""The greedy bot: it tries each offer one best cross at a time, and keeps the best offer."""

from designer.explorers.bots.appraisal import appraise, box_worth
from designer.explorers.bots.atlas import THERE, approach, copy_nearness, pull
from designer.explorers.bots.mind import Atlas, Line, Mind, Nearness
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    next_bonus,
)
from designer.explorers.engine.spaces import has, list_without, lowest
from designer.explorers.engine.state import (
    EMPTY,
    FIRST_PROVISION,
    HORSE,
    NAMED,
    NONE,
    OFFERS,
    TERRAIN_COUNT,
    Game,
    Sheet,
    Turn,
)
from designer.playtesting.chance import fraction
from designer.playtesting.compiled import compiled

NOT_OFFERED = -1e9


@compiled
def weigh_offers(
    game: Game,
    atlas: Atlas,
    mind: Mind,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
    scroll_value: float,
) -> int:
    """Fills `mind.offers` with the best move for each offer, and gives the best offer.

    Scrolls are passed over where a side reaches `scroll_value`, the most that they can be worth.
    """
    appraise(game, atlas, mind, turn, seat, sheet, near)
    best, mind.scroll_value = 0, scroll_value
    for offer in range(OFFERS):
        if offer == NAMED and mind.offers[best].value >= scroll_value:
            return best
        line = mind.offers[offer]
        if begin_line(game, atlas, mind, turn, seat, sheet, near, offer, line):
            if offer >= NAMED and not mind.style.slips:
                _retrace(game, atlas, mind, turn, line)
            finish_line(game, atlas, mind, line)
        if line.value > mind.offers[best].value:
            best = offer
    mind.scroll_value = NOT_OFFERED
    for line in mind.offers[NAMED:]:
        mind.scroll_value = max(mind.scroll_value, line.value)
    return best


@compiled
def _retrace(game: Game, atlas: Atlas, mind: Mind, turn: Turn, line: Line) -> None:
    """A scroll's best first crosses are those of a side that shows just its terrain."""
    for side in range(NAMED):
        earlier, draft = mind.offers[side], line.draft
        if earlier.value != NOT_OFFERED and game.rules.deck[turn.card, side] == draft.terrains:
            for step in earlier.draft.steps[: earlier.draft.length]:
                if step < 0 or not (draft.riding or draft.crosses_left):
                    break
                extend_line(game, atlas, mind, line, step)
            return


@compiled
def begin_line(
    game: Game,
    atlas: Atlas,
    mind: Mind,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
    offer: int,
    line: Line,
) -> bool:
    line.value = NOT_OFFERED
    if not begin_move(game, turn, seat, sheet, offer, line.draft):
        return False
    copy_nearness(atlas, near, line.near)
    spends_scroll = offer >= NAMED and turn.number != NONE
    line.value = -mind.appraisal.scroll_price if spends_scroll else 0.0
    return True


@compiled
def finish_line(game: Game, atlas: Atlas, mind: Mind, line: Line) -> None:
    """Places the line's crosses, then each temple's bonus on the terrain that pays best."""
    _place_crosses(game, atlas, mind, line)
    bonus = next_bonus(game, line.draft)
    while bonus != NONE:
        trial, best = mind.bonus_trial, mind.bonus_best
        for terrain in range(TERRAIN_COUNT if bonus else 1):
            copy_line(atlas, line, trial)
            begin_bonus(trial.draft, terrain, bonus)
            _place_crosses(game, atlas, mind, trial)
            if terrain == 0 or trial.value > best.value:
                copy_line(atlas, trial, best)
        copy_line(atlas, best, line)
        bonus = next_bonus(game, line.draft)


@compiled
def _place_crosses(game: Game, atlas: Atlas, mind: Mind, line: Line) -> None:
    """Stops early if every cross that is left would do harm."""
    while find_legal(game, line.draft):
        space, value = _best_cross(game, atlas, mind, line)
        if space == NONE:
            return
        _extend(game, atlas, mind, line, space, value)


@compiled
def _best_cross(game: Game, atlas: Atlas, mind: Mind, line: Line) -> tuple[int, float]:
    """Each cross of a move leaves the other spaces less to promise, so most need no second look."""
    best, most, ceiling = NONE, -1e-9, mind.appraisal.ceiling
    fresh = line.draft.length == 0 and not mind.style.slips
    for word in range(game.board.words):
        bits = game.reach[word]
        while bits:
            space, bits = lowest(bits, word), bits & bits - 1
            gain = _gain(game, atlas, mind, line, space)
            if gain + ceiling[space] > most:
                promise = _promise(game, atlas, mind, line, space)
                if fresh:
                    ceiling[space] = promise
                best, most = space if gain + promise > most else best, max(most, gain + promise)
    return best, most


@compiled
def extend_line(game: Game, atlas: Atlas, mind: Mind, line: Line, space: int) -> None:
    value = _gain(game, atlas, mind, line, space) + _promise(game, atlas, mind, line, space)
    _extend(game, atlas, mind, line, space, value)


@compiled
def _extend(game: Game, atlas: Atlas, mind: Mind, line: Line, space: int, value: float) -> None:
    # A horse is worth a cross, which is now counted for real.
    ridden = mind.appraisal.object_worth[HORSE] if game.board.thing[space] == HORSE else 0.0
    line.value += value - ridden
    cross(game, line.draft, space)
    approach(atlas, line.near, space)


@compiled
def _gain(game: Game, atlas: Atlas, mind: Mind, line: Line, space: int) -> float:
    goal, thing = atlas.goal_at[space], game.board.thing[space]
    gain = float(mind.appraisal.worth[goal])
    if FIRST_PROVISION <= thing < EMPTY:
        gain += box_worth(game.rules, atlas, mind, line.draft.sheet, thing - FIRST_PROVISION)
    return gain


@compiled
def _promise(game: Game, atlas: Atlas, mind: Mind, line: Line, space: int) -> float:
    """What a cross does for later: it brings other goals nearer, and makes room."""
    appraisal, goal = mind.appraisal, atlas.goal_at[space]
    own = appraisal.lure[goal] * (THERE - line.near[goal])
    nearer = pull(atlas, appraisal.lure, line.near, space) - own * atlas.weights.cashing
    room = 0
    for side in range(4):
        room += not has(line.draft.sheet.beside, game.board.neighbours[space, side])
    promise = nearer * appraisal.lure_unit + room * appraisal.room
    if mind.style.slips:
        promise += fraction(mind.stream) * mind.style.slips * atlas.density
    return float(promise)


@compiled
def copy_line(atlas: Atlas, source: Line, target: Line) -> None:
    copy_draft(source.draft, target.draft)
    copy_nearness(atlas, source.near, target.near)
    target.value = source.value


@compiled
def _rivals_liking(game: Game, atlas: Atlas, mind: Mind, seat: int) -> float:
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
                near = atlas.seats[rival].near[atlas.goal_at[space]] / THERE
                liking += lean * near * near * (near < 1)
    return liking / (game.players - 1)


@compiled
def spite(game: Game, atlas: Atlas, mind: Mind, seat: int) -> float:
    """What the active player gains on the rivals by picking side 1 rather than side 0."""
    denied = game.rules.other_side - game.rules.same_side
    liking = max(-1.0, min(1.0, _rivals_liking(game, atlas, mind, seat)))
    return liking * denied * atlas.density * atlas.weights.spite
