"""The rules in our own words. Every number comes from the variant's data."""

from collections.abc import Iterator

from designer.documents.problems import counted, listed
from designer.explorers.art.tile_marks import SET_SIGNS, initials
from designer.explorers.art.wording import crosses, number, points, scale
from designer.explorers.model.effects import BonusEffect, RaceEffect
from designer.explorers.model.parts import open_places
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS, Object
from designer.printing.art_context import Rule

_AREA = "An area", "is a patch of one terrain, joined by edges, even across tiles."
_PLACES = ("first", "second", "third", "fourth")


def aim(rules: Rules, cards: int) -> Rule:
    most = rules.achievements.most_players(cards)
    who = f"1 to {most} explorers each have a pen and a copy of the same map."
    if most == 1:
        who = "1 explorer has a pen and a map."
    if most < MOST_PLAYERS:
        who += " There are too few achievement cards for more."
    return (
        "The aim.",
        (
            f"{who} Cards show"
            " which terrain you may enter, and you cross off spaces to reach provisions, gems,"
            f" temples and villages. After {counted(rules.rounds, 'round')}, the most points win."
        ),
    )


def setting_up(rules: Rules, sheets: bool, sets: Rule | None) -> Iterator[Rule]:
    """`sets` is given if there are loose tiles."""
    layout = rules.layout
    if sheets:
        yield "With sheets.", "Take one each. Your start is the ringed village, crossed already."
    if sets:
        yield (
            "With tiles.",
            (
                f"One player lays {counted(layout.tiles, 'tile')} at random, {layout.rows} down and"
                f" {layout.columns} across, each turned any way. The others copy that with their"
                " own tiles, and all take a score board. Cross the village nearest the map's"
                " centre, counting steps without diagonals; the first player settles a tie. A"
                " set-up code lists tiles row by row: the village's number, and the letter that"
                " goes at the top left."
            ),
        )
        yield sets
    struck = [
        f"with {players} players, strike the"
        f" {listed(_PLACES[p] for p in range(MOST_PLAYERS) if p not in open_places(players))}"
        for players in (2, 3)
    ]
    racing = [own.name for own in rules.catalogue.objects.values() if own.effect(RaceEffect)]
    yield (
        "Temple places.",
        f"Each {listed(racing)} has a track of places. On every track: {'; '.join(struck)}.",
    )
    yield (
        "The opening.",
        (
            "Choose a first player. Everyone picks one terrain and places"
            f" {crosses(rules.crosses.opening)} on it. Objects that you cross now count for"
            " round 1."
        ),
    )


def sets(name: str, players: int) -> Rule:
    signs = listed((f"a {sign}" for sign in list(SET_SIGNS)[:players]), "or")
    return (
        "A player's set",
        f"is the tiles with one sign at their lower edge: {signs}. The letters {initials(name)}"
        " beside it mark this pack.",
    )


def mixing(rules: Rules, first_number: int, side: float, cards: int) -> Iterator[Rule]:
    new = rules.elements
    yield (
        "Before you cut,",
        f"lay a tile from the box on one of ours, which are {side:g} mm wide. If they differ, print"
        " again with the size of yours as the tile's side.",
    )
    yield (
        "Mix the tiles",
        f"with each player's tiles from the box, and lay {rules.layout.tiles} as usual. The"
        f" new ones are numbered from {first_number} on, so everyone can find the same ones."
        + (" Lay at least two new ones, so that what they show comes into play." if new else ""),
    )
    yield from new_cards(rules)
    if new.objects or new.scorings or cards:
        yield "A slip", "lies beside each score board. Add its points to your total."
    if new and cards:
        yield (
            "An achievement card",
            "that asks for more than your map holds is swapped for another.",
        )
    yield "Bots", "have balanced these tiles against each other, but not against those of the box."


def new_cards(rules: Rules) -> Iterator[Rule]:
    if added := len(rules.cards_beyond_the_box):
        whole = "join the box's" if added < len(rules.deck) else "replace the box's"
        yield (
            "The exploration cards",
            f"{whole}. Set {rules.discarded} aside in each round, so that it has"
            f" {counted(rules.turns, 'turn')}. Sleeves keep their backs alike.",
        )


def placing() -> Iterator[Rule]:
    yield (
        "Crosses",
        (
            "go on uncrossed spaces that share an edge with any cross of yours, even one that you"
            " have just made. Diagonals do not count. A turn's crosses need not touch each other,"
            " and you may always place fewer."
        ),
    )


def playing(rules: Rules) -> Iterator[Rule]:
    count, aside = (
        rules.crosses,
        f", put {rules.discarded} aside unseen," if rules.discarded else "",
    )
    scored = ["provisions", "gems", *(s.name for s in rules.elements.scorings if s.when == "round")]
    yield (
        "Each round,",
        (
            f"shuffle the {counted(len(rules.deck), 'exploration card')}{aside} and play"
            f" {counted(rules.turns, 'turn')}, turning up one card for each. Then score"
            f" {listed(scored)}."
        ),
    )
    yield (
        "The active player",
        (
            f"picks one side of the card, turns it to face them, and places {crosses(count.active)}"
            " on its terrain."
        ),
    )
    yield (
        "Everyone else",
        (
            f"places {crosses(count.same_side)} on that side, or {count.other_side} on the other"
            " side. All write at once, without looking at the others' new crosses."
        ),
    )
    if any(len(side) > 1 for card in rules.deck for side in card):
        yield "A side with several terrains", "lets you split your crosses among them."
    yield (
        "Who is active",
        (
            "moves one seat clockwise each turn. The first player begins round 1, the second player"
            " round 2, and so on round the table."
        ),
    )
    if rules.turns % 3:
        yield three_players(rules)


def three_players(rules: Rules) -> Rule:
    spare = rules.turns % 3
    last = "last turn" if spare == 1 else f"last {spare} turns"
    said = (
        f"nobody is active in each round's {last}: everyone picks either side and places"
        f" {rules.crosses.active}."
    )
    return "With three players,", said if spare else "every turn has an active player."


def objects(rules: Rules) -> Iterator[tuple[Object, Rule]]:
    yield (
        "horse",
        (
            "Horse.",
            "Your very next cross is an extra one, on any terrain. It may reach another horse.",
        ),
    )
    where = (
        "any one terrain"
        if rules.scroll_terrain == "any"
        else "one terrain that is not on the card"
    )
    yield (
        "scroll",
        (
            "Scroll.",
            (
                "Keep it. In a later turn, after seeing the card, spend it to place"
                f" {crosses(rules.crosses.scroll)} on {where} instead. One a turn. If you are"
                " active, still pick a side for the others."
            ),
        ),
    )
    yield "key", ("Key.", "Keep it for a temple. You may spend it in the same turn.")
    yield "temple", ("Temple.", _temple(rules))
    yield "gem", ("Gem.", _gem(rules))
    yield "apple", ("Provisions.", _provisions(rules))
    yield "village", ("Village.", f"Crossing it does nothing. {village_scoring(rules)}")


def village_scoring(rules: Rules) -> str:
    which = (
        "each village scores"
        if rules.villages.score == "each"
        else "only the village with the fewest crossed neighbours scores:"
    )
    return (
        f"At the end, {which} {scale(rules.villages.points)} points for 1 to 4 crossed neighbours,"
        " and 0 for none."
    )


def _temple(rules: Rules) -> str:
    return (
        "You must spend a key to cross it. Circle the first open place on its track:"
        f" {scale(rules.temples.points)} points. All who arrive in one turn take the same place."
        " After that turn, everyone strikes one place for each who arrived. An empty track gives"
        f" nothing.{bonus_crosses(rules)}"
    )


def bonus_crosses(rules: Rules) -> str:
    """To follow a sentence on a temple's places, if they give any."""
    if not any(rules.temples.bonus_crosses):
        return ""
    return (
        f" The places also give {scale(rules.temples.bonus_crosses)} bonus crosses: place them"
        " after your other crosses, all on one terrain of your choice. Their objects count as"
        " usual."
    )


def _gem(rules: Rules) -> str:
    track = rules.gems.track
    text = f"Mark the next of the {len(track)} gem boxes, if one is left."
    text += " At each round's end, score every "
    if min(track) < 0:
        return text + "plus box marked so far, and every minus box that is still open."
    return text + "box marked so far, so early gems score again and again."


def _provisions(rules: Rules) -> str:
    provisions = rules.provisions
    what = "different kinds" if provisions.collect == "different" else "of the round's kind"
    text = (
        "Apples, carrots and fish mark their box for this round. At the round's end, score "
        f"{scale(provisions.points)} for 1 to {len(provisions.points)} {what}."
    )
    if provisions.collect == "named":
        columns, objects = map(provisions.column, range(rules.rounds)), rules.catalogue.objects
        kinds = (objects[column[0]].names if column else "nothing" for column in columns)
        text += f" Round by round: {listed(kinds, 'then')}."
    spare = (
        "is wasted" if rules.repeat_provision == "wasted" else "may not be crossed in this round"
    )
    return f"{text} One with no open box {spare}."


def scoring_example(rules: Rules) -> Iterator[Rule]:
    """A worked sum for each part, with the variant's own numbers."""
    provisions, gems, villages = rules.provisions, rules.gems, rules.villages
    round_ = next((n for n in range(rules.rounds) if provisions.column(n)), 0)
    marked = provisions.column(round_)[:2]
    boxes = (
        listed(
            counted(marked.count(kind), kind, rules.catalogue.objects[kind].names)
            for kind in dict.fromkeys(marked)
        )
        if marked
        else "no provision"
    )
    for_provisions, count = (0, *provisions.points)[len(marked)], min(5, len(gems.track))
    yield (
        f"Round {round_ + 1} ends.",
        (
            f"You have marked {boxes} in it: write {number(for_provisions)} in its provisions box."
            f" You have {counted(count, 'gem')} in all: write {number(gems.score(count))} in its"
            " gems box."
        ),
    )
    if villages.score == "each":
        total = (
            f"{points(villages.points[3])} for the one and {number(villages.points[1])} for the"
            " other"
        )
    else:
        total = f"{points(villages.points[1])} if no village is worse off"
    yield (
        "The game ends.",
        (
            f"You have crossed all 4 neighbours of one village and 2 of another: that is {total}."
            " Add up each part in its rounded box, then add those for your total."
        ),
    )


def achievements(rules: Rules, where: str, on_backs: int = 0, loose: int = 0) -> Iterator[Rule]:
    """`on_backs` of them are on the tiles' backs, and `loose` are cards."""
    dealt, noun = rules.achievements, "achievement" if on_backs else "card"
    count = counted(dealt.count, noun) if dealt.count else f"up to {MOST_ACHIEVEMENTS} {noun}s"
    deal = (
        f"lay out {count} for everyone"
        if dealt.deal == "shared"
        else f"deal each player {count} of their own"
    )
    pile = "the achievement cards"
    if on_backs:
        yield (
            "They are on the tiles' backs.",
            "Lay the map first. Then flip over the tiles that it does not use, and put aside any"
            " with no achievement.",
        )
        whose = "one player's" if dealt.deal == "shared" else "everyone's"
        pile = f"{whose} unused tiles{' with the loose achievement cards' if loose else ''},"
    yield (
        "Before play," if dealt.count else "If you like,",
        f"shuffle {pile} and {deal}. {'Most' if dealt.deal == 'shared' else 'They'} are scored at"
        " the end, for the best step that you reached.",
    )
    if dealt.deal == "shared" or any(s.scoring.kind == "race" for s in rules.elements.scorings):
        yield (
            "Races",
            "are checked after the opening and after every turn. Whoever has reached the goal takes"
            " the best open reward. Ties take the same one, then everyone strikes one place for"
            f" each of them. Your {where} has small tracks for that.",
        )
    walls = [own.name for own in rules.elements.terrains if not own.passable]
    beside = f" or next to {listed(walls, 'or')}" if walls else ""
    yield "All four neighbours", f"cannot be crossed if an object is at the map's edge{beside}."
    yield _AREA


def using_elements(rules: Rules, has_cards: bool, where: str) -> Iterator[Rule]:
    new = rules.elements
    if new.objects or new.scorings:
        is_spent = any(rules.catalogue.needing(own.id) for own in new.objects)
        spending = ", and fill it in when you spend that one" if is_spent else ""
        yield (
            f"On your {where},",
            "each of these has a panel with its rule. Tick one ring for each such object that you"
            f" cross{spending}. At the end, write the points won or lost in the rounded box.",
        )
    if any(own.effect(BonusEffect) for own in new.objects):
        yield (
            "Bonuses",
            "are placed one after another, in the order that you earned them. Crosses left over"
            " from before are lost.",
        )
    if not has_cards and any(
        "area" in own.measure.kind or "covered" in own.measure.kind for own in new.scorings
    ):
        yield _AREA


def ending(rules: Rules) -> Iterator[Rule]:
    head_start = (
        f" The last player in seating order adds {points(rules.head_start)}."
        if rules.head_start
        else ""
    )
    kept = [
        "keys",
        "scrolls",
        *(own.names for own in rules.elements.objects if rules.catalogue.needing(own.id)),
    ]
    last = [s.name for s in rules.elements.scorings if s.when == "end" and s.scoring.kind != "race"]
    yield (
        f"After round {rules.rounds},",
        (
            f"score {listed(['villages', *last])} and add everything up. Unspent {listed(kept)}"
            f" score nothing.{head_start} The most points win. A tie goes to whoever spent fewer"
            " scrolls, or else is shared."
        ),
    )


def even_start(sheets: bool, table: bool) -> Rule:
    own = "A printed map lists its own at the top of the page, in that order." if sheets else ""
    loose = "With loose tiles, use these:" if table else ""
    return (
        "The order of play",
        (
            "gives some seats an edge. To even it out, add a head start to each total. Player 1"
            f" is whoever was active first, and so on clockwise. {own} {loose}".strip()
        ),
    )


def ranks(sheets: bool, tiles: bool) -> Rule:
    own = "is at the top of the page, on a printed map. " if sheets else ""
    loose = "With loose tiles, it is this:" if sheets else "by your score:"
    return "Your rank", (own + (loose if tiles else "")).strip()


def solo(rules: Rules) -> Iterator[Rule]:
    yield (
        "Spin the cards",
        (
            f"as you shuffle, and use every temple place. Place {crosses(rules.crosses.active)} on"
            f" the side that faces you, or {rules.crosses.same_side} on the other. At the start of"
            " each round but the first, strike the best open place of every temple that you have"
            " not explored, and of every race that you have not won."
        ),
    )
