"""Zip files: a whole project, or a map with the files that it needs."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from designer.documents import limits
from designer.documents.problems import ContentError

_MOST_FILES, _MOST_BYTES = 2000, 5 * limits.FILE_BYTES
_WORKBOOK_MARKS = ("[Content_Types].xml", "mimetype")


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # With no date, so always alike.
    return data.getvalue()


def unzipped(data: bytes) -> dict[PurePosixPath, bytes] | None:
    """Without hidden files, or a folder around them all. None for a workbook, also a zip."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            if any(mark in archive.namelist() for mark in _WORKBOOK_MARKS):
                return None
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if len(entries) > _MOST_FILES or sum(own.file_size for own in entries) > _MOST_BYTES:
                limit = f"{_MOST_FILES:,} files and {_MOST_BYTES // 10**6} MB"
                raise ContentError(f"This zip is past the limit of {limit}. Upload less at once.")
            files = {
                PurePosixPath(own.filename.replace("\\", "/")): archive.read(own) for own in entries
            }
    except (BadZipFile, RuntimeError, EOFError, ValueError, zlib.error) as error:
        if isinstance(error, ContentError):
            raise
        raise ContentError("This zip is damaged, or has a password. Zip the files again.") from None
    files = {path: own for path, own in files.items() if not _is_hidden(path)}
    if not files:
        raise ContentError("This zip holds no files. Zip them again.")
    while len({path.parts[0] for path in files}) == 1 and all(path.parts[1:] for path in files):
        files = {PurePosixPath(*path.parts[1:]): own for path, own in files.items()}
    return files


def _is_hidden(path: PurePosixPath) -> bool:
    return not path.parts or any(part.startswith((".", "__MACOSX")) for part in path.parts)
