"""The table in the browser: the board with its pawns and lit spaces, and the panel beside it."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from designer.printing.grammar import capitalised
from designer.rivals.art import wording
from designer.rivals.art.cards import PAWNS
from designer.rivals.art.story import effect_on, english, worth
from designer.rivals.model.board import Point
from designer.rivals.model.cards import Action, Card, Character
from designer.rivals.model.pack import Pack
from designer.web.controls import outbox
from designer.web.rivals.pictures import board_data, card_pictures
from designer.web.rivals.screens import Screen
from designer.web.session import TabSession

TABLE = "table"
COLUMNS = (5, 7)

_SECONDS_A_MOVE = 0.5
_ELBOW_ROOM = 9  # Millimetres between pawns on one space.


@dataclass(frozen=True)
class _Pawn:
    seat: int
    at: Point
    way: list[Point]  # Up to where it stands, if it is seen to move.
    delay: float


def board(session: TabSession, screen: Screen, stamp: str = "") -> None:
    _show(session, "board", stamp, board_content(screen))


def panel(session: TabSession, screen: Screen, stamp: str = "") -> None:
    _show(session, "panel", stamp, panel_content(screen))


def board_content(screen: Screen) -> dict[str, Any]:
    """`focus` is the points to keep in sight."""
    view, art = screen.view, _art(screen.view.pack)
    places = dict(zip(view.pack.board.spaces, art["places"], strict=True))
    offers = sorted((own for own in screen.offers if own.letter), key=lambda own: own.letter)
    lit = [list(alike) for _, alike in groupby(offers, lambda own: own.letter)]
    pawns = list(_pawns(screen, art["places"]))
    given = {"art": art, "places": places, "screen": screen}
    walked = [art["places"][number] for own in screen.story[-1:] for number in own.walked]
    focus = [places[space] for space in {own.choice.to for own in offers} if space]
    focus += [pawns[screen.mover].at] if screen.mover is not None else walked
    return {
        **{key: art[key] for key in ("svg", "width", "height")},
        "pawns": _rendered("pawns", **given, pawns=pawns, seconds=_SECONDS_A_MOVE),
        "html": _rendered("lit", **given, lit=lit),
        "focus": sorted(focus) or [pawns[0].at],
    }


def panel_content(screen: Screen) -> dict[str, Any]:
    pack, say = screen.view.pack, english()
    html = _rendered(
        "panel",
        screen=screen,
        view=screen.view,
        worth=partial(worth, pack),
        picture=partial(_picture, pack),
        talent=partial(wording.talent, say, rules=pack.rules),
        flaw=partial(wording.flaw, say, rules=pack.rules),
        does=_does,
    )
    return {"html": html}


def _does(card: Action, holder: Character) -> str:
    said = wording.what_it_does(english(), card, effect := effect_on(card, holder))
    return f"{said} Here that is done for you." if effect == "shield" else said


def _show(session: TabSession, part: str, stamp: str, content: dict[str, Any]) -> None:
    data = content | outbox.address(session.tab) | {"canvas": TABLE, "subject": stamp}
    outbox.component("view", TABLE)(key=session.key(f"{TABLE}-{part}"), data=data)


def _pawns(screen: Screen, places: list[Point]) -> Iterator[_Pawn]:
    spaces = screen.view.pack.board.spaces
    stands = [spaces.index(player.at) for player in screen.view.players]
    walks = [own for own in screen.story if own.walked][::-1][: screen.fresh][::-1]
    last = {own.seat: (order, own.walked) for order, own in enumerate(walks)}
    for seat, space in enumerate(stands):
        (x, y), (order, walked) = places[space], last.get(seat, (0, []))
        aside = _ELBOW_ROOM * (stands[:seat].count(space) - (stands.count(space) - 1) / 2)
        way = [places[number] for number in walked[:-1]] if walked[-1:] == [space] else []
        yield _Pawn(seat, (x + aside, y), way, order * _SECONDS_A_MOVE)


def _rendered(name: str, **given: object) -> str:
    return _templates().get_template(f"{name}.html").render(given)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    templates.globals["colours"] = PAWNS
    templates.filters["capitalised"] = capitalised
    return templates


# Streamlit's caches take longer to know a pack again than a click may.
_art = lru_cache(4)(board_data)


@lru_cache(256)
def _picture(pack: Pack, deck: str, card: Card) -> str:
    [picture] = card_pictures(pack, deck, getattr(pack, deck).index(card))
    return f"data:image/svg+xml;base64,{b64encode(picture.svg.encode()).decode()}"
