"""A user's picture as a drawing."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from designer.documents.embedding import compact, is_embedded, unpacked
from designer.printing.drawing import Bitmap, Drawing
from designer.printing.fonts import Fonts

_SMOOTHING = 4


def bitmap_drawing(
    fonts: Fonts, url: str, owner: str, side: float, in_colour: bool, as_icon: bool
) -> Drawing:
    """Its longer side is `side`. As an icon, a photo is cut round, to let the ground show."""
    kind, data, (width, height) = _prepared(url, in_colour, as_icon)
    scale = side / max(width, height)
    return Drawing(fonts, width * scale, height * scale, [Bitmap(kind, data, width, owner)])


def is_photo(picture: str) -> bool:
    """Whether it has no transparent part, so that it may be cropped to fill its place."""
    return is_embedded(picture) and unpacked(picture).getchannel("A").getextrema()[0] == 255


@lru_cache(256)
def _prepared(url: str, in_colour: bool, as_icon: bool) -> tuple[str, bytes, tuple[int, int]]:
    picture = unpacked(url)
    if as_icon and is_photo(url):
        side = min(picture.size)
        picture, disc = (
            ImageOps.fit(picture, (side, side)),
            Image.new("L", (side * _SMOOTHING,) * 2),
        )
        ImageDraw.Draw(disc).ellipse((0, 0, *disc.size), 255)
        picture.putalpha(disc.reduce(_SMOOTHING))
    if not in_colour:
        picture = picture.convert("LA").convert("RGBA")
    return *compact(picture), picture.size
