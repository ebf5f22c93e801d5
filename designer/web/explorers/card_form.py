"""The form for a card or a scoring. Each control leaves a whole one, so each saves at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from designer.explorers.model.achievements import (
    MOST_TIERS,
    Achievement,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
    numbers_of,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ScoringEntry
from designer.web.controls import forms, inputs
from designer.web.session import TabSession

Json = dict[str, Any]
Scored = Achievement | ScoringEntry
Save = Callable[[str, Callable[[Any], Any]], None]
"""Is given one of the card's keys, and what becomes of its JSON value."""

MEASURES = {
    "objects": "Objects that you cross",
    "sets": "Sets of different objects",
    "surrounded": "Objects that you surround",
    "surrounded_villages": "Villages that you surround",
    "terrain": "Spaces of one terrain",
    "shore": "Spaces next to one terrain",
    "areas": "Areas that you enter",
    "whole_areas": "Areas that you fill",
    "covered_terrains": "Terrains with a cross in every area",
    "every_terrain": "Crosses on every terrain",
    "every_tile": "Crosses on every tile",
    "corners": "Corners of the map",
    "edges": "Edges of the map",
    "rim": "Spaces on the map's rim",
    "full_lines": "Full rows and columns",
    "longest_line": "Your longest line",
    "largest_square": "Your largest square",
}
_SCORINGS = {
    "each": "Points for each",
    "tiers": "Points for reaching goals",
    "race": "A race to a goal",
    "avoid": "Points for having none",
}


def show(session: TabSession, card: Scored, catalogue: Catalogue, save: Save) -> None:
    def put(key: str, value: object) -> None:
        save(key, lambda _: value)

    inputs.field(session, "Name", f"{card.id}-name", card.name, lambda t: put("name", t.strip()))
    _measure(session, card, catalogue, partial(save, "measure"))
    inputs.select(
        session,
        "How it scores",
        f"{card.id}-scoring",
        _SCORINGS,
        card.scoring.kind,
        lambda kind: put("scoring", _scoring_like(card, kind)),
    )
    numbers = _tiers if card.scoring.kind == "tiers" else _numbers
    numbers(session, card, partial(save, "scoring"))


def _setter(save: Callable[[Any], None], key: str) -> inputs.Save:
    return lambda value: save(lambda old: old | {key: value})


def _measure(
    session: TabSession, card: Scored, catalogue: Catalogue, save: Callable[[Any], None]
) -> None:
    def of_kind(kind: str, old: Json) -> Json:
        if kind in kinds_of(ObjectMeasure):
            usual = ["apple", "carrot"] if kind == "sets" else ["gem"]
            return {"kind": kind, "objects": old.get("objects", usual)}
        has_terrain = kind in kinds_of(TerrainMeasure)
        return {"kind": kind} | ({"terrain": old.get("terrain", "water")} if has_terrain else {})

    def set_objects(objects: list[str]) -> None:
        if objects:
            _setter(save, "objects")(objects)
        else:
            session.say(
                "The card needs an object. Add the new one before you remove the old.", "warning"
            )

    measure, name = card.measure, f"{card.id}-measure"
    inputs.select(
        session, "What counts", name, MEASURES, measure.kind, lambda k: save(partial(of_kind, k))
    )
    if isinstance(measure, ObjectMeasure):
        titles = {id: own.title for id, own in catalogue.objects.items()}
        inputs.select_some(session, "Which objects", name, titles, measure.objects, set_objects)
    elif isinstance(measure, TerrainMeasure):
        titles = {id: own.title for id, own in catalogue.terrains.items()}
        own = _setter(save, "terrain")
        inputs.select(session, "Which terrain", name, titles, measure.terrain, own)


def _scoring_like(card: Scored, kind: str) -> Json:
    """Of another kind, with as many of its numbers as suit that."""
    goals, points = numbers_of(card.scoring)
    goal, best = max(goals, default=3), max(points, key=abs)
    numbers: dict[str, Json] = {
        "each": {"points": round(best / max(goals, default=1)) or 1},
        "tiers": {"tiers": [[goal, best]]},
        "race": {"at_least": goal, "points": [best, best // 2]},
        "avoid": {"points": best},
    }
    return {"kind": kind} | numbers[kind]


def _numbers(session: TabSession, card: Scored, save: Callable[[Any], None]) -> None:
    (goals, points), name, set_points = numbers_of(card.scoring), card.id, _setter(save, "points")
    if not goals:
        about = "Below 0, the card is a penalty."
        inputs.whole_number(session, "Points", f"{name}-points", points[0], set_points, help=about)
        return
    inputs.whole_number(session, "Goal", f"{name}-goal", goals[0], _setter(save, "at_least"))
    label, shown = "Points for 1st, 2nd and so on", forms.shown(points)
    inputs.field(session, label, f"{name}-places", shown, lambda t: set_points(forms.items(t)))


def _tiers(session: TabSession, card: Scored, save: Callable[[Any], None]) -> None:
    def change(tiers: Callable[[list[list[int]]], list[list[int]]]) -> None:
        save(lambda old: old | {"tiers": sorted(tiers(old["tiers"]))} if "tiers" in old else old)

    def set_number(tier: int, which: int, value: int) -> None:
        change(
            lambda tiers: [
                [value if (t, w) == (tier, which) else old for w, old in enumerate(pair)]
                for t, pair in enumerate(tiers)
            ]
        )

    tiers = list(zip(*numbers_of(card.scoring), strict=True))
    for tier, pair in enumerate(tiers):
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            for which, label in enumerate((f"Goal {tier + 1}", f"Points for goal {tier + 1}")):
                name, own = f"{card.id}-tier-{tier}-{which}", partial(set_number, tier, which)
                inputs.whole_number(session, label, name, pair[which], own)
    add = partial(change, lambda old: [*old, [old[-1][0] + 1, old[-1][1] + 2]])
    drop = partial(change, lambda old: old[:-1] or old)
    with st.container(horizontal=True, gap="xsmall"):
        inputs.button(session, "Add a goal", add, disabled=len(tiers) == MOST_TIERS)
        inputs.button(session, "Drop the last", drop, disabled=len(tiers) == 1)
