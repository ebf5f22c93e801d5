"""What differs from the basic game, for those who know it."""

from collections.abc import Iterator

from designer.explorers.art import rules_text, scoring_text
from designer.explorers.art.language import PROVISION, Wording
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import PARTS, Part
from designer.printing.language import Rule, sentences

_BASIC = Rules()
_EXPERT = Rules.model_validate(dict.fromkeys(PARTS, "B"))
_THING_OF = {"provisions": PROVISION, "gems": "gem", "temples": "temple", "villages": "village"}


def nothing(say: Wording) -> Rule:
    return "", say("Nothing: these are the basic rules.")


def differences(say: Wording, rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    """In a line for each setting."""
    yield from _of_play(say, rules, has_tiles)
    yield from _changed(rules, _scoring_in_brief(say, rules))
    new = rules.elements
    if count := len(new.terrains):
        names = say.every(own.id for own in new.terrains)
        yield (
            "•",
            say.plural(
                "There is a new terrain: {names}.",
                "There are new terrains: {names}.",
                count,
                names=names,
            ),
        )
    if count := len(new.objects):
        names = say.every(own.id for own in new.objects)
        yield (
            "•",
            say.plural(
                "There is a new object: {names}.",
                "There are new objects: {names}.",
                count,
                names=names,
            ),
        )
    if new.scorings:
        yield (
            "•",
            say.plural(
                "There is a new way to score: {names}.",
                "There are new ways to score: {names}.",
                len(new.scorings),
                names=say.all_of(map(say.card_title, new.scorings)),
            ),
        )


def in_full(say: Wording, rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    """Enough to play by, with the box's own rules beside it. Elements are left to the caller."""
    yield from _of_play(say, rules, has_tiles)
    if rules.turns % 3 != _BASIC.turns % 3:
        yield "•", sentences(*rules_text.three_players(say, rules))
    if rules.rounds < _BASIC.rounds:
        yield (
            "•",
            say(
                "After round {n}, score the {village:plural} and add everything up.", n=rules.rounds
            ),
        )
    for part in PARTS:
        if getattr(rules, part) == getattr(_EXPERT, part):
            thing = say.things[_THING_OF[part]]
            yield "•", say("Score {thing:plural} by the expert side.", thing=thing)
        elif getattr(rules, part) != getattr(_BASIC, part):
            yield "•", _scoring(say, rules, part)
    if rules.achievements != _BASIC.achievements:
        yield "•", sentences(*scoring_text.dealing(say, rules))


def own_tracks(rules: Rules) -> list[str]:
    """The scoring parts whose tracks the box does not have."""
    return [
        part
        for part in PARTS
        if getattr(rules, part) not in (getattr(_BASIC, part), getattr(_EXPERT, part))
        or (part in ("provisions", "gems") and rules.rounds > _BASIC.rounds)
    ]


def _scoring_in_brief(say: Wording, rules: Rules) -> dict[str, str]:
    temples, provisions, villages = (
        say.scale(own.points) for own in (rules.temples, rules.provisions, rules.villages)
    )
    dealt = rules.achievements
    return {
        "temples": say("{Temple:plural} give {scale} points, and bonus crosses.", scale=temples)
        if any(rules.temples.bonus_crosses)
        else say("{Temple:plural} give {scale} points.", scale=temples),
        "provisions": say(
            "{Provision:plural} give {scale}, for one kind in each round.", scale=provisions
        )
        if rules.provisions.collect == "named"
        else say("{Provision:plural} give {scale}.", scale=provisions),
        "gems": say("The {gem} track has its own {n} boxes.", n=len(rules.gems.track)),
        "villages": say("Only the worst {village} scores {scale}.", scale=villages)
        if rules.villages.score == "worst"
        else say("Each {village} scores {scale}.", scale=villages),
        "achievements": say.plural(
            "Each player plays for {n} shared achievement.",
            "Each player plays for {n} shared achievements.",
            dealt.count,
        )
        if dealt.deal == "shared"
        else say.plural(
            "Each player plays for {n} personal achievement.",
            "Each player plays for {n} personal achievements.",
            dealt.count,
        ),
    }


def _scoring(say: Wording, rules: Rules, part: Part) -> str:
    if part == "temples":
        scale = say.scale(rules.temples.points)
        said = say("{Temple:a}'s places give {scale} points.", scale=scale)
        return sentences(said, scoring_text.bonus_crosses(say, rules))
    if part == "villages":
        return scoring_text.village_scoring(say, rules)
    return sentences(*scoring_text.objects(say, rules)["gem" if part == "gems" else "apple"])


def _of_play(say: Wording, rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    said = {
        "layout": say("The map is {rows} by {columns} tiles.", **dict(rules.layout)),
        "rounds": say.plural(
            "There is {n} round, not {usual}.",
            "There are {n} rounds, not {usual}.",
            rules.rounds,
            usual=_BASIC.rounds,
        ),
        "deck": say("The exploration deck has its own cards."),
        "discarded": say.plural(
            "Each round sets {n} card aside, not {usual}, and has {turns}.",
            "Each round sets {n} cards aside, not {usual}, and has {turns}.",
            rules.discarded,
            usual=_BASIC.discarded,
            turns=rules_text.turns(say, rules),
        ),
        "crosses": sentences(*_crosses(say, rules)),
        "scroll_terrain": say("{Scroll:a} cannot name a terrain on the card."),
        "repeat_provision": say("{Provision:a} with no open box cannot be crossed."),
        "head_start": say("The last player gets {points}.", points=say.points(rules.head_start)),
    }
    if not has_tiles:
        del said["layout"]
        yield "•", say("The map is drawn whole. Only its spaces count: nothing joins across a gap.")
    yield from _changed(rules, said)


def _crosses(say: Wording, rules: Rules) -> Iterator[str]:
    for name, count in rules.crosses:
        if count != (usual := getattr(_BASIC.crosses, name)):
            own = {"crosses": say.crosses(count), "usual": usual}
            yield {
                "opening": say("The opening is {crosses}, not {usual}.", **own),
                "active": say("The active player places {crosses}, not {usual}.", **own),
                "same_side": say(
                    "On the same side, the others place {crosses}, not {usual}.", **own
                ),
                "other_side": say(
                    "On the other side, the others place {crosses}, not {usual}.", **own
                ),
                "scroll": say("{Scroll:a} gives {crosses}, not {usual}.", **own),
            }[name]


def _changed(rules: Rules, said: dict[str, str]) -> Iterator[Rule]:
    return (("•", own) for key, own in said.items() if getattr(rules, key) != getattr(_BASIC, key))
