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
from designer.playtesting.variant_rules import LABELS
from designer.web import wording
from designer.web.controls import inputs, text
from designer.web.controls.inputs import bound
from designer.web.session import TabSession
from designer.web.store.work import Work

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
        return wording.words(self.path.rpartition(".")[2])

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
            if key not in (*HEADER, *kind.declaring_keys, *(() if lead else LABELS)):
                yield Setting(
                    path=lead + key,
                    about=_in_plain_words(field["description"]),
                    schema=own,
                    optional=len(options) > len(presets) + 1,
                    presets=[word for preset in presets for word in preset["enum"]],
                    inner=list(within(own, f"{lead}{key}.")),
                )

    return {setting.path: setting for setting in within(root, "")}


def _in_plain_words(description: str) -> str:
    return " ".join(
        description.replace("null for ", "")
        .replace("[least, most]", "the least, then the most")
        .split()
    )


def every_setting(kind: type[Document]) -> list[Setting]:
    return [one for group in settings_of(kind).values() for one in group.inner or [group]]


def change_rule(session: TabSession, path: str, value: object, label: str = "") -> None:
    def changed(work: Work) -> Work:
        rules = work.pack.rules_in_play
        wanted = checked(with_setting(rules.spelled_out(), path, value), [type(rules)])
        return work.having(pack=work.pack.with_rules(wanted))

    session.do(label or f"Set {wording.words(path).lower()} to {shown(value)}", changed)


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
        with reset:
            inputs.button(
                session,
                f"Reset {setting.label.lower()}",
                partial(save, list(usual) if isinstance(usual, tuple) else usual),
                f"reset-{key}",
                "restart_alt",
                help=f"Reset {setting.label.lower()}",
                type="tertiary",
                disabled=value == usual,
            )


def numbers(
    session: TabSession, label: str, path: str, value: int | Sequence[float], what: str
) -> None:
    """For a rule that is one number, or a list of them. `what` names it in the history."""

    def save(value: object) -> None:
        change_rule(session, path, value, f"Set {what} to {shown(value)}")

    if isinstance(value, int):
        inputs.whole_number(session, label, path, value, save, width=200)
    else:
        inputs.field(session, label, path, shown(value), lambda t: save(items(t)), width=200)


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
    schema, label = setting.schema, wording.words(setting.path)
    hidden: dict[str, Any] = {"label_visibility": "collapsed"}
    if "enum" in schema:
        titles = {option: shown(option) for option in schema["enum"]}
        inputs.select(session, label, key, titles, value, save, **hidden)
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
    else:

        def save_items(typed: str) -> None:
            save(items(typed) or (None if setting.optional else []))

        inputs.field(session, label, key, shown(value or ()), save_items, **hidden)


def items(typed: str) -> list[Any]:
    """What is neither a number nor "none" stays a word, for the schema to judge."""

    def item(word: str) -> object:
        if re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", word):
            return float(word) if "." in word else int(word)
        return None if word.casefold() == _NONE else word

    return [item(word) for word in re.findall(r"[^\s,;|/]+", typed.replace("−", "-"))]
