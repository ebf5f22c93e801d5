"""Skin: the pack's own names, pictures and colours, beside a preview of the printout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

import streamlit as st

from designer.documents.problems import listening
from designer.documents.translations import SOURCE
from designer.documents.writing import json_bytes
from designer.jobs.games import spec_of
from designer.printing import skin as skins
from designer.printing.grammar import capitalised
from designer.printing.legibility import legible
from designer.printing.options import Printer
from designer.printing.screens import grid
from designer.printing.skin import CardLook, Ground, Skin, Thing
from designer.printing.skin_advice import colour_advice, unused
from designer.printing.skins import READY, in_full
from designer.web import wording
from designer.web.controls import canvas, engines, inputs, looks, text
from designer.web.controls.skins import Skinnable, change, own_skin
from designer.web.pages import printing, projects
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession

_COLOURS, _COVER = "colours", "cover and backs"
_PREVIEW = 480  # The fewest pixels for a row of pictures.
_GENDERS = {"": "Not given (masculine)", "m": "Masculine", "f": "Feminine", "n": "Neuter"}
_INKS = {
    "band": "Titles' ground",
    "on_band": "Titles",
    "accent": "Headings",
    "paper": "Cards' ground",
    "ink": "Text",
    "soft_ink": "Small print",
    "pen": "Crosses",
}


def show(session: TabSession) -> None:
    controls, beside = inputs.columns(6, 6)
    game, skin = game_ui(session).skinnable(session.pack), own_skin(session.work)
    with controls:
        with st.container(border=True):
            _start(session, skin)
        sections = [*game.groups, _COLOURS, _COVER]
        section = inputs.buttons(session, "Section", "skinning", sections, labelled=False)
        _Form(session, game, skin, in_full(skin)).show(section)
        _file(session, game, skin)
    with beside, st.container(border=True, key="beside"), text.or_why_not():
        for advice in colour_advice(skin, game.new_terrains):
            text.note(advice, "warning")
        printer = replace(printing.printer_of(session), skin=None)
        pieces = tuple(game.previews.get(section, game.previews[""]))
        if section == "cards" and (name := session.choices.get("skin-card")):
            pieces = tuple(game.previews.get(f"cards:{name}", pieces))
        with engines.spinner("Drawing the preview"):
            pictures, warnings = _preview(session.pack, printer, pieces)
        for warning in warnings:
            text.note(warning, "warning")
        for row, own in enumerate(pictures):
            canvas.pictures(
                session, f"preview-{row}", own, _PREVIEW // len(own) if own[1:] else 2 * _PREVIEW
            )


def _start(session: TabSession, skin: Skin) -> None:
    def base_on(name: str) -> None:
        label = f"Base the skin on {wording.words(name).lower()}"
        change(session, label, ["based_on"], None if name == READY[0] else name)

    with st.container(horizontal=True):
        st.segmented_control(
            "Start from",
            READY,
            format_func=wording.words,
            required=True,
            **inputs.bound(session, "based-on", skin.based_on or READY[0], base_on, typed=False),
        )
        printing.language_menu(session)
    st.caption("What you change below stays when you start from another. Play is never changed.")


def _file(session: TabSession, game: Skinnable, skin: Skin) -> None:
    bare = Skin(language=skin.language)

    def drop() -> None:
        session.do("Drop the skin", lambda w: w.with_pack(skin=bare if bare.language else None))

    for advice in unused(skin, game.groups):
        text.note(advice)
    with st.container(horizontal=True):
        st.download_button(
            "Download the skin",
            json_bytes(skin),
            "skin.json",
            icon=":material/download:",
            on_click="ignore",
            help="To use it with another pack, upload it there under Files.",
        )
        inputs.button(session, "Drop the skin", drop, icon="delete", disabled=skin == bare)


@dataclass(frozen=True)
class _Form:
    session: TabSession
    game: Skinnable
    own: Skin
    full: Skin

    def show(self, section: str) -> None:
        if section in ("terrains", "regions"):
            for id in self.game.groups[section]:
                with st.container(border=True):
                    self._ground(section, id)
            return
        with st.container(border=True):
            if section == _COLOURS:
                self._colours()
            elif section == _COVER:
                self._cover()
            elif section == "cards":
                self._card()
            else:
                self._thing(section)

    def _setter(self, what: str, *path: str) -> inputs.Save:
        def save(value: Any) -> None:
            value = value.strip() if isinstance(value, str) else value
            change(self.session, f"Change {what}", path, value or None)

        return save

    def _name(self, group: str, id: str, label: str = "") -> str:
        """Draws the field for its name, and gives what it is called now."""
        usual, look = self.game.groups[group][id], getattr(self.full, group).get(id)
        own, now = getattr(self.own, group).get(id), (look and look.name) or usual
        save = self._setter(f"the name for {usual}", group, id, "name")
        label, typed = label or text.literal(capitalised(usual)), (own and own.name) or ""
        inputs.field(self.session, label, f"{group}-{id}-name", typed, save, placeholder=now)
        return now

    def _grammar(self, group: str, id: str, name: str) -> None:
        """Only a name of the user's own needs any."""
        own = getattr(self.own, group).get(id) or Thing()
        if not own.name and id not in self.game.new_things:
            return
        key, about = f"{group}-{id}", partial("the {} of {name}".format, name=name)
        with st.container(horizontal=True):
            save = self._setter(about("plural"), group, id, "plural")
            inputs.field(
                self.session, "Several are called", f"{key}-plural", own.plural or "", save
            )
            if self.own.language not in (None, SOURCE):
                save = self._setter(about("gender"), group, id, "gender")
                inputs.select(
                    self.session, "Gender", f"{key}-gender", _GENDERS, own.gender or "", save
                )

    def _ground(self, group: str, id: str) -> None:
        look = getattr(self.full, group).get(id) or Ground()
        usual, key = self.game.new_terrains.get(id, look), f"{group}-{id}"
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            if id == "sea":
                text.plain((name := "the sea").capitalize(), "label")
            else:
                name = self._name(group, id)
            sceneries = {"": "Automatic"} if not look.scenery else {}
            sceneries |= {own: wording.words(own) for own in get_args(skins.Scenery)}
            save = self._setter(f"the scenery of {name}", group, id, "scenery")
            inputs.select(
                self.session, "Scenery", f"{key}-scenery", sceneries, look.scenery or "", save
            )
            save = self._setter(f"the colour of {name}", group, id, "colour")
            colour = look.colour or usual.colour
            st.color_picker("Colour", **inputs.bound(self.session, f"{key}-colour", colour, save))
        if group == "terrains":
            self._grammar(group, id, name)

    def _thing(self, group: str) -> None:
        id = self._chosen(group, "Which one", f"skin-{group}")
        name = self._name(group, id, "Its name")
        self._grammar(group, id, name)
        if id != "provision":
            icon = (getattr(self.own, group).get(id) or Thing()).icon
            save = self._setter(f"the icon of {name}", group, id, "icon")
            looks.picture(self.session, "Its icon", f"{group}-{id}", "icon", icon, save)
            st.caption("A photo is cut round. A PNG or an SVG keeps its clear background.")

    def _card(self) -> None:
        if not self.game.groups["cards"]:
            text.plain("This pack has no cards yet.", "soft")
            return
        id = self._chosen("cards", "Which card", "skin-card")
        name = self._name("cards", id, "Its name")

        def save(key: str, value: str | None) -> None:
            self._setter(f"the {key} of the card {name}", "cards", id, key)(value)

        looks.card_looks(self.session, f"cards-{id}", self.own.cards.get(id, CardLook()), save)

    def _chosen(self, group: str, label: str, key: str) -> str:
        def title(id: str) -> str:
            usual, look = self.game.groups[group][id], getattr(self.full, group).get(id)
            return capitalised(f"{look.name} ({usual})" if look and look.name else usual)

        return inputs.menu(self.session, label, key, list(self.game.groups[group]), name=title)

    def _colours(self) -> None:
        frames = {own: wording.words(own) for own in get_args(skins.Frame)}
        save = self._setter("the frame", "frame")
        inputs.select(self.session, "Frame", "frame", frames, self.full.frame, save)
        with st.container(horizontal=True, gap="medium"):
            for key, label in _INKS.items():
                save = self._setter(f"the colour for {label.lower()}", "colours", key)
                colour = getattr(self.full.colours, key)
                st.color_picker(label, **inputs.bound(self.session, f"ink-{key}", colour, save))

    def _cover(self) -> None:
        projects.name_field(self.session, self.session.project, "The title")
        for key, label in (
            ("cover", "A picture for the cover"),
            ("back", "A picture for the backs"),
        ):
            save = self._setter(f"the picture for the {key}", key)
            looks.picture(self.session, label, key, key, getattr(self.own, key), save)
        save = self._setter("the cover's words", "text")
        label, example = "Words for the cover", "For Mia, on her ninth birthday"
        inputs.field(
            self.session, label, "cover-text", self.own.text or "", save, placeholder=example
        )
        st.caption("Backs print only if you choose a way to print them, under Print.")


@st.cache_resource(max_entries=8, show_spinner=False)
def _preview(
    pack: Any, printer: Printer, rows: Sequence[str]
) -> tuple[list[list[canvas.Picture]], list[str]]:
    """Each row names its pieces, with spaces between. Also gives what drawing them warned of."""
    with listening() as heard:
        art, pieces = spec_of(pack).game.pieces(pack, printer)
        names = [name for name in " ".join(rows).split() if name in pieces]
        faces = dict(zip(names, legible([pieces[name]() for name in names]), strict=True))
        drawn = [[(n, grid([faces[n]], 1), "") for n in row.split() if n in faces] for row in rows]
        art.warn_of_gaps()
    return [canvas.drawn(row) for row in drawn if row], list(
        dict.fromkeys(map(wording.said, heard))
    )
