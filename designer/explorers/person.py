"""A person at the table: where their game stands, and what a click on a space means."""

from functools import cached_property

from designer.documents.checking import verified
from designer.documents.problems import ContentError, counted, listed
from designer.explorers.bots.simulator import Simulator
from designer.explorers.engine.pencil import Offer, Pencil
from designer.explorers.engine.referee import make
from designer.explorers.model.replay import Bonus, Result
from designer.explorers.model.saved_game import OwnMove, SavedGame
from designer.explorers.model.vocabulary import PROVISIONS, TERRAINS, Position, plural

SEAT = 0


def you(_: Pencil) -> None:
    """Keeps the person's seat. Their moves are in the saved game."""


class Person:
    """The saved game, played up to the person's next choice. With no `pencil`, the game is over."""

    def __init__(self, saved: SavedGame) -> None:
        pack, self.saved = saved.pack, verified(saved)
        simulator = Simulator(
            pack.tiles, pack.rules, pack.achievements, (you, *saved.bots), saved.seed
        )
        self.match = (simulator.on(saved.map) if saved.map else simulator).match(0)
        pencils = self.match.pencils()
        self.pencil = next(pencils, None)
        for move in saved.moves:
            self._make(move)
            self.pencil = next(pencils, None)
        self._show_draft()

    @property
    def card(self) -> int:
        return int(self.match.game.turn.card)

    @property
    def standing(self) -> Result:
        return self.match.standing(SEAT if self._show_draft() else None)

    @property
    def to_place(self) -> str:
        """What the draft has left."""
        self._show_draft()
        draft = self.match.draft(SEAT)
        if not self._pencil.legal:
            return "The temple gives bonus crosses, on one terrain."
        if draft.riding:
            return "The horse gives a cross on any terrain."
        return f"{counted(draft.crosses_left, 'cross', 'crosses')} left."

    @property
    def stock(self) -> str:
        """What the person holds, and has marked."""
        sheet = self.match.draft(SEAT).sheet if self._show_draft() else self.match.game.sheets[SEAT]
        held = map(counted, (sheet.keys, sheet.scrolls, sheet.gems), ("key", "scroll", "gem"))
        boxes = self.saved.pack.rules.provisions.column(self._pencil.round)
        marked = [
            f"{plural(kind)} {sheet.provisions[number]} of {boxes.count(kind)}"
            for number, kind in enumerate(PROVISIONS)
            if kind in boxes
        ]
        return f"You have {listed(held)}. This round: {', '.join(marked) or 'no provisions count'}."

    @cached_property
    def lit(self) -> dict[Position, OwnMove]:
        """Each space that may be crossed now, with the move that crossing it makes."""
        draft = self.saved.draft
        if draft:
            return self._onward(draft)
        offers = self.pencil.offers if self.pencil else []
        free = [offer for offer in offers if self.begun(offer).scroll is None]
        most_last = sorted(free, key=lambda offer: offer.crosses)
        return {at: m for offer in most_last for at, m in self._onward(self.begun(offer)).items()}

    def begun(self, offer: Offer) -> OwnMove:
        if offer.side is not None:
            return OwnMove(side=offer.side)
        if self.match.turns:
            return OwnMove(scroll=offer.terrains[0])
        return OwnMove(terrain=offer.terrains[0])

    def crossing(self, at: Position) -> SavedGame:
        """The move ends by itself once nothing more can be crossed."""
        if at not in self.lit:
            self._make((self.saved.draft or self._passing()).with_cross(at))  # Says why not.
        move = self.lit[at]
        return self.saved.drafting(move) if self._onward(move) else self.saved.after(move)

    def ending_turn(self) -> SavedGame:
        return self.saved.after(self.saved.draft or self._passing())

    def hint(self) -> OwnMove:
        move, pick = self.match.hint(SEAT)
        return OwnMove(**dict(move), pick=pick if move.scroll else 0)

    def _show_draft(self) -> bool:
        """Looking ahead leaves other moves under the pencil."""
        if self.saved.draft:
            self._make(self.saved.draft)
        return bool(self.saved.draft)

    def _passing(self) -> OwnMove:
        return self.begun(self._pencil.offers[0])

    def _onward(self, move: OwnMove) -> dict[Position, OwnMove]:
        """The move's own crosses come first, then the bonus of each temple that it explored."""
        self._make(move)
        if legal := self._pencil.legal:
            return {at: move.with_cross(at) for at in legal}
        onward: dict[Position, OwnMove] = {}
        for terrain in TERRAINS:
            rewarded = move.model_copy(update={"bonus": (*move.bonus, Bonus(terrain=terrain))})
            self._make(move)
            while (crosses := self._pencil.bonus(terrain)) == 0:
                continue
            onward |= {at: rewarded.with_cross(at) for at in self._pencil.legal if crosses}
        return onward

    @property
    def _pencil(self) -> Pencil:
        if self.pencil is None:
            raise ContentError("The game is over. Start a new one.")
        return self.pencil

    def _make(self, move: OwnMove) -> None:
        make(self._pencil, move, move.pick)
