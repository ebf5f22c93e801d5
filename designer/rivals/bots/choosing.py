"""The bots' choices: which card to play, whether to travel, and which way to walk."""

from enum import IntEnum
from typing import Annotated

from designer.playtesting.chance import Stream, below
from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array, Record
from designer.rivals.bots.proximity import ProximityMap
from designer.rivals.engine.cards import dearest, effect_for, hits_a_rival, may_play
from designer.rivals.engine.moves import has_ticket, may_travel, passes_village, resting_step
from designer.rivals.engine.routes import find_routes
from designer.rivals.engine.state import ARTIFACTS, NONE, PILES, Effect, GameState, Kind, Route

_WON = 1e9
_PROSPECT = 0.2  # A pawn cannot head for every pile at once, so their promise counts only in part.
_CARD = 0.25  # A draw on a red space, in typical finds.
_TURN = 0.8  # A turn, likewise.
_EXPOSURE = 0.1  # How much of the deck's share of thefts and losses hits a carried dollar.


class Method(IntEnum):
    RANDOM = 0
    GREEDY = 1
    PLANNER = 2


class BotState(Record):
    method: int
    stream: Stream
    typical: float  # The mean value of a find.
    artifact: float  # And of an artifact, since those lie face down.
    risk: float
    on_top: Annotated[Array, float, PILES]


@compiled
def size_up_box(game: GameState, bot: BotState) -> None:
    box, total, hidden, artifacts, harmful = game.box, 0, 0, 0, 0
    for card in range(box.find_count):
        total += box.values[card]
        hidden += box.values[card] * (box.piles[card] == ARTIFACTS)
        artifacts += box.piles[card] == ARTIFACTS
    for card in box.deck[: box.deck_size]:
        harmful += (
            box.actions[card].effect == Effect.STEAL or box.actions[card].effect == Effect.LOSE_CARD
        )
    bot.typical, bot.artifact = total / box.find_count, hidden / max(artifacts, 1)
    bot.risk = _EXPOSURE * harmful / max(box.deck_size, 1)


@compiled
def look_at_piles(game: GameState, bot: BotState) -> None:
    for number in range(PILES):
        pile = game.piles[number]
        face_up = game.box.values[pile.cards[max(pile.count - 1, 0)]]
        bot.on_top[number] = (bot.artifact if number == ARTIFACTS else face_up) * (pile.count > 0)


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
        harm *= box.prison_turns + (proximity.home[box.prison] - proximity.home[them.at]) * (
            threat > 0.8
        )
    elif effect != Effect.LOSE_TURN:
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
    best, most = NONE, 50.0
    if bot.method != Method.RANDOM:
        most = _after_a_roll(game, proximity, bot, me.at, me.banked, me.carried)
    for to in range(game.box.space_count):
        if may_travel(game, to):
            worth = float(below(bot.stream, 100))
            if bot.method != Method.RANDOM:
                worth = _standing(game, proximity, bot, to, me.banked, me.carried)
            if worth > most:
                best, most = to, worth
    return best


@compiled
def choose_route(game: GameState, proximity: ProximityMap, bot: BotState, roll: int) -> int:
    """Fills `proximity.routes`, and gives the index of the one to walk."""
    me, routes = game.seats[game.seat], proximity.routes
    find_routes(game, me.at, roll, routes)
    best, most = below(bot.stream, routes.count), -_WON
    for index in range(routes.count * (bot.method != Method.RANDOM)):
        end, banked, carried, extra = _outcome(
            game, bot, routes.found[index], me.banked, me.carried
        )
        worth = _standing(game, proximity, bot, end, banked, carried)
        if bot.method == Method.PLANNER and worth < _WON:
            # One more roll is looked at, over every way that the dice can fall.
            worth = _after_a_roll(game, proximity, bot, end, banked, carried)
        if has_ticket(game, end) and worth < _WON:
            worth += max(0.0, _journey_gain(game, proximity, bot, end, banked, carried))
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
    extra = _CARD * (space.kind == Kind.RED) - _TURN * game.box.prison_turns * (
        space.kind == Kind.PRISON
    )
    return end, safe, held, extra * bot.typical


@compiled
def _standing(
    game: GameState, proximity: ProximityMap, bot: BotState, at: int, banked: float, carried: float
) -> float:
    """Dollars in hand and in sight, less the way home, which matters more as the target nears."""
    target, turn, home = game.box.target, _TURN * bot.typical, proximity.home[at]
    if banked >= target and (
        carried == 0 or at == game.box.village or banked > game.seats[game.seat].banked
    ):
        return _WON
    if banked + carried >= target:
        return float(target + 5 * turn - turn * home + 0.05 * (banked + carried - target))
    prospect = 0.0
    for pile in range(PILES):
        prospect += bot.on_top[pile] * proximity.finds[at, pile]
    nearly = ((banked + carried) / target) ** 6
    return float(
        banked + carried * (1 - bot.risk * home) + _PROSPECT * prospect - turn * home * nearly
    )


@compiled
def _after_a_roll(
    game: GameState, proximity: ProximityMap, bot: BotState, at: int, banked: float, carried: float
) -> float:
    mean, ceiling = 0.0, game.box.target + 5 * _TURN * bot.typical
    for roll in range(game.box.dice, game.box.dice * game.box.sides + 1):
        find_routes(game, at, roll, proximity.later)
        most = -_WON if proximity.later.count else 0.0
        for route in proximity.later.found[: proximity.later.count]:
            end, safe, held, extra = _outcome(game, bot, route, banked, carried)
            most = max(most, min(ceiling, _standing(game, proximity, bot, end, safe, held)) + extra)
        mean += proximity.odds[roll] * most
    return mean


@compiled
def _journey_gain(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    station: int,
    banked: float,
    carried: float,
) -> float:
    """How much better travelling on from a station is than spending that turn walking."""
    spaces, most = game.box.spaces, -_WON
    for to in range(game.box.space_count):
        if to != station and spaces[to].ticket == spaces[station].ticket:
            most = max(most, _standing(game, proximity, bot, to, banked, carried))
    return most - _standing(game, proximity, bot, station, banked, carried) - _TURN * bot.typical
