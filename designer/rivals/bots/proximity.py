"""What bots know of a board: how near each kind of find and home are."""

from typing import Annotated

from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record
from designer.rivals.engine.moves import passes_village, resting_step
from designer.rivals.engine.routes import Routes, find_routes
from designer.rivals.engine.state import LONGEST_ROLL, NONE, PILES, GameState
from designer.rivals.model.vocabulary import MOST_SPACES

_PATIENCE = 0.6  # What is left of a find's worth for each turn that it lies ahead.
_SWEEPS = 20


class ProximityMap(Record):
    odds: Annotated[Array, float, LONGEST_ROLL + 1]
    finds: Annotated[Array, float, MOST_SPACES, PILES]  # Landings to come on each pile's spaces.
    home: Annotated[Array, float, MOST_SPACES]  # Turns to the village.
    best: Annotated[Array, float, PILES]
    sums: Annotated[Array, float, PILES]
    routes: Routes  # For the roll in hand.
    later: Routes  # And for one that is only imagined.


@entry
def survey(game: GameState, proximity: ProximityMap) -> None:
    """Value iteration for a lone pawn with no cards, once for each pile and once for home."""
    game.seats[game.seat].came_from, routes = NONE, proximity.routes
    for _ in range(_SWEEPS):
        for start in range(game.box.space_count):
            turns = 0.0
            for roll in range(game.box.dice, game.box.dice * game.box.sides + 1):
                find_routes(game, start, roll, routes)
                turns += proximity.odds[roll] * (1 + _weigh_routes(game, proximity, routes))
                for pile in range(PILES):
                    proximity.sums[pile] += proximity.odds[roll] * proximity.best[pile]
            proximity.home[start] = turns
            for pile in range(PILES):
                proximity.finds[start, pile], proximity.sums[pile] = proximity.sums[pile], 0.0


@compiled
def _weigh_routes(game: GameState, proximity: ProximityMap, routes: Routes) -> float:
    """Fills `best` for each pile, and gives the fewest turns that are left to get home."""
    nearest = 1e3
    for pile in range(PILES):
        proximity.best[pile] = 0.0
    for route in routes.found[: routes.count]:
        rest = resting_step(game, route)
        end = route.spaces[rest]
        nearest = min(nearest, 0.0 if rest and passes_village(game, route) else proximity.home[end])
        for pile in range(PILES):
            landed = rest > 0 and game.box.spaces[end].pile == pile
            proximity.best[pile] = max(
                proximity.best[pile], landed + _PATIENCE * proximity.finds[end, pile]
            )
    return nearest
