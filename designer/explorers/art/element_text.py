"""The rule of each new terrain, object and scoring, in whole sentences made from its data."""

from collections.abc import Iterator
from typing import assert_never

from designer.documents.problems import counted, listed
from designer.explorers.art.wording import crosses, definition, number, points, scale, sentence
from designer.explorers.model import effects
from designer.explorers.model.achievements import Race, Tiers
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry

_Said = tuple[str, ...]
"""One sentence of the rule, then any fine print on it."""


def element_rule(entry: Entry, catalogue: Catalogue) -> str:
    """A sentence for each thing that it does."""
    return " ".join(rule for rule, *_ in _clauses(entry, catalogue) if rule)


def full_rule(entry: Entry, catalogue: Catalogue) -> str:
    """With the fine print, which settles what players would otherwise argue about."""
    fine_print = (own for _, *details in _clauses(entry, catalogue) for own in details)
    return " ".join([element_rule(entry, catalogue), *fine_print])


def _clauses(entry: Entry, catalogue: Catalogue) -> list[_Said]:
    if isinstance(entry, TerrainEntry):
        return list(_terrain(entry, catalogue))
    if isinstance(entry, ObjectEntry):
        idle = ("Crossing it does nothing, but it may be counted.",)
        return list(_object(entry, catalogue)) or [idle]
    assert isinstance(entry, ScoringEntry)
    return list(_scoring(entry, catalogue))


def _effect(effect: effects.Effect, thing: ObjectEntry, catalogue: Catalogue) -> _Said:
    match effect:
        case effects.PointsEffect(points=amount):
            verb = "Lose" if amount < 0 else "Score"
            return (f"{verb} {points(abs(amount))} for each {thing.name} that you cross.",)
        case effects.GainEffect(object=id, count=count):
            gained = catalogue.objects[id]
            return (
                f"Take {counted(count, gained.name, gained.names)}, as if found.",
                f"Such {gained.names} work as usual, but count towards no achievement.",
            )
        case effects.RideEffect(crosses=1):
            return ("Your very next cross is an extra one, on any terrain, as with a horse.",)
        case effects.RideEffect(crosses=count):
            return (
                f"Your very next {count} crosses are extra ones, on any terrain, as with a horse.",
                "The extra crosses may lead on from any cross of yours, and may earn more. Then"
                " your turn goes on.",
            )
        case effects.BonusEffect(crosses=count, terrain=id):
            where = catalogue.terrains[id].name if id else "one terrain of your choice"
            return (f"As a bonus, after this turn's other crosses, place {count} more on {where}.",)
        case effects.PaceEffect(crosses=count, terrain=id):
            return (
                f"From your next turn on, you get {crosses(count)} more whenever you take a side"
                f" that shows {catalogue.terrains[id].name}.",
                f"Place them like that side's others. Several {thing.names} add up. Scrolls gain"
                " nothing.",
            )
        case effects.RevealEffect():
            return (
                "Also cross, for free, each of its four neighbours that shows no object.",
                "Their terrain does not matter, unless nobody can cross it.",
            )
        case effects.LinkEffect():
            return (
                f"Once you have crossed one, every other {thing.name} counts as next to it.",
                "The far one still takes a cross on its terrain, and you may go on from there."
                " This is for placing crosses only.",
            )
        case effects.RaceEffect(points=places):
            return (
                f"Circle the first open place on its track: {scale(places)} points.",
                f"Each {thing.name} has a track of its own, which works like a temple's.",
            )
        case _:
            assert_never(effect)


def _object(thing: ObjectEntry, catalogue: Catalogue) -> Iterator[_Said]:
    if thing.needs:
        yield (f"You must spend one {catalogue.objects[thing.needs].name} to cross it.",)
    yield from (_effect(effect, thing, catalogue) for effect in thing.effects)
    if uses := [own.name for own in catalogue.needing(thing.id)]:
        yield f"Keep it to cross one {listed(uses, 'or')}.", "You may spend it in the same turn."


def _terrain(terrain: TerrainEntry, catalogue: Catalogue) -> Iterator[_Said]:
    if not terrain.passable:
        yield "Nobody can cross it, not even with a horse or a scroll.", "Find a way around."
    elif terrain.counts_as:
        others = listed(catalogue.names(terrain.counts_as), "or")
        yield (
            f"You may cross it whenever you may cross {others}.",
            "That goes for cards, scrolls and bonuses. For scoring, it is a terrain of its own.",
        )
    else:
        yield ("It is a terrain like the others: cards show it, and a scroll may name it.",)
    if terrain.cost > 1:
        rides = [own.name for own in catalogue.objects.values() if own.effect(effects.RideEffect)]
        yield (
            f"Each space uses up {terrain.cost} of your crosses, and you must have that many left.",
            f"Only the extra cross from any {listed(rides, 'or')} pays for a whole space.",
        )


def _scoring(card: ScoringEntry, catalogue: Catalogue) -> Iterator[_Said]:
    yield sentence(card, catalogue), *filter(None, [definition(card.measure, catalogue)])
    when = "the end of every round" if card.when == "round" else "the game's end"
    if isinstance(card.scoring, Race):
        yield (
            f"Check after every turn, and take the best open reward: {scale(card.scoring.points)}"
            " points.",
            "Ties take the same one, then one is struck for each of them.",
        )
    elif isinstance(card.scoring, Tiers) and len(card.scoring.tiers) == 1:
        yield (f"That gives {points(card.scoring.tiers[0][1])}, at {when}.",)
    elif isinstance(card.scoring, Tiers):
        steps = (f"{number(reward)} for {least}" for least, reward in card.scoring.tiers)
        yield (f"At {when}, only your best step gives points: {listed(steps, 'or')}.",)
    else:
        yield (f"Score this at {when}.",)
