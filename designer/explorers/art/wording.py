"""A card's rule in one plain sentence, made from its data."""

from designer.explorers.art.language import Wording
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Each,
    MapMeasure,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
)
from designer.explorers.model.entries import ScoringEntry

_Phrases = tuple[str, str]
"""A measure as a task, and as the unit that follows "for each"."""


def sentence(say: Wording, card: Achievement | ScoringEntry) -> str:
    def task(goals: list[int], amount: str = "") -> str:
        amount = amount or say("at least {numbers}", numbers=say.any_of(goals))
        return _phrases(say, card.measure, goals[-1], amount)[0]

    if isinstance(scoring := card.scoring, Each):
        points, unit = say.points(abs(scoring.points)), _phrases(say, card.measure, 1, "")[1]
        if scoring.points < 0:
            return say("Lose {points} {for_each}.", points=points, for_each=unit)
        return say("Score {points} {for_each}.", points=points, for_each=unit)
    if isinstance(scoring, Avoid):
        points, never = say.points(scoring.points), task([1], say("even one"))
        return say("Score {points} if you never {task}.", points=points, task=never)
    if isinstance(scoring, Race):
        return say("Race to {task}.", task=task([scoring.at_least]))
    goals = task([least for least, _ in scoring.tiers])
    if isinstance(card, ScoringEntry) and card.when == "round":
        return say("Try to {task}.", task=goals)
    return say("By the end of the game, {task}.", task=goals)


def definition(say: Wording, measure: Measure) -> str:
    """What a word of the task means, where a player could be in doubt."""
    if isinstance(measure, ObjectMeasure) and measure.kind == "sets":
        each = (say("one {thing}", thing=say.things[id]) for id in measure.objects)
        return say("A set is {each}.", each=say.all_of(each))
    return (
        say("Diagonals do not count, and no space counts twice.") if measure.kind == "shore" else ""
    )


def rewards(say: Wording, card: Achievement | ScoringEntry) -> list[tuple[str, int]]:
    """Each condition in a word or two, with its points."""
    scoring = card.scoring
    if isinstance(scoring, Tiers):
        return [(say("{n} or more", n=least), reward) for least, reward in scoring.tiers]
    if isinstance(scoring, Race):
        places = say("1st"), say("2nd"), say("3rd"), say("4th")
        return list(zip(places, scoring.points, strict=False))
    return [(say("each") if isinstance(scoring, Each) else say("none"), scoring.points)]


def _phrases(say: Wording, measure: Measure, n: int, amount: str) -> _Phrases:
    if measure.kind == "surrounded_villages":
        measure = ObjectMeasure(kind="surrounded", objects=("village",))
    if isinstance(measure, ObjectMeasure):
        return _of_objects(say, measure, n, amount)
    if isinstance(measure, TerrainMeasure):
        return _of_a_terrain(say, measure, n, amount)
    return _of_the_map(say, measure, n, amount)


def _of_objects(say: Wording, measure: ObjectMeasure, n: int, amount: str) -> _Phrases:
    things = say.every if measure.kind == "sets" else say.either
    own = {"amount": amount, "thing": things(measure.objects)}
    if measure.kind == "objects":
        return (
            say.plural("cross {amount} {thing}", "cross {amount} {thing:plural}", n, **own),
            say("for each {thing} that you cross", **own),
        )
    if measure.kind == "sets":
        return (
            say.plural("cross {amount} set of {thing}", "cross {amount} sets of {thing}", n, **own),
            say("for each set of {thing} that you cross", **own),
        )
    return (
        say.plural(
            "cross all four neighbours of {amount} {thing}",
            "cross all four neighbours of {amount} {thing:plural}",
            n,
            **own,
        ),
        say("for each {thing} whose four neighbours you cross", **own),
    )


def _of_a_terrain(say: Wording, measure: TerrainMeasure, n: int, amount: str) -> _Phrases:
    own = {"amount": amount, "terrain": say.things[measure.terrain]}
    match measure.kind:
        case "terrain":
            return say.plural(
                "cross {amount} {terrain} space", "cross {amount} {terrain} spaces", n, **own
            ), say("for each {terrain} space that you cross", **own)
        case "shore" if measure.terrain in say.catalogue.passable:
            return say.plural(
                "cross {amount} space of other terrain next to {terrain}",
                "cross {amount} spaces of other terrain next to {terrain}",
                n,
                **own,
            ), say("for each space that you cross on other terrain next to {terrain}", **own)
        case "shore":  # Nobody crosses this terrain itself, so "other" would only puzzle.
            return say.plural(
                "cross {amount} space next to {terrain}",
                "cross {amount} spaces next to {terrain}",
                n,
                **own,
            ), say("for each space next to {terrain} that you cross", **own)
        case "areas":
            return say.plural(
                "have a cross in {amount} {terrain} area",
                "have a cross in {amount} {terrain} areas",
                n,
                **own,
            ), say("for each {terrain} area where you have a cross", **own)
        case "whole_areas":
            return say.plural(
                "cross every space of {amount} {terrain} area",
                "cross every space of {amount} {terrain} areas",
                n,
                **own,
            ), say("for each {terrain} area that you cross completely", **own)


def _of_the_map(say: Wording, measure: MapMeasure, n: int, amount: str) -> _Phrases:
    own = {"amount": amount}
    match measure.kind:
        case "corners":
            return say.plural(
                "cross {amount} corner of the map", "cross {amount} corners of the map", n, **own
            ), say("for each corner of the map that you cross")
        case "rim":
            return say.plural(
                "cross {amount} space on the rim of the map",
                "cross {amount} spaces on the rim of the map",
                n,
                **own,
            ), say("for each space on the map's rim that you cross")
        case "edges":
            task = say("reach {amount} of the map's four edges", **own)
            return task, say("for each edge of the map that you reach")
        case "full_lines":
            return say.plural(
                "cross {amount} row or column from edge to edge",
                "cross {amount} rows or columns from edge to edge",
                n,
                **own,
            ), say("for each row or column that you cross from edge to edge")
        case "longest_line":
            return say.plural(
                "make an unbroken line of {amount} cross: across, down or diagonal",
                "make an unbroken line of {amount} crosses: across, down or diagonal",
                n,
                **own,
            ), say("for each cross in your longest unbroken line: across, down or diagonal")
        case "largest_square":
            return say.plural(
                "fill a square with crosses, {amount} space wide",
                "fill a square with crosses, {amount} spaces wide",
                n,
                **own,
            ), say("for each space along one side of your largest filled square")
        case "every_tile":
            return say.plural(
                "have {amount} cross on every tile", "have {amount} crosses on every tile", n, **own
            ), say("for each cross on the tile where you have fewest")
        case "every_terrain":
            terrains = say("each of the four terrains")
            if say.catalogue.new_terrains:
                terrains = say("each of {terrains}", terrains=say.every(say.catalogue.passable))
            return say.plural(
                "have {amount} cross on {each_terrain}",
                "have {amount} crosses on {each_terrain}",
                n,
                each_terrain=terrains,
                **own,
            ), say("for each cross on the terrain where you have fewest")
        case _:
            return say.plural(
                "have a cross in every area of {amount} terrain",
                "have a cross in every area of {amount} terrains",
                n,
                **own,
            ), say("for each terrain that has a cross of yours in every one of its areas")
