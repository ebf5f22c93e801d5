"""Points at a round's end and at the game's end."""

from designer.explorers.engine.achievements import card_of, card_points
from designer.explorers.engine.board import crossed_neighbours
from designer.explorers.engine.state import (
    EXTRA_PART,
    GEM,
    GEM_PART,
    PROVISION_PART,
    PROVISIONS,
    TEMPLE_PART,
    GameState,
    Sheet,
)
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record

_SCROLL_WEIGHT = 2**-12  # Exact in binary, and all of a game's scrolls weigh under half a point.


class Score(Record):
    provisions: int
    gems: int
    temples: int
    villages: int
    achievements: int
    extras: int
    total: int


@compiled
def provisions_marked(sheet: Sheet) -> int:
    marked = 0
    for thing in PROVISIONS:
        marked += sheet.held[thing]
    return marked


@compiled
def scoring_points(game: GameState, sheet: Sheet, each_round: bool) -> int:
    """What the scorings that count in each round, or else the others, give for this sheet."""
    points = 0
    for slot in range(game.rules.cards_each, game.rules.slots):
        if card_of(game, 0, slot).card.each_round == each_round:
            points += card_points(game, 0, sheet, slot)
    return points


@compiled
def score_round(game: GameState, sheet: Sheet) -> None:
    sheet.points[PROVISION_PART] += game.rules.provision_points[provisions_marked(sheet)]
    sheet.points[GEM_PART] += game.rules.gem_points[sheet.held[GEM]]
    sheet.points[EXTRA_PART] += scoring_points(game, sheet, True)
    for thing in PROVISIONS:
        sheet.held[thing] = 0
    sheet.round_ += 1


@compiled
def village_points(game: GameState, sheet: Sheet) -> int:
    board, points = game.board, game.rules.village_points
    total, fewest = 0, 4
    for village in board.villages[: board.village_count]:
        neighbours = crossed_neighbours(board, sheet, village)
        total += points[neighbours]
        fewest = min(fewest, neighbours)
    return int(points[fewest] if game.rules.worst_village_only else total)


@compiled
def add_up(game: GameState, seat: int, sheet: Sheet, score: Score) -> int:
    """Fills in the score as if the game ended with the last round scored, and gives its total."""
    score.provisions, score.gems = sheet.points[PROVISION_PART], sheet.points[GEM_PART]
    score.temples, score.villages = sheet.points[TEMPLE_PART], village_points(game, sheet)
    score.achievements = 0
    for slot in range(game.rules.cards_each):
        score.achievements += card_points(game, seat, sheet, slot)
    score.extras = sheet.points[EXTRA_PART] + scoring_points(game, sheet, False)
    score.total = score.provisions + score.gems + score.temples + score.villages
    score.total += score.achievements + score.extras
    return int(score.total)


@compiled
def standing(total: int, sheet: Sheet) -> float:
    """What decides the winner, before head starts. Fewer scrolls spent settle a tie."""
    return total - sheet.scrolls_spent * _SCROLL_WEIGHT


@entry
def leaders(game: GameState, scores: Array) -> int:
    """Fills in every seat's score, and gives the seats that would win now, a bit each."""
    best, seats = 0.0, 0
    for seat in range(game.players):
        sheet = game.sheets[seat]
        total = add_up(game, seat, sheet, scores[seat])
        ahead = standing(total, sheet) + game.rules.head_starts[seat]
        if seat == 0 or ahead > best:
            best, seats = ahead, 0
        seats |= (ahead == best) << seat
    return seats
