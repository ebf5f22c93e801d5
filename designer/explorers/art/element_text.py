"""The rule of each new terrain, object and scoring, in whole sentences made from its data."""

from collections.abc import Iterator
from typing import assert_never

from designer.documents.problems import counted, listed
from designer.explorers.art.wording import crosses, number, points, scale, sentence
from designer.explorers.model import effects
from designer.explorers.model.achievements import Race, Tiers
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry


def element_rule(entry: Entry, catalogue: Catalogue) -> str:
    if isinstance(entry, TerrainEntry):
        return " ".join(_terrain(entry, catalogue))
    if isinstance(entry, ObjectEntry):
        return (
            " ".join(_object(entry, catalogue))
            or "Crossing it does nothing, but it may be counted."
        )
    assert isinstance(entry, ScoringEntry)
    return " ".join(_scoring(entry, catalogue))


def _effect(effect: effects.Effect, thing: ObjectEntry, catalogue: Catalogue) -> str:
    match effect:
        case effects.PointsEffect(points=amount):
            verb = "Lose" if amount < 0 else "Score"
            return f"{verb} {points(abs(amount))} for each one that you cross."
        case effects.GainEffect(object=id, count=count):
            gained = catalogue.objects[id]
            return (
                f"Take {counted(count, gained.name, gained.names)}, as if found. Cards and"
                " scorings count only those that you cross."
            )
        case effects.RideEffect(crosses=1):
            return "Your very next cross is an extra one, on any terrain, as with a horse."
        case effects.RideEffect(crosses=count):
            return (
                f"Your very next {count} crosses are extra ones, on any terrain, as with a horse."
            )
        case effects.BonusEffect(crosses=count, terrain=str(id)):
            return (
                f"As a bonus, after this turn's other crosses, place {count} more on"
                f" {catalogue.terrains[id].name}."
            )
        case effects.BonusEffect(crosses=count):
            return (
                f"As a bonus, after this turn's other crosses, place {count} more, all on one"
                " terrain of your choice."
            )
        case effects.PaceEffect(crosses=count, terrain=id):
            return (
                f"From your next turn on, you get {crosses(count)} more whenever you take a side"
                f" that shows {catalogue.terrains[id].name}, to place like that side's others."
                f" Several {thing.names} add up. Scrolls gain nothing."
            )
        case effects.RevealEffect():
            return (
                "Also cross, for free, each of its four neighbours that shows no object and can"
                " ever be crossed."
            )
        case effects.LinkEffect():
            return (
                f"All {thing.names} are next to each other, for placing crosses only. Once you have"
                " crossed one, you may cross any other, with a cross on its terrain, and go on"
                " from there."
            )
        case effects.RaceEffect(points=places):
            return (
                f"Each {thing.name} has a track of its own, which works like a temple's. Circle its"
                f" first open place: {scale(places)} points."
            )
        case _:
            assert_never(effect)


def _object(thing: ObjectEntry, catalogue: Catalogue) -> Iterator[str]:
    if thing.needs:
        yield f"You must spend one {catalogue.objects[thing.needs].name} to cross it."
    yield from (_effect(effect, thing, catalogue) for effect in thing.effects)
    if uses := [own.name for own in catalogue.needing(thing.id)]:
        yield f"Keep it to cross one {listed(uses, 'or')}. You may spend it in the same turn."


def _terrain(terrain: TerrainEntry, catalogue: Catalogue) -> Iterator[str]:
    if not terrain.passable:
        yield "Nobody can cross it, not even with a horse or a scroll. Find a way around."
    elif terrain.counts_as:
        yield (
            "You may cross it whenever you may cross"
            f" {listed(catalogue.names(terrain.counts_as), 'or')}."
        )
        yield "That goes for cards, scrolls and bonuses. For scoring, it is a terrain of its own."
    else:
        yield "It is a terrain like the others. Cards show it, and you may choose it for a scroll."
    if terrain.cost > 1:
        yield (
            f"Each space uses up {terrain.cost} of your crosses, and you must have that many left."
        )
        rides = [own.name for own in catalogue.objects.values() if own.effect(effects.RideEffect)]
        yield f"Only the extra cross from any {listed(rides, 'or')} pays for a whole space."


def _scoring(card: ScoringEntry, catalogue: Catalogue) -> Iterator[str]:
    yield sentence(card, catalogue)
    if card.measure.kind == "shore":
        yield "Diagonals do not count, and no space counts twice."
    if isinstance(card.scoring, Race):
        yield (
            "Check after every turn, and take the best open reward:"
            f" {scale(card.scoring.points)} points."
        )
        yield "Ties take the same one, then one is struck for each of them."
        return
    if isinstance(card.scoring, Tiers):
        steps = listed(
            (f"{number(reward)} for {least}" for least, reward in card.scoring.tiers), "or"
        )
        yield f"Only your best step gives points: {steps}."
    yield (
        "Score this at the end of every round."
        if card.when == "round"
        else "Score this at the game's end."
    )
