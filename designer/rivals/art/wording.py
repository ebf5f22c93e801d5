"""The rules and the cards in our own words. Every number comes from the pack."""

from collections.abc import Iterator

from designer.documents.problems import counted, from_to
from designer.printing.art_context import Rule
from designer.rivals.model.cards import Action
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import DROP_OF, FEWEST_PLAYERS, Effect, Kind

LEGEND: dict[Kind, str] = {
    "village": "Village: bank what you carry",
    "yellow": "Take a species with this symbol",
    "red": "Draw an action or bad-luck card",
    "diamond": "Draw an artifact",
    "white": "Nothing happens",
    "skull": "No stopping: fall back",
    "patrol": "Patrol: turn back",
    "dead_end": "Dead end: your move ends",
    "prison": "Prison: your move ends",
    **{station: f"{station.capitalize()} station" for station in DROP_OF},
    **{drop: f"Get off the {station}" for station, drop in DROP_OF.items()},
}


def dollars(amount: int) -> str:
    return f"${amount:,}"


def what_it_does(card: Action, effect: Effect) -> str:
    amount, own = card.amount, bool(card.hazard)
    finds = "find" if amount == 1 else f"{amount} finds"
    if effect in DROP_OF:
        return (
            f"From any {effect} station, travel to another or to any {DROP_OF[effect]} space,"
            " instead of rolling."
        )
    return {
        "steal": f"Take the most valuable {finds} that one rival carries.",
        "lose_card": (
            f"Lose the newest {finds} that you carry."
            if own
            else f"One rival loses the newest {finds} that they carry."
        ),
        "lose_turn": f"{'Miss' if own else 'One rival misses'} {counted(amount, 'turn')}.",
        "go_to_prison": "Go to the prison." if own else "Send one rival to the prison.",
        "go_to_village": "Go to the village, and bank what you carry.",
        "roll_again": f"After this move, roll and move {counted(amount, 'more time')}.",
        "shield": (
            "Play it as soon as a theft or bad luck would cost you anything. That has no effect."
        ),
        "nothing": "Nothing happens.",
    }[effect]


def aim(pack: Pack) -> Rule:
    explorers = from_to(FEWEST_PLAYERS, pack.full_table, "explorer")
    return (
        "The aim.",
        (
            f"{explorers} set out to"
            " find species and artifacts. The first to reach the village with"
            f" {dollars(pack.rules.target)}, banked and carried together, wins at once."
        ),
    )


def setting_up(rules: Rules) -> Iterator[Rule]:
    yield (
        "You need",
        (
            f"{counted(rules.dice, 'die', 'dice')} with {rules.sides} sides, and a pawn each in the"
            " village."
        ),
    )
    yield "Species", "go face up in four shuffled stacks, by the number in their symbol."
    yield (
        "Artifacts",
        "go face down in one shuffled stack. Action and bad-luck cards go together in another.",
    )
    yield "Characters.", "Each player draws one unseen, and keeps it face up."
    head_start = (
        f" Each player counts {dollars(rules.head_start)} as banked for each player before them."
    )
    yield (
        "The highest roll",
        f"goes first; ties roll again. Play goes clockwise.{head_start * bool(rules.head_start)}",
    )


def even_start() -> Rule:
    return (
        "Going first",
        "is an edge. To even it out, each player counts this much as banked from the start:",
    )


def turn(rules: Rules) -> Iterator[Rule]:
    yield "1. Play a card,", "if you like: one action card from your hand."
    yield (
        "2. Roll and walk",
        (
            "that many steps. Choose your way at the start and at each fork, but never step"
            " straight back. Pawns may share a space."
        ),
    )
    yield "3. Only the space", "where your move ends takes effect, apart from the village."
    early = (
        " With its card in hand, you may end a move early on a station."
        if rules.stop_on_station
        else ""
    )
    yield (
        "Travel.",
        (
            "If you start on a station, you may discard its card and travel instead of"
            f" rolling.{early}"
        ),
    )


def spaces(rules: Rules) -> Iterator[tuple[Kind, Rule]]:
    early = " You may end your move here early." if rules.stop_in_village else ""
    order = (
        "the card first, then the species"
        if rules.card_first
        else "the species first, then the card"
    )
    jail = f" Then miss {counted(rules.prison_turns, 'turn')}." if rules.prison_turns else ""
    yield (
        "village",
        (
            "Village.",
            (
                "Pass through or stop to bank all that you carry. Banked finds can never be"
                f" lost.{early}"
            ),
        ),
    )
    yield (
        "yellow",
        (
            "Symbol.",
            (
                "Take the first card with this symbol from its stack, if one is left. Keep your"
                " finds in a row, in the order found."
            ),
        ),
    )
    yield "red", ("Red, with a ring.", f"Draw a card. If there is a symbol too, take {order}.")
    yield "diamond", ("Diamond.", "Draw an artifact.")
    yield (
        "skull",
        (
            "Skull.",
            (
                "You cannot stop here. Fall back along your way to the last white space with no"
                " other pawn. If there is none, stay where you began."
            ),
        ),
    )
    yield "patrol", ("Patrol.", "If you stop here, your next move starts back the way you came.")
    yield "dead_end", ("Dead end.", "Your move ends, and the rest of the roll is lost.")
    yield "prison", ("Prison.", f"As a dead end.{jail}")


def cards() -> Iterator[Rule]:
    yield (
        "Action cards",
        "(marked A) stay hidden in your hand until you play them. They have no value.",
    )
    yield (
        "Bad luck",
        (
            "(a thumb down) strikes at once. Your character's strength cancels one hazard, and"
            " their weakness doubles another. Doubled, the prison also costs a turn."
        ),
    )
    yield (
        "A lost find",
        "goes to the bottom of its stack. When the action stack runs out, shuffle the used cards.",
    )


def example(rules: Rules) -> Rule:
    roll = (rules.rolls[0] + rules.rolls[-1]) // 2
    banked = rules.target * 3 // 4
    return (
        f"You roll {roll}.",
        (
            "At a fork, one way would end on a skull and the other on B2. You go to B2, and take"
            f" the first B2 from the stack of 2s. You have {dollars(banked)} banked. Once you carry"
            f" {dollars(rules.target - banked)}, head for the village, but until you are there a"
            " rival can still rob you."
        ),
    )


def changes(old: Rules, new: Rules) -> Iterator[Rule]:
    """What a player who knows the old rules must be told."""

    def said(rules: Rules) -> tuple[str, ...]:
        dice = f"{counted(rules.dice, 'die', 'dice')} with {rules.sides} sides"
        first = "card" if rules.card_first else "species"
        head_start = f"{dollars(rules.head_start)} as banked for each player before them"
        return (
            f"You win by reaching the village with {dollars(rules.target)}, not"
            f" {dollars(old.target)}.",
            f"Roll {dice}, not {old.dice} with {old.sides}.",
            f"Whoever comes to the prison misses {counted(rules.prison_turns, 'turn')}.",
            f"A move {'may' if rules.stop_in_village else 'may not'} end early in the village.",
            f"With its card, a move {'may' if rules.stop_on_station else 'still may not'} end early"
            " on a station.",
            f"On a red space with a symbol, take the {first} first.",
            f"Each player counts {head_start}.",
        )

    return (("•", now) for was, now in zip(said(old), said(new), strict=True) if now != was)
