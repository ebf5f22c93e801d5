"""One bot's move, whatever its method."""

from math import inf

from designer.explorers.bots.greedy import spite, weigh_offers
from designer.explorers.bots.mind import Atlas, Method, Mind
from designer.explorers.bots.planner import plan
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    next_bonus,
)
from designer.explorers.engine.spaces import nth
from designer.explorers.engine.state import NAMED, NONE, OFFERS, TERRAIN_COUNT, Draft, Game
from designer.playtesting.chance import below, fraction
from designer.playtesting.compiled import compiled


@compiled
def acquire_tastes(atlas: Atlas, mind: Mind) -> None:
    """Everyone starts alike on one map. Without tastes of their own, bots would be clones."""
    for goal in range(atlas.goal_count):
        mind.tastes[goal] = 1 + mind.style.taste * (2 * fraction(mind.stream) - 1)


@compiled
def choose(game: Game, atlas: Atlas, mind: Mind, seat: int, draft: Draft) -> None:
    """Writes the seat's move into the draft."""
    if mind.style.method == Method.BY_HAND:
        return
    if mind.style.method == Method.RANDOM:
        _choose_at_random(game, mind, seat, draft)
        return
    lean = spite(game, atlas, mind, seat) if seat == game.turn.active else 0.0
    if mind.style.method == Method.PLANNER:
        line = plan(game, atlas, mind, seat)
    else:
        best = weigh_offers(
            game, atlas, mind, game.turn, seat, game.sheets[seat], atlas.seats[seat].near, inf
        )
        if best < NAMED:
            best = int(mind.offers[1].value + lean > mind.offers[0].value)
        line = mind.offers[best]
    copy_draft(line.draft, draft)
    if draft.offer >= NAMED:
        draft.pick = int(lean > 0)


@compiled
def _choose_at_random(game: Game, mind: Mind, seat: int, draft: Draft) -> None:
    stream, sheet = mind.stream, game.sheets[seat]
    offers = OFFERS if sheet.scrolls or game.turn.number == NONE else NAMED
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
        begin_bonus(draft, below(stream, TERRAIN_COUNT), bonus)
