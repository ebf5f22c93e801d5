"""What one player may see of a game: all that lies on the table, and their own move so far."""

from designer.documents.problems import ContentError, quoted, suggestion
from designer.explorers.engine import effects
from designer.explorers.engine.state import EMPTY, GAP, NONE, Draft, GameState, Sheet
from designer.explorers.model.achievements import Achievement, Race
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import ScoringEntry
from designer.explorers.model.parts import open_places
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import (
    ALL_PARTS,
    PROVISIONS,
    Object,
    Position,
    Provision,
    Terrain,
)


class PlayerView:
    """Given a `seat`, a method shows that rival as they stood when the turn began."""

    def __init__(
        self,
        game: GameState,
        draft: Draft,
        seat: int,
        rules: Rules,
        achievements: tuple[Achievement, ...],
    ) -> None:
        self._game, self._draft, self._taken = game, draft, False
        self._catalogue = rules.catalogue
        self._terrains, self._objects = [*self._catalogue.terrains], [*self._catalogue.objects]
        self.seat, self.rules, self.achievements = seat, rules, achievements
        self.players, self.round = int(game.players), int(game.turn.round_)
        self.turn = None if game.turn.number == NONE else int(game.turn.number)
        self.is_active = bool(game.turn.active == seat)

    @property
    def elements(self) -> Elements:
        """The new `terrains`, `objects` and `scorings`, with the keys that their file has."""
        return self.rules.elements

    @property
    def cards_seen(self) -> list[int]:
        """This round's exploration cards so far, by their index in `rules.deck`."""
        seen = int(self._game.turn.cards_seen)
        return [card for card in range(len(self.rules.deck)) if seen >> card & 1]

    @property
    def keys(self) -> int:
        return self.held("key")

    @property
    def scrolls(self) -> int:
        return self.held("scroll")

    @property
    def gems(self) -> int:
        """The boxes marked on the gem track."""
        return self.held("gem")

    @property
    def provisions(self) -> dict[Provision, int]:
        """The boxes marked in this round's column."""
        return {kind: self.held(kind) for kind in PROVISIONS}

    @property
    def spaces(self) -> list[Position]:
        board = self._game.board
        cells = range(board.cell_count)
        return [divmod(cell, int(board.width)) for cell in cells if board.terrain[cell] != GAP]

    def terrain_at(self, at: Position) -> Terrain:
        return self._terrains[int(self._game.board.terrain[self._space(at)])]

    def object_at(self, at: Position) -> Object | None:
        thing = int(self._game.board.thing[self._space(at)])
        return None if thing == EMPTY else self._objects[thing]

    def crossed(self, seat: int | None = None) -> set[Position]:
        return crossed_on(self._game, self._sheet(seat))

    def held(self, thing: Object, seat: int | None = None) -> int:
        """How many of an object were crossed or gained, and are not spent."""
        return int(self._sheet(seat).held[self._number(thing, self._objects)])

    def pace(self, terrain: Terrain, seat: int | None = None) -> int:
        """The extra crosses for taking a side that shows this terrain."""
        return int(self._sheet(seat).pace[self._number(terrain, self._terrains)])

    def points(self, seat: int | None = None) -> dict[str, int]:
        """What is written down so far for each part: ended rounds, objects and races won."""
        sheet, cards = self._sheet(seat), self._game.rules.cards_each
        points = dict(zip(ALL_PARTS, map(int, sheet.points), strict=True))
        points["achievements"] += int(sheet.race_points[:cards].sum())
        points["extras"] += int(sheet.race_points[cards:].sum())
        return points

    def track(self, at: Position) -> tuple[int, ...]:
        """The points of the open places at a temple, or at any object with a race, best first."""
        game, space = self._game, self._space(at)
        thing = game.board.thing[space]
        if not game.rules.kinds[thing] >> effects.RACE & 1:
            return ()
        places = game.rules.effects[thing, effects.RACE].places[: len(open_places(self.players))]
        return tuple(map(int, places[game.struck[space] :]))

    @property
    def races(self) -> dict[str, tuple[int, ...]]:
        """By id, the open rewards of each card or scoring whose race this player has yet to end."""
        game, sheet, races = self._game, self._sheet(None), {}
        own = self.seat * len(self.achievements) if game.rules.personal_cards else 0
        cards: list[tuple[int, Achievement | ScoringEntry]] = [
            (own + slot, card) for slot, card in enumerate(self.achievements)
        ]
        cards += [(game.card_count + n, card) for n, card in enumerate(self.elements.scorings)]
        for slot, (index, card) in enumerate(cards):
            if isinstance(card.scoring, Race) and sheet.race_values[slot] < card.scoring.at_least:
                races[card.id] = card.scoring.points[game.cards[index].struck :]
        return races

    def refusal(self, reason: str) -> ContentError:
        when = "Opening" if self.turn is None else f"Round {self.round + 1}, turn {self.turn + 1}"
        return ContentError(f"{when}, player {self.seat + 1}: {reason}")

    def _sheet(self, seat: int | None) -> Sheet:
        seat = self.seat if seat is None else seat
        drafting = self._taken and seat == self.seat
        sheet: Sheet = self._draft.sheet if drafting else self._game.sheets[seat]
        return sheet

    def _space(self, at: Position) -> int:
        board, (row, column) = self._game.board, at
        inside = 0 <= row < board.height and 0 <= column < board.width
        if not inside or board.terrain[row * board.width + column] == GAP:
            raise self.refusal(f"off the map. It has no space {list(at)}.")
        return int(row * board.width + column)

    def _number(self, id: str, known: list[str]) -> int:
        if id not in known:
            raise self.refusal(f"{quoted(id)} does not fit here. {suggestion(id, known)}")
        return known.index(id)


def crossed_on(game: GameState, sheet: Sheet) -> set[Position]:
    words, board = sheet.crossed.tolist(), game.board
    cells = (cell for cell in range(board.cell_count) if words[cell >> 6] >> (cell & 63) & 1)
    return {divmod(cell, int(board.width)) for cell in cells}
