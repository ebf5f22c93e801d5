"""Words and tables. Streamlit's own read Markdown, so anything that holds a name is shown here."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from html import escape

import streamlit as st

from designer.documents.problems import ContentError
from designer.playtesting.evidence import Repeatable
from designer.playtesting.report import UNDECIDED, Answer
from designer.playtesting.summaries import TextTable, evidence_lines
from designer.web import wording
from designer.web.store.work import UnreadableError

TONES = {"pass": "pass", "fail": "fail", UNDECIDED: "warning", "real": "real", "wins": "pass"}


def plain(text: str, look: str = "plain") -> None:
    """`look` is a class of site.css: plain, soft or title."""
    st.html(f'<div class="{look}">{escape(text)}</div>')


def note(text: str, tone: str = "info", points: Iterable[str] = ()) -> None:
    items = "".join(f"<li>{escape(wording.plain(point))}</li>" for point in points)
    role = "alert" if tone == "fail" else "status"
    body = escape(wording.plain(text)) + (f"<ul>{items}</ul>" if items else "")
    st.html(f'<div class="note {tone}" role="{role}">{body}</div>')


def answers(found: Iterable[Answer]) -> None:
    """Each opens to show its reasons."""
    cards = "".join(
        f'<details class="{TONES.get(own.verdict or "", "info")}"><summary><span class="soft">'
        f"{escape(own.question)}</span><b>{escape(own.headline)}</b></summary>"
        f"{''.join(f'<p>{escape(wording.plain(reason))}</p>' for reason in own.reasons)}</details>"
        for own in found
    )
    st.html(f'<div class="answers">{cards}</div>')


def table(grid: TextTable) -> None:
    header, *rows = grid
    head = "".join(f"<th>{escape(title)}</th>" for title in header)
    body = "".join(
        "<tr>" + "".join(f'<td class="{TONES.get(c, "")}">{escape(c)}</td>' for c in row) + "</tr>"
        for row in rows
    )
    st.html(f'<div class="figures"><table><tr>{head}</tr>{body}</table></div>')


def evidence(found: Repeatable) -> None:
    if found.evidence:
        plain(" ".join(evidence_lines(found.evidence)), "soft")
        if found.evidence.files:
            plain("The web page that you can download here holds the files that it reads.", "soft")


@contextmanager
def or_why_not() -> Iterator[None]:
    """A refusal is shown in place of what could not be."""
    try:
        yield
    except UnreadableError:
        raise
    except ContentError as error:
        note(wording.said(*error.problems), "fail")


def moment(seconds: float) -> str:
    """By this computer's clock."""
    then = datetime.fromtimestamp(seconds)
    day = "today" if then.date() == date.today() else f"{then.day} {then:%B %Y}"
    return f"{day} at {then:%H:%M}"


def literal(name: str) -> str:
    """A user's name as the label of a widget, with nothing in it left for Markdown to read."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", name)
