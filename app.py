"""`streamlit run app.py` opens the same app as `designer web`."""

import streamlit as st

from designer.web import server

app = st.App(server.main, **server.SETUP)
