"""A game in words and pawns, move by move."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from designer.documents.problems import counted
from designer.printing.grammar import capitalised
from designer.printing.language import Language
from designer.rivals.art.context import ArtContext
from designer.rivals.art.wording import money, what_it_does
from designer.rivals.engine.encoding import result_of
from designer.rivals.engine.moments import Moment, Seat
from designer.rivals.engine.referee import Account, Referee
from designer.rivals.model.board import Space
from designer.rivals.model.cards import Action, Artifact, Character
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Move, Replay, Result
from designer.rivals.model.vocabulary import DROP_OF, Effect


@dataclass(frozen=True)
class Telling:
    """One move. Spaces go by their numbers on the board."""

    seat: int | None
    title: str
    events: list[str]
    walked: list[int]  # From where the pawn stood after any card, on to any skull and back.


@dataclass(frozen=True)
class Scene(Telling):
    """One move of a recorded game, and the table after it."""

    round_: int
    table: Moment
    result: Result

    @property
    def seats(self) -> Sequence[Seat]:
        return self.table.seats

    @property
    def pawns(self) -> list[int]:
        return [seat.at for seat in self.seats]


def scenes(replay: Replay) -> Iterator[Scene]:
    judge, narrator = Referee.at_start_of(replay), Narrator(replay.pack, names_in(replay))
    start = judge.current.before
    yield Scene(None, "The start", narrator.purses(start), [], 1, start, result_of(judge.game))
    for move in replay.moves:
        judge.make(move)
        account, result = judge.accounts[-1], result_of(judge.game)
        told = vars(narrator.tell(account))
        yield Scene(**told, round_=account.before.round_, table=account.after, result=result)


@cache
def english() -> Language:
    """With the usual names of things, which screens keep whatever the skin."""
    return ArtContext().say


def names_in(replay: Replay) -> Sequence[str]:
    return replay.names or [f"player {seat + 1}" for seat in range(len(replay.characters))]


def worth(pack: Pack, amount: int) -> str:
    return money(english(), pack.rules, amount)


def named_finds(pack: Pack, finds: Iterable[Artifact]) -> str:
    return ", ".join(f"{card.name} ({worth(pack, card.value)})" for card in finds)


def journey_to(stop: Space) -> str:
    transport = next(station for station, drop in DROP_OF.items() if stop.kind in (station, drop))
    return f"by {transport} to {stop.name}" if stop.name else f"by {transport}"


def effect_on(card: Action, holder: Character) -> Effect:
    return card.special.effect if card.special and _is_special(card, holder) else card.effect


def _is_special(card: Action, holder: Character) -> bool:
    return card.special is not None and card.special.character == holder.name


class Narrator:
    """Names no card that a seat among the `hidden` draws and keeps."""

    def __init__(self, pack: Pack, names: Sequence[str], hidden: Collection[int] = ()) -> None:
        self._pack, self._names, self._hidden, self._finds = pack, names, hidden, pack.finds
        self._numbers = {space.id: number for number, space in enumerate(pack.board.spaces)}

    def purses(self, start: Moment) -> list[str]:
        return [
            f"{self._who(seat)} starts with {worth(self._pack, own.banked)} banked."
            for seat, own in enumerate(start.seats)
            if own.banked
        ]

    def tell(self, account: Account) -> Telling:
        move, before, events, walked = account.move, account.before, list[str](), list[int]()
        for step, after in account.steps:
            was, now = before.seats[move.seat], after.seats[move.seat]
            if step == "play":
                events += self._spared(move.play, move.against, before)
            elif step == "draw":
                events += self._bad_luck(move, before, now)
            elif step == "find":
                events += self._luck_in_finding(move, was, now)
            else:
                walked = self._walked(move, was, now)
                events += self._on_the_way(move, before, after)
            events += self._changes(before, after, sent=step in ("play", "draw"))
            before = after
        if walked or account.after.winner is not None:
            events += self._what_follows(account)
        return Telling(move.seat, self._deeds(move), events, walked)

    def _who(self, seat: int) -> str:
        return capitalised(self._names[seat])

    def _named(self, cards: Iterable[int]) -> str:
        return named_finds(self._pack, (self._finds[card] for card in cards))

    def _character(self, seat: Seat) -> Character:
        return self._pack.characters[seat.character]

    def _deeds(self, move: Move) -> str:
        actions, deeds = self._pack.actions, []
        if move.play is not None:
            victim = "" if move.against is None else f" on {self._names[move.against]}"
            deeds.append(f"plays {actions[move.play].name}{victim}")
        if move.roll:
            deeds.append(f"rolls {move.roll}")
        if move.travel:
            stop = self._pack.board.spaces[self._numbers[move.travel]]
            deeds.append(f"travels {journey_to(stop)}")
        if move.draw is not None:
            is_secret = move.seat in self._hidden and not actions[move.draw].hazard
            deeds.append(f"draws {'a card' if is_secret else actions[move.draw].name}")
        return f"{self._who(move.seat)} {', '.join(deeds)}"

    def _walked(self, move: Move, was: Seat, now: Seat) -> list[int]:
        way = [was.at, *(self._numbers[id] for id in move.path or filter(None, [move.travel]))]
        back = way[::-1]
        return way + back[1 : back.index(now.at) + 1] if now.at in way else way

    def _on_the_way(self, move: Move, before: Moment, after: Moment) -> Iterator[str]:
        was, now, who = before.seats[move.seat], after.seats[move.seat], self._who(move.seat)
        spaces, flaw = self._pack.board.spaces, self._character(was).flaw
        if move.travel and now.hand == was.hand:
            yield f"{who} needs no ticket."
        kinds = [spaces[self._numbers[id]].kind for id in move.path]
        is_delayed = now.lost_turns > was.lost_turns
        if kinds[-1:] == ["skull"]:
            yield f"{who} falls back from a skull."
        if kinds[-1:] == ["patrol"]:
            yield f"{who} meets a patrol, and must turn back."
        if after.extra_rolls > before.extra_rolls:
            yield f"{who} makes up time after a low roll."
        if is_delayed and flaw == "fears_patrols" and "patrol" in kinds:
            yield f"{who} fears patrols, which costs a turn."
        if is_delayed and flaw == "dawdles" and (move.roll or 0) >= self._pack.rules.high_roll:
            yield f"{who} dawdles after a high roll, which costs a turn."

    def _luck_in_finding(self, move: Move, was: Seat, now: Seat) -> Iterator[str]:
        found, who = now.carried[len(was.carried) :], self._who(move.seat)
        space = self._pack.board.spaces[now.at]
        if len(found) > 1:
            yield f"{who} has a talent for this, and gets two."
        elif not found and move.path[-1:] == (space.id,):
            if space.kind == "diamond" and self._character(now).flaw == "finds_no_artifacts":
                yield f"{who} never finds an artifact."
            elif space.species or space.kind == "diamond":
                yield f"No {space.species or 'artifact'} card is left."

    def _bad_luck(self, move: Move, before: Moment, now: Seat) -> Iterator[str]:
        if move.draw is None or not (card := self._pack.actions[move.draw]).hazard:
            return
        character, who = self._character(before.seats[move.seat]), self._who(move.seat)
        hazard = None if _is_special(card, character) else card.hazard.casefold()
        if hazard == character.strength.casefold():
            yield f"{who} shrugs it off: {card.hazard} is their strength."
            return
        yield f"Bad luck: {what_it_does(english(), card, effect_on(card, character))}"
        if hazard == character.weakness.casefold():
            yield f"It hits twice as hard: {card.hazard} is their weakness."
        had = before.seats[move.seat].carried
        if character.flaw == "drops_finds" and not {*had} <= {*now.carried, *now.safe}:
            yield f"{who} drops a find in the scramble."
        yield from self._spared(move.draw, move.seat, before)

    def _spared(self, card: int | None, victim: int | None, before: Moment) -> Iterator[str]:
        if card is None or victim is None or self._pack.actions[card].effect != "lose_turn":
            return
        if self._character(before.seats[victim]).talent == "never_rests":
            yield f"{self._who(victim)} never rests, and misses no turn."

    def _changes(self, before: Moment, after: Moment, sent: bool) -> Iterator[str]:
        """What one step did to each player, told from how their cards and places differ."""
        owners = {card: n for n, seat in enumerate(before.seats) for card in seat.carried}
        kept = {card for seat in after.seats for card in seat.carried + seat.safe}
        for n, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
            who, kind = self._who(n), self._pack.board.spaces[now.at].kind
            if stolen := [card for card in now.carried if owners.get(card, n) != n]:
                yield f"{who} steals {self._named(stolen)} from {self._names[owners[stolen[0]]]}."
            if found := [card for card in now.carried if card not in owners]:
                yield f"{who} finds {self._named(found)}."
            if lost := [card for card in was.carried if card not in kept]:
                yield f"{who} loses {self._named(lost)}."
            for card in Counter(was.hand) - Counter(now.hand):
                if effect_on(self._pack.actions[card], self._character(was)) == "shield":
                    yield f"{who} is saved by {self._pack.actions[card].name}."
            if now.at != was.at and (kind == "prison" or (sent and kind == "village")):
                yield f"{who} is in the {kind}."
            if now.banked > was.banked:
                yield f"{who} banks {worth(self._pack, now.banked - was.banked)}."

    def _what_follows(self, account: Account) -> Iterator[str]:
        seat, before, after = account.move.seat, account.before, account.after
        if after.winner is not None:
            yield f"{self._who(after.winner)} wins."
            return
        players = len(after.seats)
        turns_on = (after.round_ - before.round_) * players + after.seat - seat
        if not turns_on:
            yield f"{self._who(seat)} moves again."
        passed_over = Counter((seat + step) % players for step in range(1, turns_on))
        for other, turns in passed_over.items():
            yield f"{self._who(other)} misses {counted(turns, 'turn')}."
