"""All that the table shows at one moment. It is made from a player's view, so it hides as much."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import atan2, pi

from designer.documents.problems import column_name, counted, listed
from designer.printing.grammar import capitalised
from designer.rivals.art.story import (
    Narrator,
    Scene,
    Telling,
    effect_on,
    english,
    journey_to,
    named_finds,
    scenes,
    worth,
)
from designer.rivals.art.wording import legend
from designer.rivals.engine.choices import RivalsChoice
from designer.rivals.engine.view import RivalsView
from designer.rivals.model.board import Space
from designer.rivals.model.cards import Action
from designer.rivals.model.vocabulary import DROP_OF
from designer.rivals.person import GameInProgress

_BEARINGS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


@dataclass(frozen=True)
class Offer:
    """A choice, in words."""

    number: int  # Among the view's choices.
    choice: RivalsChoice
    gives: str
    where: str = ""
    letter: str = ""  # Of its space on the board.
    is_hint: bool = False


@dataclass(frozen=True)
class Screen:
    view: RivalsView
    names: Sequence[str]
    story: Sequence[Telling]
    fresh: int = 1  # How many of the story's last moves the pawns are seen to make.
    mover: int | None = None
    winner: int | None = None
    is_over: bool = False
    bots: Sequence[str | None] = ()
    offers: Sequence[Offer] = ()
    whole_story: Sequence[Scene] = ()  # It names every card, so only a finished game has it.

    @property
    def missing_ticket(self) -> str | None:
        """The kind that would let the mover leave their station instead of rolling."""
        if {own.choice.kind for own in self.offers} & {"roll", "travel"} != {"roll"}:
            return None
        me = self.view.me
        held = [effect_on(card, me.character) for card in me.hand or ()]
        return me.at.kind if me.at.kind in DROP_OF and me.at.kind not in held else None


def screen_of(game: GameInProgress, holder: int | None, hinted: bool = False) -> Screen:
    """While this seat holds the screen."""
    saved, match, reader = game.saved, game.match, game.reader(holder)
    view, mover, now = match.view(reader), match.mover, match.referee.current.after
    hidden = [seat for seat, player in enumerate(view.players) if player.hand is None]
    narrator = Narrator(saved.pack, saved.names, hidden)
    latest = [move.seat for move in saved.moves if move.seat in saved.people][-1:]
    news = game.news(next(own for own in (reader, mover, *latest, 0) if own is not None))
    story = list(map(narrator.tell, news))
    if not latest and (purses := narrator.purses(match.start)):
        story.insert(0, Telling(None, "The start", purses, []))
    walks = [own.seat for own in reversed(story) if own.walked]
    fresh = next((n for n, seat in enumerate(walks, 1) if seat in saved.people), len(walks))
    offers = list(_offers(view, saved.names, game.hint() if hinted and view.choices else None))
    bots = [seat.bot for seat in saved.seats]
    is_over = mover is None
    whole = list(scenes(game.replay())) if is_over else []
    return Screen(view, saved.names, story, fresh, mover, now.winner, is_over, bots, offers, whole)


def _offers(view: RivalsView, names: Sequence[str], hint: RivalsChoice | None) -> Iterator[Offer]:
    """Spaces that give something get the first letters."""
    best_first = sorted(view.choices, key=lambda own: (not own.wins, not _gains(view, own)))
    lit = dict.fromkeys(own.to for own in best_first if own.to)
    letters = {space: column_name(number).lower() for number, space in enumerate(lit)}
    for number, choice in enumerate(view.choices):
        is_hint = hint is not None and hint.upshot == choice.upshot
        if choice.to:
            gives, where = _gives(view, choice, choice.to), _where(view, choice, choice.to)
            yield Offer(number, choice, gives, where, letters[choice.to], is_hint)
        elif choice.card:
            yield Offer(
                number, choice, _play(view, names, choice.card, choice.against), is_hint=is_hint
            )
        else:
            dice = "dice" if view.pack.rules.dice > 1 else "die"
            yield Offer(number, choice, f"Roll the {dice}", is_hint=is_hint)


def _play(view: RivalsView, names: Sequence[str], card: Action, rival: int | None) -> str:
    """The rules allow a card to be wasted, so its button says when it would be."""
    if rival is None:
        return "Play it"
    takes_a_find = effect_on(card, view.me.character) in ("steal", "lose_card")
    is_wasted = takes_a_find and not view.players[rival].carried
    return f"Play on {names[rival]}{', who carries nothing' if is_wasted else ''}"


def _gives(view: RivalsView, choice: RivalsChoice, to: Space) -> str:
    if choice.kind == "travel":
        return f"Travel {journey_to(to)}"
    if choice.wins:
        return f"Win, with {worth(view.pack, view.me.total)}"
    parts = [
        *_gains(view, choice),
        choice.lost_turns and f"miss {counted(choice.lost_turns, 'turn')}",
    ]
    if any(parts):
        return capitalised(listed(filter(None, parts)))
    is_idle = to.kind in ("yellow", "red", "diamond", "village")
    return legend(english())["white" if is_idle else to.kind]


def _gains(view: RivalsView, choice: RivalsChoice) -> list[str]:
    parts = [
        choice.banks and f"bank {worth(view.pack, view.me.total - view.me.banked)}",
        choice.draws and "draw a card",
        choice.species and f"find {named_finds(view.pack, choice.species)}",
        choice.artifacts and f"draw {counted(choice.artifacts, 'artifact')}",
    ]
    return [part for part in parts if isinstance(part, str)]


def _where(view: RivalsView, choice: RivalsChoice, to: Space) -> str:
    steps, way = view.steps_home[to.id], (view.me.at, *choice.path)
    parts = [
        choice.kind == "walk" and to.name,
        to.species,
        f"{counted(steps, 'step')} from the village" if steps else "In the village",
        way[-1].kind == "skull" and "back from a skull",
        way[-1].kind == "patrol" and f"a patrol turns you back {_bearing(to, way[-2])}",
    ]
    return " · ".join(part for part in parts if part)


def _bearing(here: Space, there: Space) -> str:
    angle = atan2(there.at[1] - here.at[1], there.at[0] - here.at[0])
    return _BEARINGS[round(angle / (pi / 4)) % len(_BEARINGS)]
