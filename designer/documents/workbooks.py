"""Opening a workbook, .xlsx or .ods, within the limits."""

import re
from io import BytesIO
from zipfile import ZipFile

from designer.documents import limits
from designer.documents.problems import ContentError, quoted, warn
from designer.documents.spreadsheets import Worksheet, too_many_cells

_CELL_TAGS = (b"<c ", b"<c>", b"<c/", b"<si>", b"<xf ", b"<table:table-cell", b"<style:style ")
_MOST_TAGS = 20 * limits.CELLS


def read_workbook(data: bytes, most_sheets: int, limit: str) -> list[Worksheet]:
    """The sheets that are not hidden. `limit` says `most_sheets` as users know it."""
    try:
        archive = ZipFile(BytesIO(data))
        _check_size(archive, most_sheets, limit)
        if "content.xml" in archive.namelist():
            from designer.documents.ods_reading import read_sheets
        else:
            from designer.documents.xlsx_reading import read_sheets
        sheets, hidden = read_sheets(data)
    except ContentError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in its library.
        mend = "Open it, and save it again as .xlsx or .ods, with no password."
        raise ContentError(f"This is not a workbook that can be read. {mend}") from error
    for title in hidden:
        warn(f"The sheet {quoted(title)} is hidden, so it is left out.")
    return sheets


def _check_size(archive: ZipFile, most_sheets: int, limit: str) -> None:
    members = archive.infolist()
    if sum(member.file_size for member in members) > limits.FILE_BYTES:
        raise limits.too_large("Unpacked, the workbook")
    xml = b"".join(archive.read(each) for each in members if each.filename.endswith(".xml"))
    sheets = sum(bool(re.fullmatch(r"xl/worksheets/[^/]+", m.filename)) for m in members)
    if (sheets := sheets + xml.count(b"<table:table ")) > most_sheets:
        raise ContentError(f"The workbook has {sheets} sheets, past the limit of {limit}.")
    if sum(map(xml.count, _CELL_TAGS)) > limits.CELLS or xml.count(b"<") > _MOST_TAGS:
        raise too_many_cells()
