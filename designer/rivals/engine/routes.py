"""The places where a roll can end, each with one way to it."""

from typing import Annotated

import numpy as np

from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record
from designer.rivals.engine.moves import (
    may_step,
    may_stop_early,
    must_stop,
    refuge_step,
    resting_step,
)
from designer.rivals.engine.state import LONGEST_ROLL, NONE, GameState, Route
from designer.rivals.model.vocabulary import MOST_SPACES, MOST_TRAILS_AT_A_SPACE

_STEPS = LONGEST_ROLL + 1
_EITHER = 2  # A route has passed the village, or has not.


class Visit(Record):
    """When one search has walked one trail."""

    search: int
    refuge: int  # Where a skull would have sent the pawn back to.
    steps: int  # A bit for each.


class Stride(Record):
    """A step that the search has yet to try."""

    step: np.int16
    onto: np.int16


class Routes(Record):
    """Two routes are alike if they end on one space, and both bank or neither does."""

    count: int
    found: Annotated[Array, Route, _EITHER * MOST_SPACES + 1]
    # The rest is the search's own.
    search: int
    trial: Route
    untried: Annotated[Array, Stride, _STEPS * MOST_TRAILS_AT_A_SPACE]
    banks: Annotated[Array, np.int8, _STEPS]
    visits: Annotated[Array, Visit, MOST_SPACES, MOST_TRAILS_AT_A_SPACE, _EITHER]
    ended: Annotated[Array, int, MOST_SPACES + 1, _EITHER]  # The last search that ended there.


@entry
def find_routes(game: GameState, start: int, roll: int, routes: Routes) -> None:
    """Depth first. Routes can only meet at a fork, so only there does it ask where it has been."""
    route, untried, waiting = routes.trial, routes.untried, 1
    untried[0].step, untried[0].onto = 0, start
    routes.count, routes.search = 0, routes.search + 1
    while waiting:
        waiting -= 1
        step, at = untried[waiting].step, untried[waiting].onto
        route.steps, route.spaces[step], here = step, at, game.box.spaces[at]
        routes.banks[step] = step > 0 and routes.banks[step - 1] | (at == game.box.village)
        stops = must_stop(game, route, roll)
        if stops or may_stop_early(game, route):
            _keep(game, routes)
        for trail in range(0 if stops else here.trail_count):
            untried[waiting].step, untried[waiting].onto = step + 1, here.trails[trail]
            is_open = may_step(game, route, here.trails[trail])
            if here.trail_count > 2 and is_open:
                is_open = _is_news(game, routes, trail)
            waiting += is_open


@compiled
def _is_news(game: GameState, routes: Routes, trail: int) -> bool:
    """Whether taking this trail now could lead anywhere that the search has not been."""
    route, step = routes.trial, routes.trial.steps
    back = refuge_step(game, route) if game.box.has_skulls else 0
    refuge = route.spaces[back] if back else NONE
    visit = routes.visits[route.spaces[step], trail, routes.banks[step]]
    if visit.search != routes.search or visit.refuge != refuge:
        visit.search, visit.refuge, visit.steps = routes.search, refuge, 0
    is_new = not visit.steps >> step & 1
    visit.steps |= 1 << step
    return is_new


@compiled
def _keep(game: GameState, routes: Routes) -> None:
    route = routes.trial
    rest = resting_step(game, route)
    end, banks = (route.spaces[rest], routes.banks[route.steps]) if rest else (MOST_SPACES, 0)
    if routes.ended[end, banks] != routes.search:
        routes.ended[end, banks] = routes.search
        routes.found[routes.count] = route
        routes.count += 1
