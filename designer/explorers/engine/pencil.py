"""Making a move from Python, one checked step at a time: for the referee, and for users' bots."""

from dataclasses import dataclass
from random import Random

from designer.documents.problems import cell_name, listed, quoted
from designer.explorers.engine import moves
from designer.explorers.engine.moves import Fault
from designer.explorers.engine.state import NAMED, NONE, REVEALED, Draft, GameState, Turn
from designer.explorers.engine.view import PlayerView
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.replay import Bonus, Move
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import Position, Terrain

_REASONS = {
    Fault.IMPASSABLE: "impassable. {cell} is {terrain}, which is never crossed.",
    Fault.TOO_MANY_CROSSES: "too many crosses. {cell} is one more than this move allows.",
    Fault.CROSSED_ALREADY: "crossed already. {cell} has a cross.",
    Fault.NOT_ADJACENT: "not adjacent. {cell} shares no edge with any of this player's crosses.",
    Fault.WRONG_TERRAIN: "wrong terrain. {cell} is {terrain}, and this cross must go on {allowed}.",
    Fault.COST_NOT_MET: "cost not met. {cell} is {terrain}: {cost} crosses, with {left} left.",
    Fault.NEED_NOT_MET: "need not met. The {thing} at {cell} needs one {need}, and none is held.",
    Fault.FORBIDDEN_PROVISION: "forbidden provision. The {thing} at {cell} would mark no box.",
}
_NO_KEY = "no key. The {thing} at {cell} needs one."


@dataclass(frozen=True)
class Offer:
    """One way to play a turn: a side of the card, a scroll, or a terrain for the opening.

    Attributes:
        terrains: Where the crosses may go. Terrains that count as one of these are open too.
        crosses: How many may be placed, with any pace.
        side: The card's side, 0 or 1. None for a scroll, the opening or a bonus.
    """

    terrains: tuple[Terrain, ...]
    crosses: int
    side: int | None


class Pencil(PlayerView):
    """One player's view of one turn of Explorers, and the means to make their move.

    A bot is given one each turn, and never makes its own. It must `take` one of the `offers`, and
    may then `cross` any `legal` spaces, each (row, column) from 0. Anything illegal raises
    `ContentError`.

    Attributes:
        seat: Whose sheet it is, from 0.
        players: How many play.
        round: From 0.
        turn: Within the round, from 0. None in the opening.
        is_active: Whether this player picks the card's side.
        rules: The rules in play.
        achievements: This player's cards.
        random: Chance for a bot, which the playtest's seed repeats.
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
        super().__init__(game, draft, seat, rules, achievements)
        self.random = random or Random(0)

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
    def crosses_left(self) -> int:
        """Of the offer or the bonus that is being placed, rides aside."""
        return int(self._draft.crosses_left) if self._taken else 0

    @property
    def rides_left(self) -> int:
        """While any is left, the next cross is free, and may go on any terrain."""
        return int(self._draft.rides) if self._taken else 0

    @property
    def next_bonus(self) -> Offer | None:
        """The bonus that is next in line, with the terrains that it may go on."""
        if not self._taken:
            return None
        draft, rewarded = self._draft, self._draft.rewarded
        crosses, draft.rewarded = moves.next_bonus(self._game, draft), rewarded
        if crosses == NONE:
            return None
        terrains, fixed = self._catalogue.card_terrains, draft.bonus_terrain
        return Offer(terrains if fixed == NONE else (terrains[fixed],), crosses, None)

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
            raise self.refusal(self._reason(fault, at))
        moves.cross(self._game, self._draft, space)

    def bonus(self, terrain: Terrain) -> int | None:
        """Moves on to the next bonus, and gives its crosses; None if no bonus is left.

        A bonus that names its own terrain goes on that one, whatever `terrain` is.
        """
        self.finish()
        if terrain not in self._catalogue.card_terrains:
            raise self.refusal(f"{quoted(terrain)} is not a terrain that can be named.")
        crosses = moves.next_bonus(self._game, self._draft)
        if crosses == NONE:
            return None
        moves.begin_bonus(self._game, self._draft, self._terrains.index(terrain), crosses)
        return crosses

    def finish(self) -> None:
        if not self._taken:
            raise self.refusal("no offer taken. A move starts by taking one of `offers`.")

    def _offers(self) -> dict[int, Offer]:
        game, named, offers = self._game, self._catalogue.card_terrains, {}
        for number in range(NAMED + len(named)):
            sheet = game.sheets[self.seat]
            crosses = moves.crosses_on_offer(game, game.turn, self.seat, sheet, number)
            if crosses != NONE and number < NAMED:
                offers[number] = Offer(self.rules.deck[game.turn.card][number], crosses, number)
            elif crosses != NONE:
                offers[number] = Offer((named[number - NAMED],), crosses, None)
        return offers

    def _reason(self, fault: Fault, at: Position) -> str:
        catalogue = self._catalogue
        terrain, thing = (
            catalogue.terrains[self.terrain_at(at)],
            catalogue.objects.get(self.object_at(at) or ""),
        )
        need = catalogue.objects[thing.needs] if thing and thing.needs else None
        allowed = [id for n, id in enumerate(self._terrains) if self._draft.terrains >> n & 1]
        no_key = fault == Fault.NEED_NOT_MET and need and need.id == "key"
        return (_NO_KEY if no_key else _REASONS[fault]).format(
            cell=cell_name(*at),
            terrain=terrain.name,
            cost=terrain.cost,
            left=self.crosses_left,
            thing=thing and thing.name,
            need=need and need.name,
            allowed=listed(catalogue.names(allowed), "or"),
        )


def move_of(draft: Draft, turn: Turn, width: int, catalogue: Catalogue) -> Move:
    """A finished draft as a replay holds it."""
    crosses: list[Position] = []
    bonuses: list[tuple[Terrain, list[Position]]] = []
    for step in map(int, draft.steps[: draft.length]):
        if step < 0:
            bonuses.append((catalogue.card_terrains[~step], []))
        elif step < REVEALED:
            (bonuses[-1][1] if bonuses else crosses).append(divmod(step, width))
    while bonuses and not bonuses[-1][1]:
        bonuses.pop()
    named = catalogue.card_terrains[draft.offer - NAMED] if draft.offer >= NAMED else None
    return Move(
        side=None if named else int(draft.offer),
        scroll=None if turn.number == NONE else named,
        terrain=named if turn.number == NONE else None,
        crosses=tuple(crosses),
        bonus=tuple(Bonus(terrain=terrain, crosses=tuple(spaces)) for terrain, spaces in bonuses),
    )
