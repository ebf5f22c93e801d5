"""From the files' models to the engine's records, and back."""

from designer.playtesting.records import fill, fill_in
from designer.playtesting.variant_rules import LABELS
from designer.rivals.engine.state import ARTIFACTS, NONE, Box, Effect, GameState, Kind, Trait
from designer.rivals.model.cards import Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Result, Score
from designer.rivals.model.vocabulary import DROP_OF, SYMBOLS

_TICKETS: dict[str, int] = {
    kind: Effect[station.upper()] for station, drop in DROP_OF.items() for kind in (station, drop)
}
_BESIDE_THE_ENGINE = {*LABELS, "head_start", "head_starts", "open_hands", "no_reading"}


def fill_box(box: Box, pack: Pack, players: int) -> None:
    fill_in(box, pack.rules.model_dump(exclude=_BESIDE_THE_ENGINE))
    box.low_roll, box.high_roll = pack.rules.low_roll, pack.rules.high_roll
    fill(box.head_starts, pack.rules.head_starts_for(players))
    board, finds = pack.board, pack.finds
    box.space_count, box.find_count = len(board.spaces), len(finds)
    [box.village], box.prison = board.of_kind("village"), [*board.of_kind("prison"), NONE][0]
    box.has_skulls = bool(board.of_kind("skull"))
    for record, space, trails in zip(box.spaces, board.spaces, board.onward, strict=False):
        record.kind, record.ticket = Kind[space.kind.upper()], _TICKETS.get(space.kind, NONE)
        record.pile = (
            SYMBOLS.index(space.species)
            if space.species
            else ARTIFACTS
            if space.kind == "diamond"
            else NONE
        )
        record.trail_count, record.trails[: len(trails)] = len(trails), trails
    for number, card in enumerate(finds):
        box.values[number] = card.value
        box.piles[number] = SYMBOLS.index(card.symbol) if isinstance(card, Species) else ARTIFACTS
    _fill_actions(box, pack)
    for number, own in enumerate(pack.characters):
        traits = (Trait[trait.upper()] for trait in (own.talent, own.flaw) if trait)
        box.traits[number], box.purses[number] = sum(1 << trait for trait in traits), own.purse


def _fill_actions(box: Box, pack: Pack) -> None:
    hazards = {hazard: number for number, hazard in enumerate(pack.hazards)}
    names = [character.name for character in pack.characters]
    for record, card in zip(box.actions, pack.actions, strict=False):
        record.effect, record.amount = Effect[card.effect.upper()], card.amount
        record.hazard, record.character = hazards.get((card.hazard or "").casefold(), NONE), NONE
        if card.special:
            record.character = names.index(card.special.character)
            record.own_effect = Effect[card.special.effect.upper()]
    deck = [number for number, card in enumerate(pack.actions) for _ in range(card.copies)]
    box.deck_size, box.deck[: len(deck)], box.character_count = len(deck), deck, len(names)
    box.strengths[: len(names)] = [
        hazards.get(c.strength.casefold(), NONE) for c in pack.characters
    ]
    box.weaknesses[: len(names)] = [
        hazards.get(c.weakness.casefold(), NONE) for c in pack.characters
    ]


def result_of(game: GameState) -> Result:
    dollars = [(int(player.banked), int(player.carried)) for player in game.seats[: game.players]]
    return Result(
        scores=tuple(Score(banked=safe, carried=rest, total=safe + rest) for safe, rest in dollars),
        winners=() if game.winner == NONE else (int(game.winner),),
        rounds=int(min(game.round_, game.box.most_rounds)),
    )
