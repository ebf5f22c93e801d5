"""The notes beside a grid or a list, for what its cells cannot show."""

import json
import re
from collections.abc import Iterable, Mapping
from os.path import exists
from pathlib import Path
from typing import Any

from designer.documents import json_text
from designer.documents.checking import checked
from designer.documents.lists import plain_words
from designer.documents.model import VERSION, Document
from designer.documents.problems import ContentError, Problem, quoted, warn
from designer.documents.reading import beside, text_in
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.model.elements import Elements, elements_of, key_of

WHOLE_MAP = "whole map"
AS_JSON = ("elements", "achievements", "rules", "worths", "targets", "skin")
_PLAIN = (
    r"id|name|theme|code|start|difficulty|tile size"
    r"|tile [1-9] (?:id|name|theme|turns)|label [a-z]{1,2}\d\d?"
)
KEYS = "|".join((_PLAIN, WHOLE_MAP, *AS_JSON))


def note(key: str, value: str) -> tuple[str, str] | None:
    """The note that a key and its value make, if they make one."""
    key, value = plain_words(key[:40]), value.strip()
    if key == WHOLE_MAP:
        return None if value.casefold() in ("no", "false") else (key, "yes")
    if key in AS_JSON:  # A heading such as "Rules" above plain words is no note.
        is_data = value.startswith(("{", "[")) or (key == "elements" and value.endswith(".json"))
        return (key, value) if is_data else None
    return (key, value) if value and re.fullmatch(_PLAIN, key) else None


def note_in(cells: Mapping[int, Cell]) -> tuple[str, str] | None:
    key, value, *_ = *(cells[column].text for column in sorted(cells) if cells[column].text), "", ""
    return note(key, value)


def notes_on(sheets: Iterable[Worksheet]) -> dict[str, str]:
    return dict(filter(None, (note_in(cells) for sheet in sheets for cells in sheet.rows.values())))


def json_notes(content: Document, keys: Iterable[str] = AS_JSON) -> dict[str, str]:
    value = content.to_json()
    return {key: json.dumps(value[key], ensure_ascii=False) for key in keys if key in value}


def value_of(notes: Mapping[str, str], key: str) -> Any:
    try:
        return json_text.parse(notes[key])
    except ContentError as error:
        raise ContentError(Problem(error.problems[0].message, spot=f'the note "{key}"')) from None


def noted_elements(notes: Mapping[str, str], path: Path, outer: Document | None) -> Any:
    """The JSON value of the elements, which a note spells out or names the file of."""
    if not (said := notes.get("elements", "")).endswith(".json"):
        return value_of(notes, "elements") if said else {}
    if not exists(file := beside(path, said)):
        missing = f'The note "elements" names {quoted(said)}, which did not come with this file.'
        if not elements_of(outer):
            raise ContentError(f"{missing} Put both in one folder, or upload both at once.")
        warn(f"{missing} The elements already in use are taken instead.")
        return {}
    try:
        value = json_text.parse(text_in(file))
    except ContentError as error:
        raise error.in_file(file) from None
    return value if key_of(value, "kind") == Elements.kind else key_of(value, "elements") or {}


def checked_elements(value: Any, outer: Document | None) -> Elements:
    """They are checked first, since no cell can be read without them."""
    if not value or not isinstance(value, dict):
        return elements_of(outer)
    try:
        return checked({"kind": Elements.kind, "version": VERSION} | value, [Elements], outer=outer)
    except ContentError as error:
        raise ContentError(*(problem.within("elements") for problem in error.problems)) from None
