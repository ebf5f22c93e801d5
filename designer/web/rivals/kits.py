"""What to print of a box."""

import streamlit as st

import designer
from designer.documents.model import Document
from designer.web.controls import inputs
from designer.web.session import TabSession

_KITS = {
    "box": "The whole box",
    "logbook": "Logbook: less to cut",
    "changes": "Slip: only the rules that differ",
}


def printable(session: TabSession) -> tuple[Document, designer.Kit | None]:
    match inputs.menu(session, "Kit", "kit", list(_KITS), name=_KITS.__getitem__):
        case "changes":
            return session.pack, designer.Kit(contents="changes")
        case "logbook":
            st.caption("Sheets to write on replace the species cards. You add dice and pencils.")
            return session.pack, designer.Kit(contents="logbook")
    st.caption("The whole box: rules, board, cards and pawns. You add the dice.")
    return session.pack, None
