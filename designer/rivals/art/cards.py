"""The cards and the pawns."""

from zlib import crc32

from designer.documents.problems import quoted
from designer.printing.card_parts import INSET, flavour, illustrate, titled_card
from designer.printing.colours import blended
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.frames.choice import frame_of
from designer.printing.icons import Layer
from designer.printing.language import sentences
from designer.printing.options import POKER_CARD, WHITE
from designer.rivals.art.board import grounds, space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.art.icons import COATS, CREATURES, SIGNS
from designer.rivals.art.portraits import portrait
from designer.rivals.art.wording import dollars, hazard_name, rarity, what_it_does
from designer.rivals.model.cards import Action, Artifact, Card, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import REGIONS

_WIDTH = POKER_CARD[0]
_INNER = _WIDTH - 2 * INSET
_PEN = {"rim": 6, "weight": 1.6}
_OLD_PAPER = "#d9c08c"  # It shows through the tints of an engraving.
PAWNS = ("#d8402f", "#2f7fb8", "#f2c230", "#3f8a43", "#9a5fd0", "#f08a30")


def find_card(art: ArtContext, pack: Pack, card: Artifact) -> Drawing:
    words, say, inks = card.name.casefold().split() or [""], art.say, art.inks
    if isinstance(card, Species):
        region = REGIONS.index(card.symbol[0])
        ground = grounds(art)[region]
        piece, face = _card(art, card, art.icon(_creature(art, words), **_PEN), ground, 43)
        face.fit(space_face(art, "yellow", card.symbol), (INSET + 0.5, 69, 16, 16))
        home = f"{rarity(say, int(card.symbol[1]))} · {art.region_names(pack)[region]}"
        face.label(home, (INSET, 60.6, _INNER, 8), 8.5, "text", inks.ink)
    else:
        sign = next((word for word in ("nugget", "diamond") if word in words), "relic")
        piece, face = _card(art, card, art.icon(SIGNS[sign], **_PEN), _backing(art), 48)
        face.fit(space_face(art, "diamond"), (INSET + 0.5, 69, 16, 16))
    value = dollars(say, card.value)
    face.text(value, _WIDTH - INSET - 1, 77, 28, "title", inks.accent, "right", 36)
    return piece


def action_card(art: ArtContext, card: Action) -> Drawing:
    piece, face = _card(art, card, art.sign(card.effect, **_PEN), _backing(art), 36, corner=11)
    say, inks = art.say, art.inks
    face.path(circle(_WIDTH - INSET - 6, INSET + 6, 4.8), WHITE, inks.ink, 0.3)
    if card.hazard:
        thumb = art.icon(SIGNS["thumb"], rim=0, weight=5)
        face.fit(thumb, (_WIDTH - INSET - 9.5, INSET + 2.8, 7, 7))
        kind = say("Bad luck: {hazard}", hazard=hazard_name(say, card.hazard))
    else:
        face.text("A", _WIDTH - INSET - 6, INSET + 6, 17, "title", inks.accent, "centre")
        kind = say("Action")
    face.label(kind, (INSET, 55, _INNER, 6), 11, "bold", inks.accent)
    text = what_it_does(say, card, card.effect)
    if special := card.special:
        lead = say("For {character} instead:", character=art.card_name(special.character))
        text = sentences(text, lead, what_it_does(say, card, special.effect))
    face.label(text, (INSET + 1, 62, _INNER - 2, 22), 11, "text", inks.ink)
    return piece


def character_card(art: ArtContext, character: Character, number: int) -> Drawing:
    likeness = art.icon(portrait(art.frame, number, PAWNS[number % len(PAWNS)]), **_PEN)
    (piece, face), say, inks = _card(art, character, likeness, _backing(art), 36), art.say, art.inks
    strength, weakness = (hazard_name(say, own) for own in (character.strength, character.weakness))
    traits = (
        (say("Strength: {hazard}", hazard=strength), say("This bad luck does nothing to you.")),
        (say("Weakness: {hazard}", hazard=weakness), say("This bad luck hits you twice as hard.")),
    )
    for top, (trait, meaning) in zip((55, 70.5), traits, strict=True):
        face.label(trait, (INSET, top, _INNER, 6), 12, "bold", inks.accent)
        face.label(meaning, (INSET, top + 5.6, _INNER, 8.4), 9.5, "text", inks.ink)
    return piece


def pawn_face(art: ArtContext, number: int) -> Drawing:
    face, inks = art.drawing(13, 24), art.inks
    face.path(rectangle(0, 0, face.width, face.height), PAWNS[number] if inks.coloured else WHITE)
    face.fit(art.icon(portrait(art.frame, number, PAWNS[number])), (1, 2, face.width - 2, 12))
    face.path(circle(face.width / 2, 19, 3.4), WHITE, inks.ink)
    face.text(str(number + 1), face.width / 2, 19, 12, "bold", inks.ink, "centre")
    return face


def pawn(art: ArtContext, number: int) -> Drawing:
    """A strip that folds into a tent: two faces, and two flaps that overlap as its foot."""
    face, foot, inks = pawn_face(art, number), 12, art.inks
    width, tall = face.width, face.height
    half, strip = art.drawing(width, tall + foot), art.blank((width, 2 * (tall + foot)), WHITE)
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


def _card(
    art: ArtContext, card: Card, usual: Drawing, ground: str, height: float, corner: float = 0
) -> tuple[Drawing, Drawing]:
    """With its own picture or the skin's, or else the `usual` one."""
    title, look = art.card_name(card.name), art.look_of(card)
    piece, face = titled_card(art, title, corner=corner)
    x, y, width, height = box = flavour(art, face, (INSET, 17, _INNER, height), look.text)
    frame_of(art).window(face, box, ground)
    if not (look.picture and illustrate(art, face, box, look.picture, quoted(title))):
        face.fit(usual, (x, y + 3, width, height - 6))
    return piece, face


def _backing(art: ArtContext) -> str:
    """The ground of a picture that belongs to no region."""
    if art.printer.style != "colour" or art.frame == "plain":
        return WHITE
    return blended(art.inks.band, art.inks.paper, 0.15)


def _creature(art: ArtContext, words: list[str]) -> list[Layer]:
    """A name always gives the same picture, in the colour that it says if it says one."""
    luck, shapes, colours = (
        crc32(" ".join(words).encode()),
        list(CREATURES.values()),
        list(COATS.values()),
    )
    coat = next((COATS[word] for word in words if word in COATS), colours[luck % len(colours)])
    trims = [colour for colour in colours if colour != coat]
    own = {"coat": coat, "trim": trims[luck // 16 % len(trims)]}
    if art.frame == "chart":
        own = {part: blended(colour, _OLD_PAPER, 0.35) for part, colour in own.items()}
    layers = CREATURES.get(words[-1], shapes[luck // 256 % len(shapes)])
    return [(path, own.get(fill or "", fill)) for path, fill in layers]
