"""The places where a roll can end, each with one way to it."""

from typing import Annotated

import numpy as np

from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record
from designer.rivals.engine.moves import (
    is_free_and_white,
    may_step,
    may_stop_early,
    must_stop,
    resting_step,
)
from designer.rivals.engine.state import LONGEST_ROLL, NONE, GameState, Route
from designer.rivals.model.vocabulary import MOST_SPACES, MOST_TRAILS_AT_A_SPACE

_STEPS = LONGEST_ROLL + 1
_EITHER = 2  # A route has passed the village, or has not.


class Visit(Record):
    """When one search has walked one trail."""

    search: int
    refuge: int
    steps: int  # A bit for each.


class Routes(Record):
    """Two routes are alike if they end on one space, and both bank or neither does."""

    count: int
    found: Annotated[Array, Route, _EITHER * MOST_SPACES + 1]
    # The rest is the search's own.
    search: int
    trial: Route
    tried: Annotated[Array, np.int8, _STEPS]
    banks: Annotated[Array, np.int8, _STEPS]
    refuges: Annotated[Array, np.int16, _STEPS]  # Where a skull would send the pawn back to.
    visits: Annotated[Array, Visit, MOST_SPACES, MOST_TRAILS_AT_A_SPACE, _EITHER]
    ended: Annotated[Array, int, MOST_SPACES + 1, _EITHER]  # The last search that ended there.


@entry
def find_routes(game: GameState, start: int, roll: int, routes: Routes) -> None:
    """Tries every fork in turn, and backs up from each end and from where it has been before."""
    route = routes.trial
    route.spaces[0], routes.refuges[0] = start, NONE
    route.steps = routes.count = routes.tried[0] = routes.banks[0] = 0
    routes.search += 1
    while route.steps >= 0:
        here = game.box.spaces[route.spaces[route.steps]]
        if routes.tried[route.steps] == here.trail_count or must_stop(game, route, roll):
            route.steps -= 1
            continue
        trail = routes.tried[route.steps]
        routes.tried[route.steps] += 1
        if may_step(game, route, here.trails[trail]) and _is_news(routes, trail):
            _step(game, routes, here.trails[trail])
            if must_stop(game, route, roll) or may_stop_early(game, route):
                _keep(game, routes)


@compiled
def _is_news(routes: Routes, trail: int) -> bool:
    """Whether taking this trail now could lead anywhere that the search has not been."""
    step = routes.trial.steps
    visit = routes.visits[routes.trial.spaces[step], trail, routes.banks[step]]
    if visit.search != routes.search or visit.refuge != routes.refuges[step]:
        visit.search, visit.refuge, visit.steps = routes.search, routes.refuges[step], 0
    is_new = not visit.steps >> step & 1
    visit.steps |= 1 << step
    return is_new


@compiled
def _step(game: GameState, routes: Routes, onto: int) -> None:
    routes.trial.steps += 1
    step = routes.trial.steps
    routes.trial.spaces[step], routes.tried[step] = onto, 0
    routes.banks[step] = routes.banks[step - 1] | (onto == game.box.village)
    is_refuge = game.box.has_skulls and is_free_and_white(game, onto)
    routes.refuges[step] = onto if is_refuge else routes.refuges[step - 1]


@compiled
def _keep(game: GameState, routes: Routes) -> None:
    route = routes.trial
    rest = resting_step(game, route)
    end, banks = (route.spaces[rest], routes.banks[route.steps]) if rest else (MOST_SPACES, 0)
    if routes.ended[end, banks] != routes.search:
        routes.ended[end, banks] = routes.search
        routes.found[routes.count] = route
        routes.count += 1
