"""A recorded game, move by move, on the board."""

import streamlit as st

from designer.documents.checking import verified
from designer.playtesting.summaries import scores_table
from designer.rivals.art.overlays import pawns
from designer.rivals.art.story import Scene, scenes
from designer.rivals.model.replay import Replay
from designer.web.controls import canvas, inputs, text
from designer.web.controls.stepper import stepper
from designer.web.rivals.pictures import board_data
from designer.web.session import TabSession


def show_game(session: TabSession, replay: Replay) -> None:
    story, pack, (left, right) = _story(replay), replay.pack, inputs.columns(7, 5)
    with right:
        step = stepper(replay, len(story), "Move")
        scene = story[step]
        text.plain(scene.title, "label")
        names = [f"{n}. {pack.characters[own].name}" for n, own in enumerate(replay.characters, 1)]
        text.table(scores_table(scene.result.scores, scene.result.winners, names))
        target = f"${pack.rules.target:,}"
        text.plain(f"Round {scene.result.rounds}. It takes {target} to win.", "soft")
    with left:
        art = board_data(pack)
        over = canvas.overlay(art, lambda sheet: pawns(sheet, art["places"], scene))
        canvas.pictures(session, "game", [canvas.Picture("board", art["svg"], overlay=over)], 520)


@st.cache_resource(max_entries=8, show_spinner=False)
def _story(replay: Replay) -> list[Scene]:
    return list(scenes(verified(replay)))
