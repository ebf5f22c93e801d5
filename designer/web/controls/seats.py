"""The form that says who is to sit where in the next game."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from designer.documents.limits import NAME_LENGTH
from designer.web.controls import inputs
from designer.web.session import TabSession

_PERSON = "person"


@dataclass(frozen=True)
class SeatsForm:
    """Until something is chosen, a person has the first seat and the usual bot the others."""

    players: range
    usual_players: int
    bots: Sequence[str]
    usual_bot: str
    names_bots: bool = False

    def show(self, session: TabSession) -> None:
        titles = {_PERSON: "A person"} | {bot: f"The {bot} bot" for bot in self.bots}
        inputs.buttons(session, "Players", "seats", self.players, self.usual_players)
        for seat, (_, bot) in enumerate(self.chosen(session)):
            with st.container(horizontal=True, vertical_alignment="bottom", width=400):
                # With a label above each, six seats would push Deal off a laptop's screen.
                inputs.menu(
                    session,
                    f"Seat {seat + 1}",
                    f"seat-{seat}",
                    list(titles),
                    bot or _PERSON,
                    titles.__getitem__,
                    label_visibility="collapsed",
                )
                if self.names_bots or not bot:
                    inputs.line(
                        session,
                        f"Name {seat + 1}",
                        f"name-{seat}",
                        usual_name(seat, bot),
                        max_chars=NAME_LENGTH,
                        label_visibility="collapsed",
                    )

    def chosen(self, session: TabSession) -> list[tuple[str, str | None]]:
        """For each seat, any name that was typed, and its bot if it has one."""

        def own(seat: int) -> tuple[str, str | None]:
            usual = self.usual_bot if seat else _PERSON
            who = inputs.chosen(session, f"seat-{seat}", [_PERSON, *self.bots], usual)
            name = str(session.choices.get(f"name-{seat}") or "").strip()[:NAME_LENGTH]
            return name, None if who == _PERSON else who

        players = inputs.chosen(session, "seats", self.players, self.usual_players)
        return list(map(own, range(players)))


def usual_name(seat: int, bot: str | None) -> str:
    return f"{'Bot' if bot else 'Player'} {seat + 1}"
