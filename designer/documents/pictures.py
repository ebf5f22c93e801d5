"""Reading a user's picture."""

import re
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from designer.documents import limits
from designer.documents.problems import ContentError, quoted

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")

_LONGEST = 1400  # Pixels. Nothing here needs more, and a phone's photo is slow to work on.
_INSIDE = re.compile(r"#|data:image/(png|jpe?g|gif|webp);base64,[\w+/=\s]*$")
_SVG_FONT = "Source Sans Pro"


def picture_in(data: bytes, longest: int = _LONGEST) -> Image.Image:
    """Upright, in RGBA, and no larger than is useful."""
    too_large = f"This picture is past the limit of {limits.PIXELS // 10**6} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow has a limit of its own.
            picture: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
        if picture.width * picture.height > limits.PIXELS:
            raise Image.DecompressionBombError
        if picture.mode.startswith("I"):  # Sixteen bits of grey, which Pillow would clip to white.
            picture = picture.convert("I").point(lambda value: value / 257).convert("L")
        elif picture.mode in ("P", "1"):  # These would shrink without smoothing.
            picture = picture.convert("RGBA")
        picture.thumbnail((longest, longest))
        return ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise ContentError(f"{too_large} Save it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        said = "This picture is damaged, or of a kind that cannot be read."
        raise ContentError(f"{said} Save it again, as PNG or JPEG.") from None


def any_picture_in(data: bytes, longest: int) -> Image.Image:
    """As `picture_in`, and an SVG is drawn at that size."""
    is_svg = re.match(rb"(\xef\xbb\xbf)?\s*<", data)
    return picture_in(_drawn(data, longest) if is_svg else data, longest)


def _drawn(svg: bytes, longest: int) -> bytes:
    """The renderer would read any file that an SVG names, so such an SVG never reaches it."""
    from importlib.resources import files
    from xml.etree.ElementTree import ParseError, tostring

    from defusedxml.ElementTree import fromstring
    from resvg_py import svg_to_bytes

    try:
        root = fromstring(svg)
        links = (
            target
            for element in root.iter()
            for key, target in element.items()
            if key.rpartition("}")[2] == "href" and element.tag.rpartition("}")[2] != "a"
        )
        if outside := next((own for own in links if not _INSIDE.match(own)), None):
            said = f"This SVG needs {quoted(outside)}, from outside itself."
            raise ContentError(f"{said} Save it with its pictures embedded, or as PNG.")
        return svg_to_bytes(
            tostring(root, "unicode"),
            width=longest,
            height=longest,
            dpi=96,
            skip_system_fonts=True,  # So that every computer draws it alike.
            font_dirs=[str(files("font_source_sans_pro") / "files")],
            font_family=_SVG_FONT,
            serif_family=_SVG_FONT,
            sans_serif_family=_SVG_FONT,
        )
    except (ParseError, ValueError, LookupError, RecursionError) as error:
        if isinstance(error, ContentError):
            raise
        raise ContentError("This SVG cannot be read. Save it again as plain SVG, or PNG.") from None


def on_paper(picture: Image.Image) -> Image.Image:
    """In RGB, with white where it was clear."""
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
