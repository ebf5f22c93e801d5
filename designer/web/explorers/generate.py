"""The form for new tiles, and the gallery where some are kept and the rest rolled again."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import Any, get_args

import numpy as np
import streamlit as st

import designer
from designer.documents.problems import counted
from designer.explorers.art.cards import achievement_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.terrain import SPACE, tile_face
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import MOST_NEW_CARDS, Brief
from designer.explorers.model.elements import Elements
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.explorers.model.variants import VARIANTS
from designer.explorers.model.vocabulary import LARGEST_TILE, SMALLEST_TILE, Object, Terrain, Theme
from designer.playtesting.workers import Progress
from designer.printing.screens import grid
from designer.web import verdicts
from designer.web.controls import briefs, canvas, text
from designer.web.controls.inputs import bound
from designer.web.explorers.elements import element_rules
from designer.web.projects import BRIEF, PACK
from designer.web.session import TabSession
from designer.web.tasks import Done

_ROLLING = "Rolling new tiles"
_MOST_ON_A_SLIDER, _MOST_SHOWN = 24, 60


def brief_form(session: TabSession, brief: Brief) -> None:
    ready = next((name for name, own in VARIANTS.items() if own.rules == brief.rules), None)
    start = bound(
        session,
        "variant",
        ready,
        lambda name: session.save(BRIEF, VARIANTS[name].holding(brief.elements)),
    )
    st.pills("Start from", list(VARIANTS), format_func=text.words, required=True, **start)
    themes = bound(
        session,
        "themes",
        list(dict.fromkeys(brief.themes)),
        lambda picked: briefs.change(session, "themes", picked or ["mixed"]),
    )
    st.pills("Themes", get_args(Theme), selection_mode="multi", format_func=text.words, **themes)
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
        own = bound(session, f"share-{terrain.id}", round(brief.shares()[terrain.id]), save)
        column.slider(text.literal(terrain.title), 0, 100, format="%d%%", **own)
    element_rules(brief.elements)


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
                    partial(_change_one, session, brief, "lies_on", thing),
                ),
            )
    st.subheader("Landscape")
    briefs.wish_rows(session, brief, "areas", "spacing", "village_on_rim")


def _count(session: TabSession, brief: Brief, thing: Object) -> dict[str, Any]:
    save = partial(_change_one, session, brief, "objects", thing)
    return bound(session, f"count-{thing}", brief.count(thing), save)


def _change_one(session: TabSession, brief: Brief, key: str, thing: Object, value: object) -> None:
    briefs.change(session, key, brief.to_json().get(key, {}) | {thing: value})


def _share_out(session: TabSession, brief: Brief, moved: Terrain, share: int) -> None:
    """The other terrains share what is left, in the proportions that they had."""
    others = {t: old or 1e-9 for t, old in brief.shares().items() if t != moved}
    shares = {t: round((100 - share) * old / sum(others.values()), 1) for t, old in others.items()}
    shares[moved] = share
    briefs.change(session, "terrain", shares if np.ptp(list(shares.values())) >= 1 else {})


def gallery(session: TabSession, pack: Pack) -> None:
    stored = session.project.choices.get("kept")
    kept = [tile.id for tile in pack.tiles if isinstance(stored, list) and tile.id in stored]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("Tiles", width="content")
        text.plain("Click the tiles that you like, to keep them.", "soft")
        others = len(pack.tiles) - len(kept)
        st.button(
            f"Roll the other {others} again" if kept else "Roll the rest again",
            icon=":material/casino:",
            disabled=not kept or not others or session.is_busy(_ROLLING),
            on_click=session.act(_roll_again, session, kept),
        )

    def pick(id: str) -> None:
        kept[:] = [other for other in kept if other != id] if id in kept else [*kept, id]
        session.project.choose(kept=kept)

    canvas.pictures(
        session, "tiles", tile_pictures(pack.tiles, pack.elements), 170, kept, pick, "Keep"
    )
    if pack.achievements:
        st.subheader("Achievement cards")
        card_gallery(session, pack.achievements, pack.elements)


@st.cache_resource(max_entries=16, show_spinner=False)
def tile_pictures(tiles: Sequence[Tile], elements: Elements) -> list[canvas.Picture]:
    art = ArtContext(elements.catalogue())
    return canvas.drawn(
        [
            (
                tile.id,
                grid([tile_face(art, tile, n, tile.size * SPACE)], 1),
                f"{n}. {tile.title}",
            )
            for n, tile in enumerate(tiles, 1)
        ]
    )


def card_gallery(
    session: TabSession, cards: Sequence[Achievement], elements: Elements, least: int = 135
) -> None:
    canvas.pictures(session, "cards", _card_pictures(cards[:_MOST_SHOWN], elements), least)
    if len(cards) > _MOST_SHOWN:
        st.caption(f"The printout has all {len(cards)}.")


@st.cache_resource(max_entries=16, show_spinner=False)
def _card_pictures(cards: Sequence[Achievement], elements: Elements) -> list[canvas.Picture]:
    art = ArtContext(elements.catalogue())
    return canvas.drawn([(card.id, achievement_card(art, card), "") for card in cards])


def _roll_again(session: TabSession, kept: Sequence[str]) -> None:
    project, pack, save, effort = (
        session.project,
        session.last(),
        session.saver(PACK),
        briefs.effort_of(session),
    )

    def work(progress: Progress) -> Done:
        own = tuple(tile for tile in pack.tiles if tile.id in kept)
        count = len(pack.tiles) - len(own)
        few = pack.model_copy(update={"tiles": own})
        larger = designer.extend(few, count, effort=effort, progress=progress)
        new = iter(larger.tiles[len(own) :])
        tiles = tuple(tile if tile.id in kept else next(new) for tile in pack.tiles)
        rolled = larger.model_copy(update={"tiles": tiles})
        verdicts.playtest(project, rolled, effort, progress)
        save(rolled)
        return Done(f"The pack has {counted(count, 'new tile')}. Undo brings back the old.")

    session.start(_ROLLING, work)
