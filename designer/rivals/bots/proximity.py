"""What bots know of a board: how near each kind of find and home are, with each ticket or none."""

from typing import Annotated

from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record
from designer.rivals.engine.cards import effect_for, put
from designer.rivals.engine.moves import has_ticket, may_travel, passes_village, resting_step
from designer.rivals.engine.routes import Routes, find_routes
from designer.rivals.engine.state import LONGEST_ROLL, NONE, PILES, Effect, GameState
from designer.rivals.model.vocabulary import DROP_OF, MOST_SPACES

ON_FOOT = LINES = len(DROP_OF)  # The outlooks are one for each line's ticket, then one for none.
FIRST_TICKET = int(Effect.TRAIN)
_PATIENCE = 0.7  # What is left of a find's worth for each turn that it lies ahead.
_SWEEPS = 20


class Outlook(Record):
    """From one space."""

    home: float  # Turns to the village.
    finds: Annotated[Array, float, PILES]  # Landings to come on each pile's spaces.


class ProximityMap(Record):
    odds: Annotated[Array, float, LONGEST_ROLL + 1]
    outlooks: Annotated[Array, Outlook, LINES + 1, MOST_SPACES]
    best: Outlook
    expected: Outlook
    routes: Routes  # For the roll in hand.
    later: Routes  # And for one that is only imagined.


@entry
def survey(game: GameState, proximity: ProximityMap) -> None:
    """Value iteration for a lone pawn: with no cards, and then with one ticket of each line."""
    pawn = game.seats[game.seat]
    pawn.came_from = NONE
    _sweep(game, proximity, ON_FOOT, _SWEEPS)
    for line in range(LINES):
        for at in range(game.box.space_count):
            proximity.outlooks[line, at] = proximity.outlooks[ON_FOOT, at]
        for card in game.box.deck[: game.box.deck_size]:
            if not pawn.hand.count and effect_for(game, game.seat, card) == FIRST_TICKET + line:
                put(pawn.hand, card)
                _sweep(game, proximity, line, _SWEEPS // 4)
        pawn.hand.count = 0


@compiled
def _sweep(game: GameState, proximity: ProximityMap, line: int, sweeps: int) -> None:
    box, mean, best = game.box, proximity.expected, proximity.best
    for start in range(sweeps * box.space_count):
        start %= box.space_count
        game.seats[game.seat].at = start
        _clear(mean, 0.0)
        for roll in range(box.dice, box.dice * box.sides + 1):
            _weigh_routes(game, proximity, line, start, roll)
            mean.home += proximity.odds[roll] * best.home
            for pile in range(PILES):
                mean.finds[pile] += proximity.odds[roll] * best.finds[pile]
        for to in range(box.space_count * has_ticket(game, start)):
            if may_travel(game, to):
                _improve(mean, proximity.outlooks[ON_FOOT, to], NONE)
        proximity.outlooks[line, start] = mean


@compiled
def _weigh_routes(game: GameState, proximity: ProximityMap, line: int, at: int, roll: int) -> None:
    """Fills `best`, as if the pawn took the best route for each pile and for home."""
    routes, best = proximity.routes, proximity.best
    find_routes(game, at, roll, routes)
    _clear(best, 1e3)
    for route in routes.found[: routes.count]:
        rest = resting_step(game, route)
        end = route.spaces[rest]
        _improve(
            best,
            proximity.outlooks[line, end],
            game.box.spaces[end].pile if rest else NONE,
        )
        if rest and passes_village(game, route):
            best.home = 1.0


@compiled
def _improve(best: Outlook, next_turn: Outlook, found: int) -> None:
    best.home = min(best.home, 1 + next_turn.home)
    for pile in range(PILES):
        best.finds[pile] = max(
            best.finds[pile], (pile == found) + _PATIENCE * next_turn.finds[pile]
        )


@compiled
def _clear(outlook: Outlook, home: float) -> None:
    outlook.home = home
    for pile in range(PILES):
        outlook.finds[pile] = 0.0
