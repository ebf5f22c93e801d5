"""A recorded game, move by move, on the board."""

import streamlit as st

from designer.documents.checking import verified
from designer.playtesting.summaries import TextTable, scores_table
from designer.rivals.art.overlays import pawns
from designer.rivals.art.story import Scene, named_finds, scenes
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
        text.plain(" ".join(scene.events))
        names = [f"{n}. {pack.characters[own].name}" for n, own in enumerate(replay.characters, 1)]
        text.table(scores_table(scene.result.scores, scene.result.winners, names))
        target = f"${pack.rules.target:,}"
        text.plain(f"Round {scene.round_}. It takes {target} to win.", "soft")
        text.table(_holdings(replay, scene))
    with left:
        art = board_data(pack)
        over = canvas.overlay(art, lambda sheet: pawns(sheet, art["places"], scene))
        canvas.pictures(session, "game", [canvas.Picture("board", art["svg"], overlay=over)], 520)


def _holdings(replay: Replay, scene: Scene) -> TextTable:
    pack, rows = replay.pack, [["Player", "Strength", "Weakness", "Carries", "Hand"]]
    for n, (own, seat) in enumerate(zip(replay.characters, scene.seats, strict=True), 1):
        traits = pack.characters[own].strength, pack.characters[own].weakness
        hand = ", ".join(pack.actions[card].name for card in seat.hand)
        rows.append([str(n), *traits, named_finds(pack, seat.carried), hand])
    return rows


@st.cache_resource(max_entries=8, show_spinner=False)
def _story(replay: Replay) -> list[Scene]:
    return list(scenes(verified(replay)))
