"""A recorded game in words and pawns, move by move."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from designer.documents.problems import counted
from designer.rivals.engine.encoding import result_of
from designer.rivals.engine.referee import course
from designer.rivals.engine.state import NONE, GameState, Heap
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Move, Replay, Result


@dataclass(frozen=True)
class Seat:
    """One player's place and cards. Cards go by their numbers in the pack."""

    at: int
    banked: int
    carried: list[int]
    safe: list[int]
    hand: list[int]


@dataclass(frozen=True)
class Scene:
    """The table after one move. Spaces go by their numbers on the board."""

    title: str
    events: list[str]
    round_: int
    seats: list[Seat]
    result: Result
    walked: list[int]

    @property
    def pawns(self) -> list[int]:
        return [seat.at for seat in self.seats]


def scenes(replay: Replay) -> Iterator[Scene]:
    pack, states = replay.pack, course(replay)
    numbers = {space.id: number for number, space in enumerate(pack.board.spaces)}
    game = next(states)
    yield Scene("The start", [], 1, after := _seats(game), result_of(game), [])
    for move in replay.moves:
        before, round_ = after, int(game.round_)
        game = next(states)
        after = _seats(game)
        steps = [numbers[id] for id in move.path or filter(None, [move.travel])]
        walked = [before[move.seat].at, *steps]
        events = [*_events(pack, before, after), *_what_follows(game, move, round_)]
        if pack.board.spaces[walked[-1]].kind == "skull":
            events.insert(0, f"Player {move.seat + 1} falls back from a skull.")
        yield Scene(_deeds(pack, move), events, round_, after, result_of(game), walked)


def named_finds(pack: Pack, cards: Iterable[int]) -> str:
    finds = pack.finds
    return ", ".join(f"{finds[card].name} (${finds[card].value:,})" for card in cards)


def _seats(game: GameState) -> list[Seat]:
    def cards(heap: Heap) -> list[int]:
        return list(map(int, heap.cards[: heap.count]))

    return [
        Seat(int(own.at), int(own.banked), cards(own.pack), cards(own.vault), cards(own.hand))
        for own in game.seats[: game.players]
    ]


def _deeds(pack: Pack, move: Move) -> str:
    victim = "" if move.against is None else f" on player {move.against + 1}"
    deeds = [
        move.play is not None and f"plays {pack.actions[move.play].name}{victim}",
        move.roll and f"rolls {move.roll}",
        move.travel and "travels",
        move.draw is not None and f"draws {pack.actions[move.draw].name}",
    ]
    return f"Player {move.seat + 1} {', '.join(deed for deed in deeds if deed)}"


def _events(pack: Pack, before: list[Seat], after: list[Seat]) -> Iterator[str]:
    """What the move did to each player, told from how their cards and places differ."""
    owners = {card: n for n, seat in enumerate(before) for card in seat.carried + seat.safe}
    kept = {card for seat in after for card in seat.carried + seat.safe}
    for n, (was, now) in enumerate(zip(before, after, strict=True)):
        who, held = f"Player {n + 1}", now.carried + now.safe
        if stolen := [card for card in held if owners.get(card, n) != n]:
            yield f"{who} steals {named_finds(pack, stolen)} from player {owners[stolen[0]] + 1}."
        if found := [card for card in held if card not in owners]:
            yield f"{who} finds {named_finds(pack, found)}."
        if lost := [card for card in was.carried if card not in kept]:
            yield f"{who} loses {named_finds(pack, lost)}."
        for card in Counter(was.hand) - Counter(now.hand):
            if pack.actions[card].effect == "shield":
                yield f"{who} is saved by {pack.actions[card].name}."
        if now.at != was.at and pack.board.spaces[now.at].kind == "prison":
            yield f"{who} is in the prison."
        if now.banked > was.banked:
            yield f"{who} banks ${now.banked - was.banked:,}."


def _what_follows(game: GameState, move: Move, round_: int) -> Iterator[str]:
    if game.winner != NONE:
        yield f"Player {game.winner + 1} wins."
        return
    turns_on = (game.round_ - round_) * game.players + game.seat - move.seat
    if not turns_on:
        yield f"Player {move.seat + 1} moves again."
    passed_over = Counter((move.seat + step) % game.players for step in range(1, turns_on))
    for seat, turns in passed_over.items():
        yield f"Player {seat + 1} misses {counted(turns, 'turn')}."
