"""What to print of a box."""

import streamlit as st

import designer
from designer.documents.model import Document
from designer.web.controls import inputs
from designer.web.session import TabSession

_KITS = {"box": "The whole box", "changes": "Slip: only the rules that differ"}


def printable(session: TabSession) -> tuple[Document, designer.Kit | None]:
    if inputs.menu(session, "Kit", "kit", list(_KITS), name=_KITS.__getitem__) == "changes":
        return session.pack, designer.Kit(contents="changes")
    st.caption("The whole box: rules, board, cards and pawns. You add the dice.")
    return session.pack, None
