"""The cards under Tweak: a form for each kind, in which every control saves at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from designer.documents.checking import checked, unfinished_parts
from designer.printing.emoji import CREDIT
from designer.printing.language import Language
from designer.rivals.art.context import ArtContext
from designer.rivals.art.wording import flaw, rarity, talent
from designer.rivals.model.cards import Action, Artifact, Cards, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import (
    DROP_OF,
    FLAWS,
    MISHAPS,
    REGIONS,
    SYMBOLS,
    TALENTS,
    Effect,
)
from designer.web import wording
from designer.web.controls import decks, inputs, looks
from designer.web.rivals.pictures import NOUNS, card_pictures
from designer.web.session import TabSession
from designer.web.store.operations import GoneError
from designer.web.store.places import card_keys
from designer.web.store.work import Work

_EFFECTS: dict[Effect, str] = {
    "steal": "Steal finds",
    "lose_card": "Lose finds",
    "lose_turn": "Miss turns",
    "go_to_prison": "Go to the prison",
    "go_to_village": "Go to the village",
    "roll_again": "Roll again",
    "shield": "Stop a theft or bad luck",
    **{transport: f"A ticket for the {transport}" for transport in DROP_OF},
    "nothing": "Nothing",
}
_COUNTED = {"steal", "lose_card", "lose_turn", "roll_again"}


def cards(session: TabSession) -> None:
    pack: Pack = session.pack
    deck = inputs.buttons(session, "Deck", "deck", list(NOUNS), labelled=False)
    titles = {str(index): card.name for index, card in enumerate(getattr(pack, deck))}
    new = partial(_add, session, deck, _new(pack, deck), f"Add a new {NOUNS[deck]}")
    if not (id := decks.chosen(session, deck, titles)):
        decks.actions(session, deck, {"New": new})
        return
    form = _Form(session, pack, deck, int(id))
    twin = form.card.model_copy(update={"name": f"{form.card.name} 2"})
    copy = partial(_add, session, deck, twin, f"Copy {form.title}")
    decks.actions(session, deck, {"New": new, "Copy": copy, "Delete": form.delete})
    faults = [
        own for own in (*unfinished_parts(pack), *pack.doubts()) if own.place[:2] == (deck, int(id))
    ]
    with decks.form(session, card_pictures(pack, deck, int(id))[0], faults):
        form.show()
    decks.gallery(session, deck, card_pictures(pack, deck), id)
    st.caption(CREDIT)


def _new(pack: Pack, deck: str) -> Any:
    like = pack.characters[0]
    return {
        "species": Species(name="New species", symbol="A1", value=50),
        "artifacts": Artifact(name="New artifact", value=50),
        "actions": Action(name="New card", effect="roll_again"),
        "characters": Character(
            name="New character", strength=like.weakness, weakness=like.strength
        ),
    }[deck]


def _add(session: TabSession, deck: str, card: Any, label: str) -> None:
    session.do(label, lambda w: w.with_pack(**{deck: (*getattr(w.pack, deck), card)}), "builds on")
    session.choose(**{deck: str(len(getattr(session.pack, deck)) - 1)})


@dataclass(frozen=True)
class _Form:
    session: TabSession
    pack: Pack
    deck: str
    index: int

    @property
    def card(self) -> Any:
        return getattr(self.pack, self.deck)[self.index]

    @property
    def title(self) -> str:
        return f"the {NOUNS[self.deck]} {self.card.name}"

    def show(self) -> None:
        card = self.card
        self._control(inputs.field, "Name", "name", card.name)
        if isinstance(card, Species):
            self._control(
                inputs.select, "Region and rarity", "symbol", self._symbols(), card.symbol
            )
        if isinstance(card, Artifact):
            self._control(inputs.whole_number, "Value, in dollars", "value", card.value)
        if isinstance(card, Action):
            self._action(card)
        if isinstance(card, Character):
            self._traits(card)
        else:
            self._control(inputs.whole_number, "Copies", "copies", card.copies)
        looks.card_looks(self.session, f"{self.deck}-{self.index}", card, self._set)

    def _control(
        self, draw: Callable[..., None], label: str, key: str, *given: Any, **looks: Any
    ) -> None:
        name = f"{self.deck}-{self.index}-{key}"
        draw(self.session, label, name, *given, partial(self._set, key), **looks)

    def _symbols(self) -> dict[str, str]:
        regions = dict(zip(REGIONS, self.pack.regions, strict=True))
        say = Language()
        return {
            own: f"{own}: {regions[own[0]]}, {rarity(say, int(own[1])).lower()}" for own in SYMBOLS
        }

    def _action(self, card: Action) -> None:
        effects = {id: said for id, said in _EFFECTS.items() if id in MISHAPS or not card.hazard}
        self._control(inputs.select, "What it does", "effect", effects, card.effect)
        if {card.effect, card.special and card.special.effect} & _COUNTED:
            self._control(inputs.whole_number, "How many", "amount", card.amount)
        about = "With one, such as a snake, the card is bad luck for whoever draws it."
        self._control(inputs.field, "Hazard", "hazard", card.hazard or "", help=about)
        special, names = card.special, [own.name for own in self.pack.characters]
        whom = {"": "Nobody"} | {
            own: own for own in (*names, *([special.character] if special else ()))
        }
        value = special.character if special else ""
        self._control(inputs.select, "It is different for", "special.character", whom, value)
        if special:
            self._control(
                inputs.select, "What it does for them", "special.effect", effects, special.effect
            )

    def _traits(self, card: Character) -> None:
        hazards = [own.hazard for own in self.pack.actions if own.hazard]
        for key, label in (("strength", "Never harmed by"), ("weakness", "Hit twice as hard by")):
            own = getattr(card, key)
            spellings = {hazard.casefold(): hazard for hazard in (*hazards, own)}
            titles = {hazard: wording.sentence(hazard) for hazard in spellings.values()}
            self._control(inputs.select, label, key, titles, own)
        say, rules, neither = ArtContext().say, self.pack.rules, {"": "None"}
        talents = neither | {own: talent(say, own, rules) for own in TALENTS}
        flaws = neither | {own: flaw(say, own, rules) for own in FLAWS}
        self._control(inputs.select, "Talent", "talent", talents, card.talent or "")
        self._control(inputs.select, "Flaw", "flaw", flaws, card.flaw or "")
        about = "They start with this much banked, to make up for a weaker talent."
        self._control(inputs.whole_number, "Purse, in dollars", "purse", card.purse, help=about)

    def _position_in(self, pack: Pack) -> int | None:
        """Cards have no ids, so it is known by its name."""
        was, now = (
            card_keys(card.name for card in getattr(own, self.deck)) for own in (self.pack, pack)
        )
        return now.index(was[self.index]) if was[self.index] in now else None

    def delete(self) -> None:
        def change(work: Work) -> Work:
            gone, own = self._position_in(work.pack), getattr(work.pack, self.deck)
            return work.with_pack(**{self.deck: tuple(c for n, c in enumerate(own) if n != gone)})

        with decks.about_one_card():
            self.session.do(f"Delete {self.title}", change)

    def _set(self, key: str, value: Any) -> None:
        def change(work: Work) -> Work:
            deck, index = list(getattr(work.pack, self.deck)), self._position_in(work.pack)
            if index is None and len(deck) != len(getattr(self.pack, self.deck)):
                raise GoneError("That card is no longer in the pack.")
            index = self.index if index is None else index  # It was only renamed.
            old = deck[index]
            edited = Cards().to_json() | {
                self.deck: [_with(old.model_dump(mode="json"), key, value)]
            }
            [deck[index]] = getattr(checked(edited, [Cards]), self.deck)
            work = work.with_pack(**{self.deck: tuple(deck)})
            return (
                _following(work, old.name, deck[index].name) if self.deck == "characters" else work
            )

        with decks.about_one_card():
            self.session.do(f"{'Rename' if key == 'name' else 'Change'} {self.title}", change)


def _with(card: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    value = value.strip() if isinstance(value, str) else value
    key, _, inner = key.partition(".")
    if inner:
        value = value and {"effect": "nothing"} | card.get(key, {}) | {inner: value}
    return card | {key: value or None if key in ("special", "hazard", "talent", "flaw") else value}


def _following(work: Work, old: str, new: str) -> Work:
    """Cards that name a character follow a change of that name."""
    actions = (
        card.model_copy(update={"special": card.special.model_copy(update={"character": new})})
        if card.special and card.special.character == old
        else card
        for card in work.pack.actions
    )
    return work.with_pack(actions=tuple(actions))
