"""A change that waits for a choice, with both sides."""

from functools import partial

import streamlit as st

from designer.web.controls import changes, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store.history import Version


def show(session: TabSession) -> None:
    """One at a time, the oldest first."""
    if not (waiting := session.state.proposals):
        return
    proposal, differences = waiting[0], list[changes.Difference]()
    with st.container(border=True, key="proposal"):
        words, sides = inputs.columns(1, 1, name="proposal")
        with sides, text.or_why_not():
            wanted = session.project.as_proposed(proposal)
            differences = changes.between(session.work, wanted, game_ui(session).things)
            changes.show(session, "proposed", differences, ("As it is now", "With this change"))
            if not differences:
                text.plain("Your work is like this already.", "soft")
        with words:
            st.subheader("Your choice" + (f" (1 of {len(waiting)})" if waiting[1:] else ""))
            text.plain(proposal.label, "label")
            text.note(proposal.reason, "warning")
            with st.container(horizontal=True):
                for label, use_it in (("Use this change", True), ("Leave it as it is now", False)):
                    action, name = (
                        partial(_settle, session, proposal, use_it),
                        f"{label}{proposal.id}",
                    )
                    inputs.button(session, label, action, name, disabled=use_it and not differences)
            st.caption("Nothing is lost either way: History keeps both.")


def _settle(session: TabSession, proposal: Version, use_it: bool) -> None:
    if not session.project.settle(proposal, use_it):
        session.say("That choice was made already. History shows how.", "warning")
