"""The cards and the pawns."""

from zlib import crc32

from designer.printing.art_context import ArtContext, Layer
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.options import POKER_CARD, WHITE
from designer.rivals.art.board import GROUNDS, space_face
from designer.rivals.art.icons import COATS, CREATURES, SIGNS
from designer.rivals.art.wording import dollars, what_it_does
from designer.rivals.model.cards import Action, Artifact, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import RARITIES, REGIONS

_WIDTH, _INSET = POKER_CARD[0], 3.5
_INNER = _WIDTH - 2 * _INSET
RARITY_WORDS = dict(
    zip(range(1, RARITIES + 1), ("Common", "Scarce", "Rare", "Very rare"), strict=True)
)
PAWNS = ("#d8402f", "#2f7fb8", "#f2c230", "#3f8a43", "#9a5fd0", "#f08a30")


def find_card(art: ArtContext, pack: Pack, card: Artifact) -> Drawing:
    words, inks = card.name.casefold().split() or [""], art.inks
    if isinstance(card, Species):
        region = REGIONS.index(card.symbol[0])
        piece, face = _card(
            art, card.name, _creature(words), GROUNDS[art.printer.style][2 + region], 45
        )
        face.fit(space_face(art, "yellow", card.symbol), (_INSET + 0.5, 68, 16, 16))
        face.label(
            f"{RARITY_WORDS[int(card.symbol[1])]} · {pack.regions[region]}",
            (_INSET, 63, _INNER, 4.5),
            8.5,
            "text",
            inks.ink,
        )
    else:
        sign = next((word for word in ("nugget", "diamond") if word in words), "relic")
        piece, face = _card(art, card.name, SIGNS[sign], WHITE, 45)
        face.fit(space_face(art, "diamond"), (_INSET + 0.5, 68, 16, 16))
    face.text(dollars(card.value), _WIDTH - _INSET - 1, 76, 28, "title", inks.accent, "right", 36)
    return piece


def action_card(art: ArtContext, card: Action) -> Drawing:
    (piece, face), inks = _card(art, card.name, SIGNS[card.effect], WHITE, 36, corner=11), art.inks
    face.path(circle(_WIDTH - _INSET - 6, _INSET + 6, 4.8), WHITE, inks.ink, 0.3)
    if card.hazard:
        face.fit(
            art.icon(SIGNS["thumb"], rim=0, weight=5),
            (_WIDTH - _INSET - 9.5, _INSET + 2.8, 7, 7),
        )
    else:
        face.text("A", _WIDTH - _INSET - 6, _INSET + 6, 17, "title", inks.accent, "centre")
    face.label(
        f"Bad luck: {card.hazard}" if card.hazard else "Action",
        (_INSET, 55, _INNER, 6),
        11,
        "bold",
        inks.accent,
    )
    text = what_it_does(card, card.effect)
    if card.special:
        text += f" For {card.special.character} instead: {what_it_does(card, card.special.effect)}"
    face.label(text, (_INSET + 1, 62, _INNER - 2, 22), 11, "text", inks.ink)
    return piece


def character_card(art: ArtContext, character: Character, number: int) -> Drawing:
    (coat, _), *rest = SIGNS["character"]
    (piece, face), inks = (
        _card(art, character.name, [(coat, PAWNS[number % len(PAWNS)]), *rest], WHITE, 36),
        art.inks,
    )
    traits = (
        ("Strength", character.strength, "does nothing to you"),
        ("Weakness", character.weakness, "hits you twice as hard"),
    )
    for top, (trait, hazard, meaning) in zip((56, 70), traits, strict=True):
        face.label(f"{trait}: {hazard}", (_INSET, top, _INNER, 6), 12, "bold", inks.accent)
        face.label(f"This bad luck {meaning}.", (_INSET, top + 6, _INNER, 5), 9.5, "text", inks.ink)
    return piece


def pawn(art: ArtContext, number: int) -> Drawing:
    """A strip that folds into a tent: two faces, and two flaps that overlap as its foot."""
    width, tall, foot, inks = 13, 24, 12, art.inks
    half, strip = (
        art.drawing(width, tall + foot),
        art.blank((width, 2 * (tall + foot)), WHITE),
    )
    half.path(rectangle(0, 0, width, tall), PAWNS[number] if inks.coloured else WHITE)
    half.fit(art.icon(SIGNS["character"]), (1, 2, width - 2, 12))
    half.path(circle(width / 2, 19, 3.4), WHITE, inks.ink)
    half.text(str(number + 1), width / 2, 19, 12, "bold", inks.ink, "centre")
    half.text("glue", width / 2, tall + foot / 2, 7, "text", inks.soft_ink, "centre")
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
    art: ArtContext, name: str, picture: list[Layer], ground: str, height: float, corner: float = 0
) -> tuple[Drawing, Drawing]:
    (piece, face), inks = art.card_face(), art.inks
    face.path(rectangle(_INSET, _INSET, _INNER, 12, 1.5), inks.band, inks.ink, 0.3)
    face.label(
        name, (_INSET + 2, _INSET + 0.8, _INNER - 4 - corner, 10.4), 13, "title", inks.on_band
    )
    face.path(rectangle(_INSET, 17, _INNER, height, 1.5), ground, inks.ink, 0.3)
    face.fit(art.icon(picture, rim=6, weight=1.6), (_INSET, 20, _INNER, height - 6))
    return piece, face


def _creature(words: list[str]) -> list[Layer]:
    """A name always gives the same picture, in the colour that it says if it says one."""
    luck, shapes, colours = (
        crc32(" ".join(words).encode()),
        list(CREATURES.values()),
        list(COATS.values()),
    )
    coat = next((COATS[word] for word in words if word in COATS), colours[luck % len(colours)])
    trims = [colour for colour in colours if colour != coat]
    own = {"coat": coat, "trim": trims[luck // 16 % len(trims)]}
    layers = CREATURES.get(words[-1], shapes[luck // 256 % len(shapes)])
    return [(path, own.get(fill or "", fill)) for path, fill in layers]
