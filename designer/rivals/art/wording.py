"""The rules and the cards in our own words. Every number comes from the pack."""

from collections.abc import Iterator

from designer.printing.grammar import capitalised
from designer.printing.language import Language, Rule
from designer.rivals.model.cards import Action
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import (
    DROP_OF,
    FEWEST_PLAYERS,
    Effect,
    Flaw,
    Kind,
    Talent,
    Transport,
)


def legend(say: Language) -> dict[Kind, str]:
    vehicles = {own: say.things[own] for own in DROP_OF}
    return {
        "village": say("{Village}: bank what you carry"),
        "yellow": say("Take a species with this symbol"),
        "red": say("Draw an action or bad-luck card"),
        "diamond": say("Draw an artifact"),
        "white": say("Nothing happens"),
        "skull": say("No stopping: fall back"),
        "patrol": say("{Patrol}: turn back"),
        "dead_end": say("{Space}: your move ends", space=say.things["dead_end"]),
        "prison": say("{Space}: your move ends", space=say.things["prison"]),
        **{own: say("{Vehicle} station", vehicle=vehicles[own]) for own in DROP_OF},
        **{
            stop: say("{Stop}: get off the {vehicle}", stop=say.things[stop], vehicle=vehicles[own])
            for own, stop in DROP_OF.items()
        },
    }


def dollars(say: Language, amount: float) -> str:
    return say("${amount}", amount=say.number(amount))


def rarity(say: Language, number: int) -> str:
    return (say("Common"), say("Scarce"), say("Rare"), say("Very rare"))[number - 1]


def hazard_name(say: Language, hazard: str) -> str:
    """A generated one is a word in lower case."""
    translated = say.name(capitalised(hazard))
    return hazard if translated == capitalised(hazard) else translated


def what_it_does(say: Language, card: Action, effect: Effect) -> str:
    n, is_own = card.amount, bool(card.hazard)
    match effect:
        case "train" | "airplane" | "boat":
            return say(
                "From any {vehicle} station, travel to another or to any {stop} space, instead of"
                " rolling.",
                vehicle=say.things[effect],
                stop=say.things[DROP_OF[effect]],
            )
        case "steal":
            return say.plural(
                "Take the most valuable find that one rival carries.",
                "Take the most valuable {n} finds that one rival carries.",
                n,
            )
        case "lose_card" if is_own:
            return say.plural(
                "Lose the newest find that you carry.",
                "Lose the newest {n} finds that you carry.",
                n,
            )
        case "lose_card":
            return say.plural(
                "One rival loses the newest find that they carry.",
                "One rival loses the newest {n} finds that they carry.",
                n,
            )
        case "lose_turn" if is_own:
            return say.plural("Miss {n} turn.", "Miss {n} turns.", n)
        case "lose_turn":
            return say.plural("One rival misses {n} turn.", "One rival misses {n} turns.", n)
        case "go_to_prison":
            return say("Go to the {prison}.") if is_own else say("Send one rival to the {prison}.")
        case "go_to_village":
            return say("Go to the {village}, and bank what you carry.")
        case "roll_again":
            return say.plural(
                "After this move, roll and move {n} more time.",
                "After this move, roll and move {n} more times.",
                n,
            )
        case "shield":
            return say(
                "Play it when a theft or bad luck would cost you anything. It then costs you"
                " nothing."
            )
        case "nothing":
            return say("Nothing happens.")


def talent(say: Language, talent: Talent, rules: Rules) -> str:
    match talent:
        case "finds_pairs":
            return say("A symbol with a 1 gives you two species.")
        case "never_robbed":
            return say("No rival can steal from you.")
        case "never_rests":
            return say("You never miss a turn.")
        case "digs_twice":
            return say("{Diamond:a} space gives you two artifacts.")
        case "sails_free":
            return say("You travel by {boat} without a ticket.")
        case "makes_up_time":
            return say("If you roll {roll}, move, then roll again.", roll=_low(say, rules))


def flaw(say: Language, flaw: Flaw, rules: Rules) -> str:
    match flaw:
        case "finds_no_artifacts":
            return say("{Diamond:a} space gives you nothing.")
        case "plays_fair":
            return say("You may never steal.")
        case "fears_patrols":
            return say("If you stop on {patrol:a}, miss a turn.")
        case "dawdles":
            return say("If you roll {roll}, move, then miss a turn.", roll=rules.rolls[-1])
        case "never_flies":
            return say("You may never travel by {airplane}.")
        case "drops_finds":
            return say("If you fall back from {skull:a}, lose your newest find.")


def _low(say: Language, rules: Rules) -> str:
    return say.any_of(range(rules.rolls[0], rules.low_roll + 1))


def table_size(say: Language, pack: Pack) -> str:
    if pack.full_table == FEWEST_PLAYERS:
        return say.plural("{n} player", "{n} players", FEWEST_PLAYERS)
    return say("{fewest} to {most} players", fewest=FEWEST_PLAYERS, most=pack.full_table)


def aim(say: Language, pack: Pack) -> Rule:
    return say.rule(
        "*The aim.* {players} set out to find species and artifacts. The first to reach the"
        " {village} with {target}, banked and carried together, wins at once.",
        players=table_size(say, pack),
        target=dollars(say, pack.rules.target),
    )


def setting_up(say: Language, rules: Rules) -> Iterator[Rule]:
    yield say.rule("*You need* {dice}, and a pawn each in the {village}.", dice=_dice(say, rules))
    yield say.rule(
        "*Species* go face up in four shuffled stacks, by the number in their symbol.",
        say("Anyone may look through them, but not change their order."),
    )
    yield say.rule(
        "*Artifacts* go face down in one shuffled stack. Action and bad-luck cards go together in"
        " another."
    )
    yield say.rule("*Characters.* Each player draws one unseen, and keeps it face up.")
    yield say.rule(
        "*The highest roll* goes first; ties roll again. Play goes clockwise.",
        _head_start(say, rules) if rules.head_start else "",
    )


def even_start(say: Language) -> Rule:
    return say.rule(
        "*Going first* is an edge. To even it out, each player counts this much as banked from the"
        " start:"
    )


def turn(say: Language, rules: Rules) -> Iterator[Rule]:
    yield say.rule(
        "*1. Play a card,* if you like: one action card from your hand.",
        say("You still roll after it, even if it has moved you."),
    )
    yield say.rule(
        "*2. Roll and walk* that many steps. Choose your way at the start and at each fork, but"
        " never step straight back. Pawns may share a space."
    )
    yield say.rule(
        "*3. Only the space* where your move ends takes effect, apart from the {village}."
    )
    early = say("With its card in hand, you may end a move early on a station.")
    yield say.rule(
        "*Travel.* If you start on a station, you may discard its card and travel instead of"
        " rolling.",
        say("That does not count as your one card."),
        early if rules.stop_on_station else "",
    )


def spaces(say: Language, rules: Rules) -> dict[Kind, Rule]:
    jail = say.plural("Then miss {n} turn.", "Then miss {n} turns.", rules.prison_turns)
    return {
        "village": say.rule(
            "*{Village}.* Pass through or stop to bank all that you carry. Banked finds can never"
            " be lost.",
            say("You may end your move here early.") if rules.stop_in_village else "",
        ),
        "yellow": say.rule(
            "*Symbol.* Take the first card with this symbol from its stack, if one is left. Keep"
            " your finds in a row, in the order found."
        ),
        "red": say.rule(
            "*Red, with a ring.* Draw a card.",
            say("If there is a symbol too, take the card first, then the species.")
            if rules.card_first
            else say("If there is a symbol too, take the species first, then the card."),
        ),
        "diamond": say.rule("*{Diamond}.* Draw an artifact."),
        "skull": say.rule(
            "*{Skull}.* You cannot stop here. Fall back along your way to the last white space"
            " with no other pawn. If there is none, stay where you began.",
            say("Only blank spaces count as white."),
        ),
        "patrol": say.rule(
            "*{Patrol}.* If you stop here, your next move starts back the way you came."
        ),
        "dead_end": say.rule("*{Dead_end}.* Your move ends, and the rest of the roll is lost."),
        "prison": say.rule(
            "*{Prison}.* Your move ends, and the rest of the roll is lost.",
            jail if rules.prison_turns else "",
        ),
    }


def journey(say: Language, transport: Transport) -> Rule:
    return say.rule(
        "*{Vehicle}.* Travel from any such station to another, or to any {stop} space. There you"
        " can get off, but never on.",
        vehicle=say.things[transport],
        stop=say.things[DROP_OF[transport]],
    )


def cards(say: Language) -> Iterator[Rule]:
    yield say.rule(
        "*Action cards* (marked A) stay hidden in your hand until you play them. They have no"
        " value."
    )
    yield say.rule(
        "*Bad luck* (a thumb down) strikes at once. Your character's strength cancels one hazard,"
        " and their weakness doubles another. Doubled, the {prison} also costs a turn."
    )
    yield say.rule(
        "*A lost find* goes to the bottom of its stack. When the action stack runs out, shuffle"
        " the used cards."
    )


def example(say: Language, rules: Rules) -> Rule:
    banked = rules.target * 3 // 4
    return say.rule(
        "*You roll {roll}.* At a fork, one way would end on {skull:a} and the other on B2. You go"
        " to B2, and take the first B2 from the stack of 2s. You have {banked} banked. Once you"
        " carry {rest}, head for the {village}, but until you are there a rival can still rob you.",
        roll=(rules.rolls[0] + rules.rolls[-1]) // 2,
        banked=dollars(say, banked),
        rest=dollars(say, rules.target - banked),
    )


def changes(say: Language, old: Rules, new: Rules) -> Iterator[Rule]:
    """What a player who knows the old rules must be told."""

    def said(rules: Rules) -> tuple[str, ...]:
        return (
            say(
                "You win by reaching the {village} with {target}, not {usual}.",
                target=dollars(say, rules.target),
                usual=dollars(say, old.target),
            ),
            say("Roll {dice}, not {usual}.", dice=_dice(say, rules), usual=_dice(say, old)),
            say.plural(
                "Whoever comes to the {prison} misses {n} turn.",
                "Whoever comes to the {prison} misses {n} turns.",
                rules.prison_turns,
            ),
            say("A move may end early in the {village}.")
            if rules.stop_in_village
            else say("A move may not end early in the {village}."),
            say("With its card, a move may end early on a station.")
            if rules.stop_on_station
            else say("With its card, a move still may not end early on a station."),
            say("On a red space with a symbol, take the card first.")
            if rules.card_first
            else say("On a red space with a symbol, take the species first."),
            _head_start(say, rules),
        )

    return (("•", now) for was, now in zip(said(old), said(new), strict=True) if now != was)


def _dice(say: Language, rules: Rules) -> str:
    return say.plural(
        "{n} die with {sides} sides", "{n} dice with {sides} sides", rules.dice, sides=rules.sides
    )


def _head_start(say: Language, rules: Rules) -> str:
    amount = dollars(say, rules.head_start)
    return say("Each player counts {amount} as banked for each player before them.", amount=amount)
