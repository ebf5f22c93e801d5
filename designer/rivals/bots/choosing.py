"""The bots' choices: which card to play, whether to travel, and which way to walk."""

from enum import IntEnum
from typing import Annotated

from designer.playtesting.chance import Stream, below
from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array, Record
from designer.rivals.bots.proximity import FIRST_TICKET, LINES, ON_FOOT, Outlook, ProximityMap
from designer.rivals.engine.cards import dearest, effect_for, has, hits_a_rival, may_play
from designer.rivals.engine.moves import (
    cards_given,
    has_ticket,
    may_ride,
    may_travel,
    passes_village,
    resting_step,
    turns_lost,
)
from designer.rivals.engine.routes import find_routes
from designer.rivals.engine.state import (
    ARTIFACTS,
    NONE,
    PILES,
    Effect,
    GameState,
    Kind,
    Route,
    Trait,
)

_WON = 1e9
# These were set by duels between bots. Walking home early to bank never won more games.
_PROSPECT = 0.22  # A pawn cannot head for every pile at once, so their promise counts only in part.
_RESETTLING = 0.66  # The same for a journey, which settles where the pawn spends many turns.
_CARD = 0.35  # A draw on a red space, in typical finds.
_TURN = 0.8  # A turn, likewise.
_ARRIVAL = 8  # In turns, and more than the longest way home on a usual board.
_HOMING = 0.3  # How much of the way home counts, just short of the target.


class Method(IntEnum):
    RANDOM = 0
    GREEDY = 1
    PLANNER = 2


class BotState(Record):
    method: int
    stream: Stream
    typical: float  # The mean value of a find.
    artifact: float  # And of an artifact, since those lie face down.
    on_top: Annotated[Array, float, PILES]  # What landing on each pile's spaces gives.
    lines: int  # Those that the pawn may ride, a bit each.
    foresight: float  # How much the finds ahead count, in the choice in hand.


@compiled
def size_up_box(game: GameState, bot: BotState) -> None:
    box, total, hidden, artifacts = game.box, 0, 0, 0
    for card in range(box.find_count):
        total += box.values[card]
        hidden += box.values[card] * (box.piles[card] == ARTIFACTS)
        artifacts += box.piles[card] == ARTIFACTS
    bot.typical, bot.artifact = total / box.find_count, hidden / max(artifacts, 1)


@compiled
def _look_at_piles(game: GameState, bot: BotState) -> None:
    me = game.seats[game.seat]
    for number in range(PILES):
        pile, given = game.piles[number], 0.0
        for depth in range(min(pile.count, cards_given(me, number))):
            card = pile.cards[pile.count - 1 - depth]
            given += bot.artifact if number == ARTIFACTS else game.box.values[card]
        bot.on_top[number] = given
    bot.lines = 0
    for line in range(LINES):
        bot.lines |= may_ride(game, FIRST_TICKET + line) << line


@compiled
def choose_card(game: GameState, proximity: ProximityMap, bot: BotState) -> tuple[int, int]:
    """The index in the hand of the card to play, or NONE; and the rival, or NONE."""
    hand, best, most = game.seats[game.seat].hand, (NONE, NONE), 0.0
    for index in range(hand.count):
        effect = effect_for(game, game.seat, hand.cards[index])
        for rival in range(NONE, game.players):
            if may_play(game, index, rival):
                if bot.method == Method.RANDOM:
                    worth = float(below(bot.stream, 100) - 50)
                else:
                    worth = _card_worth(game, proximity, bot, effect, rival)
                if worth > most:
                    best, most = (index, rival), worth
    return best


@compiled
def _card_worth(
    game: GameState, proximity: ProximityMap, bot: BotState, effect: int, rival: int
) -> float:
    """What playing it now gains over keeping it. Harm goes to whoever is nearest to winning."""
    box, me = game.box, game.seats[game.seat]
    if not hits_a_rival(effect):
        if effect == Effect.GO_TO_VILLAGE:
            return _WON if me.banked + me.carried >= box.target else 0.0
        return bot.typical * _TURN * (effect == Effect.ROLL_AGAIN)
    them = game.seats[rival]
    threat = (them.banked + them.carried) / box.target
    harm = bot.typical * _TURN
    if effect == Effect.GO_TO_PRISON:
        walks = proximity.outlooks[ON_FOOT]
        harm *= box.prison_turns + (walks[box.prison].home - walks[them.at].home) * (threat > 0.8)
    elif effect == Effect.LOSE_TURN:
        harm *= not has(them, Trait.NEVER_RESTS.value)
    else:
        index = dearest(game, them) if effect == Effect.STEAL else them.pack.count - 1
        harm = box.values[them.pack.cards[index]] if them.pack.count else 0.0
    return float(
        harm * (threat + (effect == Effect.STEAL)) - bot.typical * (0.5 + (effect == Effect.STEAL))
    )


@compiled
def choose_journey(game: GameState, proximity: ProximityMap, bot: BotState) -> int:
    """The space to travel to, or NONE to roll."""
    me = game.seats[game.seat]
    if not has_ticket(game, me.at):
        return NONE
    _look_at_piles(game, bot)
    best, most, bot.foresight = NONE, 50.0, _RESETTLING
    if bot.method != Method.RANDOM:
        most = _after_a_roll(game, proximity, bot, me.at, me.banked, me.carried)
    lines_left = _lines_left(game, bot, me.at)
    for to in range(game.box.space_count):
        if may_travel(game, to):
            worth = float(below(bot.stream, 100))
            if bot.method != Method.RANDOM:
                worth = _standing(game, proximity, bot, lines_left, to, me.banked, me.carried)
            if worth > most:
                best, most = to, worth
    return best


@compiled
def choose_route(game: GameState, proximity: ProximityMap, bot: BotState, roll: int) -> int:
    """Fills `proximity.routes`, and gives the index of the one to walk."""
    me, routes, bot.foresight = game.seats[game.seat], proximity.routes, _PROSPECT
    find_routes(game, me.at, roll, routes)
    if bot.method == Method.RANDOM or routes.count == 1:
        return below(bot.stream, routes.count)
    _look_at_piles(game, bot)
    best, most = 0, -_WON
    for index in range(routes.count):
        end, banked, carried, extra = _outcome(
            game, bot, routes.found[index], me.banked, me.carried
        )
        worth = _standing(game, proximity, bot, bot.lines, end, banked, carried)
        if bot.method == Method.PLANNER and worth < _WON:
            # One more roll is looked at, over every way that the dice can fall.
            worth = max(
                _after_a_roll(game, proximity, bot, end, banked, carried),
                _after_a_journey(game, proximity, bot, end, banked, carried),
            )
        if worth + extra > most:
            best, most = index, worth + extra
    return best


@compiled
def _outcome(
    game: GameState, bot: BotState, route: Route, banked: float, carried: float
) -> tuple[int, float, float, float]:
    """Where a route ends, the dollars banked and carried there, and the worth of all else."""
    rest = resting_step(game, route)
    end, safe, held = int(route.spaces[rest]), float(banked), float(carried)
    if rest == 0:
        return end, safe, held, 0.0
    if passes_village(game, route):
        safe, held = safe + held, 0.0
    space = game.box.spaces[end]
    held += bot.on_top[space.pile] if space.pile != NONE else 0.0
    extra = _CARD * (space.kind == Kind.RED) - _TURN * turns_lost(game, route, rest)
    return end, safe, held, extra * bot.typical


@compiled
def _standing(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    lines: int,
    at: int,
    banked: float,
    carried: float,
) -> float:
    """With the most useful ticket for these lines, if any."""
    if banked >= game.box.target and (
        carried == 0 or at == game.box.village or banked > game.seats[game.seat].banked
    ):
        return _WON
    most = -_WON
    for line in range(LINES + 1):
        if lines >> line & 1 or (line == ON_FOOT and not lines):
            most = max(most, _worth(game, bot, proximity.outlooks[line, at], banked + carried))
    return most


@compiled
def _worth(game: GameState, bot: BotState, outlook: Outlook, dollars: float) -> float:
    """Dollars in hand and in sight, less the way home, which matters more as the target nears."""
    target, way_home = game.box.target, _TURN * bot.typical * outlook.home
    if dollars >= target:
        return float(_ceiling(game, bot) - way_home + 0.05 * (dollars - target))
    prospect = 0.0
    for pile in range(PILES):
        prospect += bot.on_top[pile] * outlook.finds[pile]
    return float(dollars + bot.foresight * prospect - _HOMING * way_home * (dollars / target) ** 6)


@compiled
def _ceiling(game: GameState, bot: BotState) -> float:
    """What being home with enough is worth, where it has to be weighed against other things."""
    return float(game.box.target + _ARRIVAL * _TURN * bot.typical)


@compiled
def _after_a_roll(
    game: GameState, proximity: ProximityMap, bot: BotState, at: int, banked: float, carried: float
) -> float:
    mean, ceiling = 0.0, _ceiling(game, bot)
    for roll in range(game.box.dice, game.box.dice * game.box.sides + 1):
        find_routes(game, at, roll, proximity.later)
        most = -_WON if proximity.later.count else 0.0
        for route in proximity.later.found[: proximity.later.count]:
            end, safe, held, extra = _outcome(game, bot, route, banked, carried)
            most = max(
                most,
                min(ceiling, _standing(game, proximity, bot, bot.lines, end, safe, held)) + extra,
            )
        mean += proximity.odds[roll] * most
    return mean


@compiled
def _after_a_journey(
    game: GameState, proximity: ProximityMap, bot: BotState, at: int, banked: float, carried: float
) -> float:
    most = -_WON
    for to in range(game.box.space_count * has_ticket(game, at)):
        if to != at and game.box.spaces[to].ticket == game.box.spaces[at].ticket:
            lines = _lines_left(game, bot, at)
            most = max(most, _standing(game, proximity, bot, lines, to, banked, carried))
    return most


@compiled
def _lines_left(game: GameState, bot: BotState, station: int) -> int:
    return int(bot.lines & ~(1 << game.box.spaces[station].ticket - FIRST_TICKET))
