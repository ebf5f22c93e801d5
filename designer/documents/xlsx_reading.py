"""The sheets of an Excel workbook."""

import colorsys
import re
import warnings
from functools import cache
from io import BytesIO
from math import dist
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles import GradientFill
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils.cell import range_boundaries

from designer.documents.sheet_building import EVERY, SheetBuilder, as_fill
from designer.documents.spreadsheets import Worksheet

_THEME_ORDER = (
    *("lt1", "dk1", "lt2", "dk2"),
    *(f"accent{n}" for n in range(1, 7)),
    *("hlink", "folHlink"),
)
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_LAST_COLUMN = 16_384
_ONE_HUE = 0.25  # How far a gradient's colours may differ, once each is made as bright.
_TRUE = ("1", "true")


def read_sheets(data: bytes) -> tuple[list[Worksheet], list[str]]:
    """The sheets that show, and the titles of those that are hidden."""
    archive = _transitional(ZipFile(BytesIO(data)))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")
        book: Any = load_workbook(archive, read_only=True, data_only=True, keep_links=False)
        reader = _Reader(ZipFile(archive), book)
        sheets = [reader.sheet(page) for page in book.worksheets if page.sheet_state == "visible"]
    return sheets, [page.title for page in book.worksheets if page.sheet_state != "visible"]


def _transitional(source: ZipFile) -> BytesIO:
    """A "Strict Open XML" workbook differs only in namespaces, which openpyxl does not know."""
    with ZipFile(copy := BytesIO(), "w") as target:
        for name in dict.fromkeys(source.namelist()):
            usual = rb"http://schemas.openxmlformats.org/\1/2006/"
            target.writestr(name, _STRICT_NAMESPACE.sub(usual, source.read(name)))
    return copy


class _Reader:
    def __init__(self, archive: ZipFile, book: Any) -> None:
        self._archive, self._book, self._builder = archive, book, SheetBuilder()
        theme = fromstring(book.loaded_theme or "<none/>")
        slots = [theme.find(f".//{{*}}clrScheme/{{*}}{name}/*") for name in _THEME_ORDER]
        self._palettes = {
            "theme": [None if s is None else s.get("lastClr") or s.get("val") for s in slots],
            "indexed": list(book._colors or COLOR_INDEX)[:64],  # The rest mean "automatic".
        }
        self._fill = cache(self._colour_of_fill)

    def sheet(self, page: Any) -> Worksheet:
        """Read-only, openpyxl gives just the cells, so the rest comes from the sheet's XML."""
        builder, xml = self._builder, fromstring(self._archive.read(page._worksheet_path))
        sheet, seen = builder.start(page.title), set()
        self._whole_lines(xml)
        page.reset_dimensions()  # Some programs state them wrongly.
        for row, cells in enumerate(page.iter_rows()):
            builder.spend(max(1, len(cells)))
            for column, cell in enumerate(cells):
                if cell is not EMPTY_CELL:
                    fill = self._fill(cell.style_array.fillId)
                    builder.put(row, column, cell.value, fill)
                    if cell.style_array.fillId not in seen:
                        seen.add(cell.style_array.fillId)
                        if said := _unread_part(cell.fill, fill):
                            sheet.unread_colours.append(sheet.problem(row, column, said))
        for cell in xml.iterfind("{*}sheetData/*/{*}c[@r]/{*}f/.."):
            if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr"):
                (row,), (column,) = _area(cell.attrib["r"])
                builder.put_unworked_formula(row, column, sheet.get(row, column).fill)
        for merged in xml.iterfind("{*}mergeCells/*[@ref]"):
            builder.merge(*_area(merged.attrib["ref"]))
        for rule in xml.iterfind(".//{*}conditionalFormatting"):
            builder.note_conditional_colours(rule.get("sqref") or rule.findtext("{*}sqref", ""))
        return sheet

    def _whole_lines(self, xml: Element) -> None:
        builder = self._builder
        for line in xml.iterfind("{*}cols/*[@min][@max]"):
            columns = range(int(line.attrib["min"]) - 1, min(int(line.attrib["max"]), _LAST_COLUMN))
            builder.paint(EVERY, columns, self._fill_of_style(line.get("style")))
            if line.get("hidden") in _TRUE:
                builder.sheet.hidden_columns.update(columns[:100])
        for line in xml.iterfind("{*}sheetData/*[@r]"):
            row = int(float(line.attrib["r"])) - 1
            if line.get("customFormat") in _TRUE:
                builder.paint(range(row, row + 1), EVERY, self._fill_of_style(line.get("s")))
            if line.get("hidden") in _TRUE:
                builder.sheet.hidden_rows.add(row)

    def _fill_of_style(self, number: str | None) -> str | None:
        return self._fill(self._book._cell_styles[int(number)].fillId) if number else None

    def _colour_of_fill(self, number: int) -> str | None:
        fill = self._book._fills[number]
        if isinstance(fill, GradientFill):
            return _one_colour([rgb for stop in fill.stop if (rgb := self._rgb(stop.color))])
        if fill.patternType in (None, "none"):
            return None
        if fill.patternType == "solid":
            return self._rgb(fill.fgColor)
        ground = None if fill.bgColor.value == "00000000" else self._rgb(fill.bgColor)
        return ground or (None if fill.patternType == "gray125" else self._rgb(fill.fgColor))

    def _rgb(self, colour: Any) -> str | None:
        palette = self._palettes.get(colour.type)
        base = colour.value if palette is None else dict(enumerate(palette)).get(colour.value)
        if not isinstance(base, str):
            return None
        hue, light, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(base[-6:])))
        light += colour.tint * (light if colour.tint < 0 else 1 - light)
        return as_fill(bytes(round(255 * n) for n in colorsys.hls_to_rgb(hue, light, saturation)))


def _unread_part(fill: Any, colour: str | None) -> str:
    if isinstance(fill, GradientFill):
        return "" if colour else "This gradient has several colours, so it is not read. Use one."
    if colour and fill.patternType != "solid":
        return f"A pattern is not read, so cells like this count as plain #{colour}."
    return ""


def _area(cells: str) -> tuple[range, range]:
    left, top, right, bottom = (int(end or 0) for end in range_boundaries(cells))
    return range(top - 1, bottom), range(left - 1, right)


def _one_colour(stops: list[str]) -> str | None:
    """The first colour of a gradient that only grows lighter or darker."""
    colours = map(bytes.fromhex, stops)
    hues = [[(n - min(rgb)) / max(16, max(rgb) - min(rgb)) for n in rgb] for rgb in colours]
    return stops[0] if stops and all(dist(hues[0], hue) < _ONE_HUE for hue in hues) else None
