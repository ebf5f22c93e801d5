"""The one way in for every file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from os.path import isfile
from pathlib import Path, PureWindowsPath
from typing import Any

from designer.documents import json_text, limits
from designer.documents.archives import unzipped
from designer.documents.checking import D, blank_texts, checked, unfinished_parts
from designer.documents.decoding import decoded
from designer.documents.embedding import embed_files
from designer.documents.model import Document
from designer.documents.problems import ContentError, Place, Problem, doubt, listening

_ZIP = b"PK\3\4"  # "PK" alone is also a prairie with a key.
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_LINES_UP_TO = 1_000_000  # Finding lines in a larger text would delay its refusal.
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".fods", ".numbers")
_MARKDOWN_FENCE = re.compile(r"^[ \t]{0,8}(?:```|~~~)[`~]*+ ?\w*+[ \t]*+$", re.MULTILINE)
_confined = ContextVar("confined", default=False)


@dataclass(frozen=True)
class Imported:
    """The JSON value that another program's file stands for, and where in it each part lies."""

    value: Any
    spots: Mapping[Place, str] = field(default_factory=dict)


Importer = Callable[[Path, str | bytes, Document | None], Imported]
"""Is given a file's text, or a workbook's bytes."""


def read(
    path: Path,
    kinds: Sequence[type[D]],
    importer: Importer,
    *,
    draft: bool = False,
    outer: Document | None = None,
    data: bytes | None = None,
) -> D:
    """The checked document in a file of any format. Every problem and warning names the file.

    `data` is what the file holds, if it comes from elsewhere. No picture then lies beside it.
    """
    with _naming(path):
        content = _content(path, read_bytes(path) if data is None else data)
        if isinstance(content, str) and _is_ours(path, content):
            value, located = json_text.parse(content), partial(_on_lines, content)
        else:
            imported = importer(path, content, outer)
            value, located = imported.value, partial(_in_cells, imported.spots)
        try:
            missing = list(embed_files(value, lambda name: None if data else _named(path, name)))
            document = checked(value, kinds, draft=draft, outer=outer)
        except ContentError as error:
            raise ContentError(*located(error.problems)) from None
        is_unfinished = draft and unfinished_parts(document)  # Then the rest may mend its doubts.
        doubts = chain(missing, blank_texts(value), () if is_unfinished else document.doubts())
        for problem in located(list(islice(doubts, limits.PROBLEMS_LISTED))):
            doubt(problem)
        return document


def text_in(path: Path) -> str:
    """For a file that another one names."""
    with _naming(path):
        return decoded(read_bytes(path))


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


def _named(path: Path, name: str) -> bytes | None:
    """The file that the one at `path` names, if it is there. Windows may have typed the name."""
    file = beside(path, name.replace("\\", "/"))
    return read_bytes(file) if isfile(file) else None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    refused: Sequence[Problem] = ()
    with listening() as heard:
        try:
            yield
        except ContentError as error:
            refused = error.problems
    for problem in dict.fromkeys(heard):
        if problem not in refused:
            doubt(replace(problem, file=problem.file or str(path)))
    if refused:
        raise ContentError(*refused).in_file(path)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise ContentError("There is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise ContentError(f"This cannot be read: {cause}. Name a file that can.") from None
    if len(data) > limits.FILE_BYTES:
        raise limits.too_large("The file")
    return data


def _content(path: Path, data: bytes) -> str | bytes:
    if path.suffix.lower() in _OTHER_WORKBOOKS or data.startswith(_OLD_EXCEL):
        raise ContentError(
            "This kind of workbook cannot be read. Save it as .xlsx or .ods, with no password."
        )
    if path.suffix.lower() == ".zip" and unzipped(data):
        raise ContentError("This is a zip. Unzip it, and give the pack or the spreadsheet in it.")
    if data.startswith(b"%PDF-"):
        raise ContentError("A PDF cannot be read. Give the pack that it was printed from.")
    return data if data.startswith(_ZIP) else _MARKDOWN_FENCE.sub("", decoded(data))


def _is_ours(path: Path, text: str) -> bool:
    """Content counts for more than the name: Notepad adds .txt, and Tiled also saves .json."""
    suffix = path.suffix.lower()
    if re.match(r"\s*(\{|//|/\*)", text):
        return suffix != ".tmj" and not ('"tilesets"' in text and '"kind"' not in text)
    return suffix == ".json" and not text.startswith("<?xml")


def _on_lines(text: str, problems: Sequence[Problem]) -> Sequence[Problem]:
    if not problems or len(text) > _LINES_UP_TO:
        return problems
    lines = json_text.lines_of(text, {place for each in problems for place in _outwards(each)})
    found = [(next((lines[at] for at in _outwards(p) if at in lines), 0), p) for p in problems]
    found.sort(key=lambda pair: pair[0])
    return [replace(problem, spot=f"line {line}" if line else "") for line, problem in found]


def _outwards(problem: Problem) -> Iterator[Place]:
    return (problem.place[:length] for length in range(len(problem.place), -1, -1))


def _in_cells(spots: Mapping[Place, str], problems: Sequence[Problem]) -> Sequence[Problem]:
    def located(problem: Problem) -> Problem:
        spot = next((spots[place] for place in _outwards(problem) if place in spots), "")
        return replace(problem, spot=spot, place=() if spot else problem.place)

    return list(map(located, problems))
