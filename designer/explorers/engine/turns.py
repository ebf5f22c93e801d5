"""The course of a game: its start, each turn's start and end, and the rounds."""

from designer.explorers.engine.achievements import card_of, check_races, is_racing, struck_again
from designer.explorers.engine.effects import RACE, does, mark
from designer.explorers.engine.groups import find_groups
from designer.explorers.engine.moves import is_placed
from designer.explorers.engine.scoring import score_round
from designer.explorers.engine.spaces import has
from designer.explorers.engine.state import NONE, GameState, Rulebook, Turn
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array


@entry
def start_game(game: GameState) -> None:
    """With the map laid and cards dealt, everyone crosses the start. The opening is next."""
    turn = game.turn
    turn.round_ = turn.card = turn.cards_seen = 0
    turn.number = turn.side = turn.active = NONE
    for seat in range(game.players):
        game.sheets[seat] = game.blank_sheet
        mark(game.board, game.sheets[seat], game.setup.start)
    for space in game.board.races[: game.board.race_count]:
        game.struck[space] = 0
    for index in range(game.card_count + game.rules.slots - game.rules.cards_each):
        game.cards[index].struck = 0
        find_groups(game, game.cards[index])


@compiled
def is_over(rules: Rulebook, turn: Turn) -> bool:
    return turn.round_ == rules.rounds


@compiled
def turns_left(rules: Rulebook, turn: Turn) -> int:
    """The turns after this one."""
    return (rules.rounds - turn.round_) * rules.turns - turn.number - 1


@entry
def flip(game: GameState, turn: Turn, card: int, facing: int) -> None:
    """Shows the turn's card. `facing` is the side that faces a solo player."""
    turn.card = card
    turn.cards_seen |= 1 << card
    turn.side = facing if game.players == 1 else NONE
    left_over = game.players == 3 and turn.number >= game.rules.turns - game.rules.turns % 3
    no_active = game.players == 1 or left_over
    turn.active = NONE if no_active else (turn.round_ + turn.number) % game.players


@compiled
def advance(rules: Rulebook, turn: Turn) -> bool:
    """Moves on to the next turn, and says whether a round has ended."""
    turn.number += 1
    if turn.number < rules.turns:
        return False
    turn.round_ += 1
    turn.number = turn.cards_seen = 0
    return True


@entry
def end_turn(game: GameState, drafts: Array) -> bool:
    """Everyone's moves come to light at once. Says whether a round has ended."""
    for seat in range(game.players):
        draft = drafts[seat]
        game.sheets[seat] = draft.sheet
        for step in draft.steps[: draft.length]:
            if is_placed(step) and does(game.rules, game.board.thing[step], RACE):
                game.struck[step] = struck_again(game.struck[step])
    check_races(game)
    if not advance(game.rules, game.turn):
        return False
    for seat in range(game.players):
        score_round(game, game.sheets[seat])
    if game.players == 1:
        _strike_for_solo(game)
    return True


@compiled
def _strike_for_solo(game: GameState) -> None:
    sheet = game.sheets[0]
    for space in game.board.races[: game.board.race_count]:
        if not has(sheet.crossed, space):
            game.struck[space] = struck_again(game.struck[space])
    for slot in range(game.rules.slots):
        dealt = card_of(game, 0, slot)
        if is_racing(dealt, sheet, slot):
            dealt.struck = struck_again(dealt.struck)
