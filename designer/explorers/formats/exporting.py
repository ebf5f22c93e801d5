"""From a model to another program's file, by its extension."""

import json
from pathlib import Path

from designer.documents.model import Document
from designer.documents.spreadsheets import Cell, Sheet, csv_bytes, for_excel
from designer.explorers.formats import cards, grids, tiled
from designer.explorers.formats.drawn import drawn
from designer.explorers.formats.importing import PACK_SHEET
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile


def exported(content: Document, path: Path) -> dict[Path, bytes]:
    suffix = path.suffix.lower()
    delimiter = "," if suffix == ".csv" else "\t"
    if suffix == ".xlsx" and isinstance(content, Tile | Map | Pack | Achievements):
        from designer.documents.workbooks import workbook_bytes

        return {path: workbook_bytes(_sheets(content))}
    if isinstance(content, Tile | Map):
        if suffix in (".tmx", ".tmj"):
            return tiled.files(drawn(content), path)
        if suffix == ".txt":
            return {path: grids.as_text(drawn(content)).encode()}
        return {path: for_excel(csv_bytes(grids.as_rows(drawn(content)), delimiter))}
    assert isinstance(content, Achievements), "only these kinds have other formats"
    return {path: for_excel(csv_bytes(cards.as_rows(content.cards), delimiter))}


def _sheets(content: Tile | Map | Pack | Achievements) -> list[Sheet]:
    if isinstance(content, Achievements):
        return [_listed("Achievements", list(cards.as_rows(content.cards)))]
    if not isinstance(content, Pack):
        return [grids.as_sheet(drawn(content), type(content).__name__)]
    sheets = []
    for number, tile in enumerate(content.tiles, 1):
        drawing = drawn(tile)
        drawing.notes["id"] = tile.id
        sheets.append(grids.as_sheet(drawing, f"{number} {tile.title}"))
    about = []
    for key, value in content.model_dump(mode="json", exclude={"tiles", "achievements"}).items():
        parts = (
            {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        )
        about += [
            [k, v if k == "name" else json.dumps(v, ensure_ascii=False)] for k, v in parts.items()
        ]
    return [
        *sheets,
        _listed("Achievements", list(cards.as_rows(content.achievements))),
        _listed(PACK_SHEET, about),
    ]


def _listed(name: str, rows: list[list[str]]) -> Sheet:
    return Sheet(
        name, {r: {c: Cell(text) for c, text in enumerate(row)} for r, row in enumerate(rows)}
    )
