"""The cards under Tweak: achievements, whose points bots can fit, and the exploration deck."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from typing import Any

import streamlit as st

import designer
from designer.documents.checking import checked
from designer.documents.problems import counted, listening
from designer.explorers.model.achievements import Achievement, Each, ObjectMeasure
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.pack import Pack
from designer.playtesting.workers import Progress
from designer.web import wording
from designer.web.controls import briefs, decks, inputs, looks, text
from designer.web.explorers import card_form, exploration_deck
from designer.web.explorers.pictures import card_pictures
from designer.web.session import TabSession
from designer.web.store.findings import play_stamp
from designer.web.store.operations import GoneError
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

_DECK, _PRICING = "achievement", "Fitting the points"
_DECKS = ("Achievements", "Exploration deck")
_NEW = Achievement(
    id="new",
    name="New card",
    measure=ObjectMeasure(kind="objects", objects=("gem",)),
    scoring=Each(points=1),
)


def cards(session: TabSession) -> None:
    if inputs.buttons(session, "Deck", "deck", _DECKS, labelled=False) == _DECKS[0]:
        _achievements(session, session.pack)
    else:
        exploration_deck.show(session)


def _achievements(session: TabSession, pack: Pack) -> None:
    if not pack.rules.achievements.count:
        text.note(
            "These rules deal no achievement cards. To see what one changes,"
            " raise Count under Rules, Achievements."
        )
    if pack.rules.achievements.as_dealt(pack.achievements) != pack.achievements:
        text.note("Each player gets their own cards, so a race prints as a goal with one reward.")
    by_id, new = (
        {card.id: card for card in pack.achievements},
        partial(_add, session, _NEW, "Add a card"),
    )
    if not (id := decks.chosen(session, _DECK, {id: own.name for id, own in by_id.items()})):
        decks.actions(session, _DECK, {"New": new})
        return
    card, place = by_id[id], ("achievements", list(by_id).index(id))
    copy = partial(_add, session, card, f"Copy the card {card.name}")
    decks.actions(
        session, _DECK, {"New": new, "Copy": copy, "Delete": partial(_delete, session, card)}
    )
    doubts = [doubt for doubt in pack.doubts() if doubt.place[:2] == place]
    with decks.form(session, card_pictures((card,), pack.elements)[0], doubts):
        card_form.show(session, card, pack.catalogue, partial(_edit, session, card))
        looks.card_looks(
            session, id, card, lambda key, new: _edit(session, card, key, lambda _: new)
        )
    with st.container(horizontal=True, gap="xsmall"):
        for label, ids in (("Fit this card's points", [id]), ("Fit all the cards' points", by_id)):
            rewards = [id for id in ids if not by_id[id].is_penalty]
            fit, off = (
                partial(fit_points, session, rewards),
                session.is_busy(_PRICING) or not rewards,
            )
            inputs.button(session, label, fit, disabled=off)
    st.caption("Bots set goals and points so that cards are worth about the same. Penalties stay.")
    pictures = card_pictures(pack.achievements[: decks.MOST_PICTURED], pack.elements)
    decks.gallery(session, _DECK, pictures, id)


def _add(session: TabSession, card: Achievement, label: str) -> None:
    """Its id is its own, so any name will do."""

    def change(work: Work) -> Work:
        taken = {own.id for pack in (work.pack, work.original) for own in pack.achievements}
        id = next(id for n in count(1) if (id := f"card-{n}") not in taken)
        return work.with_pack(
            achievements=(*work.pack.achievements, card.model_copy(update={"id": id}))
        )

    session.do(label, change, "builds on")
    session.choose(**{_DECK: session.pack.achievements[-1].id})


def _delete(session: TabSession, card: Achievement) -> None:
    def change(work: Work) -> Work:
        others = (own for own in work.pack.achievements if own.id != card.id)
        return work.with_pack(achievements=tuple(others))

    session.do(f"Delete the card {card.name}", change)


def _edit(session: TabSession, card: Achievement, key: str, edited: Callable[[Any], Any]) -> None:
    """Bots found its difficulty, so that holds only while the card asks the same."""

    def change(work: Work) -> Work:
        by_id = {own.id: own for own in work.pack.achievements}
        if card.id not in by_id:
            raise GoneError("That card is no longer in the pack.")
        value = by_id[card.id].model_dump(mode="json")
        if (new := edited(value.get(key))) != value.get(key) and key in ("measure", "scoring"):
            value.pop("difficulty", None)
        deck = Achievements(cards=()).to_json() | {"cards": [value | {key: new}]}
        [by_id[card.id]] = checked(deck, [Achievements], outer=work.pack).cards
        return work.with_pack(achievements=tuple(by_id.values()))

    with decks.about_one_card():
        session.do(f"{'Rename' if key == 'name' else 'Change'} the card {card.name}", change)


def fit_points(session: TabSession, ids: Collection[str]) -> None:
    effort = briefs.effort_of(session)

    def alone(work: Work) -> Pack:
        """Cards are priced one by one, so the others play no part."""
        pack: Pack = work.pack
        own = tuple(card for card in pack.achievements if card.id in ids)
        rules = pack.rules.changed({"achievements": {"count": 0}})
        return pack.model_copy(update={"achievements": own, "rules": rules})

    def job(began: Work, progress: Progress) -> Result:
        with listening() as misses:
            priced = designer.price(alone(began), effort=effort, progress=progress)
        fitted = {card.id: card for card in priced.achievements}
        deck = tuple(fitted.get(card.id, card) for card in began.pack.achievements)
        what = counted(len(fitted), "card") if len(fitted) != 1 else priced.achievements[0].name
        after = began.with_pack(achievements=deck)
        if all(card.id in fitted or card.is_penalty for card in deck):
            after = after.with_pack(priced_for=priced.priced_for)
        operation = carried_over(f"Fit the points of {what}", began, after)
        return Result(operation, f"Bots have fitted the points of {what}.", wording.said(*misses))

    session.start_change(_PRICING, job, on=lambda work: play_stamp(alone(work)))
