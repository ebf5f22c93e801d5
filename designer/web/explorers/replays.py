"""A recorded game, turn by turn, on each player's sheet."""

from collections.abc import Sequence

import streamlit as st

from designer.documents.checking import verified
from designer.explorers.art.story import Scene, scenes
from designer.explorers.art.terrain import FRAME, cross_out
from designer.explorers.engine.referee import course, standing
from designer.explorers.model.map import Map
from designer.explorers.model.replay import Replay, Result
from designer.explorers.model.vocabulary import Position
from designer.playtesting.summaries import scores_table
from designer.printing.art_context import classic_inks
from designer.printing.drawing import Drawing
from designer.printing.options import WHITE
from designer.web.controls import canvas, inputs, text
from designer.web.controls.canvas import Picture
from designer.web.controls.stepper import stepper
from designer.web.explorers import grid_editor
from designer.web.explorers.pictures import card_gallery
from designer.web.session import TabSession


def show_game(session: TabSession, replay: Replay) -> None:
    story = _story(replay)
    step = stepper(replay, len(story), "Turn")
    (scene, result), (left, right) = story[step], inputs.columns(8, 4)
    placed = [
        [past.crosses[seat] for past, _ in story[: step + 1]] for seat in range(replay.players)
    ]
    captions = [f"Player {seat}. {choice}" for seat, choice in enumerate(scene.choices, 1)]
    with left:
        least = 560 if replay.players == 1 else 330
        canvas.pictures(
            session, "sheets", sheets(replay.map.holding(replay.elements), placed, captions), least
        )
    with right:
        st.subheader(scene.title)
        winners = result.winners if step == len(story) - 1 else ()
        head_starts = replay.rules.head_starts_for(replay.players)
        text.table(scores_table(result.scores, winners, head_starts=head_starts))
        if replay.achievements:
            card_gallery(session, replay.achievements, replay.elements)


def sheets(
    laid: Map, placed: Sequence[Sequence[Sequence[Position]]], captions: Sequence[str]
) -> list[Picture]:
    """`placed` holds each player's crosses of each turn so far."""
    art = grid_editor.grid_data(laid)["svg"]
    return [
        Picture(
            caption,
            art,
            caption,
            crosses_over(
                laid, [at for turn in turns[:-1] for at in turn], turns[-1] if turns else ()
            ),
        )
        for turns, caption in zip(placed, captions, strict=True)
    ]


def crosses_over(laid: Map, earlier: Sequence[Position], latest: Sequence[Position]) -> str:
    def draw(sheet: Drawing) -> None:
        cross_out(sheet, [*earlier, *latest], WHITE, FRAME, 1.6)  # To show on dark terrain.
        cross_out(sheet, earlier, classic_inks().pen, FRAME, 0.9)
        cross_out(sheet, latest, canvas.CHANGED, FRAME, 1.2)

    return canvas.overlay(grid_editor.grid_data(laid), draw)


@st.cache_resource(max_entries=8, show_spinner=False)
def _story(replay: Replay) -> list[tuple[Scene, Result]]:
    return list(
        zip(
            scenes(replay),
            (standing(now, replay.rules_in_play) for now in course(verified(replay))),
            strict=True,
        )
    )
