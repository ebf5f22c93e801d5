"""Embedded fonts, and fitting text with them. Sizes are in points and lengths in millimetres."""

import hashlib
import unicodedata
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from designer.documents.problems import ContentError, Problem, first_few, warn
from designer.printing.emoji import leading_emoji

Face = Literal["text", "bold", "italic", "title"]
Typeface = Face | Literal["heavy", "flourished"]  # A skin's frame may set titles in these.

_FILES: dict[Typeface, tuple[str, str]] = {
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "title": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),
    "flourished": ("font_source_serif_pro", "SourceSerifPro-BoldIt.ttf"),
}
PICTURE = "picture"
_PICTURE_WIDTH = 1.25  # In type sizes.
_STAND_IN = "?"
_UNBROKEN_SPACE = "\u00a0"
_JOINER, _AS_PICTURE = "\u200d", "\ufe0f"
_SHAPELESS = (_JOINER, _AS_PICTURE, "\ufe0e")
_GIVE_TRUETYPE = "Give a TrueType font (.ttf or .ttc)."
_UNUSABLE = {
    b"OTTO": "It has PostScript outlines, as most .otf files do",
    b"wOF": "It is a web font",
}


class Fonts:
    """Our own faces, the user's font for the letters that they lack, and pictures for emoji."""

    def __init__(
        self, extra: Path | None, picture_of: Callable[[str], Any], title: Typeface = "title"
    ) -> None:
        self.picture_of = cache(picture_of)
        self.runs = cache(self._runs)
        self._title = title
        self._extra = [users_font(Path(extra))] if extra else []
        self._missing: dict[str, None] = {}

    def warn_of_missing(self) -> None:
        if not self._missing:
            return
        names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in self._missing]
        mend = "Print with a TrueType font that has them (--font)."
        if self._extra:
            mend = "The font that you gave lacks them too. Try another (--font)."
        warn(f'No font has {first_few(names, 8)}, so "{_STAND_IN}" is printed instead. {mend}')

    def _runs(self, text: str, face: Face) -> list[tuple[str, str]]:
        """The text in stretches of one font each: the font's name, or PICTURE, and its letters."""
        fonts = [own_font(self._title if face == "title" else face), own_font("bold"), *self._extra]
        rest, runs = plain(text), list[tuple[str, str]]()
        while rest:
            # Some fonts list letters that they draw with glyph 0, the empty box.
            font = next((f for f in fonts if f.face.charToGlyph.get(ord(rest[0]))), None)
            if (not font or rest[1:2] == _AS_PICTURE) and (emoji := leading_emoji(rest)):
                runs.append((PICTURE, emoji))
                rest = rest[len(emoji) :]
                continue
            letter, rest = rest[0], rest[1:]
            if letter in _SHAPELESS:
                continue
            if font is None:
                self._missing[letter], letter = None, _STAND_IN
            name = (font or fonts[0]).fontName
            before = runs.pop()[1] if runs and runs[-1][0] == name else ""
            runs.append((name, before + letter))
        return runs

    def width(self, text: str, face: Face, size: float) -> float:
        return sum(run_width(run, font, size) for font, run in self.runs(text, face))

    def wrap(
        self, text: str, face: Face, size: float, width: float, indent: float = 0
    ) -> list[str]:
        """Lines that fit the width. A word is broken only if it is longer than a line."""
        lines = [""]

        def fits(line: str) -> bool:
            return self.width(line, face, size) <= width - (indent if len(lines) == 1 else 0)

        for word in plain(text).split(" "):
            if fits(longer := f"{lines[-1]} {word}".strip()):
                lines[-1] = longer
                continue
            if lines[-1] or indent:
                lines.append("")
            for letter in word:
                if lines[-1] and not fits(lines[-1] + letter):
                    lines.append("")
                lines[-1] += letter
        return lines


def plain(text: str) -> str:
    """One line with composed accents, and no shapeless character but what joins emoji."""
    composed = unicodedata.normalize("NFC", text)
    spaced = "".join(" " if c.isspace() and c != _UNBROKEN_SPACE else c for c in composed)
    shapeless = ("Cc", "Cf", "Cs")
    return "".join(c for c in spaced if c == _JOINER or unicodedata.category(c) not in shapeless)


def run_width(letters: str, font: str, size: float) -> float:
    if font == PICTURE:
        return float(_PICTURE_WIDTH * size / mm)
    return float(pdfmetrics.stringWidth(letters, font, size) / mm)


def font_file(face: Typeface) -> str:
    package, name = _FILES[face]
    return str(files(package) / "files" / name)


@cache
def own_font(face: Typeface) -> TTFont:
    font = TTFont(face, font_file(face))
    pdfmetrics.registerFont(font)
    return font


def users_font(path: Path) -> TTFont:
    try:
        data = path.read_bytes()
    except OSError as error:
        said = f"This cannot be read: {error.strerror}. {_GIVE_TRUETYPE}"
        raise ContentError(Problem(said, file=str(path))) from None
    name = f"user-{hashlib.sha256(data).hexdigest()[:8]}"
    try:
        font = TTFont(name, BytesIO(data))
        letters = sorted(font.face.charToGlyph)
        for first in range(0, len(letters), 256):  # Or else it fails only as the PDF is saved.
            font.face.makeSubset(letters[first : first + 256])
    except Exception as error:  # A damaged font can fail anywhere in the parser.
        causes = (why for sign, why in _UNUSABLE.items() if data.startswith(sign))
        cause = next(causes, "It is damaged, has no outlines, or is no font")
        if "does not allow" in str(error):
            cause = "Its licence forbids that"
        said = f"This font cannot be embedded. {cause}. {_GIVE_TRUETYPE}"
        raise ContentError(Problem(said, file=str(path))) from error
    font.face.name += name.encode()[4:]  # ReportLab takes two fonts of one name for the same.
    pdfmetrics.registerFont(font)
    return font
