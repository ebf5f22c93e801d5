"""From another program's file to the JSON value that the usual checks take."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from designer.documents import json_text
from designer.documents.model import VERSION, Document
from designer.documents.problems import ContentError, Place, Problem, quoted, warn
from designer.documents.reading import Imported
from designer.documents.spreadsheets import Worksheet
from designer.explorers.formats import cards, grids, plain_text, tiled
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.colour_key import key_sheet
from designer.explorers.formats.drawn import content_of
from designer.explorers.formats.notes import checked_elements, noted_elements, notes_on
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import NO_ELEMENTS, Elements
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import MOST_TILES

PACK_SHEET = "Pack"
_OTHER_SHEETS = 10  # Besides a pack's tiles.
_NOTHING = (
    "There is no grid of spaces here, and no card list. Write a terrain such as W or water in each "
    'cell, or a header with "name", "measure", "scoring" and "points". Or if these are species,'
    " have a box of Rivals made around them (designer make --cards)."
)


def imported(
    path: Path,
    content: str | bytes,
    outer: Document | None,
    other_lists: Callable[[list[Worksheet]], Imported | None],
) -> Imported:
    """The file may use the elements of `outer`. `other_lists` may claim it as another game's."""
    if isinstance(content, str) and content.lstrip().startswith(("<", "{")):
        drawing, elements = tiled.read(path, content, outer)
        return _holding(Imported(content_of(drawing)), elements)
    sheets = sheets_in(content)
    abouts = (_about(own) for own in sheets if own.name.casefold() == PACK_SHEET.casefold())
    stated = next(abouts, {}).get("elements") or noted_elements(notes_on(sheets), path, outer)
    elements = checked_elements(stated, outer)
    cells = Cells(elements.catalogue())
    if (
        isinstance(content, str) and elements
    ):  # Which words belong together depends on what they may name.
        sheets = [plain_text.sheet_in(content, cells)]
    # A grid's note, such as "name" and "Strength", could pass for a list's header.
    other = None if any(_has_content(sheet, cells) for sheet in sheets) else other_lists(sheets)
    return other or _holding(_from_sheets(sheets, path, cells), elements)


def sheets_in(content: str | bytes) -> list[Worksheet]:
    """Of a file's text, or a workbook's bytes."""
    if isinstance(content, str):
        return [plain_text.sheet_in(content, Cells(NO_ELEMENTS.catalogue()))]
    from designer.documents.workbooks import read_workbook

    sheets = read_workbook(content, MOST_TILES + _OTHER_SHEETS, f"{MOST_TILES} tiles")
    return [sheet for sheet in sheets if sheet.rows]


def _has_content(sheet: Worksheet, cells: Cells) -> bool:
    return grids.has_grid(sheet, cells) or cards.has_list(sheet)


def _holding(found: Imported, elements: Elements) -> Imported:
    own = {"elements": elements.model_dump(mode="json")} if elements else {}
    return Imported(found.value | own, found.spots)


def _from_sheets(sheets: list[Worksheet], path: Path, cells: Cells) -> Imported:
    about: dict[str, Any] | None = None
    lists, drawings, skipped = [], [], []
    keys = [{} if _has_content(sheet, cells) else key_sheet(sheet, cells) for sheet in sheets]
    cells = Cells(cells.catalogue, {fill: id for key in keys for fill, id in key.items()})
    for sheet in (sheet for sheet, key in zip(sheets, keys, strict=True) if not key):
        if sheet.name.casefold() == PACK_SHEET.casefold() and (said := _about(sheet)):
            about = said
        elif found := cards.find_cards(sheet, cells.catalogue):
            lists.append(found)
        elif drawing := grids.find_grid(sheet, cells):
            drawings.append((sheet, drawing))
        else:
            skipped.append(sheet.name)
            grids.warn_of_unread_colours(sheet)
    if not lists and not drawings:
        raise ContentError(_NOTHING)
    for name in skipped:
        warn(f"The sheet {quoted(name)} has no grid and no card list, so it is left out.")
    field = "achievements" if drawings else "cards"
    deck: list[dict[str, Any]] = []
    spots: dict[Place, str] = {}
    for own, places in lists:
        spots |= {
            (field, len(deck) + int(place[0]), *place[1:]): spot for place, spot in places.items()
        }
        deck += own
    if not drawings:
        return Imported({"kind": Achievements.kind, "version": VERSION, "cards": deck}, spots)
    if len(drawings) == 1 and not lists and about is None:
        return Imported(content_of(drawings[0][1]), {(): drawings[0][1].spot})
    tiles = []
    for index, (sheet, drawing) in enumerate(drawings):
        tiles.append(content_of(drawing, f"t{index + 1}"))
        spots["tiles", index] = drawing.spot
        if tiles[-1]["kind"] != Tile.kind:
            raise ContentError(
                Problem("This is a map. Give a pack one tile on each sheet.", spot=drawing.spot)
            )
        if about is None and not re.fullmatch(
            r"[^\W\d]+ ?\d+", sheet.name
        ):  # Not Sheet1, in any language.
            tiles[-1].setdefault("name", sheet.name)
    pack = {
        "kind": Pack.kind,
        "version": VERSION,
        "name": path.stem[:200],
        "tiles": tiles,
        "achievements": deck,
    }
    return Imported(pack | (about or {}), spots)


def _about(sheet: Worksheet) -> dict[str, Any]:
    """The pack's own keys, one to a row. "rules.rounds" is a key of its rules."""
    about: dict[str, Any] = {}
    for row, cells in sheet.rows.items():
        (_, key), *values = sorted(
            (column, cell.text) for column, cell in cells.items() if cell.text
        ) or [(0, "")]
        outer, _, inner = key.casefold().partition(".")
        if len(values) > 1:
            said = "This row has more than a key and a value, so it is left out."
            warn(sheet.problem(row, values[1][0], said))
        if len(values) != 1:
            continue
        [(column, text)] = values
        if outer != "name" and text.casefold() in ("true", "false"):  # Spreadsheets write TRUE.
            text = text.casefold()
        try:
            value = (
                json_text.parse(text)
                if outer != "name" and re.match(r'[\[{"\d-]|true$|false$', text)
                else text
            )
        except ContentError as error:
            raise ContentError(sheet.problem(row, column, error.problems[0].message)) from None
        if inner and isinstance(about.setdefault(outer, {}), dict):
            about[outer][inner] = value
        else:
            about[outer] = value
    return about
