"""All of a game's chance: the set-up, the achievements and each round's shuffle."""

from typing import Annotated

import numpy as np

from designer.documents import limits
from designer.explorers.engine.board import lay_pieces, list_starts
from designer.explorers.engine.state import MOST_DEALT, NONE, GameState, Setup
from designer.explorers.engine.turns import flip, start_game
from designer.explorers.model.vocabulary import LARGEST_DECK, MOST_ROUNDS
from designer.playtesting.chance import Stream, below, draw, start_stream
from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array, Record

# Each kind of chance has its own stream, so variants meet the same deals wherever they can.
TILES, CARDS, FIRST_ROUND = range(3)
FIRST_SEAT = FIRST_ROUND + MOST_ROUNDS


class Dealer(Record):
    """What no player may see."""

    seed: int
    game: int
    fixed: bool
    setup: Setup  # If fixed, the map of every game. Its start may be NONE.
    stream: Stream
    deck: Annotated[Array, np.int16, LARGEST_DECK]
    pile: Annotated[Array, np.int16, limits.CARDS]
    dealt: Annotated[Array, np.int16, MOST_DEALT]


@compiled
def deal(dealer: Dealer, game: GameState, faces: Array, cards: Array) -> None:
    """Sets up the game with the dealer's number."""
    stream, setup = dealer.stream, game.setup
    start_stream(stream, dealer.seed, dealer.game, TILES)
    game.setup = dealer.setup
    if not dealer.fixed:
        draw(stream, dealer.pile, len(faces), game.board.pieces)
        for place in range(game.board.pieces):
            setup.tiles[place], setup.turns[place] = dealer.pile[place], below(stream, 4)
    lay_pieces(game, faces, setup)
    if setup.start == NONE:
        setup.start = game.scratch[below(stream, list_starts(game.board, game.scratch))]
    start_stream(stream, dealer.seed, dealer.game, CARDS)
    draw(stream, dealer.pile, len(cards), game.card_count)
    for index in range(game.card_count):
        dealer.dealt[index] = dealer.pile[index]
        game.cards[index].card = cards[dealer.pile[index]]
    start_game(game)


@compiled
def flip_next(dealer: Dealer, game: GameState) -> None:
    turn = game.turn
    if turn.number == 0:
        start_stream(dealer.stream, dealer.seed, dealer.game, FIRST_ROUND + turn.round_)
        draw(dealer.stream, dealer.deck, game.rules.deck_size, game.rules.deck_size)
    flip(game, turn, dealer.deck[turn.number], below(dealer.stream, 2))
