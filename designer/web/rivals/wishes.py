"""The brief's form under Generate."""

from functools import partial

import streamlit as st

from designer.rivals.model.brief import USUAL_PLAYERS, Brief
from designer.rivals.model.vocabulary import REGIONS
from designer.web import wording
from designer.web.controls import briefs, forms, inputs
from designer.web.rivals import own_animals
from designer.web.session import TabSession


def brief_form(session: TabSession, brief: Brief) -> None:
    settings = forms.settings_of(Brief)
    length = settings["length"].schema
    st.slider(
        "Rounds in a game",
        length["minimum"],
        length["maximum"],
        disabled=bool(brief.minutes),
        **briefs.wish(session, brief, "length"),
    )
    briefs.minutes(session, brief, USUAL_PLAYERS)
    for key in ("size", "danger", "meanness"):
        st.select_slider(
            settings[key].label,
            settings[key].schema["enum"],
            format_func=wording.words,
            help=settings[key].about,
            **briefs.wish(session, brief, key),
        )
    own_animals.show(session, brief)


def more_wishes(session: TabSession, brief: Brief) -> None:
    def rename(path: str, typed: str) -> None:
        briefs.change(session, path, typed.strip())

    regions = [f"Region {letter}" for letter in REGIONS]
    characters = [f"Character {number}" for number in range(1, len(brief.characters) + 1)]
    for key, labels in (("regions", regions), ("characters", characters)):
        st.subheader(wording.words(key))
        for index, (label, name) in enumerate(zip(labels, getattr(brief, key), strict=True)):
            inputs.field(session, label, label, name, partial(rename, f"{key}.{index}"))
