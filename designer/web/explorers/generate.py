"""The form for new tiles, and the gallery where some are kept and the rest rolled again."""

from functools import partial
from itertools import cycle
from statistics import fmean
from typing import Any, get_args

import streamlit as st

import designer
from designer.documents.problems import counted, listed
from designer.explorers.model.brief import MOST_INVENTED, MOST_NEW_CARDS, Brief
from designer.explorers.model.library import PITCHES, ready_elements
from designer.explorers.model.pack import Pack
from designer.explorers.model.removing import without
from designer.explorers.model.variants import VARIANTS
from designer.explorers.model.vocabulary import LARGEST_TILE, SMALLEST_TILE, Object, Terrain, Theme
from designer.playtesting.workers import Progress
from designer.web import wording
from designer.web.controls import briefs, canvas, inputs, text
from designer.web.controls.inputs import bound
from designer.web.explorers.elements import element_rules, ready_titles
from designer.web.explorers.pictures import card_gallery, tile_pictures
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.findings import play_stamp
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

_ROLLING = "Rolling new tiles"
_MOST_ON_A_SLIDER = 24
_GAMES = [name for name, own in VARIANTS.items() if not own.elements]
_EXPANSIONS = [name for name in VARIANTS if name not in _GAMES]


def brief_form(session: TabSession, brief: Brief) -> None:
    ready = next((name for name in _GAMES if VARIANTS[name].rules == brief.rules), None)
    start = bound(session, "variant", ready, partial(_start_from, session))
    st.pills("Start from", _GAMES, format_func=wording.words, required=True, **start)
    briefs.minutes(session, brief, 2)
    _new_things(session, brief)
    themes = bound(session, "themes", [*dict.fromkeys(brief.themes)], partial(_theme, session))
    st.pills("Themes", get_args(Theme), selection_mode="multi", format_func=wording.words, **themes)
    left, right = st.columns(2)
    left.slider(
        "Tiles", 1, max(_MOST_ON_A_SLIDER, brief.tiles), **briefs.wish(session, brief, "tiles")
    )
    right.slider(
        "Tile size", SMALLEST_TILE, LARGEST_TILE, **briefs.wish(session, brief, "tile_size")
    )
    left.slider("Achievements", 0, MOST_NEW_CARDS, **briefs.wish(session, brief, "achievements"))
    right.slider("Gems on a tile", 0, max(12, brief.count("gem")), **_count(session, brief, "gem"))
    for column, terrain in zip(
        cycle((left, right)), brief.catalogue.terrains.values(), strict=False
    ):
        save = partial(_share_out, session, brief, terrain.id)
        own = bound(session, f"share-{terrain.id}", round(_shares(brief)[terrain.id]), save)
        column.slider(text.literal(terrain.title), 0, 100, format="%d%%", **own)
    element_rules(brief.elements)


def _new_things(session: TabSession, brief: Brief) -> None:
    """The project's own elements always stay, so they are not offered."""
    own = {entry.id for entry in session.pack.elements.entries}
    ids = {entry.id for entry in brief.elements.entries}
    held = {name: {entry.id for entry in VARIANTS[name].elements.entries} for name in _EXPANSIONS}
    chosen = next(
        (name for name in _EXPANSIONS if ids - own and held[name] - own == ids - own), None
    )
    expansion = bound(session, "expansion", chosen, partial(_expand, session))
    st.pills("Ready expansions", _EXPANSIONS, format_func=_expansion_title, **expansion)
    titles = {id: title for id, title in ready_titles().items() if id not in own}
    picked = [id for id in titles if id in ids]
    pick = partial(_pick_ready, session)
    inputs.select_some(session, "Or pick ready elements", "ready", titles, picked, pick)
    if staying := [entry.name for entry in session.pack.elements.entries]:
        said = f"The new pack also gets this project's {listed(staying)}."
        text.plain(f"{said} To leave one out, delete it under Tweak, Elements.", "soft")
    about = "Bots make up new objects, terrains and scorings, and keep those that play well."
    st.slider("Invent some", 0, MOST_INVENTED, help=about, **briefs.wish(session, brief, "invent"))


def _expansion_title(name: str) -> str:
    return name.replace("-", " ").capitalize()


def _expand(session: TabSession, name: str | None) -> None:
    ready = VARIANTS[name] if name else Brief()
    _pick_ready(session, [entry.id for entry in ready.elements.entries], ready)


def _pick_ready(session: TabSession, ids: list[str], named_after: Brief | None = None) -> None:
    def change(work: Work) -> Work:
        brief: Brief = work.brief
        own = {entry.id for entry in work.pack.elements.entries}
        dropped = {id for id in PITCHES if id not in (*ids, *own)}
        was = {entry.id for entry in brief.elements.entries}
        for entry in brief.elements.entries:
            brief = without(brief, entry) if entry.id in dropped else brief
        brief = brief.holding(brief.elements.adding(ready_elements(set(ids) - was)))
        return work.having(brief=_named(brief, named_after) if named_after else brief)

    session.do("Change the wish for elements", change)


def _named(brief: Brief, ready: Brief) -> Brief:
    """After a ready one, unless someone has typed a name."""
    if brief.is_named and brief.name not in (own.name for own in VARIANTS.values()):
        return brief
    stated = {key: own for key, own in brief if key != "name"}
    return Brief.model_validate(stated | ({"name": ready.name} if ready.is_named else {}))


def _start_from(session: TabSession, variant: str) -> None:
    def change(work: Work) -> Work:
        old, ready = work.brief, VARIANTS[variant]
        kept = {"name": old.name, "elements": old.elements, "invent": old.invent}
        return work.having(brief=_named(ready.model_copy(update=kept), ready))

    session.do(f"Start the wishes from {wording.words(variant)}", change)


def _theme(session: TabSession, picked: list[Theme]) -> None:
    """Mixed is what there is with no theme, so the first theme takes its place."""
    if set(session.work.brief.themes) == {"mixed"}:
        picked = [theme for theme in picked if theme != "mixed"]
    briefs.change(session, "themes", picked or ["mixed"])


def more_wishes(session: TabSession, brief: Brief) -> None:
    st.subheader("Objects on a tile")
    catalogue = brief.catalogue
    for thing, own in catalogue.objects.items():
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            names = text.literal(own.names)
            if thing != "gem":
                label = names[0].upper() + names[1:]
                st.number_input(label, 0, LARGEST_TILE**2, **_count(session, brief, thing))
            st.pills(
                f"Where {names} may lie",
                catalogue.passable,
                selection_mode="multi",
                format_func=lambda id: text.literal(catalogue.terrains[id].title),
                **bound(
                    session,
                    f"lies-{thing}",
                    list(dict.fromkeys(brief.terrains_for(thing))),
                    partial(_change_one, session, "lies_on", thing),
                ),
            )
    st.subheader("Landscape")
    briefs.wish_rows(session, brief, "areas", "spacing", "village_on_rim")


def _count(session: TabSession, brief: Brief, thing: Object) -> dict[str, Any]:
    save = partial(_change_one, session, "objects", thing)
    return bound(session, f"count-{thing}", brief.count(thing), save)


def _change_one(session: TabSession, key: str, thing: Object, value: object) -> None:
    briefs.change(session, key, session.work.brief.to_json().get(key, {}) | {thing: value})


def _shares(brief: Brief) -> dict[Terrain, float]:
    """Over all the themes, each of which makes room for its feature."""
    themed = [brief.shares(theme) for theme in brief.themes]
    return {terrain: fmean(own[terrain] for own in themed) for terrain in themed[0]}


def _share_out(session: TabSession, brief: Brief, moved: Terrain, share: int) -> None:
    """The other terrains share what is left, in the proportions that they had."""
    others = {t: old or 1e-9 for t, old in _shares(brief).items() if t != moved}
    shares = {t: round((100 - share) * old / sum(others.values()), 1) for t, old in others.items()}
    shares[moved] = share
    usual = _shares(brief.model_copy(update={"terrain": {}}))
    is_usual = all(abs(shares[terrain] - usual[terrain]) < 0.5 for terrain in usual)
    briefs.change(session, "terrain", {} if is_usual else shares)


def gallery(session: TabSession, pack: Pack) -> None:
    kept = _kept(session, pack)
    others = len(pack.tiles) - len(kept)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("Tiles", width="content")
        text.plain("Click the tiles that you like, to keep them.", "soft")
        inputs.button(
            session,
            f"Roll the other {others} again" if kept else "Roll the rest again",
            partial(_roll_again, session),
            "roll",
            "casino",
            disabled=not kept or not others or session.is_busy(_ROLLING),
        )
    canvas.pictures(session, "kept", tile_pictures(pack.tiles, pack.elements), 170, kept, "Keep")
    if pack.achievements:
        st.subheader("Achievement cards")
        card_gallery(session, pack.rules.achievements.as_dealt(pack.achievements), pack.elements)


def _kept(session: TabSession, pack: Pack) -> list[str]:
    stored = session.choices.get("kept")
    return [tile.id for tile in pack.tiles if isinstance(stored, list) and tile.id in stored]


def _roll_again(session: TabSession) -> None:
    kept, effort = _kept(session, session.pack), briefs.effort_of(session)

    def job(began: Work, progress: Progress) -> Result:
        pack: Pack = began.pack
        own = tuple(tile for tile in pack.tiles if tile.id in kept)
        ids = [tile.id for tile in pack.tiles if tile.id not in kept]
        few = pack.model_copy(update={"tiles": own})
        larger = designer.extend(few, len(ids), effort=effort, progress=progress)
        drawn = zip(ids, larger.tiles[len(own) :], strict=True)
        new = {id: tile.model_copy(update={"id": id}) for id, tile in drawn}
        rolled = larger.model_copy(update={"tiles": tuple(new.get(t.id, t) for t in pack.tiles)})
        report = verdicts.playtest(session.project, rolled, effort, progress)
        after = began.having(pack=rolled, locks=began.locks.without("pack", ids))
        return Result(
            carried_over(f"Roll {counted(len(ids), 'tile')} again", began, after),
            f"The pack has {counted(len(ids), 'new tile')}.",
            report.summary if report.verdict == "fail" else "",
        )

    session.start_change(_ROLLING, job, on=lambda work: (play_stamp(work.pack), work.locks))
