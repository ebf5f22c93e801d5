"""The planner bot: it plays its best few moves on through cards that may still come."""

from math import inf

import numpy as np

from designer.explorers.bots.appraisal import appraise
from designer.explorers.bots.atlas import THERE, copy_nearness
from designer.explorers.bots.greedy import (
    begin_line,
    copy_line,
    extend_line,
    finish_line,
    weigh_offers,
)
from designer.explorers.bots.mind import KNOWN, PLANS, Atlas, Line, Mind, Nearness, Prospect
from designer.explorers.engine.moves import list_legal
from designer.explorers.engine.scoring import add_up, provisions_marked, score_round
from designer.explorers.engine.spaces import count_without
from designer.explorers.engine.state import NONE, OFFERS, PROVISION_COUNT, Game, Sheet, Turn
from designer.explorers.engine.turns import advance, flip, is_over, turns_left
from designer.playtesting.chance import below, start_stream, stir
from designer.playtesting.compiled import compiled

_DEPTH = 4  # Turns played on.
_FUTURES = 2  # In the first round. Each later round has as many more.
_FIRST_IMPRESSION = 2.0  # A plan's greedy value counts as this many futures.
_NEAR_SHARE, _KEY_SHARE, _SCROLL_SHARE = 0.6, 0.5, 0.7  # What is promised counts less than points.


@compiled
def plan(game: Game, atlas: Atlas, mind: Mind, seat: int) -> Line:
    """The best move. Each round of futures halves the field, and all plans meet the same ones."""
    _gather_plans(game, atlas, mind, seat)
    for index in range(mind.plan_count):
        mind.plan_totals[index] = _FIRST_IMPRESSION * mind.plans[index].value
    futures, mind.known_count = _FUTURES, 0
    while mind.plan_count > 1:
        for _ in range(futures):
            future = below(mind.stream, 1 << 30)
            for index in range(mind.plan_count):
                mind.plan_totals[index] += _play_on(game, atlas, mind, seat, index, future)
        for _ in range(mind.plan_count // 2):
            _drop_worst(atlas, mind)
        futures += _FUTURES
    best: Line = mind.plans[0]
    return best


@compiled
def _gather_plans(game: Game, atlas: Atlas, mind: Mind, seat: int) -> None:
    """The best different moves among those that try every first cross of every offer."""
    sheet, near, line = game.sheets[seat], atlas.seats[seat].near, mind.offers[0]
    appraise(game, atlas, mind, game.turn, seat, sheet, near)
    mind.plan_count = 0
    for offer in range(OFFERS):
        if not begin_line(game, atlas, mind, game.turn, seat, sheet, near, offer, line):
            continue
        firsts = list_legal(game, line.draft, mind.firsts)
        for first in range(-1, firsts):
            begin_line(game, atlas, mind, game.turn, seat, sheet, near, offer, line)
            if first != NONE:
                extend_line(game, atlas, mind, line, mind.firsts[first])
            finish_line(game, atlas, mind, line)
            _consider(atlas, mind, line)


@compiled
def _consider(atlas: Atlas, mind: Mind, line: Line) -> None:
    sheet = line.draft.sheet
    for index in range(mind.plan_count):
        other = mind.plans[index].draft.sheet
        differences = count_without(sheet.crossed, other.crossed)
        differences += count_without(other.crossed, sheet.crossed)
        if differences == 0 and sheet.scrolls == other.scrolls:
            return
    copy_line(atlas, line, mind.plans[mind.plan_count])
    mind.plan_totals[mind.plan_count] = line.value
    mind.plan_count += 1
    if mind.plan_count > PLANS:
        _drop_worst(atlas, mind)


@compiled
def _drop_worst(atlas: Atlas, mind: Mind) -> None:
    worst = 0
    for index in range(mind.plan_count):
        if mind.plan_totals[index] < mind.plan_totals[worst]:
            worst = index
    mind.plan_count -= 1
    copy_line(atlas, mind.plans[mind.plan_count], mind.plans[worst])
    mind.plan_totals[worst] = mind.plan_totals[mind.plan_count]


@compiled
def _play_on(game: Game, atlas: Atlas, mind: Mind, seat: int, index: int, future: int) -> float:
    """The plan's worth after a few greedy turns of one possible future."""
    mind.future_turn = game.turn
    turn, prospect = mind.future_turn, mind.prospect
    _copy_prospect(atlas, mind.plans[index].draft.sheet, mind.plans[index].near, prospect)
    start_stream(mind.future, future, 0, 0)
    for depth in range(_DEPTH + 1):
        if advance(game.rules, turn):
            score_round(game.rules, prospect.sheet)
        if is_over(game.rules, turn):
            return float(add_up(game, seat, prospect.sheet, mind.future_score))
        if depth < _DEPTH:
            _imagine_card(game, mind, seat)
            _imagine_move(game, atlas, mind, seat)
    return _outlook(game, atlas, mind, seat)


@compiled
def _imagine_move(game: Game, atlas: Atlas, mind: Mind, seat: int) -> None:
    """Futures often start alike and plans often meet, so no turn is thought through twice."""
    turn, now = mind.future_turn, mind.prospect
    start, scroll_value = _fingerprint(game, turn, now.sheet), inf
    for index in range(mind.known_count):
        if mind.known_starts[index] == start:
            known = mind.known[index]
            if known.card == turn.card and known.side == turn.side:
                _copy_prospect(atlas, known.prospect.sheet, known.prospect.near, now)
                return
            if not game.rules.scroll_not_shown:  # Then a scroll is the same under any card.
                scroll_value = known.scroll_value
    best = weigh_offers(game, atlas, mind, turn, seat, now.sheet, now.near, scroll_value)
    _copy_prospect(atlas, mind.offers[best].draft.sheet, mind.offers[best].near, now)
    if mind.known_count < KNOWN:
        mind.known_starts[mind.known_count], known = start, mind.known[mind.known_count]
        known.card, known.side, known.scroll_value = turn.card, turn.side, mind.scroll_value
        _copy_prospect(atlas, now.sheet, now.near, known.prospect)
        mind.known_count += 1


@compiled
def _fingerprint(game: Game, turn: Turn, sheet: Sheet) -> np.uint64:
    """Of all that can differ before two imagined cards. The rest follows from the crosses."""
    mark = np.uint64(1)
    for word in range(game.board.words):
        mark = stir(mark, sheet.crossed[word])
    for kind in range(PROVISION_COUNT):
        mark = stir(mark, sheet.provisions[kind])
    for number in (
        sheet.scrolls,
        sheet.provision_points,
        sheet.gem_points,
        turn.round_,
        turn.number,
    ):
        mark = stir(mark, number)
    return mark


@compiled
def _copy_prospect(atlas: Atlas, sheet: Sheet, near: Nearness, prospect: Prospect) -> None:
    prospect.sheet = sheet
    copy_nearness(atlas, near, prospect.near)


@compiled
def _imagine_card(game: Game, mind: Mind, seat: int) -> None:
    """Any card not yet seen in this round may come, and a rival may pick either side."""
    turn = mind.future_turn
    card = below(mind.future, game.rules.deck_size)
    while turn.cards_seen >> card & 1:
        card = below(mind.future, game.rules.deck_size)
    side = below(mind.future, 2)
    flip(game, turn, card, side)
    if turn.active != NONE and turn.active != seat:
        turn.side = side


@compiled
def _outlook(game: Game, atlas: Atlas, mind: Mind, seat: int) -> float:
    """The points in hand, and a share of those that are near."""
    rules, weights, appraisal = game.rules, atlas.weights, mind.appraisal
    turn, sheet, near = mind.future_turn, mind.prospect.sheet, mind.prospect.near
    points = float(add_up(game, seat, sheet, mind.future_score))
    points += rules.gem_points[sheet.gems] * (rules.rounds - sheet.round_)
    points += rules.provision_points[provisions_marked(sheet)]
    appraise(game, atlas, mind, turn, seat, sheet, near)
    left = turns_left(rules, turn) + 1
    time = left / (left + weights.fade)
    for goal in range(atlas.goal_count):
        points += appraisal.wish[goal] * _NEAR_SHARE * time * near[goal] / THERE
    points += sheet.keys * rules.temple_points[1] * _KEY_SHARE * time
    return float(points + sheet.scrolls * appraisal.scroll_price * _SCROLL_SHARE)
