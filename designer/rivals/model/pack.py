"""A pack: the whole box."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field

from designer.documents import limits
from designer.documents.model import OMIT_NONE, Document, Name, Seed
from designer.documents.problems import Problem, counted, quoted, suggestion
from designer.playtesting.effort import Effort
from designer.printing.skin import Skin
from designer.rivals.model.board import Board
from designer.rivals.model.brief import REGION_NAMES, Brief, Regions
from designer.rivals.model.cards import (
    DECK,
    Action,
    Artifact,
    Cards,
    Character,
    Species,
    twin_doubts,
)
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS

_NO_PRISON = "The board has no prison to go to. Add one."


class Pack(Document):
    """A board with its cards, characters and rules."""

    kind = "rivals/pack"

    name: Name
    """The name printed on every page."""
    regions: Regions = REGION_NAMES
    """The names of regions A to D."""
    board: Board
    """The board."""
    species: Annotated[tuple[Species, ...], DECK] = ()
    """The species cards."""
    artifacts: Annotated[tuple[Artifact, ...], DECK] = ()
    """The artifact cards."""
    actions: Annotated[tuple[Action, ...], DECK] = ()
    """The action and bad-luck cards."""
    characters: Annotated[
        tuple[Character, ...], Field(min_length=FEWEST_PLAYERS, max_length=limits.CARDS)
    ]
    """The characters. Each player draws one."""
    rules: Rules = Rules()
    """The settings that differ from the usual game."""
    skin: Annotated[Skin | None, OMIT_NONE] = None
    """Its own names, pictures and colours in print, and its cover."""
    brief: Annotated[Brief | None, OMIT_NONE] = None
    """The brief that the pack was generated from. Playtests take their targets from it."""
    seed: Annotated[Seed | None, OMIT_NONE] = None
    """The seed that the pack was generated from."""
    effort: Annotated[Effort | None, OMIT_NONE] = None
    """The effort that the pack was generated with."""

    @property
    def title(self) -> str:
        return self.rules.title_for(self.name)

    @property
    def finds(self) -> list[Artifact]:
        """Every copy of every species, then of every artifact."""
        return [card for card in (*self.species, *self.artifacts) for _ in range(card.copies)]

    @property
    def full_table(self) -> int:
        """The most who can play."""
        return min(MOST_PLAYERS, len(self.characters))

    @property
    def card_count(self) -> int:
        return sum(
            card.copies for deck in (self.species, self.artifacts, self.actions) for card in deck
        )

    @property
    def contents(self) -> str:
        return f"{counted(len(self.board.spaces), 'space')} and {counted(self.card_count, 'card')}"

    @property
    def hazards(self) -> list[str]:
        """In lower case, since "Snake" and "snake" are one hazard."""
        return list(dict.fromkeys(card.hazard.casefold() for card in self.actions if card.hazard))

    @property
    def value(self) -> int:
        """Of the cards that some space gives."""
        symbols = {space.species for space in self.board.spaces}
        findable = [card for card in self.species if card.symbol in symbols]
        artifacts = self.artifacts if self.board.of_kind("diamond") else ()
        return sum(card.value * card.copies for card in (*findable, *artifacts))

    @property
    def rules_in_play(self) -> Rules:
        return self.rules

    @property
    def without_looks(self) -> Self:
        """For a record of a game, which pictures would only swell."""
        decks = {
            deck: tuple(card.model_copy(update={"picture": None}) for card in getattr(self, deck))
            for deck in Cards.model_fields
        }
        brief = self.brief and self.brief.model_copy(update={"species": ()})
        return self.model_copy(update=decks | {"skin": None, "brief": brief})

    def with_rules(self, rules: Rules) -> Self:
        return self.model_copy(update={"rules": rules})

    def with_cards(self, cards: Cards) -> Self:
        """Each deck that they have replaces the pack's."""
        return self.model_copy(update={deck: own for deck, own in cards if own})

    @property
    def parts(self) -> dict[str, Document]:
        cards = Cards(**{deck: getattr(self, deck) for deck in Cards.model_fields})
        return {"cards": cards, "board": self.board, "rules": self.rules}

    def doubts(self) -> Iterator[Problem]:
        yield from twin_doubts([character.name for character in self.characters])
        for number, card in enumerate(() if self.board.of_kind("prison") else self.actions):
            if card.special and card.special.effect == "go_to_prison":
                yield Problem(_NO_PRISON, ("actions", number, "special", "effect"))
        yield from (problem.within("board") for problem in self.board.doubts())

    def problems(self) -> Iterator[Problem]:
        if (cards := self.card_count) > limits.CARDS:
            yield Problem(
                f"The pack has {cards:,} cards, past the limit of {limits.CARDS:,}. Remove some."
            )
        yield from (replace(problem, unfinished=True) for problem in self._misfits())

    def _misfits(self) -> Iterator[Problem]:
        """Where the parts do not fit each other, as happens between one edit and the next."""
        if self.value < self.rules.target:
            message = (
                f"The cards that can be found are worth ${self.value:,}, and winning takes"
                f" ${self.rules.target:,}."
            )
            yield Problem(f"{message} Add cards, or lower the target.", ("species",))
        yield from self._card_problems()
        if not any(self.board.problems()):
            yield from self._board_problems()

    def _card_problems(self) -> Iterator[Problem]:
        names, hazards = [character.name for character in self.characters], self.hazards
        for number, card in enumerate(self.actions):
            if card.special and card.special.character not in names:
                message = f"No character is called {quoted(card.special.character)}."
                yield Problem(
                    f"{message} {suggestion(card.special.character, names)}",
                    ("actions", number, "special"),
                )
            if card.effect == "go_to_prison" and not self.board.of_kind("prison"):
                yield Problem(_NO_PRISON, ("actions", number, "effect"))
        for number, character in enumerate(self.characters):
            for trait in ("strength", "weakness"):
                if hazards and (hazard := getattr(character, trait)).casefold() not in hazards:
                    message = f"No bad-luck card has the hazard {quoted(hazard)}."
                    yield Problem(
                        f"{message} {suggestion(hazard, hazards)}", ("characters", number, trait)
                    )

    def _board_problems(self) -> Iterator[Problem]:
        symbols, spaces = {card.symbol for card in self.species}, self.board.spaces
        for number, space in enumerate(spaces):
            if space.species and space.species not in symbols:
                symbols.add(space.species)
                message = (
                    f"No species card has the symbol {space.species}. Add one, or change the space."
                )
                yield Problem(message, ("board", "spaces", number, "species"))
        _, walked = self.board.landings(self.rules.rolls)
        onward = self.board.onward
        beyond = [n for n, space in enumerate(spaces) if n not in walked and space.kind != "skull"]
        if beyond:
            edge = next(
                n for n in range(len(spaces)) if n not in walked and walked & set(onward[n])
            )
            before = spaces[min(walked & set(onward[edge]))]
            cause = (
                "a run of skulls that no roll can pass"
                if before.kind == "skull"
                else "a space where every move ends"
            )
            message = (
                f"No pawn can reach {counted(len(beyond), 'space')} from here"
                f" ({quoted(spaces[edge].id)}) on, behind {cause}."
            )
            yield Problem(f"{message} Open a way.", ("board", "spaces", edge))
