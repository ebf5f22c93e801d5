"""The rules of play in our own words. Every number comes from the variant's data."""

from collections.abc import Iterator

from designer.explorers.art.language import PROVISION, Wording
from designer.explorers.art.tile_marks import initials
from designer.explorers.model.effects import RaceEffect
from designer.explorers.model.parts import open_places
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.printing.language import Rule


def aim(say: Wording, rules: Rules, cards: int) -> Rule:
    most = rules.achievements.most_players(cards)
    return say.rule(
        "*The aim.*",
        say("1 to {n} explorers each have a pen and a copy of the same map.", n=most)
        if most > 1
        else say("1 explorer has a pen and a map."),
        say("There are too few achievement cards for more.") if most < MOST_PLAYERS else "",
        say(
            "Cards show which terrain you may enter, and you cross off spaces to reach"
            " {provision:plural}, {gem:plural}, {temple:plural} and {village:plural}."
        ),
        say.plural(
            "After {n} round, the most points win.",
            "After {n} rounds, the most points win.",
            rules.rounds,
        ),
    )


def setting_up(say: Wording, rules: Rules, sheets: bool, sets: Rule | None) -> Iterator[Rule]:
    """`sets` is given if there are loose tiles."""
    layout = rules.layout
    if sheets:
        yield say.rule(
            "*With sheets.* Take one each. Your start is the ringed {village}, crossed already."
        )
    if sets:
        yield say.rule(
            "*With tiles.* One player lays {tiles} at random, {rows} down and {columns} across,"
            " each turned any way. The others copy that with their own tiles, and all take a score"
            " board. Cross the {village} nearest the map's centre, counting steps without"
            " diagonals; the first player settles a tie. A set-up code lists tiles row by row: the"
            " {village}'s number, and the letter that goes at the top left.",
            tiles=say.plural("{n} tile", "{n} tiles", layout.tiles),
            rows=layout.rows,
            columns=layout.columns,
        )
        yield sets
    racing = [id for id, own in rules.catalogue.objects.items() if own.effect(RaceEffect)]
    yield say.rule(
        "*{Temple} places.* Each {thing} has a track of places. On every track: with 2 players,"
        " strike places {for_two}; with 3 players, strike place {for_three}.",
        thing=say.every(racing),
        for_two=_struck(say, 2),
        for_three=_struck(say, 3),
    )
    yield say.rule(
        "*The opening.* Choose a first player. Everyone picks one terrain and places {crosses} on"
        " it. Objects that you cross now count for round 1.",
        crosses=say.crosses(rules.crosses.opening),
    )


def _struck(say: Wording, players: int) -> str:
    return say.all_of(n + 1 for n in range(MOST_PLAYERS) if n not in open_places(players))


def sets(say: Wording, name: str, players: int) -> Rule:
    signs = say("a circle"), say("a triangle"), say("a square"), say("a star")
    return say.rule(
        "*A player's set* is the tiles with one sign at their lower edge: {signs}. The letters"
        " {initials} beside it mark this pack.",
        signs=say.any_of(signs[:players]),
        initials=initials(name),
    )


def mixing(say: Wording, rules: Rules, first: int, side: float, cards: int) -> Iterator[Rule]:
    new = rules.elements
    yield say.rule(
        "*Before you cut,* lay a tile from the box on one of ours, which are {side} mm wide. If"
        " they differ, print again with the size of yours as the tile's side.",
        side=say.number(side),
    )
    yield say.rule(
        "*Mix the tiles* with each player's tiles from the box, and lay {tiles} as usual. The new"
        " ones are numbered from {first} on, so everyone can find the same ones.",
        say("Lay at least two new ones, so that what they show comes into play.") if new else "",
        tiles=rules.layout.tiles,
        first=first,
    )
    yield from new_cards(say, rules)
    if new.objects or new.scorings or cards:
        yield say.rule("*A slip* lies beside each score board. Add its points to your total.")
    if new and cards:
        yield say.rule(
            "*An achievement card* that asks for more than your map holds is swapped for another."
        )
    yield say.rule(
        "*Bots* have balanced these tiles against each other, but not against those of the box."
    )


def new_cards(say: Wording, rules: Rules) -> Iterator[Rule]:
    if not (added := len(rules.cards_beyond_the_box)):
        return
    rest = say(
        "Set {n} aside in each round, so that it has {turns}. Sleeves keep their backs alike.",
        n=rules.discarded,
        turns=turns(say, rules),
    )
    if added < len(rules.deck):
        yield say.rule("*The exploration cards* join the box's.", rest)
    else:
        yield say.rule("*The exploration cards* replace the box's.", rest)


def turns(say: Wording, rules: Rules) -> str:
    return say.plural("{n} turn", "{n} turns", rules.turns)


def placing(say: Wording) -> Rule:
    return say.rule(
        "*Crosses* go on uncrossed spaces that share an edge with any cross of yours, even one"
        " that you have just made. Diagonals do not count. A turn's crosses need not touch each"
        " other, and you may always place fewer."
    )


def playing(say: Wording, rules: Rules) -> Iterator[Rule]:
    count = rules.crosses
    yield _round(say, rules)
    yield say.rule(
        "*The active player* picks one side of the card, turns it to face them, and places"
        " {crosses} on its terrain.",
        crosses=say.crosses(count.active),
    )
    yield say.rule(
        "*Everyone else* places {crosses} on that side, or {other} on the other side. All write at"
        " once, without looking at the others' new crosses.",
        crosses=say.crosses(count.same_side),
        other=count.other_side,
    )
    if any(len(side) > 1 for card in rules.deck for side in card):
        yield say.rule("*A side with several terrains* lets you split your crosses among them.")
    yield say.rule(
        "*Who is active* moves one seat clockwise each turn. The first player begins round 1, the"
        " second player round 2, and so on round the table."
    )
    if rules.turns % 3:
        yield three_players(say, rules)


def _round(say: Wording, rules: Rules) -> Rule:
    scorings = (say.card_title(own) for own in rules.elements.scorings if own.when == "round")
    parts = say.all_of([say.names(PROVISION), say.names("gem"), *scorings])
    scored = say("Then score {parts}.", parts=parts)
    cards = say.plural("the {n} exploration card", "the {n} exploration cards", len(rules.deck))
    own = {"cards": cards, "turns": turns(say, rules)}
    if not rules.discarded:
        return say.rule(
            "*Each round,* shuffle {cards} and play {turns}, turning up one card for each.",
            scored,
            **own,
        )
    return say.rule(
        "*Each round,* shuffle {cards}, put {n} aside unseen, and play {turns}, turning up one"
        " card for each.",
        scored,
        n=rules.discarded,
        **own,
    )


def three_players(say: Wording, rules: Rules) -> Rule:
    said = say("every turn has an active player.")
    if spare := rules.turns % 3:
        said = say.plural(
            "nobody is active in each round's last turn: everyone picks either side and places"
            " {crosses}.",
            "nobody is active in each round's last {n} turns: everyone picks either side and"
            " places {crosses}.",
            spare,
            crosses=say.crosses(rules.crosses.active),
        )
    return say.rule("*With three players,*", said)


def ending(say: Wording, rules: Rules) -> Rule:
    new = rules.elements
    kept = ["key", "scroll", *(own.id for own in new.objects if rules.catalogue.needing(own.id))]
    last = (own for own in new.scorings if own.when == "end" and own.scoring.kind != "race")
    return say.rule(
        "*After round {n},* score {parts} and add everything up. Unspent {things:plural} score"
        " nothing.",
        say("The last player in seating order adds {points}.", points=say.points(rules.head_start))
        if rules.head_start
        else "",
        say(
            "The most points win. A tie goes to whoever spent fewer {scroll:plural}, or else is"
            " shared."
        ),
        n=rules.rounds,
        parts=say.all_of([say.names("village"), *map(say.card_title, last)]),
        things=say.every(kept),
    )


def even_start(say: Wording, sheets: bool, table: bool) -> Rule:
    return say.rule(
        "*The order of play* gives some seats an edge. To even it out, add a head start to each"
        " total. Player 1 is whoever was active first, and so on clockwise.",
        say("A printed map lists its own at the top of the page, in that order.") if sheets else "",
        say("With loose tiles, use these:") if table else "",
    )


def ranks(say: Wording, sheets: bool, tiles: bool) -> Rule:
    if not sheets:
        return say.rule("*Your rank* by your score:")
    loose = say("With loose tiles, it is this:") if tiles else ""
    return say.rule("*Your rank* is at the top of the page, on a printed map.", loose)


def solo(say: Wording, rules: Rules) -> Rule:
    return say.rule(
        "*Spin the cards* as you shuffle, and use every {temple} place. Place {crosses} on the"
        " side that faces you, or {other} on the other. At the start of each round but the first,"
        " strike the best open place of every {temple} that you have not explored, and of every"
        " race that you have not won.",
        crosses=say.crosses(rules.crosses.active),
        other=rules.crosses.same_side,
    )
