"""Making a move from Python, one checked step at a time: for the referee, and for users' bots."""

from dataclasses import dataclass
from random import Random

from designer.documents.problems import ContentError, cell_name, listed, quoted
from designer.explorers.engine import moves
from designer.explorers.engine.moves import Fault
from designer.explorers.engine.state import (
    EMPTY,
    NAMED,
    NONE,
    OFFERS,
    Draft,
    GameState,
    Sheet,
    Turn,
)
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.replay import Bonus, Move
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import OBJECTS, TERRAINS, Object, Position, Terrain

_REASONS = {
    Fault.TOO_MANY_CROSSES: "too many crosses. {cell} is one more than this move allows.",
    Fault.CROSSED_ALREADY: "crossed already. {cell} has a cross.",
    Fault.NOT_ADJACENT: "not adjacent. {cell} shares no edge with any of this player's crosses.",
    Fault.WRONG_TERRAIN: "wrong terrain. {cell} is {terrain}, and this cross must go on {allowed}.",
    Fault.NO_KEY: "no key. The temple at {cell} needs one.",
    Fault.FORBIDDEN_PROVISION: "forbidden provision. The {thing} at {cell} would mark no box.",
}


@dataclass(frozen=True)
class Offer:
    """One way to play a turn: a side of the card, a scroll, or a terrain for the opening."""

    terrains: tuple[Terrain, ...]
    crosses: int
    side: int | None


class Pencil:
    """One player's view of one turn, and the means to make their move.

    Take one of the `offers`, then `cross` any `legal` spaces. Anything illegal raises ContentError.
    """

    def __init__(
        self,
        game: GameState,
        draft: Draft,
        seat: int,
        rules: Rules,
        achievements: tuple[Achievement, ...] = (),
        random: Random | None = None,
    ) -> None:
        self._game, self._draft, self._taken = game, draft, False
        self.seat, self.rules, self.achievements = seat, rules, achievements
        self.random = random or Random(0)
        self.players, self.round = int(game.players), int(game.turn.round_)
        self.turn = None if game.turn.number == NONE else int(game.turn.number)
        self.is_active = bool(game.turn.active == seat)

    @property
    def offers(self) -> list[Offer]:
        return list(self._offers().values())

    @property
    def legal(self) -> list[Position]:
        """Where the next cross may go. Empty before an offer is taken, and when none is left."""
        spaces = self._game.scratch
        count = moves.list_legal(self._game, self._draft, spaces) if self._taken else 0
        return [divmod(int(space), int(self._game.board.width)) for space in spaces[:count]]

    @property
    def keys(self) -> int:
        return int(self._sheet(self.seat).keys)

    @property
    def scrolls(self) -> int:
        return int(self._sheet(self.seat).scrolls)

    @property
    def spaces(self) -> list[Position]:
        board = self._game.board
        return [divmod(space, int(board.width)) for space in range(board.space_count)]

    def terrain_at(self, at: Position) -> Terrain:
        return TERRAINS[int(self._game.board.terrain[self._space(at)])]

    def object_at(self, at: Position) -> Object | None:
        thing = int(self._game.board.thing[self._space(at)])
        return None if thing == EMPTY else OBJECTS[thing]

    def crossed(self, seat: int | None = None) -> set[Position]:
        """This player's crosses so far, or a rival's as they stood when the turn began."""
        words = self._sheet(self.seat if seat is None else seat).crossed
        return {at for i, at in enumerate(self.spaces) if int(words[i >> 6]) >> (i & 63) & 1}

    def take(self, offer: Offer, pick: int = 0) -> None:
        """Starts the move afresh. An active player who spends a scroll also picks a side."""
        number = next((n for n, known in self._offers().items() if known == offer), None)
        if number is None or pick not in (0, 1):
            raise self.refusal("no such offer. Take one of `offers`, and pick side 0 or 1.")
        game = self._game
        moves.begin_move(game, game.turn, self.seat, game.sheets[self.seat], number, self._draft)
        self._taken = True
        if offer.side is None:
            self._draft.pick = pick

    def cross(self, at: Position) -> None:
        self.finish()
        space = self._space(at)
        if fault := moves.fault(self._game, self._draft, space):
            allowed = [t for i, t in enumerate(TERRAINS) if self._draft.terrains >> i & 1]
            reason = _REASONS[fault].format(
                cell=cell_name(*at),
                terrain=self.terrain_at(at),
                thing=self.object_at(at),
                allowed=listed(allowed, "or"),
            )
            raise self.refusal(reason)
        moves.cross(self._game, self._draft, space)

    def bonus(self, terrain: Terrain) -> int | None:
        """Moves on to the next temple's bonus, and gives its crosses; None if no temple is left."""
        self.finish()
        if terrain not in TERRAINS:
            raise self.refusal(f"{quoted(terrain)} is not a terrain.")
        crosses = moves.next_bonus(self._game, self._draft)
        if crosses == NONE:
            return None
        moves.begin_bonus(self._draft, TERRAINS.index(terrain), crosses)
        return crosses

    def finish(self) -> None:
        if not self._taken:
            raise self.refusal("no offer taken. A move starts by taking one of `offers`.")

    def refusal(self, reason: str) -> ContentError:
        when = "Opening" if self.turn is None else f"Round {self.round + 1}, turn {self.turn + 1}"
        return ContentError(f"{when}, player {self.seat + 1}: {reason}")

    def _offers(self) -> dict[int, Offer]:
        game, offers = self._game, {}
        for number in range(OFFERS):
            sheet = game.sheets[self.seat]
            crosses = moves.crosses_on_offer(game, game.turn, self.seat, sheet, number)
            if crosses != NONE and number < NAMED:
                offers[number] = Offer(self.rules.deck[game.turn.card][number], crosses, number)
            elif crosses != NONE:
                offers[number] = Offer((TERRAINS[number - NAMED],), crosses, None)
        return offers

    def _sheet(self, seat: int) -> Sheet:
        drafting = self._taken and seat == self.seat
        sheet: Sheet = self._draft.sheet if drafting else self._game.sheets[seat]
        return sheet

    def _space(self, at: Position) -> int:
        board, (row, column) = self._game.board, at
        if not (0 <= row < board.height and 0 <= column < board.width):
            raise self.refusal(f"off the map. It has no space {list(at)}.")
        return int(row * board.width + column)


def move_of(draft: Draft, turn: Turn, width: int) -> Move:
    """A finished draft as a replay holds it."""
    crosses: list[Position] = []
    bonuses: list[tuple[Terrain, list[Position]]] = []
    for step in map(int, draft.steps[: draft.length]):
        if step < 0:
            bonuses.append((TERRAINS[~step], []))
        else:
            (bonuses[-1][1] if bonuses else crosses).append(divmod(step, width))
    while bonuses and not bonuses[-1][1]:
        bonuses.pop()
    named = TERRAINS[draft.offer - NAMED] if draft.offer >= NAMED else None
    return Move(
        side=None if named else int(draft.offer),
        scroll=None if turn.number == NONE else named,
        terrain=named if turn.number == NONE else None,
        crosses=tuple(crosses),
        bonus=tuple(Bonus(terrain=terrain, crosses=tuple(spaces)) for terrain, spaces in bonuses),
    )
