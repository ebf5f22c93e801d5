"""Measuring and scoring achievement cards, and scorings, which are cards always in play."""

from designer.explorers.engine.spaces import bits_set, count_common, count_without, has, lowest
from designer.explorers.engine.state import (
    Board,
    Card,
    CardInPlay,
    Counting,
    GameState,
    Scoring,
    Sheet,
)
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array

# Across, down and the two diagonals, as steps in rows and columns.
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


@compiled
def card_of(game: GameState, seat: int, slot: int) -> CardInPlay:
    """One of a seat's cards, or a scoring. Personal cards lie seat by seat."""
    first = seat * game.rules.cards_each if game.rules.personal_cards else 0
    if slot >= game.rules.cards_each:
        first = game.card_count - game.rules.cards_each
    dealt: CardInPlay = game.cards[first + slot]
    return dealt


@compiled
def measure(game: GameState, dealt: CardInPlay, sheet: Sheet) -> int:
    counting = dealt.card.counting
    if counting == Counting.LONGEST_LINE:
        return _longest_line(game.board, sheet)
    if counting == Counting.LARGEST_SQUARE:
        return _largest_square(game.board, sheet, game.scratch)
    fewest, filled, touched, present, missed = game.board.cell_count, 0, 0, 0, 0
    for index in range(dealt.group_count):
        crossed = count_common(dealt.groups[index], sheet.crossed)
        fewest = min(fewest, crossed)
        filled += count_without(dealt.groups[index], sheet.crossed) == 0
        touched += crossed > 0
        present |= 1 << dealt.group_terrain[index]
        missed |= (crossed == 0) << dealt.group_terrain[index]
    if counting == Counting.FEWEST:
        return fewest
    if counting == Counting.COVERED:
        return int(bits_set(present & ~missed))
    return filled if counting == Counting.FILLED else touched


@compiled
def _longest_line(board: Board, sheet: Sheet) -> int:
    longest = 0
    for word in range(board.words):
        bits = sheet.crossed[word]
        while bits:
            (row, column), bits = divmod(lowest(bits, word), board.width), bits & bits - 1
            for down, across in DIRECTIONS:
                # From the far end, where most lines that are no longer fail at once.
                left = longest
                while _is_crossed(board, sheet, row + left * down, column + left * across):
                    longest += left == 0
                    left = left - 1 if left else longest
    return longest


@compiled
def _is_crossed(board: Board, sheet: Sheet, row: int, column: int) -> bool:
    inside = row < board.height and 0 <= column < board.width
    return inside and has(sheet.crossed, row * board.width + column)


@compiled
def _largest_square(board: Board, sheet: Sheet, sides: Array) -> int:
    """`sides` takes the side of the largest square whose bottom right is each space."""
    largest = 0
    for row in range(board.height):
        for column in range(board.width):
            space = row * board.width + column
            side = int(has(sheet.crossed, space))
            if side and row and column:
                above = space - board.width
                side += min(sides[space - 1], sides[above], sides[above - 1])
            sides[space] = side
            largest = max(largest, side)
    return largest


@compiled
def end_points(card: Card, value: int) -> int:
    """What a card that is no race gives for this value at the game's end."""
    if card.scoring == Scoring.AVOID:
        return int(card.points[0] if value == 0 else 0)
    if card.scoring == Scoring.EACH:
        return int(card.points[0] * value)
    points = 0
    for tier in range(card.tiers):
        if value >= card.at_least[tier]:
            points = card.points[tier]
    return points


@compiled
def card_points(game: GameState, seat: int, sheet: Sheet, slot: int) -> int:
    dealt = card_of(game, seat, slot)
    if dealt.card.scoring == Scoring.RACE:
        return int(sheet.race_points[slot])
    return end_points(dealt.card, measure(game, dealt, sheet))


@compiled
def is_racing(dealt: CardInPlay, sheet: Sheet, slot: int) -> bool:
    return dealt.card.scoring == Scoring.RACE and sheet.race_values[slot] < dealt.card.at_least[0]


@compiled
def check_races(game: GameState) -> None:
    """All who arrive in one turn take the same value, and then strike one each."""
    for slot in range(game.rules.slots):
        arrived = 0
        for seat in range(game.players):
            dealt, sheet = card_of(game, seat, slot), game.sheets[seat]
            if is_racing(dealt, sheet, slot):
                sheet.race_values[slot] = measure(game, dealt, sheet)
                if not is_racing(dealt, sheet, slot):
                    sheet.race_points[slot] = dealt.card.points[dealt.struck]
                    arrived |= 1 << seat
        for seat in range(game.players):
            if arrived >> seat & 1:
                dealt = card_of(game, seat, slot)
                dealt.struck = struck_again(dealt.struck)


@compiled
def struck_again(struck: int) -> int:
    return min(struck + 1, MOST_PLAYERS)
