"""My map: a drawing of its own, so painting it leaves the pack's tiles alone."""

from functools import partial
from typing import Any, get_args

import streamlit as st

import designer
from designer.documents.pictures import picture_in
from designer.documents.problems import counted, listening
from designer.explorers.generate.maps import drafts
from designer.explorers.generate.maps.silhouettes import SHAPES
from designer.explorers.model import painting
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map, lay
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.jobs.files import errors_in_file
from designer.playtesting.workers import Progress
from designer.printing.emoji import emoji_file
from designer.web.controls import inputs, text
from designer.web.controls.uploads import received
from designer.web.explorers import edits, map_jobs, tracing
from designer.web.session import TabSession
from designer.web.store.folder import stamp_of
from designer.web.store.operations import Operation
from designer.web.store.results import Result
from designer.web.store.work import Work

_LAYING = "Laying a map"


def controls(session: TabSession) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        # A new map gets a new pop-up, which is closed.
        key = session.key(
            f"new-map-{stamp_of(session.work.files['map'], session.is_busy(map_jobs.DRAWING))}"
        )
        with st.popover("New map", icon=":material/map:", key=key):
            st.caption("It takes this one's place. Undo and History bring this one back.")
            ways_to_start(session)
        add, label = partial(_add_to_pack, session), "Add its tiles to the pack"
        inputs.button(session, label, add, disabled=not _new_tiles(session.work))
    say_if_it_has_rules(session)


def ways_to_start(session: TabSession) -> None:
    _drawn_for_me(session)
    text.plain("Draw it yourself", "label")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        blank = partial(_start, session, "Start a blank map", _blank(session.pack))
        inputs.button(session, "A blank map", blank, icon="crop_square")
        photo = received(session, "photo", partial(tracing.begin, session))
        st.file_uploader("Or trace a photo of a drawing, or of a printed map", **photo)
    text.plain("Lay it from the pack's tiles", "label")
    with st.container(horizontal=True, gap="xsmall"):
        inputs.button(session, "At random", partial(_lay_out, session), icon="casino")
        for wish in get_args(Wish):
            inputs.button(session, wish.capitalize(), partial(_wish_for, session, wish))

    def by_code(code: str) -> None:
        if code.strip():
            _lay_out(session, code=code)

    looks = {"placeholder": "3A-5D-1D-8B", "width": 240}
    inputs.field(session, "By its set-up code", "map-code", "", by_code, **looks)


def _drawn_for_me(session: TabSession) -> None:
    def of_words() -> None:
        typed = str(session.choices.get("map_word") or "").strip()
        if emoji_file(typed):
            map_jobs.draw(session, partial(drafts.of_shape, typed))
        else:
            map_jobs.draw(session, lambda brief, _: drafts.of_text(typed, brief))

    def of_shape() -> None:
        shape = inputs.chosen(session, "map_shape", list(SHAPES))
        map_jobs.draw(session, partial(drafts.of_shape, shape))

    def of_picture(files: dict[str, bytes]) -> None:
        [(name, data)] = files.items()
        with errors_in_file(name):
            map_jobs.draw(session, lambda brief, _: drafts.of_picture(picture_in(data), brief))

    busy = session.is_busy(map_jobs.DRAWING)
    text.plain("Have one drawn, and playtested", "label")
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        inputs.line(session, "A name, an initial or an emoji", "map_word", "MIA")
        inputs.button(session, "Draw that", of_words, type="primary", disabled=busy)
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        inputs.menu(session, "A ready shape", "map_shape", list(SHAPES))
        inputs.button(session, "Draw the shape", of_shape, disabled=busy)
    silhouette = received(session, "silhouette", of_picture)
    st.file_uploader("The shape of a picture, on plain paper", disabled=busy, **silhouette)


def say_if_it_has_rules(session: TabSession) -> None:
    def dropped(work: Work) -> Work:
        own = {"rules": None, "achievements": ()}
        return work.having(map=edits.drawing_in(work, edits.MAP).model_copy(update=own))

    if (laid := session.work.map) and (laid.rules or laid.achievements):
        text.note(
            "Your map came with rules or cards of its own. They count, not those under Tweak."
        )
        label = "Give my map the project's rules and cards"
        inputs.button(session, label, partial(session.do, label, dropped))


def _start(session: TabSession, label: str, laid: Map) -> None:
    session.do(label, partial(edits.with_new_map, laid=laid))
    session.choose(**edits.FOR_A_NEW_MAP)


def _lay_out(session: TabSession, **wishes: Any) -> None:
    laid = _laid_from(session.pack, **wishes)
    _start(session, f"Lay map {laid.code}", laid)


def _wish_for(session: TabSession, wish: Wish) -> None:
    def job(began: Work, progress: Progress) -> Result:
        laid = _laid_from(began.pack, wish=wish, progress=progress)
        operation = Operation(f"Lay map {laid.code}", partial(edits.with_new_map, laid=laid))
        return Result(operation, f"Your map is now set-up {laid.code}.")

    session.start_change(_LAYING, job, on=lambda work: (work.map, work.pack.tiles))


def _laid_from(pack: Pack, **wishes: Any) -> Map:
    """With no copy of the pack's rules, cards or targets, which would go stale."""
    with listening():  # All that it warns of is about those cards.
        laid = designer.lay_map(pack, **wishes)
    return laid.model_copy(update={"rules": None, "achievements": (), "targets": None})


def _blank(pack: Pack) -> Map:
    tiles: list[Tile] = []
    for _ in range(pack.rules.layout.tiles):
        tiles.append(painting.blank_tile(pack.tiles[0].size, tiles))
    return lay([(tile, 0) for tile in tiles], pack.rules.layout).holding(pack.elements)


def _new_tiles(work: Work) -> list[Tile]:
    """The map's tiles that the pack lacks, whatever they are called there."""
    known = {(tile.terrain, tile.objects) for tile in work.pack.tiles}
    tiles = work.map.following(work.pack).tiles if work.map else ()
    return [tile for tile in tiles if (tile.terrain, tile.objects) not in known]


def _add_to_pack(session: TabSession) -> None:
    def change(work: Work) -> Work:
        tiles, elements = list(work.pack.tiles), edits.drawing_in(work, edits.MAP).elements
        for tile in _new_tiles(work):
            tiles.append(tile.model_copy(update={"id": painting.free_id(tiles), "name": None}))
        return edits.with_tiles(work, tiles, elements=elements)

    if count := len(_new_tiles(session.project.state.work)):
        session.do(f"Add {counted(count, 'tile')} from my map", change, "builds on")
        session.say(f"The pack has {counted(count, 'new tile')}.", "pass")
