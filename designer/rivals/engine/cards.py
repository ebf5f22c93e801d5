"""Finds, banking, and what action and bad-luck cards do."""

from designer.playtesting.compiled import compiled, entry
from designer.rivals.engine.state import NONE, Effect, GameState, Heap, Player, Trait


@compiled
def put(heap: Heap, card: int) -> None:
    heap.cards[heap.count] = card
    heap.count += 1


@compiled
def take(heap: Heap, index: int) -> int:
    card = int(heap.cards[index])
    heap.count -= 1
    for later in range(index, heap.count):
        heap.cards[later] = heap.cards[later + 1]
    return card


@compiled
def put_under(heap: Heap, card: int) -> None:
    for index in range(heap.count, 0, -1):
        heap.cards[index] = heap.cards[index - 1]
    heap.cards[0] = card
    heap.count += 1


@compiled
def has(player: Player, trait: int) -> bool:
    return bool(player.traits >> trait & 1)


@compiled
def miss_turns(player: Player, turns: int) -> None:
    if not has(player, Trait.NEVER_RESTS.value):
        player.lost_turns += turns


@compiled
def _lose_newest(game: GameState, player: Player) -> None:
    if player.pack.count:
        newest = _drop(game, player, player.pack.count - 1)
        put_under(game.piles[game.box.piles[newest]], newest)


@compiled
def carry(game: GameState, player: Player, card: int) -> None:
    put(player.pack, card)
    player.carried += game.box.values[card]


@compiled
def _drop(game: GameState, player: Player, index: int) -> int:
    card = take(player.pack, index)
    player.carried -= game.box.values[card]
    return card


@compiled
def bank(game: GameState, seat: int) -> None:
    player = game.seats[seat]
    for card in player.pack.cards[: player.pack.count]:
        put(player.vault, card)
    player.banked += player.carried
    player.carried = player.pack.count = 0
    if player.banked >= game.box.target and game.winner == NONE:
        game.winner = seat


@compiled
def effect_for(game: GameState, seat: int, card: int) -> int:
    action = game.box.actions[card]
    return int(
        action.own_effect if action.character == game.seats[seat].character else action.effect
    )


@compiled
def holds(game: GameState, seat: int, effect: int) -> int:
    """Where in the hand a card with this effect is, or NONE."""
    hand = game.seats[seat].hand
    for index in range(hand.count):
        if effect_for(game, seat, hand.cards[index]) == effect:
            return index
    return NONE


@compiled
def spend(game: GameState, seat: int, index: int) -> None:
    card = take(game.seats[seat].hand, index)
    game.effects_used |= 1 << effect_for(game, seat, card)
    put(game.discards, card)


@compiled
def hits_a_rival(effect: int) -> bool:
    return effect == Effect.STEAL or effect <= Effect.GO_TO_PRISON


@entry
def may_play(game: GameState, index: int, rival: int) -> bool:
    """Shields and transport cards are not played at the start of a turn."""
    effect = effect_for(game, game.seat, game.seats[game.seat].hand.cards[index])
    if not game.may_play or effect >= Effect.SHIELD:
        return False
    if not hits_a_rival(effect):
        return rival == NONE
    if not 0 <= rival < game.players or rival == game.seat:
        return False
    return effect != Effect.STEAL or not (
        has(game.seats[game.seat], Trait.PLAYS_FAIR.value)
        or has(game.seats[rival], Trait.NEVER_ROBBED.value)
    )


@entry
def play(game: GameState, index: int, rival: int) -> None:
    card = game.seats[game.seat].hand.cards[index]
    effect = effect_for(game, game.seat, card)
    spend(game, game.seat, index)
    game.may_play = False
    if not (effect == Effect.STEAL and _is_shielded(game, rival, effect)):
        _befall(game, game.seat if rival == NONE else rival, effect, game.box.actions[card].amount)


@compiled
def draw(game: GameState, index: int) -> None:
    """An action card is kept. Bad luck strikes at once, as hard as the character lets it."""
    card, box, player = take(game.stack, index), game.box, game.seats[game.seat]
    action = box.actions[card]
    if action.hazard == NONE:
        put(player.hand, card)
        return
    put(game.discards, card)
    effect, amount = effect_for(game, game.seat, card), action.amount
    usual = action.character != player.character
    if (usual and action.hazard == box.strengths[player.character]) or _is_shielded(
        game, game.seat, effect
    ):
        return
    if usual and action.hazard == box.weaknesses[player.character]:
        amount *= 2
        miss_turns(player, int(effect == Effect.GO_TO_PRISON))  # Nobody can go there twice.
    if has(player, Trait.DROPS_FINDS.value):
        _lose_newest(game, player)
    _befall(game, game.seat, effect, amount)


@compiled
def _is_shielded(game: GameState, seat: int, effect: int) -> bool:
    """A shield is played in reply whenever there is something to lose."""
    takes_a_find = effect == Effect.STEAL or effect == Effect.LOSE_CARD
    shield = holds(game, seat, Effect.SHIELD.value)
    if (
        shield == NONE
        or not hits_a_rival(effect)
        or (takes_a_find and not game.seats[seat].pack.count)
        or (effect == Effect.LOSE_TURN and has(game.seats[seat], Trait.NEVER_RESTS.value))
    ):
        return False
    spend(game, seat, shield)
    return True


@compiled
def dearest(game: GameState, player: Player) -> int:
    """Where among the carried finds the most valuable is."""
    best, values, cards = 0, game.box.values, player.pack.cards
    for index in range(player.pack.count):
        if values[cards[index]] > values[cards[best]]:
            best = index
    return best


@compiled
def _befall(game: GameState, seat: int, effect: int, amount: int) -> None:
    player = game.seats[seat]
    if effect == Effect.STEAL:
        for _ in range(min(amount, player.pack.count)):
            carry(game, game.seats[game.seat], _drop(game, player, dearest(game, player)))
    elif effect == Effect.LOSE_CARD:
        for _ in range(amount):
            _lose_newest(game, player)
    elif effect == Effect.LOSE_TURN:
        miss_turns(player, amount)
    elif effect == Effect.ROLL_AGAIN:
        game.extra_rolls += amount
    elif effect == Effect.GO_TO_VILLAGE:
        player.at, player.came_from = game.box.village, NONE
        bank(game, seat)
    elif effect == Effect.GO_TO_PRISON and game.box.prison != NONE:
        player.at, player.came_from = game.box.prison, NONE
        miss_turns(player, game.box.prison_turns)
