"""Reading a user's picture."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from designer.documents import limits
from designer.documents.problems import ContentError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")

_LONGEST = 1400  # Pixels. Nothing here needs more, and a phone's photo is slow to work on.


def picture_in(data: bytes) -> Image.Image:
    """Upright, in RGBA, and no larger than is useful."""
    too_large = f"This picture is past the limit of {limits.PIXELS // 10**6} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow has a limit of its own.
            picture = Image.open(BytesIO(data), formats=FORMATS)
        if picture.width * picture.height > limits.PIXELS:
            raise Image.DecompressionBombError
        picture.thumbnail((_LONGEST, _LONGEST))
        return ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise ContentError(f"{too_large} Save it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        said = "This picture is damaged, or of a kind that cannot be read."
        raise ContentError(f"{said} Save it again, as PNG or JPEG.") from None


def on_paper(picture: Image.Image) -> Image.Image:
    """In RGB, with white where it was clear."""
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
