"""Walking and travelling, and whose move it is."""

from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array
from designer.rivals.engine.cards import (
    bank,
    carry,
    draw,
    has,
    holds,
    miss_turns,
    put,
    spend,
    take,
)
from designer.rivals.engine.state import (
    ARTIFACTS,
    NONE,
    PILES,
    Effect,
    GameState,
    Kind,
    Player,
    Route,
    Trait,
)
from designer.rivals.model.vocabulary import RARITIES

_MOST_MOVES_IN_A_TURN = 12  # Or a deck full of extra rolls would never end a turn.


@entry
def start_game(game: GameState, characters: Array, finds: Array) -> None:
    """`finds` is the shuffle of species and artifacts, from the top."""
    box = game.box
    for seat in range(game.players):
        player = game.seats[seat]
        player.character, player.at, player.came_from = characters[seat], box.village, NONE
        player.banked = box.head_starts[seat] + box.purses[player.character]
        player.traits, player.carried, player.lost_turns = box.traits[player.character], 0, 0
        player.pack.count = player.vault.count = player.hand.count = 0
    for pile in range(PILES):
        game.piles[pile].count = 0
    for index in range(box.find_count - 1, -1, -1):
        put(game.piles[box.piles[finds[index]]], finds[index])
    game.stack.count = game.discards.count = 0
    for card in box.deck[: box.deck_size]:
        put(game.stack, card)
    game.round_, game.seat, game.may_play = 1, 0, True
    game.extra_rolls = game.moves_this_turn = game.effects_used = 0
    game.winner = game.found_at = NONE


@entry
def is_over(game: GameState) -> bool:
    return game.winner != NONE or game.round_ > game.box.most_rounds


@entry
def may_step(game: GameState, route: Route, onto: int) -> bool:
    """Given a trail that leads there: never straight back, but always back from a patrol."""
    player = game.seats[game.seat]
    if route.steps:
        return bool(onto != route.spaces[route.steps - 1])
    turned_back = game.box.spaces[route.spaces[0]].kind == Kind.PATROL and player.came_from != NONE
    return bool(not turned_back or onto == player.came_from)


@entry
def must_stop(game: GameState, route: Route, roll: int) -> bool:
    space = game.box.spaces[route.spaces[route.steps]]
    ends = space.kind == Kind.DEAD_END or space.kind == Kind.PRISON or space.trail_count == 1
    return bool(route.steps == roll or (route.steps > 0 and ends))


@entry
def may_stop_early(game: GameState, route: Route) -> bool:
    at, box = route.spaces[route.steps], game.box
    in_village = box.stop_in_village and at == box.village
    return bool(route.steps > 0 and (in_village or (box.stop_on_station and has_ticket(game, at))))


@compiled
def has_ticket(game: GameState, at: int) -> bool:
    space = game.box.spaces[at]
    return bool(Kind.TRAIN <= space.kind <= Kind.BOAT and may_ride(game, space.ticket))


@compiled
def may_ride(game: GameState, ticket: int) -> bool:
    player = game.seats[game.seat]
    if ticket == Effect.AIRPLANE and has(player, Trait.NEVER_FLIES.value):
        return False
    return _rides_free(player, ticket) or holds(game, game.seat, ticket) != NONE


@compiled
def _rides_free(player: Player, ticket: int) -> bool:
    return ticket == Effect.BOAT and has(player, Trait.SAILS_FREE.value)


@compiled
def cards_given(player: Player, pile: int) -> int:
    """How many finds a space of this pile gives this player."""
    if pile == ARTIFACTS:
        digs = not has(player, Trait.FINDS_NO_ARTIFACTS.value)
        return digs * (1 + has(player, Trait.DIGS_TWICE.value))
    return 1 + (pile % RARITIES == 0 and has(player, Trait.FINDS_PAIRS.value))


@entry
def may_travel(game: GameState, to: int) -> bool:
    at, spaces = game.seats[game.seat].at, game.box.spaces
    return bool(to != at and spaces[to].ticket == spaces[at].ticket and has_ticket(game, at))


@compiled
def resting_step(game: GameState, route: Route) -> int:
    on_skull = game.box.spaces[route.spaces[route.steps]].kind == Kind.SKULL
    return refuge_step(game, route) if on_skull else route.steps


@compiled
def refuge_step(game: GameState, route: Route) -> int:
    """The last step on to a white space with no rival on it, or 0."""
    for step in range(route.steps, 0, -1):
        at = route.spaces[step]
        if game.box.spaces[at].kind == Kind.WHITE and not _holds_a_rival(game, at):
            return step
    return 0


@compiled
def _holds_a_rival(game: GameState, at: int) -> bool:
    for seat in range(game.players):  # noqa: SIM110 (Numba cannot compile `any` of a generator)
        if game.seats[seat].at == at and seat != game.seat:
            return True
    return False


@compiled
def passes_village(game: GameState, route: Route) -> bool:
    passes = False
    for step in range(1, route.steps + 1):
        passes |= route.spaces[step] == game.box.village
    return passes


@entry
def walk(game: GameState, route: Route, roll: int) -> None:
    player, rest, box = game.seats[game.seat], resting_step(game, route), game.box
    game.extra_rolls += roll <= box.low_roll and has(player, Trait.MAKES_UP_TIME.value)
    miss_turns(player, int(roll >= box.high_roll and has(player, Trait.DAWDLES.value)))
    if rest == 0:
        return
    player.at, player.came_from = route.spaces[rest], route.spaces[rest - 1]
    if passes_village(game, route):
        bank(game, game.seat)
    if game.winner != NONE:
        player.at = box.village
        return
    game.found_at = player.at
    miss_turns(player, turns_lost(game, route, rest))


@compiled
def turns_lost(game: GameState, route: Route, rest: int) -> int:
    """For coming to rest at this step: in the prison, or by fear of a patrol on the way."""
    spaces, is_shaken = game.box.spaces, False
    if has(game.seats[game.seat], Trait.FEARS_PATROLS.value):
        for at in route.spaces[1 : route.steps + 1]:
            is_shaken |= spaces[at].kind == Kind.PATROL
    return int(is_shaken + game.box.prison_turns * (spaces[route.spaces[rest]].kind == Kind.PRISON))


@entry
def travel(game: GameState, to: int) -> None:
    player, ticket = game.seats[game.seat], game.box.spaces[to].ticket
    if not _rides_free(player, ticket):
        spend(game, game.seat, holds(game, game.seat, ticket))
    player.at, player.came_from = to, NONE


@entry
def cards_to_draw_from(game: GameState) -> int:
    """The size of the stack if a card is due, and otherwise 0. An empty stack is shuffled anew."""
    if game.found_at == NONE or game.box.spaces[game.found_at].kind != Kind.RED:
        return 0
    if game.stack.count == 0:
        game.stack = game.discards
        game.discards.count = 0
    return game.stack.count


@entry
def end_move(game: GameState, drawn: int) -> None:
    """The space takes effect, with the card at this index of the stack if one is due."""
    if drawn != NONE and game.box.card_first:
        draw(game, drawn)
    if game.found_at != NONE and game.box.spaces[game.found_at].pile != NONE:
        number, player = game.box.spaces[game.found_at].pile, game.seats[game.seat]
        pile = game.piles[number]
        for _ in range(min(pile.count, cards_given(player, number))):
            carry(game, player, take(pile, pile.count - 1))
    if drawn != NONE and not game.box.card_first:
        draw(game, drawn)
    game.moves_this_turn += 1
    if game.moves_this_turn == _MOST_MOVES_IN_A_TURN:
        game.extra_rolls = 0
    game.found_at, game.may_play = NONE, game.extra_rolls == 0
    if game.extra_rolls:
        game.extra_rolls -= 1
    elif game.winner == NONE:
        _pass_the_dice(game)


@compiled
def _pass_the_dice(game: GameState) -> None:
    game.moves_this_turn = 0
    while True:
        game.seat = (game.seat + 1) % game.players
        game.round_ += game.seat == 0
        if game.seats[game.seat].lost_turns == 0:
            return
        game.seats[game.seat].lost_turns -= 1
