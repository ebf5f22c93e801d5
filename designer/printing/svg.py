"""Drawings as SVG."""

import re
from base64 import b64encode
from html import escape
from itertools import count

from reportlab.lib.units import mm

from designer.printing.drawing import Bitmap, Drawing, Item, Letters, Placed, Shape, credits_in
from designer.printing.fonts import run_width

_SANS = "font-family=\"'Source Sans Pro','Source Sans 3',sans-serif\""
_SERIF = "font-family=\"'Source Serif Pro','Source Serif 4',serif\""
_FAMILIES = {
    "bold": f'{_SANS} font-weight="bold"',
    "italic": f'{_SANS} font-style="italic"',
    "title": f'{_SERIF} font-weight="bold"',
    "heavy": f'{_SANS} font-weight="900"',
    "flourished": f'{_SERIF} font-weight="bold" font-style="italic"',
}


class Svg:
    """Writes drawings for one document, where what several of them place is stored once."""

    def __init__(self) -> None:
        self._ids: dict[Drawing, str] = {}
        self._numbers = count()

    def __call__(self, drawing: Drawing) -> str:
        definitions: list[str] = []
        body, width, height = self._body(drawing, definitions), drawing.width, drawing.height
        credit = f"<desc>{escape(owed)}</desc>" if (owed := credits_in(drawing)) else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
            f'viewBox="0 0 {width:g} {height:g}" stroke-linecap="round" stroke-linejoin="round" '
            'text-rendering="geometricPrecision">'
            f"{credit}<defs>{''.join(definitions)}</defs>{body}</svg>"
        )

    def _body(self, drawing: Drawing, definitions: list[str]) -> str:
        def written(item: Item) -> str:
            if isinstance(item, Placed):
                return self._placed(item, definitions)
            if isinstance(item, Bitmap):
                return _bitmap(item, drawing)
            return _shape(item) if isinstance(item, Shape) else _letters(item)

        return "\n".join(map(written, drawing.items))

    def _placed(self, placed: Placed, definitions: list[str]) -> str:
        if placed.drawing not in self._ids:
            name = self._ids[placed.drawing] = f"d{next(self._numbers)}"
            definitions.append(f'<g id="{name}">{self._body(placed.drawing, definitions)}</g>')
        clip = ""
        if placed.clip:
            name, (x, y, width, height) = f"c{next(self._numbers)}", placed.clip
            box = f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"/>'
            definitions.append(f'<clipPath id="{name}">{box}</clipPath>')
            clip = f' clip-path="url(#{name})"'
        matrix = " ".join(f"{number:g}" for number in placed.matrix)
        return f'<use href="#{self._ids[placed.drawing]}" transform="matrix({matrix})"{clip}/>'


def svg_bytes(drawing: Drawing) -> bytes:
    return Svg()(drawing).encode()


def _shape(shape: Shape) -> str:
    path = re.sub(r"\.000\b", "", shape.path.strip())
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"'
    if shape.even_odd:
        style += ' fill-rule="evenodd"'
    if shape.dash:
        style += f' stroke-dasharray="{shape.dash:g}"'
    if shape.opacity < 1:
        style += f' fill-opacity="{shape.opacity:g}"'
    return f'<path d="{path}" {style}/>'


def _bitmap(bitmap: Bitmap, within: Drawing) -> str:
    url = f"data:image/{bitmap.kind};base64,{b64encode(bitmap.data).decode()}"
    return f'<image width="{within.width:g}" height="{within.height:g}" href="{url}"/>'


def _letters(letters: Letters) -> str:
    """A viewer may lack our fonts, so the text is told how long to be."""
    length = run_width(letters.text, letters.font, letters.size)
    return (
        f'<text x="{letters.x:g}" y="{letters.baseline:g}" font-size="{letters.size / mm:g}" '
        f'{_FAMILIES.get(letters.font, _SANS)} fill="{letters.colour}" textLength="{length:g}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(letters.text)}</text>'
    )
