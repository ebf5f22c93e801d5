"""A control for each setting of a file, made from its schema."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

import streamlit as st

from designer.documents.checking import checked
from designer.documents.model import HEADER, Document
from designer.documents.schema import Schema, schema_of
from designer.playtesting.experiment import with_setting
from designer.web.controls import text
from designer.web.controls.inputs import bound
from designer.web.projects import PACK
from designer.web.session import TabSession

Change = Callable[[str, Any], object]
"""Is given a setting's dotted path, and its new value as JSON."""

_NONE = "none"


@dataclass(frozen=True)
class Setting:
    path: str
    about: str
    schema: Schema
    optional: bool
    presets: Sequence[str]  # Words that stand for a whole group of settings.
    inner: Sequence["Setting"]

    @property
    def label(self) -> str:
        return text.words(self.path.rpartition(".")[2])

    @property
    def is_table(self) -> bool:
        return bool(self.schema.get("items", {}).get("type") == "array")


def settings_of(kind: type[Document]) -> dict[str, Setting]:
    root = schema_of(kind)

    def resolved(schema: Schema) -> Schema:
        return root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def within(group: Schema, lead: str) -> Iterator[Setting]:
        for key, field in group.get("properties", {}).items():
            options = [resolved(option) for option in field.get("anyOf", [field])]
            *presets, own = [option for option in options if option.get("type") != "null"]
            if key not in (*HEADER, *kind.declaring_keys):
                yield Setting(
                    path=lead + key,
                    about=" ".join(field["description"].replace("null for ", "").split()),
                    schema=own,
                    optional=len(options) > len(presets) + 1,
                    presets=[word for preset in presets for word in preset["enum"]],
                    inner=list(within(own, f"{lead}{key}.")),
                )

    return {setting.path: setting for setting in within(root, "")}


def every_setting(kind: type[Document]) -> list[Setting]:
    return [one for group in settings_of(kind).values() for one in group.inner or [group]]


def change_rule(session: TabSession, path: str, value: object) -> None:
    rules = (pack := session.last()).rules_in_play
    changed = checked(with_setting(rules.spelled_out(), path, value), [type(rules)])
    session.save(PACK, pack.with_rules(changed))


def rows(
    session: TabSession, settings: Sequence[Setting], document: Document, change: Change
) -> None:
    """Each with what it means, its control, its default and a reset."""
    defaults = type(document)()
    for setting in settings:
        value, usual = (attrgetter(setting.path)(each) for each in (document, defaults))
        key, save = f"{document.kind}-{setting.path}", partial(change, setting.path)
        about, control, reset = st.columns([9, 7, 1.5], gap="xsmall", vertical_alignment="center")
        with about, st.container(gap=None):
            text.plain(setting.label, "label")
            text.plain(f"{setting.about} Default: {shown(usual)}.", "soft")
        with control:
            _control(session, setting, key, value, save)
        reset.button(
            "",
            icon=":material/restart_alt:",
            help=f"Reset {setting.label.lower()}",
            key=f"reset-{key}",
            type="tertiary",
            disabled=value == usual,
            on_click=session.act(save, list(usual) if isinstance(usual, tuple) else usual),
        )


def numbers(session: TabSession, label: str, path: str, value: int | Sequence[float]) -> None:
    """A control for a rule that is one number, or a list of them."""
    save = partial(change_rule, session, path)
    if isinstance(value, int):
        st.number_input(
            label, step=1, width=200, required=True, **bound(session, path, value, save)
        )
    else:
        st.text_input(
            label, width=200, **bound(session, path, shown(value), lambda t: save(_items(t, False)))
        )


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple | list):
        return ", ".join(map(shown, value))
    if isinstance(value, float):
        return f"{value:g}"
    return _NONE if value is None else str(value).replace("_", " ")


def _control(
    session: TabSession, setting: Setting, key: str, value: Any, save: Callable[[Any], object]
) -> None:
    schema, label = setting.schema, text.words(setting.path)
    hidden: dict[str, Any] = {"label_visibility": "collapsed"}
    if "enum" in schema:
        options = schema["enum"]
        st.selectbox(
            label, options, format_func=shown, **hidden, **bound(session, key, value, save)
        )
    elif schema["type"] == "boolean":
        st.toggle(label, **hidden, **bound(session, key, value, save))
    elif schema["type"] in ("integer", "number"):
        number = int if schema["type"] == "integer" else float
        least = number(schema["minimum"])
        most = number(schema["maximum"] if "maximum" in schema else schema["exclusiveMaximum"] - 1)
        hidden |= {"value": None} if setting.optional else {"required": True}
        value = None if value is None else number(value)
        st.number_input(
            label, least, most, step=number(1), **hidden, **bound(session, key, value, save)
        )
    elif schema.get("items", {}).get("type") == "string":
        lines = bound(session, key, "\n".join(value), lambda typed: save(_lines(typed)))
        st.text_area(label, height="content", **hidden, **lines)
    else:
        listed = bound(
            session, key, shown(value or ()), lambda t: save(_items(t, setting.optional))
        )
        st.text_input(label, **hidden, **listed)


def _lines(typed: str) -> list[str]:
    return [line.strip() for line in typed.splitlines() if line.strip()]


def _items(typed: str, optional: bool) -> list[Any] | None:
    """What is neither a number nor "none" stays a word, for the schema to judge."""

    def item(word: str) -> object:
        if re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", word):
            return float(word) if "." in word else int(word)
        return None if word.casefold() == _NONE else word

    found = [item(word) for word in re.findall(r"[^\s,;|/]+", typed.replace("−", "-"))]
    return None if optional and not found else found
