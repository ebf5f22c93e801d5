"""The form for one element, in plain phrases. Each control saves at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from designer.explorers.art.palette import palette_for
from designer.explorers.model.achievements import Race
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import Effect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.web.controls import forms, inputs, looks
from designer.web.explorers import card_form
from designer.web.session import TabSession

Json = dict[str, Any]
Save = Callable[[Callable[[Json], Json]], None]
"""Is given what becomes of the element's JSON value."""

_ICONS = "🌋 🏰 🐉 🦄 🧙 🏴‍☠️ 💰 🎁 🍄 🌵 🐊 🐙 🦖 🚀 🛸 🌀 🔥 ⛺ 🛶 🐪 🎈 🔭 🗿 👻"
# Each effect in a player's words, and how it starts out.
_EFFECTS: dict[str, tuple[str, Json]] = {
    "points": ("scores or loses points", {"points": 3}),
    "gain": ("finds gems, keys or scrolls", {"object": "gem"}),
    "ride": ("dashes ahead on any terrain", {"crosses": 2}),
    "bonus": ("gets bonus crosses on one terrain", {"crosses": 3}),
    "pace": ("is faster on one terrain from then on", {"terrain": "water", "crosses": 1}),
    "reveal": ("crosses its neighbours for free", {}),
    "link": ("may go on from any other of its kind", {}),
    "race": ("wins a place in a race to it", {"points": [4, 3, 2, 1]}),
}
_LABELS = {
    ("points", "points"): "Points (below 0 to lose them)",
    ("gain", "object"): "What is found",
    ("gain", "count"): "How many are found",
    ("ride", "crosses"): "Crosses in the dash",
    ("bonus", "crosses"): "Bonus crosses",
    ("bonus", "terrain"): "The bonus goes on",
    ("pace", "terrain"): "Faster on",
    ("pace", "crosses"): "Crosses more in each turn",
    ("race", "points"): "Points for 1st to 4th",
}
_CROSSING = {
    "like": "Whenever another terrain may be",
    "alone": "With exploration cards of its own",
    "never": "Never",
}
_LANDFORMS = {"patch": "A patch", "flow": "A winding flow", "mass": "A mass at the tile's edge"}
_NONE = ""


def show(session: TabSession, entry: Entry, catalogue: Catalogue, save: Save) -> None:
    if isinstance(entry, ScoringEntry):
        _scoring(session, entry, catalogue, save)
        return

    def rename(name: str) -> None:
        save(
            lambda old: {k: own for k, own in old.items() if k != "plural"} | {"name": name.strip()}
        )

    inputs.field(session, "Name", f"{entry.id}-name", entry.name, rename)
    if isinstance(entry, ObjectEntry):
        _object(session, entry, catalogue, save)
    elif isinstance(entry, TerrainEntry):
        _terrain(session, entry, catalogue, save)


def _setter(save: Save, key: str) -> inputs.Save:
    return lambda value: save(lambda old: old | {key: None if value == _NONE else value})


def _titles(catalogue: Catalogue, terrains: tuple[str, ...]) -> dict[str, str]:
    return {id: catalogue.terrains[id].title for id in terrains}


def _object(session: TabSession, thing: ObjectEntry, catalogue: Catalogue, save: Save) -> None:
    def set_effects(kinds: list[str]) -> None:
        def changed(old: Json) -> Json:
            had = {own["kind"]: own for own in old.get("effects", ())}
            return old | {"effects": [had.get(k, {"kind": k} | _EFFECTS[k][1]) for k in kinds]}

        save(changed)

    id, icons, set_icon = thing.id, _ICONS.split(), _setter(save, "icon")
    picked = inputs.bound(
        session, f"{id}-icons", thing.icon if thing.icon in icons else None, set_icon
    )
    st.pills("Icon", icons, **picked)
    looks.picture(session, "Or a picture", f"{id}-icon", "icon", thing.icon, set_icon)
    phrases, kinds = {k: own[0] for k, own in _EFFECTS.items()}, [e.kind for e in thing.effects]
    inputs.select_some(session, "Whoever crosses it", f"{id}-effects", phrases, kinds, set_effects)
    for effect in thing.effects:
        with st.container(horizontal=True, gap="xsmall"):
            _effect(session, f"{id}-{effect.kind}", effect, catalogue, save)
    needs = {_NONE: "Nothing", "key": "A key"}
    needs |= {own.id: own.title for own in catalogue.new_objects if own.id != id}
    label = "To cross it, you spend"
    inputs.select(
        session, label, f"{id}-needs", needs, thing.needs or _NONE, _setter(save, "needs")
    )
    st.caption("For a tool of your own, such as a spade, add a second object with no effect.")
    count, grounds = _setter(save, "per_tile"), _titles(catalogue, catalogue.passable)
    inputs.whole_number(session, "How many lie on a tile", f"{id}-count", thing.per_tile, count)
    lies_on, anywhere = _setter(save, "lies_on"), "Wherever it suits"
    inputs.select_some(
        session, "It lies on", f"{id}-ground", grounds, thing.lies_on, lies_on, placeholder=anywhere
    )


def _effect(
    session: TabSession, name: str, effect: Effect, catalogue: Catalogue, save: Save
) -> None:
    def save_effect(changed: Callable[[Json], Json]) -> None:
        def with_it(old: Json) -> Json:
            effects = old.get("effects", ())
            return old | {
                "effects": [changed(e) if e["kind"] == effect.kind else e for e in effects]
            }

        save(with_it)

    terrains = _titles(catalogue, catalogue.card_terrains)
    options = {
        "object": {"gem": "Gems", "key": "Keys", "scroll": "Scrolls"},
        "terrain": ({_NONE: "The player's choice"} if effect.kind == "bonus" else {}) | terrains,
    }
    for key, value in ((key, value) for key, value in effect if key != "kind"):
        label, own, put = _LABELS[effect.kind, key], f"{name}-{key}", _setter(save_effect, key)
        if key in options:
            inputs.select(session, label, own, options[key], value or _NONE, put)
        elif isinstance(value, int):
            inputs.whole_number(session, label, own, value, put)
        else:
            inputs.field(session, label, own, forms.shown(value), partial(_put_items, put))


def _put_items(put: inputs.Save, typed: str) -> None:
    put(forms.items(typed))


def _terrain(session: TabSession, own: TerrainEntry, catalogue: Catalogue, save: Save) -> None:
    def set_crossing(way: str) -> None:
        keys: Json = {"passable": way != "never", "counts_as": ["water"] if way == "like" else []}
        save(lambda old: old | keys | ({"cost": 1} if way == "never" else {}))

    id, way = own.id, "like" if own.counts_as else "alone" if own.passable else "never"
    colour = own.colour or palette_for("colour", catalogue).ground[id]
    st.color_picker(
        "Colour", **inputs.bound(session, f"{id}-colour", colour, _setter(save, "colour"))
    )
    inputs.select(session, "It is crossed", f"{id}-crossing", _CROSSING, way, set_crossing)
    if own.counts_as:
        others, put = _titles(catalogue, catalogue.card_terrains), _setter(save, "counts_as")
        inputs.select_some(session, "Which terrain", f"{id}-like", others, own.counts_as, put)
    if own.passable:
        label = "Crosses that one space takes"
        inputs.whole_number(session, label, f"{id}-cost", own.cost, _setter(save, "cost"))
    label, put = "New tiles show it as", _setter(save, "landform")
    inputs.select(session, label, f"{id}-form", _LANDFORMS, own.landform, put)


def _scoring(session: TabSession, card: ScoringEntry, catalogue: Catalogue, save: Save) -> None:
    def save_key(key: str, edited: Callable[[Any], Any]) -> None:
        def changed(old: Json) -> Json:
            new = old | {key: edited(old[key])}
            return new | {"when": "end"} if new["scoring"]["kind"] == "race" else new

        save(changed)

    card_form.show(session, card, catalogue, save_key)
    if not isinstance(card.scoring, Race):
        whens = {"end": "At the game's end", "round": "After every round"}
        inputs.select(session, "When", f"{card.id}-when", whens, card.when, _setter(save, "when"))
