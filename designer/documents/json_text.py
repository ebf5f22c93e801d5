"""JSON as people type it, and as people like to read it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from designer.documents import limits
from designer.documents.problems import ContentError, Place, Problem, quoted

WIDTH = 100

# An unclosed string or comment runs to its natural end, so that no pattern scans anything twice.
_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*(?s:.*?)(?:(\*/)|\Z)|[\xa0\u2009\u202f\ufeff]")
_TRAILING_COMMA = re.compile(rf"({_STRING}|[\[{{]\s*+,)|,(?=\s*+[\]}}])")
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}},:]|[^\s\[\]{{}},:"]+')
_MENDS = {
    "Expecting ',' delimiter": "A comma or a closing bracket is missing before this.",
    "Expecting ':' delimiter": "A colon is missing before this.",
    "Expecting property name": "A key in straight double quotes belongs here.",
    "Expecting value": "A value belongs here. Put text in straight double quotes.",
    "Extra data": "The file goes on after its last bracket. Remove the rest.",
    "Unterminated string": "This text has no closing quote. Add one.",
    "Invalid control character": "Text cannot hold a tab or a line break. Close its quote.",
    "Invalid \\": "A backslash in text must be written twice.",
}


class _RepeatedKey(Exception):
    pass


def parse(text: str) -> Any:
    """The value of JSON text, which may hold comments and trailing commas."""
    try:
        try:
            value = _loads(text)
        except json.JSONDecodeError:
            text = _strict(text)
            value = _loads(text)
    except json.JSONDecodeError as error:
        mend = next((v for k, v in _MENDS.items() if error.msg.startswith(k)), error.msg)
        if not text[error.pos :].strip():
            mend = "The file ends too early. Close each bracket that is still open."
        _refuse(text, error.pos, mend)
    except _RepeatedKey:
        _refuse_repeated_key(text)
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError as error:
        raise ContentError("A number is far too long. Write a smaller one.") from error
    if _too_deep(text):
        raise limits.too_deep()
    return value


def lines_of(text: str, places: set[Place]) -> dict[Place, int]:
    """The line on which each of these places starts."""
    lines: dict[Place, int] = {}
    line, counted_to = 1, 0
    for place, offset in _walk(_strict(text)):
        if place in places:
            line += text.count("\n", counted_to, offset)
            lines[place], counted_to = line, offset
            if len(lines) == len(places):
                break
    return lines


def dumps(value: Any) -> str:
    """JSON for reading and diffing: short values on one line, a grid row to a line."""
    return _layout(value, indent=0, lead=0) + "\n"


def _loads(text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(value := dict(pairs)) < len(pairs):
            raise _RepeatedKey
        return value

    # NaN and Infinity are not JSON. As text, the schema refuses them where they stand.
    return json.loads(text, object_pairs_hook=unique, parse_constant=str)


def _strict(text: str) -> str:
    """The text with what JSON forbids blanked, so that every line and column stays."""

    def blank(match: re.Match[str]) -> str:
        unclosed = match[0].startswith("/*") and not match[2]
        return match[0] if match[1] or unclosed else re.sub(r"[^\n]", " ", match[0])

    return _TRAILING_COMMA.sub(lambda match: match[1] or " ", _COMMENT.sub(blank, text))


def _too_deep(text: str) -> bool:
    bare = re.sub(_STRING, "", text).encode(errors="replace")
    others = bytes(set(range(256)) - set(b"[]{}"))
    brackets = bare.translate(bytes.maketrans(b"{}", b"[]"), delete=others)
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _walk(text: str) -> Iterator[tuple[Place, int]]:
    """The place and offset of each key and each list item, in the order written."""
    place: list[str | int] = []
    before = ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token in "]}":
            del place[-1:]
        elif place and before in "[{,":
            if isinstance(place[-1], int):
                place[-1] += 1
            else:
                place[-1] = token.strip('"')
            yield tuple(place), match.start()
        if token in "[{":
            place.append(-1 if token == "[" else "")
        before = token


def _refuse_repeated_key(text: str) -> NoReturn:
    seen = set()
    for place, offset in _walk(text):
        if place in seen:
            _refuse(text, offset, f"The key {quoted(place[-1])} is repeated. Keep one of the two.")
        seen.add(place)
    raise ContentError("A key is repeated. Keep one of the two.")


def _refuse(text: str, offset: int, message: str) -> NoReturn:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    raise ContentError(Problem(message, spot=f"line {line}, column {column}"))


def _layout(value: Any, indent: int, lead: int) -> str:
    flat = json.dumps(value, ensure_ascii=False, allow_nan=False)
    if not isinstance(value, dict | list) or not value:
        return flat
    if indent and lead + len(flat) < WIDTH and not _holds_grid(value):
        return flat
    pad = " " * (indent + 2)
    if isinstance(value, dict):
        items = [(f"{pad}{json.dumps(k, ensure_ascii=False)}: ", v) for k, v in value.items()]
    else:
        items = [(pad, item) for item in value]
    lines = ",\n".join(head + _layout(item, indent + 2, len(head)) for head, item in items)
    return f"{flat[0]}\n{lines}\n{' ' * indent}{flat[-1]}"


def _holds_grid(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_grid, value.values()))
    if not isinstance(value, list) or not value:
        return False
    if all(isinstance(row, str) for row in value) and len(set(map(len, value))) == 1:
        square, capitals = len(value[0]) == len(value), all(row == row.upper() for row in value)
        return len(value) > 1 and (square or (capitals and len(value[0]) > 2))
    return any(map(_holds_grid, value))
