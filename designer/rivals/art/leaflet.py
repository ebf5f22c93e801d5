"""The rules leaflet. It tells only of what is in this box, with the pack's own numbers."""

from collections.abc import Iterator, Sequence
from functools import partial

from designer.printing.flow import Block
from designer.printing.language import Rule
from designer.printing.leaflet import Typesetter
from designer.rivals.art import illustrations, picture_rules, what_if, wording
from designer.rivals.art.board import space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF, MOST_PLAYERS, Kind, Transport


class Leaflet:
    def __init__(self, art: ArtContext, pack: Pack, has_logbook: bool) -> None:
        self.art, self.say, self.pack, self.rules = art, art.say, pack, pack.rules
        self.has_logbook = has_logbook
        self.money = partial(wording.money, art.say, pack.rules)
        self.effects = {card.effect for card in pack.actions} | {
            card.special.effect for card in pack.actions if card.special
        }
        self.has_action_cards = any(not card.hazard for card in pack.actions)
        self.transports = [own for own in DROP_OF if pack.board.of_kind(own)]
        self.animals = illustrations.animals_on_spaces(art, pack)
        on_board = {space.species for space in pack.board.spaces if space.species}
        symbols = sorted(on_board - self.animals.keys())
        self.symbol = symbols[len(symbols) // 3] if symbols else None  # For examples.

    def blocks(self, typesetter: Typesetter, contents: Sequence[Rule]) -> Iterator[Block]:
        say, section = self.say, typesetter.section
        yield from typesetter.text([self._aim()])
        yield from typesetter.notes(self.rules.notes)
        if self.rules.no_reading:
            yield from section(say("For the grown-up"), self._for_the_grown_up())
        yield from section(say("In this printout"), contents)
        yield from section(say("Set up"), self._setting_up())
        yield from even_start(typesetter, self.pack)
        yield from section(say("Your turn"), self._turn())
        yield from section(say("The spaces"))
        yield from self._spaces(typesetter)
        if self.pack.actions:
            yield from section(say("The cards"), self._cards())
        if self.has_logbook:
            yield from section(say("The logbook"), self._logbook())
        yield from section(say("What if"), what_if.answers(self.art, self.pack))
        if self.symbol and not self.rules.no_reading:
            yield from section(say("An example"), [self._example(self.symbol)])
        yield credit(typesetter)

    def _aim(self) -> Rule:
        return self.say.rule(
            "*The aim.* {players} set out to find species and artifacts. The first to reach the"
            " {village} with {target}, banked and carried together, wins at once.",
            self.say("Passing through is enough."),
            players=wording.table_size(self.say, self.pack),
            target=self.money(self.rules.target),
        )

    def _for_the_grown_up(self) -> Iterator[Rule]:
        say = self.say
        yield say.rule(
            "*Nobody needs to read.* Go through the rules in pictures together. On a card, the"
            " pawn is you, the rucksack is what you carry, and the child is a rival of your choice."
            " A crossed-out die is a missed turn, and a die in a round arrow is one more move."
        )
        if picture_rules.has_purses(self.pack):
            yield say.rule("*Finds* go on your rucksack, each new one on top.")
            yield say.rule(
                "*To bank,* colour or cover a coin on your purse for each coin on your finds, and"
                " put those cards under it. Whoever reaches the cup wins."
            )

    def _setting_up(self) -> Iterator[Rule]:
        say, pack, rules = self.say, self.pack, self.rules
        yield say.rule(
            "*You need* {dice}, and a pawn each in the {village}.", dice=wording.dice(say, rules)
        )
        if self.has_logbook:
            yield say.rule(
                "*The field guide* goes in the middle, for all to see. Each player takes a logbook"
                " and a pencil."
            )
        elif self.animals and not self.symbol:
            yield say.rule("*Species* go face up, in a stack for each animal.")
        elif rarities := sorted({card.symbol[1] for card in pack.species}):
            yield say.rule(
                "*Species* go face up, in a shuffled stack for each number in their symbols:"
                " {numbers}.",
                say("Anyone may look through them, but not change their order."),
                numbers=say.all_of(rarities),
            )
        if pack.artifacts:
            yield say.rule("*Artifacts* go face down in one shuffled stack.")
        if pack.actions:
            yield say.rule("*Action and bad-luck cards* are shuffled together, face down.")
        characters = pack.characters
        yield say.rule(
            "*Characters.* Each player draws one unseen, and keeps it face up.",
            say("Take the pawn with its number.") if len(characters) <= MOST_PLAYERS else "",
            say("Its talent (a star) and its flaw (a bar) always hold, whatever these rules say.")
            if any(own.talent or own.flaw for own in characters)
            else "",
            say("Any money on it counts as banked.")
            if any(own.purse for own in characters)
            else "",
        )
        yield say.rule(
            "*The highest roll* goes first; ties roll again. Play goes clockwise.",
            wording.head_start(say, rules) if rules.head_start else "",
        )
        if rules.head_start or rules.head_starts or any(own.purse for own in characters):
            yield self._starting_money()

    def _starting_money(self) -> Rule:
        say = self.say
        if self.has_logbook:
            return say.rule("*Any money that you start with* goes at the top of your logbook.")
        if self.rules.no_reading and picture_rules.has_purses(self.pack):
            return say.rule("*Any coins that you start with* are marked on your purse at once.")
        return say.rule(
            "*Any money that you start with* has no card: note it on a slip of paper, and keep"
            " that under your character."
        )

    def _steps(self) -> Iterator[Rule]:
        say = self.say
        if self.has_action_cards:
            yield say.rule(
                "*Play a card,* if you like: one action card from your hand.",
                say("You still roll after it, even if it has moved you."),
                say("Tickets are not played in this step.") if self.transports else "",
            )
        yield say.rule(
            "*Roll and walk* that many steps. Choose your way at the start and at each fork, but"
            " never step straight back. A move ends early where its trail does. Pawns may share a"
            " space."
        )
        yield say.rule(
            "*Only the space* where your move ends takes effect, apart from the {village}."
        )

    def _turn(self) -> Iterator[Rule]:
        say = self.say
        yield from ((f"{n}. {lead}", rest) for n, (lead, rest) in enumerate(self._steps(), 1))
        if self.transports:
            early = say("If you could travel from it, you may end a move early on a station.")
            yield say.rule(
                "*Travel.* If you start on a station and hold a ticket for it, you may discard the"
                " ticket and travel instead of rolling.",
                say("That does not count as your one card."),
                early if self.rules.stop_on_station else "",
            )
        if "roll_again" in self.effects or any(
            own.talent == "makes_up_time" for own in self.pack.characters
        ):
            yield say.rule("*An extra roll* is a whole new move, but you play no card before it.")

    def _spaces(self, typesetter: Typesetter) -> Iterator[Block]:
        board = self.pack.board
        for kind, rule in self._space_rules().items():
            if kind == "yellow" and self.animals:
                face = space_face(self.art, kind, self.animals[min(self.animals)])
                take = self.say.rule("*An animal.* Take a card with this animal, if one is left.")
                yield typesetter.with_icons([face], take)
            if self.symbol if kind == "yellow" else board.of_kind(kind):
                face = space_face(self.art, kind, self.symbol if kind == "yellow" else None)
                yield typesetter.with_icons([face], rule)
        for transport in self.transports:
            kinds = [own for own in (transport, DROP_OF[transport]) if board.of_kind(own)]
            faces = [space_face(self.art, own) for own in kinds]
            yield typesetter.with_icons(faces, self._journey(transport))

    def _space_rules(self) -> dict[Kind, Rule]:
        say, rules = self.say, self.rules
        both = (
            say(
                "If the space has a species too, take it afterwards, even if bad luck has moved"
                " you. That bad luck cannot cost you this species."
            )
            if rules.card_first
            else say(
                "If the space has a species too, take it first: bad luck may then cost you it."
            )
        )
        is_under_character = not (self.has_logbook or rules.no_reading)
        has_both = any(own.kind == "red" and own.species for own in self.pack.board.spaces)
        return {
            "village": say.rule(
                "*{Village}.* Pass through or stop to bank all that you carry. Banked finds can"
                " never be lost.",
                say("Keep them under your character.") if is_under_character else "",
                say("You may end your move here early.") if rules.stop_in_village else "",
            ),
            "yellow": say.rule(
                "*Symbol.* Cross out the first open box in this symbol's row of the field guide, if"
                " one is left. Write that find in your logbook."
            )
            if self.has_logbook
            else say.rule(
                "*Symbol.* Take the first card with this symbol from its stack, if one is left."
                " Keep your finds in a row, in the order found."
            ),
            "red": say.rule(
                "*Red, with a ring.* Draw an action or bad-luck card.", both if has_both else ""
            ),
            "diamond": say.rule("*{Diamond}.* Draw an artifact."),
            "skull": say.rule(
                "*{Skull}.* You cannot stop here. Fall back along your way to the last white space"
                " with no other pawn. If there is none, stay where you began.",
                say("Only blank spaces count as white."),
            ),
            "patrol": say.rule(
                "*{Patrol}.* If you stop here, your next move starts back the way you came.",
                say("As a reminder, stand your pawn at that edge of the space."),
            ),
            "dead_end": say.rule("*{Dead_end}.* Your move ends, and the rest of the roll is lost."),
            "prison": say.rule(
                "*{Prison}.* Your move ends, and the rest of the roll is lost.",
                wording.time_in_prison(say, rules.prison_turns)
                if rules.prison_turns
                else say("You may leave on your next turn."),
            ),
        }

    def _journey(self, transport: Transport) -> Rule:
        say, stop = self.say, DROP_OF[transport]
        if not self.pack.board.of_kind(stop):
            return say.rule(
                "*{Vehicle}.* A matching ticket takes you from any such station to another.",
                vehicle=say.things[transport],
            )
        return say.rule(
            "*{Vehicle}.* A matching ticket takes you from any such station to another, or to any"
            " {stop} space. There you can get off, but never on.",
            vehicle=say.things[transport],
            stop=say.things[stop],
        )

    def _cards(self) -> Iterator[Rule]:
        say, effects = self.say, self.effects
        if self.has_action_cards:
            yield say.rule(
                "*Action cards* have an A at the top right, which has nothing to do with region A.",
                say("They lie face up before you until you play them.")
                if self.rules.open_hands
                else say("They stay hidden in your hand until you play them."),
                say("They have no value, and you may hold any number."),
            )
        if self.pack.hazards:
            jails = any(own.hazard and own.effect == "go_to_prison" for own in self.pack.actions)
            yield say.rule(
                "*Bad luck* (a thumb down) strikes at once. Your character's strength cancels one"
                " hazard, and their weakness doubles another: match the pictures.",
                say("Doubled bad luck costs twice as many finds or turns."),
                say("Doubled, the {prison} also costs a turn.") if jails else "",
            )
        if "shield" in effects:
            yield say.rule(
                "*A card with a shield* is played in reply, even out of turn. It stops one theft or"
                " bad-luck card, but no other card of a rival's."
            )
        if "steal" in effects:
            yield say.rule(
                "*A stolen find* becomes the thief's newest. If several are worth the most, the"
                " thief takes the one that the victim has carried longest."
            )
        yield say.rule(
            "*Used action and bad-luck cards* go on a discard pile, which is shuffled when their"
            " stack runs out.",
            "" if self.has_logbook else say("A lost find goes to the bottom of its stack."),
        )

    def _logbook(self) -> Iterator[Rule]:
        say = self.say
        yield say.rule(
            "*Carrying.* Write each find on your next line, with its symbol and its value. The"
            " last is your newest.",
            say("For an artifact, draw a circle in place of a symbol, and keep its card.")
            if self.pack.artifacts
            else "",
        )
        yield say.rule(
            "*Banking.* Rule a line under your last find, and write beside it all that you have"
            " now banked. You carry only what comes after that line.",
            say("Put banked artifacts under your character.") if self.pack.artifacts else "",
        )
        if "steal" in self.effects:
            yield say.rule(
                "*Theft.* The victim strikes the find out, and the thief writes it on their next"
                " line.",
                say("An artifact's card goes with it.") if self.pack.artifacts else "",
            )
        yield say.rule(
            "*Loss.* Strike the find out of your logbook. A lost species can be found again: write"
            " its value at the end of its row in the field guide, in the next dashed box.",
            say("A lost artifact goes to the bottom of its stack.") if self.pack.artifacts else "",
        )

    def _example(self, symbol: str) -> Rule:
        say, rules = self.say, self.rules
        banked = rules.target * 3 // 4
        return say.rule(
            "*You roll {roll}.* At a fork, one way would end on a white space and the other on"
            " {symbol}.",
            say("You go there, and log the first open box in row {symbol}.", symbol=symbol)
            if self.has_logbook
            else say(
                "You go there, and take the first {symbol} from stack {number}.",
                symbol=symbol,
                number=symbol[1],
            ),
            say(
                "You have {banked} banked. Once you carry {rest}, head for the {village}, but until"
                " you are there you can still lose it.",
                banked=self.money(banked),
                rest=self.money(rules.target - banked),
            ),
            roll=(rules.rolls[0] + rules.rolls[-1]) // 2,
            symbol=symbol,
        )


def even_start(typesetter: Typesetter, pack: Pack) -> Iterator[Block]:
    say, rules = typesetter.art.say, pack.rules
    if rules.head_starts and not rules.head_start:
        rule = say.rule(
            "*Going first* is an edge. To even it out, each player counts this much as banked from"
            " the start, by their place in the turn order (not by their pawn's number):"
        )
        yield from typesetter.section(say("An even start (optional)"))
        yield Block(typesetter.paragraph(rule), leads=True)
        amount = say.number if rules.no_reading else partial(wording.dollars, say)
        yield typesetter.seat_table(rules.head_starts, amount, say("Turn order"))
        if any(own.purse for own in pack.characters):
            yield from typesetter.text([("", say("Add it to any money on their character."))])


def credit(typesetter: Typesetter) -> Block:
    return typesetter.small_print(
        typesetter.art.say(
            "An unofficial home-made game after the rules of {game}. It has none of that game's"
            " board, cards, names or art.",
            game="Rivals of Discovery",
        )
    )
