"""Points at a round's end and at the game's end."""

from designer.explorers.engine.achievements import card_points
from designer.explorers.engine.board import crossed_neighbours
from designer.explorers.engine.state import PROVISION_COUNT, GameState, Rulebook, Sheet
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record


class Score(Record):
    provisions: int
    gems: int
    temples: int
    villages: int
    achievements: int
    total: int


@compiled
def provisions_marked(sheet: Sheet) -> int:
    marked = 0
    for kind in range(PROVISION_COUNT):
        marked += sheet.provisions[kind]
    return marked


@compiled
def score_round(rules: Rulebook, sheet: Sheet) -> None:
    sheet.provision_points += rules.provision_points[provisions_marked(sheet)]
    sheet.gem_points += rules.gem_points[sheet.gems]
    for kind in range(PROVISION_COUNT):
        sheet.provisions[kind] = 0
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
    score.provisions, score.gems = sheet.provision_points, sheet.gem_points
    score.temples, score.villages = sheet.temple_points, village_points(game, sheet)
    score.achievements = 0
    for slot in range(game.rules.cards_each):
        score.achievements += card_points(game, seat, sheet, slot)
    score.total = (
        score.provisions + score.gems + score.temples + score.villages + score.achievements
    )
    return score.total


@entry
def leaders(game: GameState, scores: Array) -> int:
    """Fills in every seat's score, and gives the seats that would win now, a bit each."""
    best, seats = (0, 0), 0
    for seat in range(game.players):
        sheet = game.sheets[seat]
        head_start = game.rules.head_start * (seat == game.players - 1)
        standing = (add_up(game, seat, sheet, scores[seat]) + head_start, -sheet.scrolls_spent)
        if seat == 0 or standing > best:
            best, seats = standing, 0
        seats |= (standing == best) << seat
    return seats
