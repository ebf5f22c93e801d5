"""The rule of each new terrain, object and scoring, in whole sentences made from its data."""

from collections.abc import Iterator
from typing import assert_never

from designer.explorers.art.language import Wording
from designer.explorers.art.wording import definition, sentence
from designer.explorers.model import effects
from designer.explorers.model.achievements import Race, Tiers
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.printing.grammar import Noun
from designer.printing.language import sentences

_Said = tuple[str, ...]
"""One sentence of the rule, then any fine print on it."""


def element_rule(say: Wording, entry: Entry) -> str:
    """A sentence for each thing that it does."""
    return sentences(*(rule for rule, *_ in _clauses(say, entry)))


def full_rule(say: Wording, entry: Entry) -> str:
    """With the fine print, which settles what players would otherwise argue about."""
    return sentences(*(own for clause in _clauses(say, entry) for own in clause))


def _clauses(say: Wording, entry: Entry) -> list[_Said]:
    if isinstance(entry, TerrainEntry):
        return list(_terrain(say, entry))
    if isinstance(entry, ObjectEntry):
        idle = (say("Crossing it does nothing, but it may be counted."),)
        return list(_object(say, entry)) or [idle]
    assert isinstance(entry, ScoringEntry)
    return list(_scoring(say, entry))


def _effect(say: Wording, effect: effects.Effect, thing: Noun) -> _Said:
    match effect:
        case effects.PointsEffect(points=amount):
            own = {"points": say.points(abs(amount)), "thing": thing}
            if amount < 0:
                return (say("Lose {points} for each {thing} that you cross.", **own),)
            return (say("Score {points} for each {thing} that you cross.", **own),)
        case effects.GainEffect(object=id, count=count):
            return say("Take {gained}, as if found.", gained=say.several(id, count)), say(
                "Such {thing:plural} work as usual, but count towards no achievement.",
                thing=say.things[id],
            )
        case effects.RideEffect(crosses=1):
            return (
                say("Your very next cross is an extra one, on any terrain, as with {horse:a}."),
            )
        case effects.RideEffect(crosses=count):
            return say(
                "Your very next {n} crosses are extra ones, on any terrain, as with {horse:a}.",
                n=count,
            ), say(
                "The extra crosses may lead on from any cross of yours, and may earn more. Then"
                " your turn goes on."
            )
        case effects.BonusEffect(crosses=count, terrain=id):
            where = say("on one terrain of your choice")
            if id:
                where = say("on {terrain}", terrain=say.things[id])
            return (
                say(
                    "As a bonus, after this turn's other crosses, place {n} more {where}.",
                    n=count,
                    where=where,
                ),
            )
        case effects.PaceEffect(crosses=count, terrain=id):
            return say(
                "From your next turn on, you get {crosses} more whenever you take a side that shows"
                " {terrain}.",
                crosses=say.crosses(count),
                terrain=say.things[id],
            ), say(
                "Place them like that side's others. Several {thing:plural} add up."
                " {Scroll:plural} gain nothing.",
                thing=thing,
            )
        case effects.RevealEffect():
            return (
                say("Also cross, for free, each of its four neighbours that shows no object."),
                say("Their terrain does not matter, unless nobody can cross it."),
            )
        case effects.LinkEffect():
            return say(
                "Once you have crossed one, every other {thing} counts as next to it.", thing=thing
            ), say(
                "The far one still takes a cross on its terrain, and you may go on from there."
                " This is for placing crosses only."
            )
        case effects.RaceEffect(points=places):
            return say(
                "Circle the first open place on its track: {scale} points.", scale=say.scale(places)
            ), say(
                "Each {thing} has a track of its own, which works like {temple:a}'s.", thing=thing
            )
        case _:
            assert_never(effect)


def _object(say: Wording, thing: ObjectEntry) -> Iterator[_Said]:
    if thing.needs:
        yield (say("You must spend one {thing} to cross it.", thing=say.things[thing.needs]),)
    yield from (_effect(say, effect, say.things[thing.id]) for effect in thing.effects)
    if uses := [own.id for own in say.catalogue.needing(thing.id)]:
        yield (
            say("Keep it to cross one {thing}.", thing=say.either(uses)),
            say("You may spend it in the same turn."),
        )


def _terrain(say: Wording, terrain: TerrainEntry) -> Iterator[_Said]:
    if not terrain.passable:
        yield (
            say("Nobody can cross it, not even with {horse:a} or {scroll:a}."),
            say("Find a way around."),
        )
    elif terrain.counts_as:
        others = say.either(terrain.counts_as)
        yield (
            say("You may cross it whenever you may cross {terrain}.", terrain=others),
            say(
                "That goes for cards, {scroll:plural} and bonuses. For scoring, it is a terrain of"
                " its own."
            ),
        )
    else:
        yield (say("It is a terrain like the others: cards show it, and {scroll:a} may name it."),)
    if terrain.cost > 1:
        rides = (id for id, own in say.catalogue.objects.items() if own.effect(effects.RideEffect))
        yield (
            say(
                "Each space uses up {n} of your crosses, and you must have that many left.",
                n=terrain.cost,
            ),
            say(
                "Only the extra cross from any {thing} pays for a whole space.",
                thing=say.either(rides),
            ),
        )


def _scoring(say: Wording, card: ScoringEntry) -> Iterator[_Said]:
    yield sentence(say, card), definition(say, card.measure)
    when = say("at the end of every round") if card.when == "round" else say("at the game's end")
    if isinstance(card.scoring, Race):
        yield (
            say(
                "Check after every turn, and take the best open reward: {scale} points.",
                scale=say.scale(card.scoring.points),
            ),
            say("Ties take the same one, then one is struck for each of them."),
        )
    elif isinstance(card.scoring, Tiers) and len(card.scoring.tiers) == 1:
        points = say.points(card.scoring.tiers[0][1])
        yield (say("That gives {points}, {when}.", points=points, when=when),)
    elif isinstance(card.scoring, Tiers):
        steps = say.any_of(
            say("{points} for {goal}", points=say.number(reward), goal=least)
            for least, reward in card.scoring.tiers
        )
        yield (say("{When}, only your best step gives points: {steps}.", when=when, steps=steps),)
    else:
        yield (say("Score this {when}.", when=when),)
