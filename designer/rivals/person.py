"""People at the table: where their game stands, and who may see a hand on their one screen."""

from functools import lru_cache

from designer.documents.checking import verified
from designer.documents.problems import ContentError
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine.choices import RivalsChoice
from designer.rivals.engine.referee import Account
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay
from designer.rivals.model.saved_game import SavedGame


class GameInProgress:
    """A saved game, played on to a person's next choice or to its end."""

    def __init__(self, saved: SavedGame) -> None:
        self.saved = verified(saved)
        self.match = _surveyed(saved.pack, len(saved.seats)).match(0, saved.seed)
        for count, move in enumerate(filter(None, (*saved.moves, saved.draft)), 1):
            try:
                self.match.repeat(move)
            except ContentError as error:
                raise ContentError(f"Move {count} of the saved game is wrong: {error}") from None
        self._play_on()

    def choose(self, choice: RivalsChoice) -> None:
        self.match.choose(choice)
        self._play_on()

    def hint(self) -> RivalsChoice:
        return self.match.advice("planner")

    def replay(self) -> Replay:
        return self.match.replay().model_copy(update={"names": self.saved.names})

    def reader(self, holder: int | None) -> int | None:
        """Whose hand may show while this seat holds the screen. None until it is passed on."""
        people, mover = self.saved.people, self.match.mover
        if len(people) == 1:
            return people[0]
        if mover is None or holder == mover or self.saved.pack.rules.open_hands:
            return mover
        # Whoever has just drawn a card gets to look at it first.
        last = [own for own in self.match.referee.accounts if own.move.seat in people][-1:]
        drew = [own.move.seat for own in last if _keeps_a_card(self.saved.pack, own)]
        return holder if holder in drew else None

    def news(self, seat: int) -> list[Account]:
        """From this seat's last finished move on, with any move that is begun."""
        referee = self.match.referee
        own = [n for n, account in enumerate(referee.accounts) if account.move.seat == seat]
        begun = [referee.current] if referee.current.steps else []
        return [*referee.accounts[max(own, default=0) :], *begun]

    def _play_on(self) -> None:
        match = self.match
        while match.mover is not None and (bot := self.saved.seats[match.mover].bot):
            match.choose(match.advice(bot))
        self.saved = self.saved.model_copy(update={"moves": match.moves, "draft": match.draft})


def _keeps_a_card(pack: Pack, account: Account) -> bool:
    return account.move.draw is not None and not pack.actions[account.move.draw].hazard


@lru_cache(4)
def _surveyed(pack: Pack, players: int) -> Simulator:
    return Simulator(pack, ("greedy",) * players)
