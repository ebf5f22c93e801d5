"""The cards and the pawns.

A face is drawn 63.5 by 98 units, which is a mini card's shape, and grows one way to fill any other.
Type of 10 units prints at 6.9 pt on a mini card.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from designer.documents.problems import quoted
from designer.printing.card_parts import INSET, flavour, illustrate, titled_card
from designer.printing.colours import blended
from designer.printing.drawing import LEADING, Box, Drawing, circle, line, rectangle
from designer.printing.figures import inset
from designer.printing.fonts import Face
from designer.printing.frames.choice import frame_of
from designer.printing.icons import SIDE
from designer.printing.language import sentences
from designer.printing.options import WHITE
from designer.rivals.art import illustrations, rebus, wording
from designer.rivals.art.board import space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.ground import LANDS, landscape_of
from designer.rivals.art.portraits import portrait
from designer.rivals.model.cards import Action, Artifact, Card, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import DROP_OF, REGIONS

PAWNS = ("#d8402f", "#2f7fb8", "#f2c230", "#3f8a43", "#9a5fd0", "#f08a30")
_FACE = (63.5, 98.0)
_BELOW_TITLE, _CORNER = 17.0, 11.0
_TITLE, _TEXT, _SMALL_TEXT = 15.5, 12.5, 10.4
_TRAIT_ICON, _LEAST_PICTURE = 7.6, 8.0
_LEAST_FOR_PAWNS = (41.0, 63.0)
_BUST = 96.0  # How much of a portrait shows in its window.
_ACTION, _BAD_LUCK, _ARTIFACT = "#cfe6f2", "#f2c4b8", "#f3dfa8"
_SAFE, _TRAY = "#d5ecc4", "#c3aede"

_Scenery = Callable[[float, float], Drawing]


class _Layout:
    """A card that is filled from its foot upwards. Its picture takes what is left."""

    def __init__(self, art: ArtContext, card: Card, corner: float = 0) -> None:
        self.art, self.title, self.look = art, art.card_name(card.name), art.look_of(card)
        width, height = art.printer.card
        scale = min(width / _FACE[0], height / _FACE[1])
        self.piece, self.face = titled_card(
            art, self.title, None, corner, (width / scale, height / scale), _TITLE
        )
        self.width, self.foot = self.face.width - 2 * INSET, self.face.height - INSET

    def band(self, height: float) -> Box:
        self.foot -= height
        return INSET, self.foot, self.width, height

    def height_of(self, text: str, size: float, indent: float = 0) -> float:
        size = max(size, self.face.least_type)
        return len(self.art.fonts.wrap(text, "text", size, self.width - indent)) * size * LEADING

    def mark(self, sign: Drawing | str) -> None:
        """In the title's corner."""
        x, y, inks = self.face.width - INSET - 6, INSET + 6, self.art.inks
        self.face.path(circle(x, y, 4.8), WHITE, inks.ink, 0.3)
        if isinstance(sign, str):
            self.face.text(sign, x, y, 17, "title", inks.accent, "centre")
        else:
            self.face.fit(sign, (x - 3.5, y - 3.2, 7, 7))

    def picture(self, usual: Drawing, ground: str | _Scenery, margin: float = 2) -> Box:
        """The card's own or the skin's, or else the `usual` one. Gives its window."""
        art, face, frame, own = self.art, self.face, frame_of(self.art), self.look.picture
        room = self.band(max(self.foot - _BELOW_TITLE, _LEAST_PICTURE))
        x, y, width, height = box = flavour(art, face, room, self.look.text)
        if isinstance(ground, str):
            frame.window(face, box, _backing(art, ground))
        else:
            face.place(ground(width, height), x, y, clip=(0, 0, width, height))
            face.path(frame.outline(box, 0), None, art.inks.ink, 0.3)
        if not (own and illustrate(art, face, box, own, quoted(self.title))):
            face.fit(usual, inset(box, margin))
        return box


def find_card(art: ArtContext, pack: Pack, card: Artifact) -> Drawing:
    layout, say, inks = _Layout(art, card), art.say, art.inks
    x, y, width, height = layout.band(19)
    if isinstance(card, Species):
        region, sign = REGIONS.index(card.symbol[0]), space_face(art, "yellow", card.symbol)
        home = f"{wording.rarity(say, int(card.symbol[1]))} · {art.region_names(pack)[region]}"
        room = layout.band(min(layout.height_of(home, _SMALL_TEXT), 10) + 1.6)
        layout.face.label(home, room, _SMALL_TEXT, "text", inks.ink)
        land = landscape_of(art, LANDS[region])
        scenery = partial(illustrations.habitat, art, card, land)
        layout.picture(illustrations.standing(art, card), scenery, margin=5.5)
    else:
        sign = space_face(art, "diamond")
        layout.band(1.6)
        layout.picture(illustrations.artifact(art, card), _ARTIFACT)
    layout.face.fit(sign, (x + 0.5, y + 0.5, height - 1, height - 1))
    room = (x + height + 1, y, width - height - 1.5, height)
    if pack.rules.no_reading:
        tray = rectangle(*inset(room, 1), 3)  # So that the symbol is not counted as a coin.
        layout.face.path(tray, frame_of(art).area(_TRAY), inks.ink, 0.3)
        _fit_within(layout.face, rebus.coins(art, card.value), inset(room, 1.8), 0.12)
    else:
        value = wording.dollars(say, card.value)
        layout.face.text(
            value, x + width - 1, y + height / 2, 34, "title", inks.accent, "right", room[2]
        )
    return layout.piece


def action_card(art: ArtContext, card: Action, rules: Rules) -> Drawing:
    layout, say, inks = _Layout(art, card, _CORNER), art.say, art.inks
    face, text = layout.face, wording.what_it_does(say, card, card.effect)
    if special := card.special:
        lead = say("For {character} instead:", character=art.card_name(special.character))
        text = sentences(text, lead, wording.what_it_does(say, card, special.effect))
    size = _SMALL_TEXT if rules.no_reading or special else _TEXT
    needed = layout.height_of(text, size, 2) + 2
    x, y, width, height = layout.band(min(max(needed, 11 if rules.no_reading else 23), 44))
    face.label(text, (x + 1, y, width - 2, height), size, "text", inks.ink)
    if rules.no_reading:
        _fit_within(face, rebus.effect(art, card), layout.band(19), 0.17)
    elif card.hazard:
        kind = say("Bad luck: {hazard}", hazard=wording.hazard_name(say, card.hazard))
        face.label(
            kind, layout.band(layout.height_of(kind, _TEXT, 5) + 0.5), _TEXT, "bold", inks.accent
        )
    else:
        kind = say("Ticket") if card.effect in DROP_OF else say("Action")
        face.label(kind, layout.band(6), _TEXT, "bold", inks.accent)
    layout.band(1.6)
    layout.mark(art.prop("thumb", weight=5) if card.hazard else "A")
    window = layout.picture(illustrations.action(art, card), _BAD_LUCK if card.hazard else _ACTION)
    if not rules.no_reading:
        _badge(art, face, art.prop(card.effect, weight=4), window, on_the_right=True)
    if card.hazard:
        _badge(art, face, illustrations.hazard(art, card.hazard), window, on_the_right=False)
    return layout.piece


def _badge(art: ArtContext, face: Drawing, sign: Drawing, window: Box, on_the_right: bool) -> None:
    """In a corner of a picture: the hazard at the top left, the effect at the bottom right."""
    (left, top, width, height), radius = window, 6.6
    x, y = (
        (left + width - radius, top + height - radius + 1)
        if on_the_right
        else (left + radius, top + radius)
    )
    face.path(circle(x, y, radius), WHITE, art.inks.ink, 0.35)
    face.fit(sign, inset((x - radius, y - radius, 2 * radius, 2 * radius), 1.6))


class _Trait(NamedTuple):
    sign: Drawing
    text: str
    lead: str = ""


def character_card(art: ArtContext, character: Character, number: int, rules: Rules) -> Drawing:
    layout, number = _Layout(art, character, _CORNER), number % len(PAWNS)
    traits = list(_gifts(art, character, rules))
    if rules.no_reading:
        height = 10 if traits else 15.5
        for strip, tint in (
            (rebus.weakness(art, character.weakness), _BAD_LUCK),
            (rebus.strength(art, character.strength), _SAFE),
        ):
            box = layout.band(height)
            layout.face.path(rectangle(*box, 2), frame_of(art).area(tint), art.inks.ink, 0.25)
            layout.face.fit(strip, inset(box, 1.2))
            layout.band(1.2)
        if character.purse:
            purse = rebus.row(art, "👛", "plus", rebus.coins(art, character.purse))
            layout.face.fit(purse, layout.band(9))
    else:
        traits += _hazard_traits(art, character)
    for trait in reversed(traits):
        _write_trait(layout, trait)
    layout.band(0.8)
    layout.mark(str(number + 1))
    bust = art.drawing(SIDE, _BUST)
    likeness = art.icon(portrait(art.frame, number, PAWNS[number]), 5, 1.7)
    bust.place(likeness, 0, 2, clip=(-10, -10, SIDE + 20, _BUST + 8))
    layout.picture(bust, blended(PAWNS[number], WHITE, 0.65), margin=0.2)
    return layout.piece


def _write_trait(layout: _Layout, trait: _Trait) -> None:
    indent = _TRAIT_ICON + 1
    faces: dict[str, Face] = {trait.lead: "bold", trait.text: "text"}
    heights = {own: layout.height_of(own, _SMALL_TEXT, indent + 1.5) for own in faces if own}
    x, y, width, room = layout.band(max(sum(heights.values()), _TRAIT_ICON) + 0.5)
    layout.face.fit(trait.sign, (x, y, _TRAIT_ICON, room))
    y += (room - sum(heights.values())) / 2
    for text, height in heights.items():
        box = (x + indent, y, width - indent, height + 0.01)
        layout.face.label(text, box, _SMALL_TEXT, faces[text], layout.art.inks.ink, "left")
        y += height


def _gifts(art: ArtContext, character: Character, rules: Rules) -> Iterator[_Trait]:
    say = art.say
    if character.talent:
        yield _Trait(art.prop("talent"), wording.talent(say, character.talent, rules))
    if character.flaw:
        yield _Trait(art.prop("flaw"), wording.flaw(say, character.flaw, rules))
    if character.purse and not rules.no_reading:
        yield _Trait(art.prop("💰"), wording.purse(say, rules, character))


def _hazard_traits(art: ArtContext, character: Character) -> Iterator[_Trait]:
    say, strength, weakness = art.say, character.strength, character.weakness
    lead = say("Strength: {hazard}", hazard=wording.hazard_name(say, strength))
    yield _Trait(illustrations.hazard(art, strength), say("It does nothing to you."), lead)
    lead = say("Weakness: {hazard}", hazard=wording.hazard_name(say, weakness))
    yield _Trait(illustrations.hazard(art, weakness), say("It hits you twice as hard."), lead)


def own_pictures(art: ArtContext, pack: Pack) -> list[Drawing | None]:
    """For each pawn, the picture that a user has given to its character."""
    found: list[Drawing | None] = [None] * len(PAWNS)
    for number, character in enumerate(pack.characters[: len(PAWNS)]):
        if picture := art.look_of(character).picture:
            found[number] = art.picture(picture, quoted(art.card_name(character.name)), True, 9)
    return found


def pawn_face(art: ArtContext, number: int, picture: Drawing | None = None) -> Drawing:
    face, inks = art.drawing(13, 24), art.inks
    face.path(rectangle(0, 0, face.width, face.height), PAWNS[number] if inks.coloured else WHITE)
    likeness = picture or art.icon(portrait(art.frame, number, PAWNS[number]), 9, 2.2)
    face.fit(likeness, (0.4, 2, face.width - 0.8, 13))
    face.path(circle(face.width / 2, 19, 3.4), WHITE, inks.ink)
    face.text(str(number + 1), face.width / 2, 19, 12, "bold", inks.ink, "centre")
    return face


def pawn_cards(art: ArtContext, pack: Pack) -> Iterator[Drawing]:
    """Pawns side by side on pieces of a card's size, so that they fill the cards' last page."""
    width, height = map(max, art.printer.card, _LEAST_FOR_PAWNS)
    strips = [_pawn(art, pack, number) for number in range(pack.full_table)]
    scale = min(1, height / strips[0].height)
    across, down = strips[0].width * scale, strips[0].height * scale
    each = int(width // (across + 1))
    for first in range(0, len(strips), each):
        card = art.blank((width, height), WHITE)
        for index, strip in enumerate(strips[first : first + each]):
            x, y = (index + 0.5) * width / each - across / 2, (height - down) / 2
            card.place(strip, x, y, scale)
            card.path(rectangle(x, y, across, down), stroke=art.inks.ink, width=0.15)
        yield card


def _pawn(art: ArtContext, pack: Pack, number: int) -> Drawing:
    """A strip that folds into a tent: two faces, and two flaps that overlap as its foot."""
    face, foot, inks = pawn_face(art, number, own_pictures(art, pack)[number]), 12, art.inks
    width, tall = face.width, face.height
    half, strip = art.drawing(width, tall + foot), art.drawing(width, 2 * (tall + foot))
    half.place(face, 0, 0)
    half.label(art.say("glue"), (0.3, tall + 1, width - 0.6, foot - 2), 7, "text", inks.soft_ink)
    half.path(
        line((0, 0), (width, 0)) + line((0, tall), (width, tall)),
        stroke=inks.ink,
        width=0.2,
        dash=1,
    )
    strip.place(half, 0, 0, turns=2)
    strip.place(half, 0, half.height)
    return strip


def _fit_within(face: Drawing, drawing: Drawing, box: Box, largest: float) -> None:
    """In the middle of the box, at no more than the `largest` scale."""
    x, y, width, height = box
    across, down = min(width, drawing.width * largest), min(height, drawing.height * largest)
    face.fit(drawing, (x + (width - across) / 2, y + (height - down) / 2, across, down))


def _backing(art: ArtContext, tint: str) -> str:
    """The ground of a picture that belongs to no region."""
    if art.printer.style != "colour":
        return WHITE
    return blended(art.inks.band, tint, {"plain": 1, "chart": 0.6, "console": 0.25}[art.frame])
