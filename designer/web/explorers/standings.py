"""What lies on the table in a game on screen: points, tracks, cards and sheets."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from designer.documents.problems import counted, listed
from designer.explorers.model.saved_game import ALONE
from designer.explorers.person import Person
from designer.playtesting.head_starts import halves
from designer.playtesting.summaries import scores_table
from designer.web.controls import canvas, text
from designer.web.explorers.elements import element_rules
from designer.web.explorers.pictures import card_pictures
from designer.web.explorers.replays import sheets
from designer.web.session import TabSession


def show(session: TabSession, person: Person, viewer: int | None) -> None:
    """As the person in one seat may see it or, with no seat, as everyone may."""
    saved, result = person.saved, person.standing_seen_by(viewer)
    with st.container(key="score"):
        winners = result.winners if saved.players > 1 else ()
        head_starts = saved.pack.rules.head_starts_for(saved.players)
        text.table(scores_table(result.scores, winners, saved.names, head_starts))
    cards = person.cards_seen_by(viewer)
    if person.pencil:
        later = "Provisions and gems are added at the end of each round."
        if len(cards) < len(person.match.dealt):
            later += " Until the game's end, a personal card and its points show only to its owner."
        text.plain(later, "soft")
        if viewer is not None and (tracks := person.tracks):
            with st.container(key="tracks"):
                header = ["Track", "Points still open, the next first"]
                text.table([header, *map(list, tracks.items())])
    element_rules(saved.pack.elements, expanded=True)
    if cards:
        captions = ["" if card.owner is None else saved.names[card.owner] for card in cards]
        pictures = zip(card_pictures(cards, saved.pack.elements), captions, strict=True)
        canvas.pictures(session, "cards", [replace(p, caption=own) for p, own in pictures], 135)


def show_sheets(session: TabSession, person: Person, seats: Sequence[int], least: int) -> None:
    """As they were when the turn began, with the crosses of the turn before in red."""
    match, saved = person.match, person.saved
    laid, placed = match.map.holding(saved.pack.elements), list(map(match.marked, seats))
    names = [saved.names[seat] for seat in seats]
    canvas.pictures(session, f"sheets-{least}", sheets(laid, placed, names), least)


def outcome(person: Person) -> list[str]:
    """Of a game that is over, in sentences."""
    saved, result = person.saved, person.standing
    totals, first = [score.total for score in result.scores], result.winners[0]
    own = [] if saved.is_shared else [f"You scored {counted(totals[person.seat], 'point')}."]
    if saved.players == 1:
        return own
    winners = [saved.names[seat] for seat in result.winners]
    said = f"{listed(winners)} {'win' if winners[1:] or winners == [ALONE[0].name] else 'wins'}"
    starts = saved.pack.rules.head_starts_for(saved.players)
    by_points = {seat for seat, total in enumerate(totals) if total == max(totals)}
    if any(starts) and starts[first] and by_points != set(result.winners):
        said += f", by a head start of {halves(starts[first])} on {totals[first]} points"
    return [*own, f"{said}."]
