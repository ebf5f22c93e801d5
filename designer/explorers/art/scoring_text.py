"""What the objects and the achievements do, in our own words."""

from collections.abc import Iterator

from designer.explorers.art.language import Wording
from designer.explorers.model.effects import BonusEffect
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.vocabulary import PROVISIONS, Object
from designer.printing.language import Rule


def objects(say: Wording, rules: Rules) -> dict[Object, Rule]:
    """The apple stands for every provision."""
    return {
        "horse": say.rule(
            "*{Horse}.* Your very next cross is an extra one, on any terrain. It may reach another"
            " {horse}."
        ),
        "scroll": _scroll(say, rules),
        "key": say.rule("*{Key}.* Keep it for {temple:a}. You may spend it in the same turn."),
        "temple": say.rule(
            "*{Temple}.* You must spend {key:a} to cross it. Circle the first open place on its"
            " track: {scale} points. All who arrive in one turn take the same place. After that"
            " turn, everyone strikes one place for each who arrived. An empty track gives nothing.",
            bonus_crosses(say, rules),
            scale=say.scale(rules.temples.points),
        ),
        "gem": _gem(say, rules),
        "apple": _provisions(say, rules),
        "village": say.rule("*{Village}.* Crossing it does nothing.", village_scoring(say, rules)),
    }


def _scroll(say: Wording, rules: Rules) -> Rule:
    is_free = rules.scroll_terrain == "any"
    return say.rule(
        "*{Scroll}.* Keep it. In a later turn, after seeing the card, spend it to place {crosses}"
        " {where} instead. One a turn. If you are active, still pick a side for the others.",
        crosses=say.crosses(rules.crosses.scroll),
        where=say("on any one terrain")
        if is_free
        else say("on one terrain that is not on the card"),
    )


def village_scoring(say: Wording, rules: Rules) -> str:
    scale = say.scale(rules.villages.points)
    if rules.villages.score == "each":
        return say(
            "At the end, each {village} scores {scale} points for 1 to 4 crossed neighbours, and 0"
            " for none.",
            scale=scale,
        )
    return say(
        "At the end, only the {village} with the fewest crossed neighbours scores: {scale} points"
        " for 1 to 4 crossed neighbours, and 0 for none.",
        scale=scale,
    )


def bonus_crosses(say: Wording, rules: Rules) -> str:
    """To follow a sentence on a temple's places, if they give any."""
    if not any(rules.temples.bonus_crosses):
        return ""
    return say(
        "The places also give {scale} bonus crosses: place them after your other crosses, all on"
        " one terrain of your choice. Their objects count as usual.",
        scale=say.scale(rules.temples.bonus_crosses),
    )


def _gem(say: Wording, rules: Rules) -> Rule:
    return say.rule(
        "*{Gem}.* Mark the next of the {n} {gem} boxes, if one is left.",
        say(
            "At each round's end, score every plus box marked so far, and every minus box that is"
            " still open."
        )
        if min(rules.gems.track) < 0
        else say(
            "At each round's end, score every box marked so far, so early {gem:plural} score again"
            " and again."
        ),
        n=len(rules.gems.track),
    )


def _provisions(say: Wording, rules: Rules) -> Rule:
    provisions, named = rules.provisions, ""
    if provisions.collect == "named":
        kinds = (
            say.names(column[0]) if column else say("nothing")
            for column in map(provisions.column, range(rules.rounds))
        )
        named = say("Round by round: {kinds}.", kinds=", ".join(kinds))
    return say.rule(
        "*{Provision:plural}.* {Kinds:plural} mark their box for this round. At the round's end,"
        " score {scale} {for_what}.",
        named,
        say("One with no open box is wasted.")
        if rules.repeat_provision == "wasted"
        else say("One with no open box may not be crossed in this round."),
        kinds=say.every(PROVISIONS),
        scale=say.scale(provisions.points),
        for_what=provisions_counted(say, rules),
    )


def provisions_counted(say: Wording, rules: Rules) -> str:
    most = len(rules.provisions.points)
    if rules.provisions.collect == "different":
        return say("for 1 to {n} different kinds", n=most)
    return say("for 1 to {n} of the round's kind", n=most)


def scoring_example(say: Wording, rules: Rules) -> Iterator[Rule]:
    """A worked sum for each part, with the variant's own numbers."""
    provisions, gems, villages = rules.provisions, rules.gems, rules.villages.points
    round_ = next((n for n in range(rules.rounds) if provisions.column(n)), 0)
    marked, count = provisions.column(round_)[:2], min(5, len(gems.track))
    boxes = [say.several(kind, marked.count(kind)) for kind in dict.fromkeys(marked)]
    yield say.rule(
        "*Round {n} ends.* You have marked {marked} in it: write {first} in its {provision:plural}"
        " box. You have {found} in all: write {second} in its {gem:plural} box.",
        n=round_ + 1,
        marked=say.all_of(boxes or [say("nothing")]),
        first=say.number((0, *provisions.points)[len(marked)]),
        found=say.several("gem", count),
        second=say.number(gems.score(count)),
    )
    if rules.villages.score == "each":
        own = {"points": say.points(villages[3]), "other": say.number(villages[1])}
        total = say("That is {points} for the one and {other} for the other.", **own)
    else:
        total = say(
            "That is {points} if no {village} is worse off.", points=say.points(villages[1])
        )
    yield say.rule(
        "*The game ends.* You have crossed all 4 neighbours of one {village} and 2 of another.",
        total,
        say("Add up each part in its rounded box, then add those for your total."),
    )


def dealing(say: Wording, rules: Rules, on_backs: int = 0, loose: int = 0) -> Rule:
    """`on_backs` of the achievements are on the tiles' backs, and `loose` are cards."""
    dealt, is_shared = rules.achievements, rules.achievements.deal == "shared"
    count = dealt.count or say("up to {n}", n=MOST_ACHIEVEMENTS)
    pile = say("the achievement cards")
    if on_backs:
        tiles = say("one player's unused tiles") if is_shared else say("everyone's unused tiles")
        pile = say("{tiles} with the loose achievement cards", tiles=tiles) if loose else tiles
    if is_shared:
        said = say(
            "shuffle {pile} and lay out {count} for everyone. Most are scored at the end, for the"
            " best step that you reached.",
            pile=pile,
            count=count,
        )
    else:
        said = say(
            "shuffle {pile} and deal each player {count} of their own. They are scored at the end,"
            " for the best step that you reached.",
            pile=pile,
            count=count,
        )
    return say.rule("*Before play,*", said) if dealt.count else say.rule("*If you like,*", said)


def achievements(
    say: Wording, rules: Rules, on_slips: bool, on_backs: int, loose: int
) -> Iterator[Rule]:
    if on_backs:
        yield say.rule(
            "*They are on the tiles' backs.* Lay the map first. Then flip over the tiles that it"
            " does not use, and put aside any with no achievement."
        )
    yield dealing(say, rules, on_backs, loose)
    has_races = any(own.scoring.kind == "race" for own in rules.elements.scorings)
    if rules.achievements.deal == "shared" or has_races:
        yield say.rule(
            "*Races* are checked after the opening and after every turn. Whoever has reached the"
            " goal takes the best open reward. Ties take the same one, then everyone strikes one"
            " place for each of them.",
            say("Your slip has small tracks for that.")
            if on_slips
            else say("Your sheet has small tracks for that."),
        )
    if walls := [own.id for own in rules.elements.terrains if not own.passable]:
        yield say.rule(
            "*All four neighbours* cannot be crossed if an object is at the map's edge or next to"
            " {terrain}.",
            terrain=say.either(walls),
        )
    else:
        yield say.rule("*All four neighbours* cannot be crossed if an object is at the map's edge.")
    yield _area(say)


def using_elements(say: Wording, rules: Rules, has_cards: bool, on_slips: bool) -> Iterator[Rule]:
    new = rules.elements
    if new.objects or new.scorings:
        is_spent = any(rules.catalogue.needing(own.id) for own in new.objects)
        rest = (
            say("each of these has a panel with its rule."),
            say("Tick one ring for each such object that you cross."),
            say("Fill it in when you spend that one.") if is_spent else "",
            say("At the end, write the points won or lost in the rounded box."),
        )
        yield (
            say.rule("*On your slip,*", *rest) if on_slips else say.rule("*On your sheet,*", *rest)
        )
    if any(own.effect(BonusEffect) for own in new.objects):
        yield say.rule(
            "*Bonuses* are placed one after another, in the order that you earned them. Crosses"
            " left over from before are lost."
        )
    kinds = [own.measure.kind for own in new.scorings]
    if not has_cards and any("area" in kind or "covered" in kind for kind in kinds):
        yield _area(say)


def _area(say: Wording) -> Rule:
    return say.rule("*An area* is a patch of one terrain, joined by edges, even across tiles.")
