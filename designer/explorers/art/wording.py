"""A card's rule in one plain sentence, made from its data."""

import re

from designer.documents.problems import listed
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Each,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
)
from designer.explorers.model.vocabulary import plural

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
        "space of other terrain next to {terrain} that you cross",
    ),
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
        "have # (cross|crosses) on each of the four terrains",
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
    return f"{number(amount)} point{'s' * (abs(amount) != 1)}"


def sentence(card: Achievement) -> str:
    scoring = card.scoring
    if isinstance(scoring, Each):
        return f"Score {points(scoring.points)} for each {_phrases(card.measure)[1]}."
    if isinstance(scoring, Avoid):
        return (
            f"Score {points(scoring.points)} if you never {_task(card.measure, [1], 'even one')}."
        )
    if isinstance(scoring, Race):
        return f"Race to {_task(card.measure, [scoring.at_least])}."
    return f"By the end of the game, {_task(card.measure, [least for least, _ in scoring.tiers])}."


def rewards(card: Achievement) -> list[tuple[str, int]]:
    """Each condition in a word or two, with its points."""
    scoring = card.scoring
    if isinstance(scoring, Tiers):
        return [(f"{least} or more", reward) for least, reward in scoring.tiers]
    if isinstance(scoring, Race):
        return list(zip(("1st", "2nd", "3rd", "4th"), scoring.points, strict=False))
    return [("each" if isinstance(scoring, Each) else "none", scoring.points)]


def _task(measure: Measure, numbers: list[int], said: str = "") -> str:
    form = r"\1" if numbers == [1] else r"\2"
    return re.sub(r"\((.*?)\|(.*?)\)", form, _phrases(measure)[0]).replace(
        "#", said or listed(numbers, "or")
    )


def _phrases(measure: Measure) -> tuple[str, ...]:
    if measure.kind == "surrounded_villages":
        measure = ObjectMeasure(kind="surrounded", objects=("village",))
    words = {}
    if isinstance(measure, ObjectMeasure):
        things = measure.objects
        words = {
            "one": listed(things, "or"),
            "many": listed(map(plural, things), "or"),
            "all": listed(things),
        }
    elif isinstance(measure, TerrainMeasure):
        words = {"terrain": measure.terrain}
    return tuple(phrase.format(**words) for phrase in _TASKS[measure.kind])
