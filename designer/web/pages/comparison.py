"""The variant beside the original, on the same deals."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import altair as alt
import streamlit as st

from designer.documents.writing import json_bytes
from designer.playtesting.comparison import Change, Comparison, Variant
from designer.playtesting.pages import comparison_html
from designer.playtesting.summaries import changes_table, highlight_lines
from designer.web.controls import engines, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store.findings import play_stamp
from designer.web.store.firming import Firming

_DEALS = (500, 2_000, 10_000)
_CHARTS = {
    "share": "Shares of the score, in %",
    "wins": "Who wins, in %",
    "character": "Each character's wins, in %",
}
_MOST_HIGHLIGHTS = 4
_MOST_UPRIGHT = 5  # Names under a chart.
_COLOURS = {"Original": "#7d9ea1", "Variant": "#d6663f"}


def show(session: TabSession, pack: Any) -> None:
    """Call it last: with early figures on screen, bots play on, and then all is drawn again."""
    st.subheader("Your variant beside the original")
    original = session.work.original
    with st.container(horizontal=True):
        players = players_chosen(session)
        deals = inputs.buttons(session, "Deals", "deals", _DEALS, _DEALS[1], "{:,}".format)
    figures = st.container(key="comparison")
    label = "Make this variant the original"
    adopt = partial(session.do, label, lambda work: work.having(original=work.pack))
    inputs.button(session, label, adopt, disabled=pack == original)
    with figures, text.or_why_not():
        _firm_up(_firming(original, pack, players), deals)


def _firm_up(firming: Firming, deals: int) -> None:
    with engines.spinner("Bots are playing both"):
        found = firming.best(deals)
    if found.games == deals:
        _show_final(firming, found)
        return
    with st.container(gap="xsmall"):
        text.note(f"Early figures, from {found.games:,} of {deals:,} deals. They may still move.")
        bar = st.progress(0.0)
    show_differences(found.variants[0], found.variants[1], said=False)
    st.caption("The verdict and the downloads come with the last deal.")

    def advance(_: str, done: int, total: int) -> None:
        """Streamlit hears of an edit only as it draws, so this also lets one cut in."""
        if done < total:  # Or else the bar would flash full once the engine has loaded.
            bar.progress(done / total)

    firming.play_on(deals, advance)
    st.rerun()


def _show_final(firming: Firming, found: Comparison) -> None:
    pack, original = firming.pack, firming.original
    plays_alike = play_stamp(pack) == play_stamp(original)
    if plays_alike:
        lead = "Nothing is changed yet" if pack == original else "It plays like the original"
        text.note(f"{lead}. Change a rule or a card, and bots play both versions.")
    show_differences(found.variants[0], found.variants[1], said=not plays_alike)
    with st.container():  # One block, so that the early figures' caption takes its whole place.
        st.caption(
            "Bots played the same deals under both. A line on a bar shows how far it may be off."
            " No person has playtested them, and the minutes are an estimate."
        )
        with st.container(horizontal=True):
            page = comparison_html(found, pack.name)
            st.download_button("As a web page", page, "comparison.html", on_click="ignore")
            st.download_button("As data", json_bytes(found), "comparison.json", on_click="ignore")
        text.evidence(found)


def players_chosen(session: TabSession) -> int:
    usual = session.spec.game.usual_players(session.pack)
    return inputs.buttons(session, "Players", "players", game_ui(session).PLAYERS, usual)


def show_differences(baseline: Variant, variant: Variant, said: bool = True) -> None:
    pairs = list(zip(baseline.changes, variant.changes, strict=True))
    if said:
        judgements = {own.judgement for own in variant.highlights}
        tone = "warning" if "worse" in judgements else "pass" if "better" in judgements else "info"
        text.note(variant.summary, tone, highlight_lines(variant)[:_MOST_HIGHLIGHTS])
    charted = [pair for pair in pairs if pair[0].metric.partition(".")[0] in _CHARTS]
    with st.container(horizontal=True):
        for old, new in [pair for pair in pairs if pair not in charted][:3]:
            with st.container(gap=None):
                text.plain(new.title, "soft")
                text.plain(new.figure.shown(new.unit), "title")
                text.plain(
                    f"was {old.figure.shown(old.unit)}"
                    + (" (within chance)" if said and not new.real else ""),
                    "soft",
                )
    for group, title in _CHARTS.items():
        if own := [pair for pair in charted if pair[0].metric.startswith(group)]:
            st.altair_chart(_chart(title, own), width="stretch")
    with st.expander("Every figure"):
        text.table(changes_table(baseline, variant))


@st.cache_resource(max_entries=64, show_spinner=False)
def _firming(original: Any, pack: Any, players: int) -> Firming:
    return Firming(original, pack, players)


def _chart(title: str, pairs: Sequence[tuple[Change, Change]]) -> Any:
    """Bars with their 95% intervals. A star marks a real difference."""
    rows = [
        {
            "of": _short(new.title) + (" *" if new.real else ""),
            "rules": rules,
            **change.figure.model_dump(),
        }
        for old, new in pairs
        for rules, change in zip(_COLOURS, (old, new), strict=True)
        if old.figure.value or new.figure.value
    ]
    order = list(dict.fromkeys(row["of"] for row in rows))  # Layers would each sort their own way.
    crowded = len(pairs) > _MOST_UPRIGHT
    axis = alt.Axis(labelAngle=-35 if crowded else 0, labelOverlap=False)
    base = alt.Chart(alt.InlineData(rows)).encode(
        x=alt.X("of:N", sort=order, title=None, axis=axis),
        xOffset=alt.XOffset("rules:N", sort=list(_COLOURS)),
    )
    colours = alt.Scale(domain=list(_COLOURS), range=list(_COLOURS.values()))
    bars = base.mark_bar().encode(
        y=alt.Y("value:Q", axis=None),
        color=alt.Color("rules:N", scale=colours, title=None, legend=alt.Legend(orient="right")),
    )
    intervals = base.mark_rule(color="#888", strokeWidth=2).encode(y="low:Q", y2="high:Q")
    numbers = base.mark_text(
        color="#858585", dy=-9, fontWeight="bold", fontSize=8 if crowded else 11
    ).encode(y="value:Q", text=alt.Text("value:Q", format=".1f"))
    title += " (* really differs)" if any(new.real for _, new in pairs) else ""
    return (bars + intervals + numbers).properties(
        title=title, height=200 if crowded else 160, background="#0000"
    )


def _short(title: str) -> str:
    name = re.split(" (?:of|from) ", title.replace("Share of points", ""), maxsplit=1)[-1]
    return name[:1].upper() + name[1:]
