"""Spelling out what a variant changes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from designer.documents.embedding import is_embedded
from designer.documents.model import HEADER, Settings
from designer.documents.problems import counted, listed
from designer.documents.schema import Schema, schema_of
from designer.playtesting.comparison import Difference
from designer.playtesting.variant_rules import LABELS

_DECK_DEPTH = 3  # A deck lists cards, which list sides, which list terrains.


def rule_differences(before: Settings, after: Settings) -> Iterator[Difference]:
    root = schema_of(type(after))
    old, new = (
        {key: value for key, value in rules.spelled_out().items() if key not in (*HEADER, *LABELS)}
        for rules in (before, after)
    )
    for path, was, now in changed_values(old, new):
        what = ", ".join(step.replace("_", " ") for step in path)
        what = what[0].upper() + what[1:]
        yield Difference(what=what, before=was, after=now, about=_description(root, path))


def named_differences(
    kind: str, before: Mapping[str, Any], after: Mapping[str, Any]
) -> Iterator[Difference]:
    """For cards and the like, each as a JSON value under its name."""
    for (name, *rest), was, now in changed_values(dict(before), dict(after)):
        yield Difference(what=", ".join([f'{kind} "{name}"', *rest]), before=was, after=now)


def changed_values(
    old: Any, new: Any, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Each path at which two JSON values differ, with both sides in words."""
    old, new = _by_name(old), _by_name(new)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changed_values(old.get(key), new.get(key), (*path, key))
    elif old != new and _depth(old) == _depth(new) == _DECK_DEPTH:
        was, now = (Counter(map(in_words, deck)) for deck in (old, new))
        yield path, _some(len(old), was - now), _some(len(new), now - was)
    elif old != new:
        yield path, in_words(old), in_words(new)


def _by_name(value: Any) -> Any:
    """Items that have an id or a kind are matched by that, and not by their place."""
    if not (value and isinstance(value, list) and isinstance(value[0], dict)):
        return value
    return {str(item.get("id", item.get("kind", n))): item for n, item in enumerate(value, 1)}


def _depth(value: Any) -> int:
    return 1 + _depth(value[0]) if value and isinstance(value, list) else 0


def _some(count: int, own: Counter[str]) -> str:
    """A deck, by the cards that the other deck lacks."""
    return counted(count, "card") + (f", with {listed(own.elements())}" if own else "")


def in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value in ([], {}):
        return "none"
    if isinstance(value, dict):
        parts = (f"{key.replace('_', ' ')} {in_words(own)}" for key, own in value.items() if own)
        return "; ".join(parts)
    if isinstance(value, list):
        return (" | " if _depth(value) > 1 else ", ").join(map(in_words, value))
    if isinstance(value, str) and is_embedded(value):
        return "a picture"
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")


def _description(root: Schema, path: Sequence[str]) -> str:
    """The first sentence that the schema has on this setting."""
    groups, about = [root], ""
    for step in path:
        fields = [group["properties"][step] for group in groups if step in group["properties"]]
        if not fields:
            return ""
        about = fields[0]["description"]
        options = (option.get("$ref", "") for option in fields[0].get("anyOf", fields))
        groups = [root["$defs"][ref.rpartition("/")[2]] for ref in options if ref]
    return " ".join(about.split()).partition(". ")[0].removesuffix(".") + "."
