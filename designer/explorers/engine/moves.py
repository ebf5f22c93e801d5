"""One player's move: what is on offer, where a cross may go, and what it triggers."""

from enum import IntEnum

from designer.explorers.engine.spaces import SpaceList, add, bits_set, has, list_word, nth
from designer.explorers.engine.state import (
    ANY_TERRAIN,
    EMPTY,
    FIRST_PROVISION,
    GEM,
    HORSE,
    KEY,
    NAMED,
    NONE,
    PROVISION_COUNT,
    SCROLL,
    TEMPLE,
    Board,
    Draft,
    GameState,
    Rulebook,
    Sheet,
    Turn,
)
from designer.playtesting.compiled import compiled, entry


class Fault(IntEnum):
    """Why a cross may not be placed."""

    NO_FAULT = 0
    TOO_MANY_CROSSES = 1
    CROSSED_ALREADY = 2
    NOT_ADJACENT = 3
    WRONG_TERRAIN = 4
    NO_KEY = 5
    FORBIDDEN_PROVISION = 6


@entry
def crosses_on_offer(game: GameState, turn: Turn, seat: int, sheet: Sheet, offer: int) -> int:
    """How many crosses the offer gives this seat, or NONE if it may not be taken."""
    rules = game.rules
    if turn.number == NONE:
        return rules.opening if offer >= NAMED else NONE
    if offer >= NAMED:
        shown = (rules.deck[turn.card, 0] | rules.deck[turn.card, 1]) >> (offer - NAMED) & 1
        barred = sheet.scrolls == 0 or (rules.scroll_not_shown and shown)
        return NONE if barred else rules.scroll
    if turn.side == NONE:
        return rules.active
    if game.players == 1:
        return rules.active if offer == turn.side else rules.same_side
    if seat == turn.active:
        return rules.active if offer == turn.side else NONE
    return rules.same_side if offer == turn.side else rules.other_side


@compiled
def _terrains_on_offer(rules: Rulebook, turn: Turn, offer: int) -> int:
    return int(rules.deck[turn.card, offer] if offer < NAMED else 1 << (offer - NAMED))


@entry
def begin_move(
    game: GameState, turn: Turn, seat: int, sheet: Sheet, offer: int, draft: Draft
) -> bool:
    """Starts a draft from this sheet, if the offer may be taken."""
    crosses = crosses_on_offer(game, turn, seat, sheet, offer)
    if crosses == NONE:
        return False
    draft.sheet = sheet
    draft.offer = draft.pick = offer
    draft.terrains = _terrains_on_offer(game.rules, turn, offer)
    draft.crosses_left, draft.riding = crosses, False
    draft.length = draft.rewarded = 0
    if offer >= NAMED and turn.number != NONE:
        draft.sheet.scrolls -= 1
        draft.sheet.scrolls_spent += 1
    return True


@entry
def fault(game: GameState, draft: Draft, space: int) -> Fault:
    sheet = draft.sheet
    if not (draft.riding or draft.crosses_left):
        return Fault.TOO_MANY_CROSSES
    if has(sheet.crossed, space):
        return Fault.CROSSED_ALREADY
    if not has(sheet.beside, space):
        return Fault.NOT_ADJACENT
    if not (draft.riding or draft.terrains >> game.board.terrain[space] & 1):
        return Fault.WRONG_TERRAIN
    thing = game.board.thing[space]
    if _barred(game.rules, sheet) >> thing & 1:
        return Fault.NO_KEY if thing == TEMPLE else Fault.FORBIDDEN_PROVISION
    return Fault.NO_FAULT


@entry
def list_legal(game: GameState, draft: Draft, legal: SpaceList) -> int:
    """Lists the spaces with no fault, and counts them."""
    count = 0
    for word in range(game.board.words if find_legal(game, draft) else 0):
        count = list_word(game.reach[word], word, legal, count)
    return count


@compiled
def find_legal(game: GameState, draft: Draft) -> int:
    """Counts the spaces with no fault. If there are any, they are in `game.reach`."""
    if not (draft.riding or draft.crosses_left):
        return 0
    return _find_reach(game, draft.sheet, ANY_TERRAIN if draft.riding else draft.terrains)


@compiled
def _find_reach(game: GameState, sheet: Sheet, terrains: int) -> int:
    board, barred, count = game.board, _barred(game.rules, sheet), 0
    for word in range(board.words):
        bits = sheet.beside[word] & ~sheet.crossed[word] & board.on_terrains[terrains, word]
        bits &= ~(board.showing[TEMPLE, word] & -(barred >> TEMPLE & 1))
        for thing in range(FIRST_PROVISION, EMPTY if barred >> FIRST_PROVISION else 0):
            bits &= ~(board.showing[thing, word] & -(barred >> thing & 1))
        game.reach[word] = bits
        count += bits_set(bits)
    return count


@compiled
def _barred(rules: Rulebook, sheet: Sheet) -> int:
    """The objects that may not be crossed now, a bit each."""
    barred = (sheet.keys == 0) << TEMPLE
    if rules.repeats_forbidden:
        for kind in range(PROVISION_COUNT):
            barred |= (not box_is_open(rules, sheet, kind)) << (FIRST_PROVISION + kind)
    return barred


@compiled
def box_is_open(rules: Rulebook, sheet: Sheet, kind: int) -> bool:
    return bool(sheet.provisions[kind] < rules.provision_boxes[sheet.round_, kind])


@entry
def cross(game: GameState, draft: Draft, space: int) -> None:
    """Places a legal cross, and lets its object take effect."""
    rules, sheet, thing = game.rules, draft.sheet, game.board.thing[space]
    draft.crosses_left -= not draft.riding
    draft.riding = thing == HORSE
    _note_step(draft, space)
    mark(game.board, sheet, space)
    if thing == EMPTY:
        return
    if thing == GEM:
        sheet.gems = min(sheet.gems + 1, rules.gem_boxes)
    elif thing == KEY:
        sheet.keys += 1
    elif thing == SCROLL:
        sheet.scrolls += 1
    elif thing == TEMPLE:
        sheet.keys -= 1
        sheet.temple_points += rules.temple_points[game.struck[space]]
    elif thing >= FIRST_PROVISION and box_is_open(rules, sheet, thing - FIRST_PROVISION):
        sheet.provisions[thing - FIRST_PROVISION] += 1


@compiled
def mark(board: Board, sheet: Sheet, space: int) -> None:
    add(sheet.crossed, space)
    for side in range(4):
        add(sheet.beside, board.neighbours[space, side])


@entry
def next_bonus(game: GameState, draft: Draft) -> int:
    """The bonus crosses of the next temple explored in this move, or NONE if none is left."""
    while draft.rewarded < draft.length:
        step = draft.steps[draft.rewarded]
        draft.rewarded += 1
        if step >= 0 and game.board.thing[step] == TEMPLE:
            return int(game.rules.temple_bonus[game.struck[step]])
    return NONE


@entry
def begin_bonus(draft: Draft, terrain: int, crosses: int) -> None:
    draft.terrains, draft.crosses_left, draft.riding = 1 << terrain, crosses, False
    _note_step(draft, ~terrain)


@compiled
def copy_draft(source: Draft, target: Draft) -> None:
    """Copies only the steps in use, which are a few among many."""
    target.sheet = source.sheet
    target.offer, target.pick, target.terrains = source.offer, source.pick, source.terrains
    target.crosses_left, target.riding = source.crosses_left, source.riding
    target.rewarded, target.length = source.rewarded, source.length
    for index in range(source.length):
        target.steps[index] = source.steps[index]


@compiled
def can_place_all(game: GameState, seat: int, offer: int, trial: Draft) -> bool:
    """Whether the offer has room for every cross that it gives."""
    turn, sheet = game.turn, game.sheets[seat]
    crosses = crosses_on_offer(game, turn, seat, sheet, offer)
    if crosses == NONE:
        return False
    reach = _find_reach(game, sheet, _terrains_on_offer(game.rules, turn, offer))
    # Crossing a temple or a provision can bar others.
    sure = reach - (game.board.temple_count if sheet.keys else 0)
    if sure >= crosses and not game.rules.repeats_forbidden:
        return True
    begin_move(game, turn, seat, sheet, offer, trial)
    while trial.crosses_left:
        if not find_legal(game, trial):
            return False
        cross(game, trial, nth(game.reach, game.board.words, 0))
    return True


@compiled
def _note_step(draft: Draft, step: int) -> None:
    draft.steps[draft.length] = step
    draft.length += 1
