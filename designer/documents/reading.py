"""The one way in for every file."""

import codecs
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any

from designer.documents import json_text, limits
from designer.documents.checking import D, checked, refuse
from designer.documents.model import Document
from designer.documents.problems import ContentError, Place, Problem, warn

ZIP = b"PK\3\4"  # "PK" alone is also a prairie with a key.
_LINES_UP_TO = 1_000_000  # Finding lines in a larger text would delay its refusal.
_OTHER_FORMATS = (".csv", ".tsv", ".tab", ".txt", ".tmx", ".tmj")
_OLD_WORKBOOKS = (".xls", ".ods", ".numbers")
_confined = ContextVar("confined", default=False)


@dataclass(frozen=True)
class Imported:
    """The JSON value that another program's file stands for, and where in it each part lies."""

    value: Any
    spots: Mapping[Place, str] = field(default_factory=dict)


Importer = Callable[[Path, bytes, Document | None], Imported]


def read(
    path: Path,
    kinds: Sequence[type[D]],
    importer: Importer,
    *,
    draft: bool = False,
    strict: bool = False,
    outer: Document | None = None,
) -> D:
    """The checked document in a file of any format. Every problem names the file."""

    def check(value: Any) -> D:
        document = checked(value, kinds, draft=draft, outer=outer)
        doubts = [] if draft else list(islice(document.doubts(), limits.PROBLEMS_LISTED))
        if strict:
            refuse(doubts)
        for doubt in doubts:
            warn(str(replace(doubt, file=str(path))))
        return document

    try:
        data = read_bytes(path)
        if _is_ours(path, data):
            return _from_json(decoded(data), check)
        return _from_imported(importer(path, data, outer), check)
    except ContentError as error:
        raise error.in_file(path) from None


@contextmanager
def confined() -> Iterator[None]:
    """For files from elsewhere, which may name only the files that came with them."""
    token = _confined.set(True)
    try:
        yield
    finally:
        _confined.reset(token)


def beside(path: Path, name: str) -> Path:
    """The file that the one at `path` names."""
    return path.parent / (PureWindowsPath(name).name if _confined.get() else name)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise ContentError("There is no such file. Check its name and folder.") from None
    except OSError as error:
        raise ContentError(
            f"This cannot be read: {error.strerror}. Name a file that can."
        ) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.too_large("The file")
    return data


def decoded(data: bytes) -> str:
    """Text in any encoding that Notepad or Excel saves, with plain line ends."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in (start := data[:200].rstrip(b"\0")):
        encodings = ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding).rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
        if not text.strip():
            raise ContentError("The file is empty. Save it again with its content.")
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise ContentError("This is not a text file. Save it as UTF-8 text.")


def _is_ours(path: Path, data: bytes) -> bool:
    """Content counts for more than the name: Notepad adds .txt, and Tiled also saves .json."""
    suffix = path.suffix.lower()
    if suffix in _OLD_WORKBOOKS or data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ContentError(
            "This kind of workbook cannot be read. Save it as .xlsx, with no password."
        )
    if data.startswith(ZIP):
        return False
    text = decoded(data)
    if re.match(r"\s*(\{|//|/\*)", text):
        return suffix != ".tmj" and not ('"tilesets"' in text and '"kind"' not in text)
    return suffix not in _OTHER_FORMATS and not text.startswith("<?xml")


def _from_json(text: str, check: Callable[[Any], D]) -> D:
    value = json_text.parse(text)
    try:
        return check(value)
    except ContentError as error:
        if len(text) > _LINES_UP_TO:
            raise
        lines = json_text.lines_of(text, {problem.place for problem in error.problems})
        in_order = sorted(error.problems, key=lambda problem: lines.get(problem.place, 0))
        spots = {place: f"line {line}" for place, line in lines.items()}
        raise ContentError(*(replace(p, spot=spots.get(p.place, "")) for p in in_order)) from None


def _from_imported(imported: Imported, check: Callable[[Any], D]) -> D:
    def located(problem: Problem) -> Problem:
        outer = (problem.place[:length] for length in range(len(problem.place), -1, -1))
        spot = next((imported.spots[place] for place in outer if place in imported.spots), "")
        return replace(problem, spot=spot, place=() if spot else problem.place)

    try:
        return check(imported.value)
    except ContentError as error:
        raise ContentError(*map(located, error.problems)) from None
