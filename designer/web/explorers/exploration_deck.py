"""The exploration deck, a card at a time."""

from collections.abc import Callable
from functools import partial

from designer.documents.problems import listed
from designer.explorers.model.rules import ExplorationCard, Rules
from designer.explorers.model.vocabulary import Terrain
from designer.web.controls import decks, inputs
from designer.web.explorers.pictures import exploration_pictures
from designer.web.session import TabSession
from designer.web.store.work import Work

_DECK = "exploration-card"
_SIDES = ("One side", "The other side")

Deck = list[ExplorationCard]


def show(session: TabSession) -> None:
    rules: Rules = session.pack.rules_in_play
    catalogue, deck = rules.catalogue, rules.deck
    titles = {
        str(index): f"{index + 1}. " + " | ".join(listed(catalogue.names(s), "or") for s in card)
        for index, card in enumerate(deck)
    }
    index = int(id := decks.chosen(session, _DECK, titles) or "0")
    card, title = deck[index], f"exploration card {index + 1}"

    def copy() -> None:
        _change(session, f"Copy {title}", lambda now: [*now, card])
        session.choose(**{_DECK: str(len(session.pack.rules.deck) - 1)})

    def without(now: Deck) -> Deck:
        return now[:index] + now[index + 1 :] if now == list(deck) else now

    def set_side(side: int, terrains: list[Terrain]) -> None:
        def changed(now: Deck) -> Deck:
            sides = [tuple(terrains) if n == side else own for n, own in enumerate(now[index])]
            return [*now[:index], tuple(sides), *now[index + 1 :]]

        if terrains:
            _change(session, f"Change {title}", lambda now: changed(now) if now[index:] else now)
        else:
            session.say(
                "A side needs a terrain. Add the new one before you remove the old.", "warning"
            )

    delete = partial(_change, session, f"Delete {title}", without)
    decks.actions(session, _DECK, {"Copy": copy} | ({"Delete": delete} if deck[1:] else {}))
    with decks.form(session, exploration_pictures((card,), rules.elements)[0]):
        names = {id: catalogue.terrains[id].title for id in catalogue.card_terrains}
        for side, label in enumerate(_SIDES):
            save = partial(set_side, side)
            inputs.select_some(session, label, f"side-{id}-{side}", names, card[side], save)
    decks.gallery(session, _DECK, exploration_pictures(deck, rules.elements), id)
    reset = partial(_change, session, "Reset the exploration deck", lambda _: list(Rules().deck))
    inputs.button(
        session, "Reset the deck", reset, icon="restart_alt", disabled=deck == Rules().deck
    )


def _change(session: TabSession, label: str, change: Callable[[Deck], Deck]) -> None:
    def changed(work: Work) -> Work:
        deck = tuple(change(list(work.pack.rules.deck)))
        return work.with_pack(rules=work.pack.rules.model_copy(update={"deck": deck}))

    with decks.about_one_card():
        session.do(label, changed)
