"""The one way in for every file."""

import codecs
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from designer.documents import json_text, limits
from designer.documents.checking import D, checked
from designer.documents.problems import ContentError, Problem

_LINES_UP_TO = 1_000_000  # Finding lines in a larger text would delay its refusal.


def read(path: Path, kinds: Sequence[type[D]], *, draft: bool = False) -> D:
    """The checked document in a JSON file. Every problem names the file."""
    try:
        return from_json(decoded(read_bytes(path)), kinds, draft=draft)
    except ContentError as error:
        raise error.in_file(path) from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise ContentError("There is no such file. Check its name and folder.") from None
    except OSError as error:
        reason = "It is a folder; name a file in it" if path.is_dir() else error.strerror
        raise ContentError(f"This cannot be read. {reason}.") from None
    if len(data) > limits.FILE_BYTES:
        raise ContentError(f"The file is past the limit of {limits.FILE_BYTES // 10**6} MB.")
    return data


def decoded(data: bytes) -> str:
    """Text in any encoding that Notepad or Excel saves, with plain line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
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


def from_json(text: str, kinds: Sequence[type[D]], *, draft: bool = False) -> D:
    value = json_text.parse(text)
    try:
        return checked(value, kinds, draft=draft)
    except ContentError as error:
        if len(text) > _LINES_UP_TO:
            raise
        raise ContentError(*_with_lines(error.problems, text)) from None


def _with_lines(problems: Sequence[Problem], text: str) -> list[Problem]:
    lines = json_text.lines_of(text, {problem.place for problem in problems})
    return [
        replace(problem, spot=f"line {lines[problem.place]}") if problem.place in lines else problem
        for problem in sorted(problems, key=lambda problem: lines.get(problem.place, 0))
    ]
