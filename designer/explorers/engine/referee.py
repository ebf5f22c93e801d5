"""Refereeing a recorded game."""

from collections.abc import Iterator

from designer.documents.problems import ContentError, listed
from designer.explorers.engine import encoding
from designer.explorers.engine.board import lay_pieces
from designer.explorers.engine.pencil import Pencil
from designer.explorers.engine.scoring import Score, leaders
from designer.explorers.engine.state import NONE, Draft, GameState
from designer.explorers.engine.turns import end_turn, flip, start_game
from designer.explorers.model import replay as files
from designer.explorers.model.replay import Bonus, Move, Replay, Result, Turn
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.playtesting.records import Array


def referee(replay: Replay) -> Result:
    """The game's result, worked out afresh. Raises ContentError at the first illegal move."""
    *_, game = course(replay)
    return standing(game, replay.rules_in_play)


def course(replay: Replay) -> Iterator[GameState]:
    """The one game record, after the opening and again after each turn."""
    rules = replay.rules_in_play
    game, drafts = _set_up(replay), Draft.many(MOST_PLAYERS)

    def play(moves: tuple[Move, ...]) -> GameState:
        for seat, move in enumerate(moves):
            make(Pencil(game, drafts[seat], seat, rules), move)
        end_turn(game, drafts)
        return game

    yield play(replay.opening)
    for turns in replay.rounds:
        for turn in turns:
            _show_card(game, turn)
            yield play(turn.moves)


def standing(game: GameState, rules: Rules) -> Result:
    """The result if the game ended with the last round scored."""
    scores = Score.many(MOST_PLAYERS)
    return result_of(scores, leaders(game, scores), game.players, rules)


def result_of(scores: Array, winners: int, players: int, rules: Rules) -> Result:
    parts = (*rules.parts_in_play, "total")
    return Result(
        scores=tuple(
            files.Score(**{p: int(score[p]) for p in parts}) for score in scores[:players]
        ),
        winners=tuple(seat for seat in range(players) if winners >> seat & 1),
    )


def _set_up(replay: Replay) -> GameState:
    laid = replay.map.model_copy(update={"start": replay.map.first_space})
    game, rules, pieces = GameState.new(), replay.rules_in_play, encoding.pieces_of(laid)
    encoding.prepare(game, rules, replay.players, pieces[0])
    encoding.write_setup(game.setup, laid)
    lay_pieces(game, encoding.faces_of(pieces, rules.catalogue), game.setup)
    seat_by_seat = sorted(replay.achievements, key=lambda card: card.owner or 0)
    game.cards["card"][: game.card_count] = encoding.cards_of(seat_by_seat, rules.catalogue)
    start_game(game)
    return game


def _show_card(game: GameState, turn: Turn) -> None:
    when = f"Round {game.turn.round_ + 1}, turn {game.turn.number + 1}"
    if turn.card >= game.rules.deck_size:
        last = game.rules.deck_size - 1
        raise ContentError(f"{when}: no such card. The deck has cards 0 to {last}.")
    if game.turn.cards_seen >> turn.card & 1:
        raise ContentError(f"{when}: card played twice. Card {turn.card} came earlier this round.")
    flip(game, game.turn, turn.card, turn.side or 0)
    picked = game.players == 1 or game.turn.active != NONE
    if picked and turn.side is None:
        raise ContentError(f'{when}: no side picked. Set the turn\'s "side" to 0 or 1.')
    if not picked and turn.side is not None:
        raise ContentError(
            f'{when}: nobody is active to pick a side. Set the turn\'s "side" to null.'
        )
    game.turn.side = NONE if turn.side is None else turn.side


def make(pencil: Pencil, move: Move, pick: int = 0) -> None:
    named = (move.scroll or move.terrain,)
    offers = [
        offer
        for offer in pencil.offers
        if offer.side == move.side and (offer.side is not None or offer.terrains == named)
    ]
    if not offers:
        raise pencil.refusal(_why_not_offered(pencil, move))
    pencil.take(offers[0], pick)
    for at in move.crosses:
        pencil.cross(at)
    for bonus in move.bonus:
        _place_bonus(pencil, bonus)


def _place_bonus(pencil: Pencil, bonus: Bonus) -> None:
    # A temple that gave no crosses may be left out, but an empty entry belongs to it.
    while (earned := pencil.next_bonus) and bonus.crosses and not earned.crosses:
        pencil.bonus(bonus.terrain)
    if not earned:
        raise pencil.refusal("no bonus. Nothing crossed in this move has one left to place.")
    if bonus.crosses and bonus.terrain not in earned.terrains:
        raise pencil.refusal(f"wrong terrain. This bonus goes on {listed(earned.terrains, 'or')}.")
    pencil.bonus(bonus.terrain)
    for at in bonus.crosses:
        pencil.cross(at)


def _why_not_offered(pencil: Pencil, move: Move) -> str:
    if move.side is not None:
        return f"the active player left their side. They picked side {1 - move.side} for the turn."
    if pencil.scrolls == 0:
        return "no scroll. This player has none from an earlier turn to spend."
    return f"scroll on a terrain shown. These rules bar {move.scroll}, since it is on the card."
