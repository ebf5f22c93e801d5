"""Tables to edit, as in a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from designer.documents.problems import ContentError
from designer.web.projects import stamp_of
from designer.web.session import TabSession

Row = dict[str, Any]

_ROW_PIXELS, _MOST_ROWS_SHOWN = 35, 14


def editor(
    session: TabSession,
    name: str,
    rows: Sequence[Row],
    columns: Mapping[str, Any],
    save: Callable[[list[Row]], object],
) -> None:
    """Rows that are refused stay as they were typed, to be mended. Other keys of a row are kept."""
    key = f"{name}-{stamp_of(session.token, rows)}"

    def changed() -> None:
        edits = st.session_state[key]
        kept = (
            row | edits["edited_rows"].get(number, {})
            for number, row in enumerate(rows)
            if number not in edits["deleted_rows"]
        )
        filled = (
            {column: cell for column, cell in row.items() if cell not in (None, "")}
            for row in (*kept, *edits["added_rows"])
        )
        try:
            save([row for row in filled if row])
        except ContentError as error:
            raise ContentError("The table is not saved yet.", *error.problems) from None

    st.data_editor(
        pd.DataFrame(rows, columns=list(columns)),
        column_config=dict(columns),
        hide_index=True,
        num_rows="dynamic",
        placeholder="",
        height=_ROW_PIXELS * min(len(rows) + 2, _MOST_ROWS_SHOWN) + 3,
        key=key,
        on_change=session.act(changed),
    )
