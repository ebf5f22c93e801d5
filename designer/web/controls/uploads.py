"""Files from the browser, as files on disk that go by their own names in messages."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

import streamlit as st

from designer.documents.problems import ContentError, Problem, listening, warn
from designer.documents.reading import confined
from designer.documents.writing import write_files
from designer.web.session import TabSession


def received(
    session: TabSession, name: str, take: Callable[[list[Path]], object]
) -> dict[str, Any]:
    """An uploader's arguments. It empties once `take` has had the files."""
    turn = st.session_state.setdefault(f"{name}-uploads", 0)
    key = f"{name}-upload-{turn}"

    def changed() -> None:
        sent = st.session_state[key]
        st.session_state[f"{name}-uploads"] = turn + 1
        uploads = sent if isinstance(sent, list) else ([sent] if sent else [])
        with TemporaryDirectory() as scratch, confined():
            files = {Path(scratch, _harmless(each.name)): each.getvalue() for each in uploads}
            try:
                with listening() as heard:
                    write_files(files, force=True)
                    if files:
                        take(list(files))
            except ContentError as error:
                raise ContentError(*map(_by_its_name, error.problems)) from None
            finally:
                for warning in heard:
                    warn(_by_its_name(warning))

    return {"key": key, "on_change": session.act(changed)}


def _by_its_name(problem: Problem) -> Problem:
    return replace(problem, file=Path(problem.file).name)


def _harmless(name: str) -> str:
    """Without its folders, and without what some disk would read as more than a letter."""
    bare = re.sub(r'[\x00-\x1f<>:"|?*]', "_", PureWindowsPath(name).name).strip(". ")
    return bare.encode()[-200:].decode(errors="ignore") or "upload"
