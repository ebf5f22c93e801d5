"""A card's rule in one plain sentence, made from its data."""

import re
from collections.abc import Sequence
from functools import partial

from designer.documents.problems import counted, listed
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Each,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
    subjects_of,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ScoringEntry

# For each measure: the task, with # for the number and (one|many) for its forms; and its unit.
_TASKS = {
    "objects": ("cross # ({one}|{many})", "{one} that you cross"),
    "sets": ("cross # (set|sets) of {all}", "set of {all} that you cross"),
    "surrounded": (
        "cross all four neighbours of # ({one}|{many})",
        "{one} whose four neighbours you cross",
    ),
    "terrain": ("cross # {terrain} (space|spaces)", "{terrain} space that you cross"),
    "shore": (
        "cross # (space|spaces) of other terrain next to {terrain}",
        "space that you cross on other terrain next to {terrain}",
    ),
    # Nobody crosses this terrain itself, so "other" would only puzzle.
    "foot": ("cross # (space|spaces) next to {terrain}", "space next to {terrain} that you cross"),
    "areas": ("have a cross in # {terrain} (area|areas)", "{terrain} area where you have a cross"),
    "whole_areas": (
        "cross every space of # {terrain} (area|areas)",
        "{terrain} area that you cross completely",
    ),
    "corners": ("cross # (corner|corners) of the map", "corner of the map that you cross"),
    "rim": (
        "cross # (space|spaces) on the rim of the map",
        "space on the map's rim that you cross",
    ),
    "edges": ("reach # of the map's four edges", "edge of the map that you reach"),
    "full_lines": (
        "cross # (row or column|rows or columns) from edge to edge",
        "row or column that you cross from edge to edge",
    ),
    "longest_line": (
        "make an unbroken line of # (cross|crosses): across, down or diagonal",
        "cross in your longest unbroken line: across, down or diagonal",
    ),
    "largest_square": (
        "fill a square with crosses, # (space|spaces) wide",
        "space along one side of your largest filled square",
    ),
    "every_tile": (
        "have # (cross|crosses) on every tile",
        "cross on the tile where you have fewest",
    ),
    "every_terrain": (
        "have # (cross|crosses) on {every_terrain}",
        "cross on the terrain where you have fewest",
    ),
    "covered_terrains": (
        "have a cross in every area of # (terrain|terrains)",
        "terrain that has a cross of yours in every one of its areas",
    ),
}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def points(amount: int) -> str:
    return f"{number(amount)} {'point' if abs(amount) == 1 else 'points'}"


def crosses(count: int) -> str:
    return counted(count, "cross", "crosses")


def scale(values: Sequence[int]) -> str:
    return listed(map(number, values if len(set(values)) > 1 else values[:1]), "or")


def sentence(card: Achievement | ScoringEntry, catalogue: Catalogue) -> str:
    scoring, task = card.scoring, partial(_task, card.measure, catalogue)
    if isinstance(scoring, Each):
        unit = _templates(card.measure, catalogue)[1].format(**_names(card.measure, catalogue))
        verb = "Lose" if scoring.points < 0 else "Score"
        return f"{verb} {points(abs(scoring.points))} for each {unit}."
    if isinstance(scoring, Avoid):
        return f"Score {points(scoring.points)} if you never {task([1], 'even one')}."
    if isinstance(scoring, Race):
        return f"Race to {task([scoring.at_least])}."
    goals = task([least for least, _ in scoring.tiers])
    each_round = isinstance(card, ScoringEntry) and card.when == "round"
    return f"Try to {goals}." if each_round else f"By the end of the game, {goals}."


def definition(measure: Measure, catalogue: Catalogue) -> str:
    """What a word of the task means, where a player could be in doubt."""
    if isinstance(measure, ObjectMeasure) and measure.kind == "sets":
        each = listed(f"one {catalogue.objects[id].name}" for id in measure.objects)
        return f"A set is {each}."
    return "Diagonals do not count, and no space counts twice." if measure.kind == "shore" else ""


def rewards(card: Achievement | ScoringEntry) -> list[tuple[str, int]]:
    """Each condition in a word or two, with its points."""
    scoring = card.scoring
    if isinstance(scoring, Tiers):
        return [(f"{least} or more", reward) for least, reward in scoring.tiers]
    if isinstance(scoring, Race):
        return list(zip(("1st", "2nd", "3rd", "4th"), scoring.points, strict=False))
    return [("each" if isinstance(scoring, Each) else "none", scoring.points)]


def _task(measure: Measure, catalogue: Catalogue, numbers: list[int], said: str = "") -> str:
    """Names go in last, so that a user's # or ( stays text."""
    task = re.sub(
        r"\((.*?)\|(.*?)\)", r"\1" if numbers == [1] else r"\2", _templates(measure, catalogue)[0]
    )
    return task.replace("#", said or f"at least {listed(numbers, 'or')}").format(
        **_names(measure, catalogue)
    )


def _templates(measure: Measure, catalogue: Catalogue) -> tuple[str, str]:
    is_foot = measure.kind == "shore" and subjects_of(measure)[0] not in catalogue.passable
    return _TASKS["foot" if is_foot else _plain(measure).kind]


def _plain(measure: Measure) -> Measure:
    villages = measure.kind == "surrounded_villages"
    return ObjectMeasure(kind="surrounded", objects=("village",)) if villages else measure


def _names(measure: Measure, catalogue: Catalogue) -> dict[str, str]:
    if isinstance(measure := _plain(measure), ObjectMeasure):
        things = [catalogue.objects[id] for id in measure.objects]
        return {
            "one": listed((own.name for own in things), "or"),
            "many": listed((own.names for own in things), "or"),
            "all": listed(own.name for own in things),
        }
    if isinstance(measure, TerrainMeasure):
        return {"terrain": catalogue.terrains[measure.terrain].name}
    terrains = catalogue.names(catalogue.passable)
    return {
        "every_terrain": f"each of {listed(terrains)}"
        if catalogue.new_terrains
        else "each of the four terrains"
    }
