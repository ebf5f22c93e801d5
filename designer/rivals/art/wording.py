"""The spaces, the cards and a variant's changes in our own words. Numbers come from the pack."""

from collections.abc import Iterator, Sequence

from designer.printing.grammar import capitalised
from designer.printing.language import Language, Rule
from designer.rivals.model.cards import Action, Character
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import (
    DROP_OF,
    FEWEST_PLAYERS,
    Effect,
    Flaw,
    Kind,
    Talent,
)


def legend(say: Language) -> dict[Kind, str]:
    vehicles = {own: say.things[own] for own in DROP_OF}
    return {
        "village": say("{Village}: start here, and bank finds here"),
        "yellow": say("Take a species with this symbol"),
        "red": say("Draw an action or bad-luck card"),
        "diamond": say("Draw an artifact"),
        "white": say("Nothing happens"),
        "skull": say("No stopping: fall back"),
        "patrol": say("{Patrol}: if you stop, turn back next move"),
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


def money(say: Language, rules: Rules, amount: float) -> str:
    if rules.no_reading:
        return say.plural("{n} coin", "{n} coins", round(amount))
    return dollars(say, amount)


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
            return say("Stops one theft from you, or one bad-luck card. Play it in reply.")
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
            return say("If you move onto or past {patrol:a}, miss a turn.")
        case "dawdles":
            return say("If you roll {roll} or more, move, then miss a turn.", roll=rules.high_roll)
        case "never_flies":
            return say("You may never travel by {airplane}.")
        case "drops_finds":
            return say("Bad luck that hits you also costs your newest find.")


def _low(say: Language, rules: Rules) -> str:
    return say.any_of(range(rules.rolls[0], rules.low_roll + 1))


def table_size(say: Language, pack: Pack) -> str:
    if pack.full_table == FEWEST_PLAYERS:
        return say.plural("{n} player", "{n} players", FEWEST_PLAYERS)
    return say("{fewest} to {most} players", fewest=FEWEST_PLAYERS, most=pack.full_table)


def changes(
    say: Language, old: Rules, new: Rules, cast: Sequence[tuple[str, Character]]
) -> Iterator[Rule]:
    """What a player who knows the old rules must be told. `cast` has the printed names."""

    def said(rules: Rules) -> tuple[str, ...]:
        return (
            say(
                "You win by reaching the {village} with {target}, not {usual}.",
                target=money(say, new, rules.target),
                usual=money(say, new, old.target),
            ),
            say("Roll {dice}, not {usual}.", dice=dice(say, rules), usual=dice(say, old)),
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
            say("Keep your action cards face up.")
            if rules.open_hands
            else say("Keep your action cards hidden."),
            head_start(say, rules),
            *(
                say.labelled(name, talent(say, own.talent, rules))
                for name, own in cast
                if own.talent
            ),
            *(say.labelled(name, flaw(say, own.flaw, rules)) for name, own in cast if own.flaw),
        )

    yield from (("•", now) for was, now in zip(said(old), said(new), strict=True) if now != was)
    if new.target != old.target and any(own.purse for _, own in cast):  # `adapt` scales purses.
        for name, own in cast:
            yield "•", say.labelled(name, purse(say, new, own))


def purse(say: Language, rules: Rules, character: Character) -> str:
    return say("Start with {amount} banked.", amount=money(say, rules, character.purse))


def time_in_prison(say: Language, turns: int) -> str:
    return say.plural("Then miss {n} turn.", "Then miss {n} turns.", turns)


def dice(say: Language, rules: Rules) -> str:
    return say.plural(
        "{n} die with {sides} sides", "{n} dice with {sides} sides", rules.dice, sides=rules.sides
    )


def head_start(say: Language, rules: Rules) -> str:
    amount = money(say, rules, rules.head_start)
    return say("Each player counts {amount} as banked for each player before them.", amount=amount)
