"""Rules as rows of pictures, for those who cannot read yet."""

from functools import partial
from math import ceil

from designer.printing.drawing import Drawing, circle, line
from designer.printing.icons import SIDE
from designer.rivals.art import illustrations
from designer.rivals.art.board import space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.model.cards import Action
from designer.rivals.model.vocabulary import DROP_OF

MOST_COINS = 10  # On one card.
HAPPY = "😊"
_MOST_REPEATED = 3
_RED = "#e2362f"
_SLIGHT = {"arrow": 0.6, "plus": 0.6}


def row(art: ArtContext, *parts: str | Drawing) -> Drawing:
    """Of props, given by their names, and of other drawings."""
    strip = art.drawing(0, SIDE)
    for part in parts:
        drawing = art.prop(part) if isinstance(part, str) else part
        share = _SLIGHT.get(part, 1) if isinstance(part, str) else drawing.width / drawing.height
        strip.fit(drawing, (strip.width + 2, 0, SIDE * share, SIDE))
        strip.width += SIDE * share + 4
    return strip


def crossed_out(art: ArtContext, prop: str) -> Drawing:
    both = art.drawing(SIDE, SIDE)
    both.fit(art.prop(prop), (15, 15, 70, 70))
    bar = circle(50, 50, 46) + line((82, 18), (18, 82))
    both.path(bar, None, _RED if art.inks.coloured else art.inks.ink, 7)
    return both


def _once_more(art: ArtContext) -> Drawing:
    both = art.drawing(SIDE, SIDE)
    both.place(art.prop("again", weight=2), 0, 0)
    both.fit(art.prop("die", weight=4), (22, 23, 56, 56))
    return both


def coins(art: ArtContext, count: int, most: int = MOST_COINS, in_a_row: int = 4) -> Drawing:
    """To be counted, if they are few enough."""
    if not 0 < count <= most:
        return row(art, _numeral(art, art.say.number(count)), "coin")
    across = ceil(count / ceil(count / in_a_row))
    heap = art.drawing(SIDE * across, SIDE * ceil(count / across))
    for index in range(count):
        heap.place(art.prop("coin", weight=4), SIDE * (index % across), SIDE * (index // across))
    return heap


def repeated(art: ArtContext, part: str | Drawing, times: int) -> list[str | Drawing]:
    return [_numeral(art, f"{times}×"), part] if times > _MOST_REPEATED else [part] * times


def effect(art: ArtContext, card: Action) -> Drawing:
    """Whoever it befalls comes first, if that is a rival."""
    counted = partial(repeated, art, times=card.amount)
    whom = [] if card.hazard else ["rival"]
    match card.effect:
        case "train" | "airplane" | "boat":
            start, end = (space_face(art, own) for own in (card.effect, DROP_OF[card.effect]))
            return row(art, start, "arrow", end)
        case "steal":
            return row(art, "rival", *counted("find"), "arrow", "rucksack")
        case "lose_card":
            return row(art, *whom or ["rucksack"], *counted("find"), "arrow", "pile")
        case "lose_turn":
            return row(art, *whom, *counted(crossed_out(art, "die")))
        case "go_to_prison":
            return row(art, *whom or ["pawn"], "arrow", space_face(art, "prison"))
        case "go_to_village":
            return row(art, "pawn", "arrow", space_face(art, "village"))
        case "roll_again":
            return row(art, *counted(_once_more(art)))
        case "shield":
            return row(art, "shield", crossed_out(art, "thumb"), crossed_out(art, "steal"))
        case "nothing":
            return row(art, HAPPY)


def strength(art: ArtContext, hazard: str) -> Drawing:
    return row(art, illustrations.hazard(art, hazard), "arrow", crossed_out(art, "thumb"), HAPPY)


def weakness(art: ArtContext, hazard: str) -> Drawing:
    return row(art, illustrations.hazard(art, hazard), "arrow", "thumb", "thumb")


def _numeral(art: ArtContext, text: str) -> Drawing:
    numeral = art.drawing(48 * len(text), SIDE)
    numeral.text(text, numeral.width / 2, SIDE / 2, 240, "bold", art.inks.ink, "centre")
    return numeral
