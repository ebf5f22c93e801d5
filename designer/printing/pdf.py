"""Drawings as PDF pages, and as PNG by way of PDF."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from threading import RLock
from typing import Any

from PIL.PngImagePlugin import PngInfo
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import inch, mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from designer.documents.problems import ContentError
from designer.printing.drawing import Bitmap, Drawing, Letters, Placed, Shape, credits_in
from designer.printing.fonts import own_font, plain

MOST_PIXELS = 100_000_000
_ONE_AT_A_TIME = RLock()  # Neither PDFium nor the embedding of fonts is safe among threads.
_ROUND = 1
_STEP = re.compile(r"([MLC]) ([^A-Z]+)")  # In a PDF, the letter follows its numbers.

rl_config.useA85 = False  # Streams as plain bytes are a fifth smaller.


@dataclass(frozen=True)
class Page:
    drawing: Drawing
    bleed: float = 0


def pdf_bytes(pages: Sequence[Page], title: str) -> bytes:
    """The same pages always give the same bytes. A drawing placed twice is stored once."""
    file = BytesIO()
    font: Any = own_font("text").fontName  # Or else Helvetica is named, and not embedded.
    canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=font)
    canvas.setTitle(plain(title))
    canvas.setCreator("designer")
    canvas.setAuthor("")
    canvas.setSubject(credits_in(*(page.drawing for page in pages)))
    canvas.setViewerPreference("PrintScaling", "None")
    forms: dict[Drawing, str] = {}
    for page in pages:
        _define_forms(canvas, page.drawing, forms)
    for page in pages:
        bleed = page.bleed * mm
        width, height = page.drawing.width * mm + 2 * bleed, page.drawing.height * mm + 2 * bleed
        canvas.setPageSize((width, height))
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        canvas.setBleedBox((0, 0, width, height))
        canvas.transform(mm, 0, 0, -mm, bleed, height - bleed)
        _paint(canvas, page.drawing, forms)
        canvas.showPage()
    with _ONE_AT_A_TIME:
        canvas.save()
    return file.getvalue()


def png_bytes(drawing: Drawing, dpi: float, transparent: bool = False) -> bytes:
    width, height = (ceil(side * mm / inch * dpi) for side in (drawing.width, drawing.height))
    if width * height > MOST_PIXELS:
        limit = f"the limit of {MOST_PIXELS // 10**6} million"
        raise ContentError(f"{width}×{height} pixels is past {limit}. Use fewer dots (--dpi).")
    with _opened(pdf_bytes([Page(drawing)], "")) as document:
        return _png(document[0], dpi, transparent, credits_in(drawing))


def page_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def page_png(pdf: bytes, number: int, pixels: int) -> bytes:
    """A page, counting from 0, with its longer side this long."""
    with _opened(pdf) as document:
        page = document[number]
        return _png(page, pixels * inch / max(page.get_size()), transparent=False)


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    import pypdfium2

    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        yield document


def _png(page: Any, dpi: float, transparent: bool, credit: str = "") -> bytes:
    file, notes = BytesIO(), PngInfo()
    if credit:
        notes.add_text("Copyright", credit)
    # The size is rounded up, so a hair less keeps a whole number of pixels whole.
    scale, opacity = (dpi - 1e-3) / inch, 0 if transparent else 255
    image = page.render(scale, fill_color=(255, 255, 255, opacity))
    image.to_pil().save(file, "PNG", dpi=(dpi, dpi), pnginfo=notes)
    image.close()
    return file.getvalue()


def _define_forms(canvas: Canvas, drawing: Drawing, forms: dict[Drawing, str]) -> None:
    for item in drawing.items:
        if isinstance(item, Placed) and (inner := item.drawing) not in forms:
            _define_forms(canvas, inner, forms)
            forms[inner] = f"d{len(forms)}"
            reach = 10 + ceil(max(inner.width, inner.height))
            canvas.beginForm(forms[inner], -reach, -reach, 2 * reach, 2 * reach)
            _paint(canvas, inner, forms)
            canvas.endForm()


def _paint(canvas: Canvas, drawing: Drawing, forms: dict[Drawing, str]) -> None:
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    for item in drawing.items:
        canvas.saveState()
        if isinstance(item, Shape):
            _shape(canvas, item)
        elif isinstance(item, Letters):
            canvas.transform(1, 0, 0, -1, item.x, item.baseline)
            canvas.setFont(item.font, item.size / mm)
            canvas.setFillColor(HexColor(item.colour))
            canvas.drawString(0, 0, item.text)
        elif isinstance(item, Bitmap):
            canvas.transform(drawing.width, 0, 0, -drawing.height, 0, drawing.height)
            canvas.drawImage(ImageReader(BytesIO(item.data)), 0, 0, 1, 1, mask="auto")
        else:
            canvas.transform(*item.matrix)
            if item.clip:
                window = canvas.beginPath()
                window.rect(*item.clip)
                canvas.clipPath(window, stroke=0)
            canvas.doForm(forms[item.drawing])
        canvas.restoreState()


def _shape(canvas: Canvas, shape: Shape) -> None:
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill), shape.opacity if shape.opacity < 1 else None)
    if shape.stroke:
        canvas.setStrokeColor(HexColor(shape.stroke))
        canvas.setLineWidth(shape.width)
    if shape.dash:
        canvas.setDash([shape.dash, shape.dash])
    # ReportLab's own paths format every number anew, which took half the time of printing.
    steps = _STEP.sub(r"\2 \1 ", shape.path).replace("Z", "h").lower()
    canvas.addLiteral(f"{steps} {_painting_operator(shape)}")


def _painting_operator(shape: Shape) -> str:
    """PDF's letter for filling a path, stroking it, both or neither."""
    if not shape.fill:
        return "S" if shape.stroke else "n"
    return ("B" if shape.stroke else "f") + ("*" if shape.even_odd else "")
