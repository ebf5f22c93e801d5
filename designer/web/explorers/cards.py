"""The exploration deck and the achievement cards, as tables."""

import re

import streamlit as st
from streamlit.column_config import MultiselectColumn, SelectboxColumn, TextColumn

import designer
from designer.documents.checking import checked
from designer.documents.model import VERSION
from designer.documents.problems import ContentError
from designer.documents.spreadsheets import Worksheet
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.palette import palette_for
from designer.explorers.formats import cards
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.entries import TerrainEntry
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.playtesting.experiment import number_paths, setting
from designer.playtesting.workers import Progress
from designer.web.controls import briefs, forms, tables, text
from designer.web.explorers.generate import card_gallery
from designer.web.projects import PACK
from designer.web.session import TabSession
from designer.web.tasks import Done

_PRICING = "Fitting the points"
_SIDES = ("One side", "The other side")


def rule_tables(session: TabSession, rules: Rules) -> None:
    _element_numbers(session)
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.subheader("Exploration deck")
            st.button(
                "Reset the deck",
                icon=":material/restart_alt:",
                disabled=rules.deck == Rules().deck,
                on_click=session.act(forms.change_rule, session, "deck", Rules().to_json()["deck"]),
            )
        st.caption("A row for each card. Default: one for each pair of terrains, and two jokers.")
        catalogue = session.last().catalogue
        colours = [palette_for("colour", catalogue).border[id] for id in catalogue.card_terrains]
        tables.editor(
            session,
            "deck",
            [dict(zip(_SIDES, map(list, card), strict=True)) for card in rules.deck],
            {
                side: MultiselectColumn(
                    options=catalogue.card_terrains, color=colours, required=True
                )
                for side in _SIDES
            },
            lambda rows: forms.change_rule(
                session, "deck", [[r.get(s, []) for s in _SIDES] for r in rows]
            ),
        )


def _element_numbers(session: TabSession) -> None:
    rules: Rules = session.last().rules_in_play
    if not rules.elements:
        return
    settings, catalogue = rules.spelled_out(), rules.catalogue
    with st.container(border=True):
        st.subheader("New in this expansion")
        for key, entries in rules.elements:
            for index, entry in enumerate(entries):
                text.plain(entry.title, "label")
                text.plain(element_rule(entry, catalogue), "soft")
                lead = f"elements.{key}.{index}"
                fixed = isinstance(entry, TerrainEntry) and not entry.passable
                with st.container(horizontal=True):
                    for path in () if fixed else number_paths(settings, lead):
                        words = re.sub(r"^(effects|scoring)\.", "", path.removeprefix(f"{lead}."))
                        what = " ".join(dict.fromkeys(re.split("[._]", words)))
                        label = f"{text.literal(entry.title)}: {what}"
                        forms.numbers(session, label, path, setting(settings, path))


def card_tables(session: TabSession, pack: Pack) -> None:
    if not pack.rules.achievements.count:
        text.note(
            "These rules deal no achievement cards. To see what one changes,"
            " raise Count under Rules, Achievements."
        )
    header, *lines = cards.as_rows(pack.achievements)
    rows: list[tables.Row] = [dict(zip(header, line, strict=True)) for line in lines]
    columns = {
        "name": TextColumn("Name", required=True),
        "measure": SelectboxColumn(
            "What counts", options=cards.MEASURES, format_func=text.words, required=True
        ),
        "of": MultiselectColumn(
            "Of",
            options=[*pack.catalogue.objects, *pack.catalogue.terrains],
            color="primary",
            width=120,
        ),
        "scoring": SelectboxColumn(
            "Scoring", options=cards.SCORINGS, format_func=text.words, required=True
        ),
        "at least": TextColumn("At least", help="The goal of a race, or of each tier."),
        "points": TextColumn(
            "Points", help="One number, or one for each place or tier.", required=True
        ),
    }

    def save(rows: list[tables.Row]) -> None:
        lines = [
            [(row | {"of": ", ".join(row.get("of", []))}).get(key, "") for key in header]
            for row in rows
        ]
        try:
            found, _ = cards.find_cards(
                Worksheet.of_rows("", [header, *lines]), pack.catalogue
            ) or ([], {})
        except (
            ContentError
        ) as error:  # The table's columns are not the sheet's, so cells go unnamed.
            raise ContentError(*(problem.message for problem in error.problems)) from None
        deck = checked(
            {"kind": Achievements.kind, "version": VERSION, "cards": found},
            [Achievements],
            outer=pack,
        )
        session.change_pack(achievements=deck.cards)

    tables.editor(
        session,
        "achievements",
        [row | {"of": row["of"].replace(", ", " ").split()} for row in rows],
        columns,
        save,
    )
    st.button(
        "Fit the points for me",
        help="Bots set each card's goals and points, so that all are worth about the same.",
        disabled=not pack.achievements or session.is_busy(_PRICING),
        on_click=session.act(_price, session),
    )
    card_gallery(session, pack.achievements, pack.elements, 150)


def _price(session: TabSession) -> None:
    pack, save, effort = session.last(), session.saver(PACK), briefs.effort_of(session)

    def work(progress: Progress) -> Done:
        save(designer.price(pack, effort=effort, progress=progress))
        return Done("The cards have new goals and points. Undo brings back the old.")

    session.start(_PRICING, work)
