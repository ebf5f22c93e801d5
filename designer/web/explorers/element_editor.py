"""Elements, under Tweak: one's own terrains, objects and scorings, each beside its live card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from designer.documents.checking import checked
from designer.documents.problems import counted
from designer.explorers.generate.inventing.scattering import scattered
from designer.explorers.model.achievements import Each, TerrainMeasure
from designer.explorers.model.effects import PointsEffect
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.grid import count
from designer.explorers.model.library import ready_elements
from designer.explorers.model.pack import Pack
from designer.explorers.model.removing import without
from designer.web.controls import decks, inputs, text
from designer.web.explorers import element_form, element_jobs
from designer.web.explorers.elements import ready_titles
from designer.web.explorers.pictures import element_pictures
from designer.web.session import TabSession
from designer.web.store.operations import GoneError
from designer.web.store.places import Place
from designer.web.store.work import Work

_CHOICE = "element"
_BLANKS: dict[str, Entry] = {
    "New object": ObjectEntry(
        id="object", name="treasure", letter="", icon="💰", effects=(PointsEffect(points=3),)
    ),
    "New terrain": TerrainEntry(id="terrain", name="swamp", letter="", counts_as=("water",)),
    "New scoring": ScoringEntry(
        id="scoring",
        name="New scoring",
        measure=TerrainMeasure(kind="areas", terrain="water"),
        scoring=Each(points=1),
    ),
}


def show(session: TabSession) -> None:
    pack: Pack = session.pack
    _ways_to_add(session, pack)
    if not (by_id := {own.id: own for own in pack.elements.entries}):
        text.plain(
            "An element is a terrain, an object or a way to score that the box lacks.", "soft"
        )
        return
    id = inputs.menu(
        session, "The one to edit", _CHOICE, list(by_id), name=lambda id: by_id[id].title
    )
    entry, pictures = by_id[id], element_pictures(pack.elements)
    doubts = [own for own in pack.doubts() if entry.name in own.message]
    with decks.form(session, pictures[list(by_id).index(id)], doubts):
        element_form.show(session, entry, pack.catalogue, partial(_edit, session, entry))
    _where_it_lies(session, pack, entry)
    with st.container(horizontal=True, gap="xsmall"):
        if not isinstance(entry, TerrainEntry):
            fit, off = partial(element_jobs.fit, session, id), element_jobs.is_busy(session)
            inputs.button(session, "Fit its numbers", fit, icon="tune", disabled=off)
        delete = partial(_delete, session, entry)
        about = "It leaves the tiles, any card that counts it goes, and nothing needs it any more."
        inputs.button(session, "Delete", delete, f"delete-{id}", "delete", help=about)
    if len(pictures) > 1:
        decks.gallery(session, _CHOICE, pictures, id)


def _ways_to_add(session: TabSession, pack: Pack) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for label, blank in _BLANKS.items():
            inputs.button(session, label, partial(_add_blank, session, blank), icon="add")
        surprise, off = partial(element_jobs.surprise, session), element_jobs.is_busy(session)
        about = "Bots invent an element, fit its numbers, and put it on your tiles."
        inputs.button(
            session, "Surprise me", surprise, icon="auto_awesome", disabled=off, help=about
        )
    own = {entry.id for entry in pack.elements.entries}
    titles: dict[str | None, str] = {id: t for id, t in ready_titles().items() if id not in own}
    add, hint = partial(_add_ready, session), "Choose one to add it"
    inputs.select(
        session, "Ready elements", "ready", titles, None, add, placeholder=hint, index=None
    )


def _where_it_lies(session: TabSession, pack: Pack, entry: Entry) -> None:
    if isinstance(entry, TerrainEntry):
        if not any(count(tile.terrain, entry.letter) for tile in pack.tiles):
            text.note("No tile shows it yet. Paint it on, or generate new tiles that use it.")
    elif isinstance(entry, ObjectEntry):
        counts = [count(tile.objects, entry.letter) for tile in pack.tiles]
        if short := sum(own < entry.per_tile for own in counts):
            said = (
                f"{counted(short, 'tile')} with fewer than {entry.per_tile}" if any(counts) else ""
            )
            with st.container(horizontal=True, vertical_alignment="center"):
                text.note(f"The pack has {said}." if said else "It lies on no tile yet.")
                scatter = partial(_scatter, session, entry)
                inputs.button(session, "Put it on the tiles", scatter, icon="scatter_plot")


def _add_blank(session: TabSession, blank: Entry) -> None:
    def new(taken: Elements) -> Elements:
        return Elements.of([blank.model_copy(update={"id": taken.free_id(blank.id)})])

    _add(session, f"Add a new {blank.id}", new)


def _add_ready(session: TabSession, id: str | None) -> None:
    if id:
        ready = ready_elements([id])
        [name] = (own.name for own in ready.entries if own.id == id)
        _add(session, f"Add the element {name}", lambda _: ready)
        session.choose(**{_CHOICE: id})


def _add(session: TabSession, label: str, new: Callable[[Elements], Elements]) -> None:
    """The wishes may hold more elements than the pack, so ids and letters are free in both."""

    def change(work: Work) -> Work:
        taken, added = work.brief.elements, new(work.brief.elements)
        ids = {own.id for own in (*work.pack.elements.entries, *added.entries)}
        entries = (own for own in taken.adding(added).entries if own.id in ids)
        return _with_elements(work, Elements.of(entries))

    before = session.pack.elements.entries
    with decks.about_one_card():
        session.do(label, change, "builds on")
    for own in session.pack.elements.entries:
        if own not in before:
            session.choose(**{_CHOICE: own.id})


def _edit(session: TabSession, entry: Entry, edited: Callable[[Any], Any]) -> None:
    def change(work: Work) -> Work:
        if entry.id not in (own.id for own in work.pack.elements.entries):
            raise GoneError("That element is no longer in the pack.")
        value = work.pack.elements.to_json()
        for key, _ in work.pack.elements:
            value[key] = [edited(e) if e["id"] == entry.id else e for e in value.get(key, ())]
        return _with_elements(work, checked(value, [Elements]))

    with decks.about_one_card():
        session.do(f"Change the element {entry.name}", change)


def _scatter(session: TabSession, entry: Entry) -> None:
    def change(work: Work) -> Work:
        pack: Pack = work.pack
        if not (thing := pack.catalogue.objects.get(entry.id)):
            raise GoneError("That element is no longer in the pack.")
        return work.with_pack(tiles=scattered(pack.tiles, thing, pack.catalogue, pack.seed or 0))

    session.do(f"Put {entry.name} on the tiles", change, "builds on")


def _delete(session: TabSession, entry: Entry) -> None:
    with decks.about_one_card():
        session.do(f"Delete the element {entry.name}", partial(_without, entry=entry))


def cleared_for_putting_back(work: Work, places: Sequence[Place]) -> Work:
    """An element that the original lacks must first leave the tiles and the cards."""
    had = {own.id for own in work.original.elements.entries}
    for key, entries in work.pack.elements:
        for entry in entries:
            whole = ("pack", "elements", key, entry.id)
            if entry.id not in had and any(whole[: len(place)] == place for place in places):
                work = _without(work, entry)
    return work


def _without(work: Work, entry: Entry) -> Work:
    pack, laid = without(work.pack, entry), work.map and work.map.following(work.pack)
    brief = work.part("brief") and without(work.brief, entry)
    pack = _dealing_for(pack, work.pack)
    return work.having(pack=pack, brief=brief, map=laid and without(laid, entry))


def _with_elements(work: Work, elements: Elements) -> Work:
    return work.having(pack=_dealing_for(work.pack.holding(elements), work.pack))


def _dealing_for(pack: Pack, before: Pack) -> Pack:
    """A terrain that stands alone brings its exploration cards, and takes them away again."""
    boxed = before.rules_in_play.without_cards_for_new_terrain()
    rules = boxed.holding(pack.elements).with_cards_for_new_terrain()
    return pack.model_copy(update={"rules": rules.bare()})
