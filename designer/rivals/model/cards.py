"""Species, artifacts, action and bad-luck cards, and characters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from designer.documents import limits
from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name
from designer.documents.problems import Problem, listed, quoted
from designer.printing.skin import Flavour, Maybe, Picture
from designer.rivals.model.vocabulary import MISHAPS, Dollars, Effect, Flaw, Symbol, Talent

MOST_AMOUNT = 9

Copies = Annotated[int, Field(ge=1, le=limits.CARDS)]
DECK = Field(max_length=limits.CARDS)


class Card(Model):
    name: Name
    """The name on the card."""
    picture: Maybe[Picture] = None
    """An emoji, or the name of a PNG, JPEG, WebP or SVG file beside this one."""
    text: Maybe[Flavour] = None
    """A line or two of flavour, which changes nothing in play."""


class Artifact(Card):
    """A find from the face-down stack."""

    value: Dollars
    """Its worth in dollars."""
    copies: Copies = 1
    """How many of this card there are."""


class Species(Artifact):
    """A find from the face-up stacks."""

    symbol: Symbol
    """Its region, A to D, and its rarity, 1 to 4."""


class Special(Model):
    """What a card does for one character instead."""

    character: Name
    """The character's name."""
    effect: Effect
    """The effect for them."""


class Action(Card):
    """An action card or, with a hazard, a bad-luck card."""

    effect: Effect
    """What it does. An action card's steal, lose_card, lose_turn and go_to_prison hit a rival."""
    amount: Annotated[int, Field(ge=1, le=MOST_AMOUNT)] = 1
    """How many cards, turns or rolls the effect is about."""
    hazard: Annotated[Name | None, OMIT_NONE] = None
    """Makes this a bad-luck card, which hits whoever draws it."""
    special: Annotated[Special | None, OMIT_NONE] = None
    """An effect of its own for one character."""
    copies: Copies = 1
    """How many of this card there are."""

    def problems(self) -> Iterator[Problem]:
        for effect in filter(None, (self.effect, self.special and self.special.effect)):
            if self.hazard and effect not in MISHAPS:
                mend = f"Use a mishap ({listed(map(quoted, MISHAPS), 'or')}), or remove the hazard."
                yield Problem(
                    f"Bad luck cannot have this effect ({quoted(effect)}). {mend}", ("effect",)
                )


class Character(Card):
    """An explorer to play."""

    strength: Name
    """The hazard that does nothing to them."""
    weakness: Name
    """The hazard that hits them twice as hard."""
    talent: Maybe[Talent] = None
    """What only they can do. finds_pairs: a symbol of rarity 1 gives two cards. never_robbed: no
    rival steals from them. never_rests: they miss no turn. digs_twice: a diamond gives two
    artifacts. sails_free: they need no boat ticket. makes_up_time: after a low roll, they move
    again."""
    flaw: Maybe[Flaw] = None
    """What holds them back. finds_no_artifacts: a diamond gives nothing. plays_fair: they play no
    theft. fears_patrols: a move onto or past a patrol costs a turn. dawdles: after a high roll,
    they miss a turn. never_flies: they use no airplane. drops_finds: bad luck that strikes them
    also costs their newest find."""
    purse: Annotated[Dollars, OMIT_EMPTY] = 0
    """The dollars that they start with banked, to make up for a weaker talent."""

    def problems(self) -> Iterator[Problem]:
        if self.strength.casefold() == self.weakness.casefold():
            yield Problem(
                "The strength and the weakness are one hazard. Change one.", ("weakness",)
            )


def twin_doubts(names: Sequence[str]) -> Iterator[Problem]:
    """Cards and reports know a character only by its name."""
    seen = Counter[str]()
    for number, name in enumerate(names):
        seen[plain := name.strip().casefold()] += 1
        if seen[plain] == 2:
            said = f"The name {quoted(name)} is repeated among the characters. Give each its own."
            yield Problem(said, ("characters", number))


class Cards(Document):
    """Decks on their own, as a card list holds them. Each that has cards replaces a pack's."""

    kind = "rivals/cards"

    species: Annotated[tuple[Species, ...], DECK] = ()
    """The species cards."""
    artifacts: Annotated[tuple[Artifact, ...], DECK] = ()
    """The artifact cards."""
    actions: Annotated[tuple[Action, ...], DECK] = ()
    """The action and bad-luck cards."""
    characters: Annotated[tuple[Character, ...], DECK] = ()
    """The characters."""

    def doubts(self) -> Iterator[Problem]:
        return twin_doubts([character.name for character in self.characters])
