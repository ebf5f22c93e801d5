"""The leaflet's answers to questions that come up at the table, as far as this box raises them."""

from collections.abc import Iterator

from designer.printing.language import Rule
from designer.rivals.art import wording
from designer.rivals.art.context import ArtContext
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import Flaw, Talent


def answers(art: ArtContext, pack: Pack) -> Iterator[Rule]:
    say, effects, board = art.say, {card.effect for card in pack.actions}, pack.board
    yield say.rule(
        "*You stand at the end of a trail?* Walk back on your next move. Stepping straight back is"
        " forbidden only within one move."
    )
    if board.of_kind("skull"):
        yield say.rule(
            "*You pass the {village}, then fall back from {skull:a}?* You have still banked, unless"
            " you must stay where you began."
        )
    if "go_to_prison" in effects and board.of_kind("prison"):
        turns = pack.rules.prison_turns
        yield say.rule(
            "*A card sends you to the {prison}?* Move your pawn there. You keep all your finds and"
            " cards.",
            wording.time_in_prison(say, turns) if turns else say("That alone costs no turn."),
        )
    if "lose_turn" in effects:
        yield say.rule("*You miss a turn?* You neither play a card nor move. Missed turns add up.")
    if effects & {"lose_card", "steal"}:
        yield say.rule(
            "*You must give up a find, but carry none?* You lose nothing: banked finds and action"
            " cards are safe."
        )
    yield from _about_characters(art, pack)


def _about_characters(art: ArtContext, pack: Pack) -> Iterator[Rule]:
    say = art.say

    def who_has(trait: Talent | Flaw) -> str:
        names = [art.card_name(c.name) for c in pack.characters if trait in (c.talent, c.flaw)]
        return say.any_of(names) if names else ""

    frees_finds = any(own.effect == "lose_card" and not own.hazard for own in pack.actions)
    if (who := who_has("never_robbed")) and frees_finds:
        yield say.rule(
            "*{Character} is made to lose a find by a rival?* It is lost. The talent stops only"
            " cards that take a find for the thief.",
            character=who,
        )
    if (who := who_has("drops_finds")) and pack.hazards:
        yield say.rule(
            "*{Character} has bad luck?* The flaw costs one find, on top of whatever the card"
            " does. Bad luck that is cancelled or stopped costs nothing.",
            character=who,
        )
    if (who := who_has("fears_patrols")) and pack.board.of_kind("patrol"):
        yield say.rule(
            "*{Character} starts a move on {patrol:a}?* Leaving it costs no turn. Meeting several"
            " in one move costs just one.",
            character=who,
        )
