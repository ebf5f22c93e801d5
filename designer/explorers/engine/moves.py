"""One player's move: what is on offer, where a cross may go, and the bonuses after it."""

from enum import IntEnum

from designer.explorers.engine.effects import bonus_at, mark, note_step, take_effects
from designer.explorers.engine.spaces import SpaceList, bits_set, has, list_word, lowest, nth
from designer.explorers.engine.state import (
    EMPTY,
    NAMED,
    NONE,
    PROVISIONS,
    REVEALED,
    SCROLL,
    Draft,
    GameState,
    Rulebook,
    Sheet,
    Turn,
)
from designer.explorers.model.vocabulary import MOST_CROSSES
from designer.playtesting.compiled import compiled, entry


class Fault(IntEnum):
    """Why a cross may not be placed."""

    NO_FAULT = 0
    IMPASSABLE = 1
    TOO_MANY_CROSSES = 2
    CROSSED_ALREADY = 3
    NOT_ADJACENT = 4
    WRONG_TERRAIN = 5
    COST_NOT_MET = 6
    NEED_NOT_MET = 7
    FORBIDDEN_PROVISION = 8


@compiled
def offer_count(rules: Rulebook) -> int:
    return NAMED + rules.card_terrain_count


@entry
def crosses_on_offer(game: GameState, turn: Turn, seat: int, sheet: Sheet, offer: int) -> int:
    """How many crosses the offer gives this seat, or NONE if it may not be taken."""
    rules = game.rules
    if turn.number == NONE:
        return rules.opening if offer >= NAMED else NONE
    if offer >= NAMED:
        shown = (rules.deck[turn.card, 0] | rules.deck[turn.card, 1]) >> (offer - NAMED) & 1
        barred = sheet.held[SCROLL] == 0 or (rules.scroll_not_shown and shown)
        return NONE if barred else rules.scroll
    crosses = _crosses_for_side(game, turn, seat, offer)
    paced = sheet.paced & rules.deck[turn.card, offer]
    while paced and crosses != NONE:
        crosses += sheet.pace[lowest(paced, 0)]
        paced &= paced - 1
    return crosses


@compiled
def _crosses_for_side(game: GameState, turn: Turn, seat: int, side: int) -> int:
    rules = game.rules
    if turn.side == NONE:
        return rules.active
    if game.players == 1:
        return rules.active if side == turn.side else rules.same_side
    if seat == turn.active:
        return rules.active if side == turn.side else NONE
    return rules.same_side if side == turn.side else rules.other_side


@compiled
def _terrains_on_offer(rules: Rulebook, turn: Turn, offer: int) -> int:
    return int(rules.deck[turn.card, offer] if offer < NAMED else rules.opens[offer - NAMED])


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
    draft.crosses_left = crosses
    draft.rides = draft.length = draft.rewarded = 0
    if offer >= NAMED and turn.number != NONE:
        draft.sheet.held[SCROLL] -= 1
        draft.sheet.scrolls_spent += 1
    return True


@compiled
def open_terrains(rules: Rulebook, draft: Draft) -> int:
    """The terrains that the next cross may go on."""
    if draft.rides:
        return rules.passable
    if not rules.costly:  # The same answer, without waiting for a table.
        return draft.terrains if draft.crosses_left else 0
    return int(draft.terrains & rules.affordable[min(draft.crosses_left, MOST_CROSSES)])


@compiled
def find_legal(game: GameState, draft: Draft) -> int:
    """Counts the spaces that may be crossed next. If there are any, they are in `game.reach`."""
    terrains = open_terrains(game.rules, draft)
    return _find_reach(game, draft.sheet, terrains) if terrains else 0


@entry
def list_legal(game: GameState, draft: Draft, legal: SpaceList) -> int:
    """Lists the spaces that may be crossed next, and counts them."""
    count = 0
    for word in range(game.board.words if find_legal(game, draft) else 0):
        count = list_word(game.reach[word], word, legal, count)
    return count


@entry
def fault(game: GameState, draft: Draft, space: int) -> Fault:
    """`find_legal` decides whether the space may be crossed. The rest only names the reason."""
    if find_legal(game, draft) and has(game.reach, space):
        return Fault.NO_FAULT
    rules, sheet, terrain = game.rules, draft.sheet, game.board.terrain[space]
    if not rules.passable >> terrain & 1:
        return Fault.IMPASSABLE
    if not (draft.rides or draft.crosses_left):
        return Fault.TOO_MANY_CROSSES
    if has(sheet.crossed, space):
        return Fault.CROSSED_ALREADY
    if not has(sheet.beside, space):
        return Fault.NOT_ADJACENT
    if not open_terrains(rules, draft) >> terrain & 1:
        return Fault.COST_NOT_MET if draft.terrains >> terrain & 1 else Fault.WRONG_TERRAIN
    needy = rules.needy >> game.board.thing[space] & 1
    return Fault.NEED_NOT_MET if needy else Fault.FORBIDDEN_PROVISION


@compiled
def _find_reach(game: GameState, sheet: Sheet, terrains: int) -> int:
    board, barred, count = game.board, _barred(game.rules, sheet), 0
    for word in range(board.words):
        bits = sheet.beside[word] & ~sheet.crossed[word] & board.on_terrains[terrains, word]
        things = barred
        while things:
            bits &= ~board.showing[lowest(things, 0), word]
            things &= things - 1
        game.reach[word] = bits
        count += bits_set(bits)
    return count


@compiled
def _barred(rules: Rulebook, sheet: Sheet) -> int:
    """The objects that may not be crossed now, a bit each."""
    barred, needy = 0, rules.needy
    while needy:
        thing = lowest(needy, 0)
        barred |= (not need_is_met(rules, sheet, thing)) << thing
        needy &= needy - 1
    if rules.repeats_forbidden:
        for thing in PROVISIONS:
            barred |= (not box_is_open(rules, sheet, thing)) << thing
    return barred


@compiled
def need_is_met(rules: Rulebook, sheet: Sheet, thing: int) -> bool:
    return bool(rules.needs[thing] == NONE or sheet.held[rules.needs[thing]] > 0)


@compiled
def box_is_open(rules: Rulebook, sheet: Sheet, thing: int) -> bool:
    return bool(sheet.held[thing] < rules.most_held[sheet.round_, thing])


@entry
def cross(game: GameState, draft: Draft, space: int) -> None:
    """Places a legal cross, and lets its object take effect."""
    if draft.rides:
        draft.rides -= 1
    else:
        draft.crosses_left -= game.rules.cost[game.board.terrain[space]] if game.rules.costly else 1
    note_step(draft, space)
    mark(game.board, draft.sheet, space)
    if game.board.thing[space] != EMPTY:
        take_effects(game, draft, space)


@compiled
def is_placed(step: int) -> bool:
    """Whether a draft's step is a cross that the player placed."""
    return 0 <= step < REVEALED


@entry
def next_bonus(game: GameState, draft: Draft) -> int:
    """The crosses of the next bonus earned in this move, or NONE if none is left."""
    while draft.rewarded < draft.length:
        step = draft.steps[draft.rewarded]
        draft.rewarded += 1
        if is_placed(step):
            crosses, draft.bonus_terrain = bonus_at(game, step)
            if crosses != NONE:
                return crosses
    return NONE


@entry
def begin_bonus(game: GameState, draft: Draft, choice: int, crosses: int) -> None:
    """The player's choice of terrain counts only if the bonus names none."""
    terrain = choice if draft.bonus_terrain == NONE else draft.bonus_terrain
    draft.terrains, draft.crosses_left, draft.rides = game.rules.opens[terrain], crosses, 0
    note_step(draft, ~terrain)


@compiled
def copy_draft(source: Draft, target: Draft) -> None:
    """Copies only the steps in use, which are a few among many."""
    target.sheet = source.sheet
    target.offer, target.pick, target.terrains = source.offer, source.pick, source.terrains
    target.crosses_left, target.rides = source.crosses_left, source.rides
    target.rewarded, target.bonus_terrain = source.rewarded, source.bonus_terrain
    target.length = source.length
    for index in range(source.length):
        target.steps[index] = source.steps[index]


@compiled
def can_place_all(game: GameState, seat: int, offer: int, trial: Draft) -> bool:
    """Whether the offer has room for every cross that it gives."""
    rules, turn, sheet = game.rules, game.turn, game.sheets[seat]
    crosses = crosses_on_offer(game, turn, seat, sheet, offer)
    if crosses == NONE:
        return False
    reach = _find_reach(game, sheet, _terrains_on_offer(rules, turn, offer) & rules.affordable[1])
    # Spending what is needed, or marking a provision, can bar other spaces.
    sure = reach - (game.board.locked_count if rules.needy & ~_barred(rules, sheet) else 0)
    if sure >= crosses and not rules.repeats_forbidden:
        return True
    begin_move(game, turn, seat, sheet, offer, trial)
    while trial.crosses_left:
        if not find_legal(game, trial):
            return False
        cross(game, trial, nth(game.reach, game.board.words, 0))
    return True
