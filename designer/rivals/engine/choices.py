"""What the player to move may do, and what each landing would give. The engine is asked for all."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from designer.playtesting.records import fill
from designer.rivals.engine import cards, moves
from designer.rivals.engine.moments import copied, moment_of
from designer.rivals.engine.routes import Routes, find_routes
from designer.rivals.engine.state import NONE, GameState, Route
from designer.rivals.model.board import Space
from designer.rivals.model.cards import Action, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import Kind

_Way = tuple[int, ...]  # Where the pawn stands, and each space that it steps on.
_LANDMARKS: tuple[Kind, ...] = ("village", "patrol")


@dataclass(frozen=True)
class RivalsChoice:
    """One thing that a player of Rivals may do now.

    Attributes:
        kind: Before the dice: "roll", "play" a card, or "travel". After them: "walk".
        card: The card to play.
        against: The seat of the rival that it is played on.
        to: Where a journey or a walk ends, after any falling back from a skull.
        path: Each space that a walk steps on.
        banks: Whether it banks what is carried, by passing the village or ending there.
        wins: Whether it wins the game.
        species: Those that it finds.
        artifacts: How many it draws, unseen.
        draws: Whether it draws an action or bad-luck card, which may change the rest.
        lost_turns: The turns that it costs.
    """

    kind: Literal["roll", "play", "travel", "walk"]
    card: Action | None = None
    against: int | None = None
    to: Space | None = None
    path: tuple[Space, ...] = ()
    banks: bool = False
    wins: bool = False
    species: tuple[Species, ...] = ()
    artifacts: int = 0
    draws: bool = False
    lost_turns: int = 0

    @property
    def upshot(self) -> tuple[object, ...]:
        """Equal for two choices that come to the same. The way in is the way out of a patrol."""
        way_back = self.path[-2:-1] if self.to and self.to.kind == "patrol" else ()
        return self.kind, self.card, self.against, self.to, self.banks, way_back


def before_the_dice(game: GameState, pack: Pack) -> list[RivalsChoice]:
    me, spaces = game.seats[game.seat], pack.board.spaces
    hand = me.hand.cards[: me.hand.count].tolist()
    plays = [
        RivalsChoice("play", pack.actions[card], None if rival == NONE else rival)
        for card in dict.fromkeys(hand)
        for rival in range(NONE, game.players)
        if cards.may_play(game, hand.index(card), rival)
    ]
    ticket = game.box.spaces[me.at].ticket
    stops = (game.box.spaces["ticket"] == ticket).nonzero()[0].tolist() if ticket != NONE else []
    journeys = [RivalsChoice("travel", to=spaces[to]) for to in stops if moves.may_travel(game, to)]
    return [RivalsChoice("roll"), *plays, *journeys]


def landings(game: GameState, pack: Pack, roll: int, routes: Routes) -> list[RivalsChoice]:
    """For each upshot, the walk that costs the fewest turns. `routes` is room to search in."""
    find_routes(game, int(game.seats[game.seat].at), roll, routes)
    walks = [landing(game, pack, roll, way_of(route)) for route in routes.found[: routes.count]]
    if any(walk.lost_turns or (walk.to and walk.to.kind == "patrol") for walk in walks):
        # Here two ways to one space can differ in more than banking.
        walks += [landing(game, pack, roll, way) for way in _ways_in(game, pack, roll)]
    distinct: dict[object, RivalsChoice] = {}
    for walk in sorted(walks, key=lambda walk: (walk.lost_turns, len(walk.path))):
        distinct.setdefault(walk.upshot, walk)
    return list(distinct.values())


def landing(game: GameState, pack: Pack, roll: int, way: _Way) -> RivalsChoice:
    """Walks it on a copy of the game, and leaves out what that turns face up."""
    trial, seat, spaces, finds = copied(game), int(game.seat), pack.board.spaces, pack.finds
    before = moment_of(game).seats[seat]
    moves.walk(trial, _route(way), roll)
    there, draws = moment_of(trial).seats[seat], bool(moves.cards_to_draw_from(trial))
    moves.end_move(trial, NONE)
    found = [finds[card] for card in moment_of(trial).seats[seat].carried[len(there.carried) :]]
    species = tuple(card for card in found if isinstance(card, Species))
    return RivalsChoice(
        "walk",
        to=spaces[there.at],
        path=tuple(spaces[number] for number in way[1:]),
        banks=there.safe != before.safe,
        wins=bool(trial.winner == seat),
        species=species,
        artifacts=len(found) - len(species),
        draws=draws,
        lost_turns=there.lost_turns - before.lost_turns,
    )


def way_of(route: Route) -> _Way:
    return tuple(route.spaces[: route.steps + 1].tolist())


def _ways_in(game: GameState, pack: Pack, roll: int) -> Iterator[_Way]:
    """A walk by each trail that leads to a landing, past the village or a patrol, and not."""
    landmarks = [set(pack.board.of_kind(kind)) for kind in _LANDMARKS]
    ways: list[_Way] = [(int(game.seats[game.seat].at),)]
    while ways:
        longer: dict[object, _Way] = {}
        for way in ways:
            route, here = _route(way), game.box.spaces[way[-1]]
            if (ends := moves.must_stop(game, route, roll)) or moves.may_stop_early(game, route):
                yield way
            passed = [not spaces.isdisjoint(way[1:]) for spaces in landmarks]
            for onto in () if ends else here.trails[: here.trail_count].tolist():
                if moves.may_step(game, route, onto):
                    longer.setdefault((way[-1], onto, *passed), (*way, onto))
        ways = list(longer.values())


def _route(way: _Way) -> Route:
    route = Route.new()
    route.steps = len(way) - 1
    fill(route.spaces, way)
    return route
