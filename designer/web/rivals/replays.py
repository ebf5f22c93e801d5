"""A recorded game, move by move, on the board."""

from dataclasses import replace

import streamlit as st

from designer.documents.checking import verified
from designer.rivals.art.story import Scene, names_in, scenes
from designer.rivals.engine.view import observe
from designer.rivals.model.replay import Replay
from designer.web.controls import inputs
from designer.web.controls.stepper import stepper
from designer.web.rivals import tabletop
from designer.web.rivals.screens import Screen
from designer.web.session import TabSession


def show_game(session: TabSession, replay: Replay) -> None:
    story, (left, right) = _story(replay), inputs.columns(*tabletop.COLUMNS)
    with right:
        step = stepper(replay, len(story), "Move")
        scene, lately = story[step], story[: step + 1][-len(replay.characters) :]
        view = observe(
            replay.pack, replace(scene.table, round_=scene.round_), None, open_hands=True
        )
        screen = Screen(
            view, names_in(replay), lately, winner=scene.table.winner, whole_story=story
        )
        tabletop.panel(session, screen)
    with left:
        tabletop.board(session, screen)


@st.cache_resource(max_entries=8, show_spinner=False)
def _story(replay: Replay) -> list[Scene]:
    return list(scenes(verified(replay)))
