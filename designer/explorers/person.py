"""The person whose move it is: where the game stands, what they may see, and what a click means."""

from functools import cached_property

from designer.documents.checking import verified
from designer.documents.problems import ContentError, cell_name, counted, listed
from designer.explorers.bots.simulator import Simulator
from designer.explorers.engine.pencil import Offer, Pencil
from designer.explorers.engine.referee import make
from designer.explorers.engine.state import NONE
from designer.explorers.engine.view import crossed_on
from designer.explorers.model.parts import open_places
from designer.explorers.model.replay import DealtAchievement, Result
from designer.explorers.model.saved_game import OwnMove, SavedGame
from designer.explorers.model.vocabulary import PROVISIONS, Position


def you(_: Pencil) -> None:
    """Keeps a person's seat. Their moves are in the saved game."""


class Person:
    """The saved game, played up to a person's next choice. With no `pencil`, the game is over.

    The others' sheets are as they were when the turn began, though some may have moved since.
    """

    def __init__(self, saved: SavedGame) -> None:
        pack, self.saved = saved.pack, verified(saved)
        simulator = Simulator(
            pack.tiles,
            pack.rules_in_play,
            pack.achievements,
            tuple(saved.bots_by_seat.get(seat, you) for seat in range(saved.players)),
            saved.seed,
            worths=pack.worths,
        )
        self.match = (simulator.on(saved.map) if saved.map else simulator).match(0)
        pencils = self.match.pencils()
        self.pencil = next(pencils, None)
        self.last_seat: int | None = None  # Of the person who finished the last move.
        for move in saved.moves:
            self._make(move)
            self.last_seat, self.pencil = self._pencil.seat, next(pencils, None)
        self.seat = self.pencil.seat if self.pencil else saved.people[0].seat
        self._show_draft()

    @property
    def card(self) -> int:
        return int(self.match.game.turn.card)

    @property
    def active(self) -> int | None:
        """The active player's seat, in a turn that has one."""
        seat = int(self.match.game.turn.active)
        return None if seat == NONE else seat

    @property
    def side_picked(self) -> int | None:
        """By the active player, if that is someone else."""
        return None if self.active in (None, self.seat) else int(self.match.game.turn.side)

    def cards_seen_by(self, seat: int | None) -> list[DealtAchievement]:
        """With no seat, by everyone. At the game's end, personal cards are shown too."""
        return [card for card in self.match.dealt if card.owner in (None, seat) or not self.pencil]

    def standing_seen_by(self, seat: int | None) -> Result:
        """A move in the making counts only for its maker, and a personal card for its owner."""
        result = self.standing if seat == self.seat else self.match.standing()
        hidden = {card.owner for card in self.match.dealt if self.pencil} - {None, seat}
        scores = tuple(
            own.model_copy(update={"achievements": 0, "total": own.total - own.achievements})
            if owner in hidden
            else own
            for owner, own in enumerate(result.scores)
        )
        return Result(scores=scores, winners=() if self.pencil else result.winners)

    @property
    def tracks(self) -> dict[str, str]:
        """What is left to win at each temple, and at any other object that is raced to."""
        self._make(self.saved.draft or self._passing())
        pencil, found = self._pencil, {}
        places, crossed = open_places(pencil.players), pencil.crossed()
        for at in pencil.spaces:
            thing, track = pencil.object_at(at), pencil.track(at)
            if not thing or not (track or thing == "temple"):
                continue
            bonuses = pencil.rules.temples.bonus_crosses if thing == "temple" else ()
            left = [
                str(points) + (f" and {counted(more, 'cross', 'crosses')}" if more else "")
                for points, place in zip(track, places[len(places) - len(track) :], strict=True)
                for more in bonuses[place : place + 1] or (0,)
            ]
            name = f"{pencil.rules.catalogue.objects[thing].title} at {cell_name(*at)}"
            found[name] = "You have been here" if at in crossed else ", ".join(left) or "None"
        return found

    @property
    def standing(self) -> Result:
        return self.match.standing(self.seat if self._show_draft() else None)

    @property
    def to_place(self) -> str:
        """What the draft has left."""
        self._show_draft()
        pencil = self._pencil
        if not pencil.legal:
            begun = self._bonuses(self.saved.draft or self._passing())
            if not begun:
                return "Nothing more can be crossed."
            self._make(begun[0])
            [first, *others] = pencil.rules.catalogue.names(
                [own.bonus[-1].terrain for own in begun]
            )
            crosses = counted(pencil.crosses_left, "cross", "crosses")
            return f"You have a bonus of {crosses}, on {'one terrain' if others else first}."
        if pencil.rides_left:
            return (
                f"You have {counted(pencil.rides_left, 'extra cross', 'extra crosses')}, on"
                " any terrain."
            )
        return f"{counted(pencil.crosses_left, 'cross', 'crosses')} left."

    @property
    def stock(self) -> str:
        """What the person holds, and has marked."""
        self._make(self.saved.draft or self._passing())
        pencil, catalogue = self._pencil, self._pencil.rules.catalogue
        kept = [
            "key",
            "scroll",
            "gem",
            *(own.id for own in catalogue.new_objects if catalogue.needing(own.id)),
        ]
        held = [
            counted(pencil.held(own.id), own.name, own.names)
            for own in map(catalogue.objects.__getitem__, kept)
        ]
        boxes = pencil.rules.provisions.column(pencil.round)
        marked = [
            f"{catalogue.objects[kind].names} {pencil.held(kind)} of {boxes.count(kind)}"
            for kind in PROVISIONS
            if kind in boxes
        ]
        paces = [
            f" A side with {own.name} gives you {pencil.pace(own.id)} more."
            for own in catalogue.terrains.values()
            if pencil.pace(own.id)
        ]
        this_round = ", ".join(marked) or "no provisions count"
        return f"You have {listed(held)}. This round: {this_round}.{''.join(paces)}"

    @property
    def crossed(self) -> tuple[set[Position], set[Position]]:
        """The spaces crossed in earlier turns, and those of the draft, revealed ones included."""
        earlier = crossed_on(self.match.game, self.match.game.sheets[self.seat])
        now = self._pencil.crossed() if self._show_draft() else earlier
        return earlier - {self.match.map.start}, now - earlier

    @property
    def at_next_bonus(self) -> list[OwnMove]:
        """The draft with its next bonus begun early, on each terrain that this may take."""
        if not (draft := self.saved.draft) or not self._show_draft() or not self._pencil.legal:
            return []
        return self._bonuses(draft)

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
        """The move is `made` once nothing more can be crossed."""
        if at not in self.lit:
            self._make((self.saved.draft or self._passing()).with_cross(at))  # Says why not.
        move = self.lit[at]
        return self.saved.drafting(move) if self._onward(move) else self.made(move)

    def made(self, move: OwnMove) -> SavedGame:
        """Among friends it stays open, so that its maker sees it before passing the screen on."""
        return self.saved.drafting(move) if self.saved.is_shared else self.saved.after(move)

    def ending_turn(self) -> SavedGame:
        return self.saved.after(self.saved.draft or self._passing())

    def hint(self) -> OwnMove:
        move, pick = self.match.hint(self.seat)
        return OwnMove(**dict(move), pick=pick if move.scroll else 0)

    def _show_draft(self) -> bool:
        """Looking ahead leaves other moves under the pencil."""
        if self.saved.draft:
            self._make(self.saved.draft)
        return bool(self.saved.draft)

    def _passing(self) -> OwnMove:
        return self.begun(self._pencil.offers[0])

    def _onward(self, move: OwnMove) -> dict[Position, OwnMove]:
        """The move's own crosses come first, then each bonus that it earned."""
        self._make(move)
        moves = [move] if self._pencil.legal else self._bonuses(move)
        return {at: begun.with_cross(at) for begun in moves for at in self._legal_after(begun)}

    def _bonuses(self, move: OwnMove) -> list[OwnMove]:
        """The move with its next bonus begun, in each way that leaves a space to cross."""
        self._make(move)
        if not (bonus := self._pencil.next_bonus):
            return []
        begun = [move.with_bonus(terrain) for terrain in bonus.terrains]
        return [own for own in begun if self._legal_after(own)] or self._bonuses(begun[0])

    def _legal_after(self, move: OwnMove) -> list[Position]:
        self._make(move)
        return self._pencil.legal

    @property
    def _pencil(self) -> Pencil:
        if self.pencil is None:
            raise ContentError("The game is over. Start a new one.")
        return self.pencil

    def _make(self, move: OwnMove) -> None:
        make(self._pencil, move, move.pick)
