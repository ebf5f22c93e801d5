"""What the cards of every game have in common: a title, and perhaps a user's picture and words."""

from designer.printing.art_context import ArtContext
from designer.printing.bitmaps import is_photo
from designer.printing.drawing import Box, Drawing, rectangle
from designer.printing.figures import inset
from designer.printing.frames.choice import frame_of
from designer.printing.options import MOST_BLEED, POKER_CARD

INSET = 3.5  # Art stays this far inside the cut.
_TITLE_HEIGHT = 12.0
_EDGE = 2.4  # The width of a tinted edge, which bleeds past the cut.
_CROP = 1.15  # A photo is enlarged this much at most to fill its place, so heads stay on.
_FLAVOUR_SIZE, _FLAVOUR_LINE = 8.0, 3.5


def titled_card(
    art: ArtContext,
    title: str,
    size: tuple[float, float] | None = None,
    corner: float = 0,
    drawn_at: tuple[float, float] = POKER_CARD,
    title_size: float = 13,
) -> tuple[Drawing, Drawing]:
    """The card, and its face to draw on. `corner` is kept free beside the title."""
    card, face = art.card_face(size, drawn_at)
    frame, width = frame_of(art), face.width - 2 * INSET
    if frame.is_solid:
        scale = min(card.width / face.width, card.height / face.height)
        across, down = card.width / scale, card.height / scale
        cut = ((face.width - across) / 2, (face.height - down) / 2, across, down)
        bleed = inset(cut, -MOST_BLEED / scale)
        frame.card_edge(face, bleed, inset(cut, _EDGE), INSET + _TITLE_HEIGHT + 0.6)
    frame.banner(face, (INSET, INSET, width, _TITLE_HEIGHT))
    box = (INSET + 2, INSET + 0.8, width - 4 - corner, _TITLE_HEIGHT - 1.6)
    face.label(title, box, title_size, "title", art.inks.on_band)
    return card, face


def illustrate(art: ArtContext, face: Drawing, box: Box, picture: str, owner: str) -> bool:
    """False if there is no such picture."""
    if not (drawing := art.picture(picture, owner, rim=6, weight=1.6)):
        return False
    x, y, width, height = box
    if is_photo(picture):
        shape = drawing.width / drawing.height
        across, down = min(width, height * shape * _CROP), min(height, width / shape * _CROP)
        window = (x + (width - across) / 2, y + (height - down) / 2, across, down)
        face.fill(drawing, window)
        face.path(rectangle(*window), stroke=art.inks.ink, width=0.3)
    else:
        face.fit(drawing, (x + 2, y + 2, width - 4, height - 4))
    return True


def flavour(art: ArtContext, face: Drawing, box: Box, text: str | None) -> Box:
    """Writes the text at the foot of the box, and gives what is left above it."""
    if not text:
        return box
    x, y, width, height = box
    size = max(_FLAVOUR_SIZE, face.least_type)
    lines = len(art.fonts.wrap(text, "italic", size, width))
    taken = min(height * 0.55, lines * _FLAVOUR_LINE * size / _FLAVOUR_SIZE + 0.1)
    face.label(text, (x, y + height - taken, width, taken), size, "italic", art.inks.ink)
    return x, y, width, height - taken - 0.8
