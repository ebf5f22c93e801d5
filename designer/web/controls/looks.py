"""Controls for a user's own pictures and words."""

from base64 import b64decode
from typing import Any

import streamlit as st

from designer.documents import limits
from designer.documents.embedding import embedded, is_embedded
from designer.documents.problems import ContentError, quoted
from designer.jobs.files import errors_in_file
from designer.printing.emoji import emoji_file
from designer.web.controls import inputs
from designer.web.controls.uploads import received
from designer.web.session import TabSession

_THUMBNAIL = 56


def picture(
    session: TabSession, label: str, name: str, key: str, value: str | None, save: inputs.Save
) -> None:
    """An upload or an emoji, as the value of a file's `key`. `save` is given None to remove it."""

    def take(files: dict[str, bytes]) -> None:
        [(file, data)] = files.items()
        with errors_in_file(file):
            if len(data) > limits.FILE_BYTES:
                raise limits.too_large("The file")
            url = embedded(data, key)
        save(url)

    def paste(typed: str) -> None:
        if typed.strip() and not emoji_file(typed):
            raise ContentError(f"{quoted(typed)} is not one emoji. Paste one in, such as 🐉.")
        save(typed.strip() or None)

    with st.container(horizontal=True, vertical_alignment="bottom", gap="small"):
        st.file_uploader(label, width=170, **received(session, f"{name}-picture", take))
        if value and is_embedded(value):
            st.image(b64decode(value.partition(",")[2]), width=_THUMBNAIL)
            inputs.button(session, "Remove", lambda: save(None), f"{name}-remove", "delete")
        else:
            shown = value if value and emoji_file(value) else ""
            inputs.field(session, "Or an emoji", f"{name}-emoji", shown, paste, width=110)


def card_looks(session: TabSession, name: str, card: Any, save: Any) -> None:
    """`save` is given "picture" or "text", and its value."""
    picture(session, "Its picture", name, "picture", card.picture, lambda own: save("picture", own))
    text = card.text or ""
    inputs.field(
        session, "Flavour text", f"{name}-text", text, lambda t: save("text", t.strip() or None)
    )
