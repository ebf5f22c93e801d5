"""What an object does when it is crossed. The box's objects and new ones take the same path."""

from designer.explorers.engine.spaces import has, unite
from designer.explorers.engine.state import (
    EMPTY,
    NONE,
    REVEALED,
    Board,
    Draft,
    GameState,
    Rulebook,
    Sheet,
)
from designer.explorers.model.effects import KINDS
from designer.playtesting.compiled import compiled

POINTS = KINDS.index("points")
GAIN = KINDS.index("gain")
RIDE = KINDS.index("ride")
BONUS = KINDS.index("bonus")
PACE = KINDS.index("pace")
REVEAL = KINDS.index("reveal")
LINK = KINDS.index("link")
RACE = KINDS.index("race")
PLACE_BONUS = KINDS.index("place_bonus")
# These do nothing when crossed, beyond being held. Offers and scoring read what is held.
VILLAGE_SITE = KINDS.index("village")
SCROLL_OFFER = KINDS.index("scroll")
GEM_BOX = KINDS.index("gem")
PROVISION_BOX = KINDS.index("provision")


@compiled
def does(rules: Rulebook, thing: int, kind: int) -> bool:
    return bool(rules.kinds[thing] >> kind & 1)


@compiled
def only_hurts(rules: Rulebook, thing: int) -> bool:
    return bool(rules.kinds[thing] == 1 << POINTS and rules.effects[thing, POINTS].amount < 0)


@compiled
def take_effects(game: GameState, draft: Draft, space: int) -> None:
    rules, sheet, thing = game.rules, draft.sheet, game.board.thing[space]
    _hold(rules, sheet, thing, 1)
    if rules.needs[thing] != NONE:
        sheet.held[rules.needs[thing]] -= 1
    if does(rules, thing, POINTS):
        sheet.points[rules.part[thing]] += rules.effects[thing, POINTS].amount
    if does(rules, thing, GAIN):
        gain = rules.effects[thing, GAIN]
        _hold(rules, sheet, gain.subject, gain.amount)
    if does(rules, thing, RIDE):
        draft.rides += rules.effects[thing, RIDE].amount
    if does(rules, thing, PACE):
        pace = rules.effects[thing, PACE]
        sheet.pace[pace.subject] += pace.amount
        sheet.paced |= 1 << pace.subject
    if does(rules, thing, REVEAL):
        _reveal(game.board, draft, space)
    if does(rules, thing, LINK):
        unite(sheet.beside, game.board.showing[thing])
    if does(rules, thing, RACE):
        sheet.points[rules.part[thing]] += rules.effects[thing, RACE].places[game.struck[space]]


@compiled
def bonus_at(game: GameState, space: int) -> tuple[int, int]:
    """The bonus crosses that crossing the space earns in this turn, and their terrain, or NONE."""
    rules, thing = game.rules, game.board.thing[space]
    if does(rules, thing, BONUS):
        return rules.effects[thing, BONUS].amount, rules.effects[thing, BONUS].subject
    if does(rules, thing, PLACE_BONUS):
        return rules.effects[thing, PLACE_BONUS].places[game.struck[space]], NONE
    return NONE, NONE


@compiled
def would_reveal(board: Board, sheet: Sheet, neighbour: int) -> bool:
    return board.thing[neighbour] == EMPTY and not has(sheet.crossed, neighbour)


@compiled
def mark(board: Board, sheet: Sheet, space: int) -> None:
    """Word by word, since writes to places that hang on the space would stall the next reads."""
    for word in range(board.words):
        sheet.crossed[word] |= (word == space >> 6) << (space & 63)
        sheet.beside[word] |= board.around[space, word]


@compiled
def note_step(draft: Draft, step: int) -> None:
    draft.steps[draft.length] = step
    draft.length += 1


@compiled
def _hold(rules: Rulebook, sheet: Sheet, thing: int, count: int) -> None:
    """What has no open box, such as a gem past the track's end, is wasted."""
    sheet.held[thing] = min(sheet.held[thing] + count, rules.most_held[sheet.round_, thing])


@compiled
def _reveal(board: Board, draft: Draft, space: int) -> None:
    for side in range(4):
        neighbour = board.exits[space, side]
        if would_reveal(board, draft.sheet, neighbour):
            mark(board, draft.sheet, neighbour)
            note_step(draft, REVEALED + neighbour)
