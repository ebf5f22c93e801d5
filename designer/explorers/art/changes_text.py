"""What differs from the basic game, for those who know it."""

from collections.abc import Iterator

from designer.documents.problems import counted, listed
from designer.explorers.art import rules_text
from designer.explorers.art.wording import crosses, points, scale
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import PARTS
from designer.printing.art_context import Rule

NOTHING: Rule = "", "Nothing: these are the basic rules."

_BASIC = Rules()
_EXPERT = Rules.model_validate(dict.fromkeys(PARTS, "B"))
_PLACERS = {
    "opening": "The opening is",
    "active": "The active player places",
    "same_side": "On the same side, the others place",
    "other_side": "On the other side, the others place",
    "scroll": "A scroll gives",
}


def differences(rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    """In a line for each setting."""
    yield from _of_play(rules, has_tiles)
    bonus = ", and bonus crosses" if any(rules.temples.bonus_crosses) else ""
    named = ", for one kind in each round" if rules.provisions.collect == "named" else ""
    which = "Only the worst" if rules.villages.score == "worst" else "Each"
    dealt = rules.achievements
    said = {
        "temples": f"Temples give {scale(rules.temples.points)} points{bonus}.",
        "provisions": f"Provisions give {scale(rules.provisions.points)}{named}.",
        "gems": f"The gem track has its own {len(rules.gems.track)} boxes.",
        "villages": f"{which} village scores {scale(rules.villages.points)}.",
        "achievements": (
            f"Each player plays for {counted(dealt.count, f'{dealt.deal} achievement')}."
        ),
    }
    yield from _changed(rules, said)
    new = rules.elements
    for entries, one, many in (
        (new.terrains, "There is a new terrain: {}.", "There are new terrains: {}."),
        (new.objects, "There is a new object: {}.", "There are new objects: {}."),
        (new.scorings, "There is a new way to score: {}.", "There are new ways to score: {}."),
    ):
        if entries:
            yield "•", (many if entries[1:] else one).format(listed(own.name for own in entries))


def in_full(rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    """Enough to play by, with the box's own rules beside it. Elements are left to the caller."""
    yield from _of_play(rules, has_tiles)
    if rules.turns % 3 != _BASIC.turns % 3:
        yield "•", " ".join(rules_text.three_players(rules))
    if rules.rounds < _BASIC.rounds:
        yield "•", f"After round {rules.rounds}, score the villages and add everything up."
    for part in PARTS:
        if getattr(rules, part) == getattr(_EXPERT, part):
            yield "•", f"Score {part} by the expert side."
        elif getattr(rules, part) != getattr(_BASIC, part):
            yield "•", _scoring(rules, part)
    if rules.achievements != _BASIC.achievements:
        yield "•", " ".join(next(rules_text.achievements(rules, "slip")))


def own_tracks(rules: Rules) -> list[str]:
    """The scoring parts whose tracks the box does not have."""
    return [
        part
        for part in PARTS
        if getattr(rules, part) not in (getattr(_BASIC, part), getattr(_EXPERT, part))
        or (part in ("provisions", "gems") and rules.rounds > _BASIC.rounds)
    ]


def _scoring(rules: Rules, part: str) -> str:
    if part == "temples":
        said = f"A temple's places give {scale(rules.temples.points)} points."
        return said + rules_text.bonus_crosses(rules)
    if part == "villages":
        return rules_text.village_scoring(rules)
    whole = dict(rules_text.objects(rules))
    return " ".join(whole["gem" if part == "gems" else "apple"]).replace(".", ":", 1)


def _of_play(rules: Rules, has_tiles: bool) -> Iterator[Rule]:
    said = {
        "layout": f"The map is {rules.layout.rows} by {rules.layout.columns} tiles.",
        "rounds": (
            f"There {'is' if rules.rounds == 1 else 'are'} {counted(rules.rounds, 'round')}, not"
            f" {_BASIC.rounds}."
        ),
        "deck": "The exploration deck has its own cards.",
        "discarded": (
            f"Each round sets {counted(rules.discarded, 'card')} aside, not {_BASIC.discarded}, and"
            f" has {counted(rules.turns, 'turn')}."
        ),
        "crosses": " ".join(
            f"{_PLACERS[name]} {crosses(count)}, not {getattr(_BASIC.crosses, name)}."
            for name, count in rules.crosses
            if count != getattr(_BASIC.crosses, name)
        ),
        "scroll_terrain": "A scroll cannot name a terrain on the card.",
        "repeat_provision": "A provision with no open box cannot be crossed.",
        "head_start": f"The last player gets {points(rules.head_start)}.",
    }
    if not has_tiles:
        del said["layout"]
        yield "•", "The map is drawn whole. Only its spaces count: nothing joins across a gap."
    yield from _changed(rules, said)


def _changed(rules: Rules, said: dict[str, str]) -> Iterator[Rule]:
    return (("•", own) for key, own in said.items() if getattr(rules, key) != getattr(_BASIC, key))
