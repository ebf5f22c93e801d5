"""From a model to another program's file, by its extension."""

import json
from pathlib import Path

from designer.documents.lists import list_bytes
from designer.documents.spreadsheets import Worksheet
from designer.explorers.formats import cards, grids, plain_text, tiled
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.drawn import drawn
from designer.explorers.formats.importing import PACK_SHEET
from designer.explorers.formats.notes import json_notes
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile


def exported(content: Tile | Map | Pack | Achievements, path: Path) -> dict[Path, bytes]:
    suffix = path.suffix.lower()
    if isinstance(content, Achievements):
        notes = [[*note] for note in json_notes(content).items()]
        return {path: list_bytes("Achievements", [*notes, *cards.as_rows(content.cards)], suffix)}
    if isinstance(content, Pack) or suffix == ".xlsx":
        from designer.documents.xlsx_writing import workbook_bytes

        return {path: workbook_bytes(_sheets(content))}
    if suffix in (".tmx", ".tmj"):
        return tiled.files(drawn(content), path, content.catalogue)
    if suffix == ".txt":
        return {path: plain_text.as_text(drawn(content)).encode()}
    return {path: list_bytes("", grids.as_rows(drawn(content)), suffix)}


def _sheets(content: Tile | Map | Pack) -> list[Worksheet]:
    cells = Cells(content.catalogue)
    if not isinstance(content, Pack):
        return [grids.as_sheet(drawn(content), type(content).__name__, cells)]
    sheets = []
    for number, tile in enumerate(content.tiles, 1):
        drawing = drawn(tile.bare())
        drawing.notes["id"] = tile.id
        sheets.append(grids.as_sheet(drawing, f"{number} {tile.title}", cells))
    about = []
    for key, value in content.model_dump(mode="json", exclude={"tiles", "achievements"}).items():
        parts = (
            {f"{key}.{k}": v for k, v in value.items()}
            if isinstance(value, dict) and key != "worths"
            else {key: value}
        )
        about += [
            [k, v if k == "name" else json.dumps(v, ensure_ascii=False)] for k, v in parts.items()
        ]
    return [
        *sheets,
        Worksheet.of_rows("Achievements", list(cards.as_rows(content.achievements))),
        Worksheet.of_rows(PACK_SHEET, about),
    ]
