"""Bots that play as newcomers do. They use the rules alone, and none of greedy's appraisal."""

from designer.explorers.bots.grabber import next_grab, note_villages
from designer.explorers.bots.state import BotState, Method
from designer.explorers.bots.walker import next_step
from designer.explorers.engine.moves import (
    begin_bonus,
    begin_move,
    copy_draft,
    cross,
    find_legal,
    next_bonus,
    offer_count,
)
from designer.explorers.engine.state import NAMED, NONE, Draft, GameState
from designer.playtesting.chance import below
from designer.playtesting.compiled import compiled

_DULL = 1.0  # A newcomer thinks of a scroll only when neither side seems worth this.


@compiled
def choose_as_newcomer(game: GameState, bot: BotState, seat: int, draft: Draft) -> None:
    """Tries each offer, and keeps the one that seems best."""
    trial, most = bot.scratchpad.trial, -1.0
    note_villages(game, bot.scratchpad)
    for offer in range(offer_count(game.rules)):
        if offer == NAMED and most >= _DULL:
            break
        if begin_move(game, game.turn, seat, game.sheets[seat], offer, trial):
            appeal = _finish(game, bot, seat, trial)
            worth_a_scroll = offer < NAMED or appeal >= _DULL or most < 0
            if appeal > most and (worth_a_scroll or game.turn.number == NONE):
                most = appeal
                copy_draft(trial, draft)
    if draft.offer >= NAMED:
        draft.pick = below(bot.stream, 2)


@compiled
def _finish(game: GameState, bot: BotState, seat: int, draft: Draft) -> float:
    """Places the move's crosses, and each bonus on any terrain. Gives how good they seemed."""
    appeal = 0.0
    while True:
        space, gain = NONE, 0.0
        if find_legal(game, draft):
            if bot.style.method == Method.WALKER:
                space, gain = next_step(game, bot, draft)
            else:
                space, gain = next_grab(game, bot, seat, draft)
        if space != NONE:
            cross(game, draft, space)
            appeal += gain
            continue
        bonus = next_bonus(game, draft)
        if bonus == NONE:
            return appeal
        begin_bonus(game, draft, below(bot.stream, game.rules.card_terrain_count), bonus)
