"""The first page, like the lid of a box: a title, a picture, and which pages a first game needs."""

from collections.abc import Sequence

from designer.printing.art_context import ArtContext
from designer.printing.bitmaps import is_photo
from designer.printing.drawing import LEADING, Box, Drawing, rectangle
from designer.printing.figures import inset
from designer.printing.frames.backs import framed_field
from designer.printing.frames.choice import frame_of
from designer.printing.layout import page_size
from designer.printing.still_life import lay, mounted, without_small_type

_A4_WIDTH = 198.0  # Of the room on the page. On wider paper the lid is enlarged.
_EDGE, _BORDER, _MARGIN = 3.0, 3.0, 13.0
_TITLE_TOP, _TITLE_HEIGHT, _TITLE_SIZE = 22.0, 44.0, 50
_WORDS_SIZE, _TALLEST_WORDS = 16, 40.0


def cover_page(
    art: ArtContext, name: str, facts: Sequence[str], first_game: str, scene: Drawing
) -> Drawing:
    """`scene` shows the pack, unless the skin has a picture of the user's."""
    page = art.drawing(*page_size(art.printer))
    scale = page.width / _A4_WIDTH
    lid = art.drawing(_A4_WIDTH, page.height / scale)
    _ground(art, lid)
    _title(art, lid, name, " · ".join(facts))
    foot = lid.height - _MARGIN + 2
    if art.skin.text:  # A gift. The leaflet gives the advice too.
        foot = _dedication(art, lid, art.skin.text, foot)
    elif first_game:
        foot = _advice(art, lid, first_game, foot)
    top = _TITLE_TOP + _TITLE_HEIGHT + 3
    _hero(art, lid, scene, (_MARGIN - 4, top, lid.width - 2 * _MARGIN + 8, foot - top))
    page.place(lid, 0, 0, scale)
    return page


def _ground(art: ArtContext, lid: Drawing) -> None:
    frame, whole = frame_of(art), (0, 0, lid.width, lid.height)
    field = art.drawing(lid.width, lid.height)
    lid.path(rectangle(*whole), art.inks.band)
    frame.lid_scenery(field)
    framed_field(frame, lid, field, inset(whole, _EDGE), _BORDER)


def _title(art: ArtContext, lid: Drawing, name: str, facts: str) -> None:
    frame, colour = frame_of(art), art.inks.on_band
    frame.banner(lid, (_MARGIN, _TITLE_TOP, lid.width - 2 * _MARGIN, _TITLE_HEIGHT))
    frame.emblem(lid, lid.width / 2, _TITLE_TOP - 3, 10)
    left, width = _MARGIN + 9, lid.width - 2 * _MARGIN - 18
    on_one_line = _TITLE_SIZE * width / max(width, art.fonts.width(name, "title", _TITLE_SIZE))
    size = max(0.99 * on_one_line, 28)
    lid.label(name, (left, _TITLE_TOP + 7, width, 25), size, "title", colour)
    lid.label(facts, (left, _TITLE_TOP + 31.5, width, 8.5), 13, "bold", colour)


def _advice(art: ArtContext, lid: Drawing, text: str, foot: float) -> float:
    """Gives the foot of the room that is left."""
    width = min(art.fonts.width(text, "bold", 11) + 12, lid.width - 4 * _MARGIN)
    box = ((lid.width - width) / 2, foot - 9, width, 9)
    frame_of(art).panel(lid, box)
    lid.label(text, (box[0] + 3, box[1] + 0.5, width - 6, 8), 11, "bold", art.inks.ink)
    return foot - 12


def _dedication(art: ArtContext, lid: Drawing, text: str, foot: float) -> float:
    """Gives the foot of the room that is left."""
    width = min(art.fonts.width(text, "italic", _WORDS_SIZE) + 1, lid.width - 4 * _MARGIN)
    lines = len(art.fonts.wrap(text, "italic", _WORDS_SIZE, width))
    height = min(lines * _WORDS_SIZE * LEADING + 0.1, _TALLEST_WORDS)
    x, y = (lid.width - width) / 2, foot - height - 4
    frame_of(art).panel(lid, (x - 8, y - 4, width + 16, height + 8))
    lid.label(text, (x, y, width, height), _WORDS_SIZE, "italic", art.inks.ink)
    return y - 7


def _hero(art: ArtContext, lid: Drawing, scene: Drawing, box: Box) -> None:
    own = art.skin.cover
    if not (own and (picture := art.picture(own, "the cover", rim=3, weight=1.2))):
        scale = min(box[2] / scene.width, box[3] / scene.height)
        lid.fit(without_small_type(scene, scale), box)
    elif is_photo(own):
        x, y, width, height = inset(box, 10)
        scale = min(width / picture.width, height / picture.height)
        photo = mounted(art, picture, scale, rim=4, corner=0.6)
        lay(lid, photo, x + width / 2, y + height / 2, tilt=-2.5)
    else:
        lid.fit(picture, inset(box, 8))
