"""A family's questions, answered from the findings."""

from collections.abc import Iterator

import numpy as np

from designer.documents.problems import counted
from designer.playtesting.answers import (
    Findings,
    answer,
    seat_reasons,
    skill_headline,
    span,
    tension,
    values,
)
from designer.playtesting.head_starts import Rows, row_in_words
from designer.playtesting.minutes import minutes_answer
from designer.playtesting.report import Answer
from designer.rivals.measures.observing import Study


def answers(found: Findings, main: Study, head_starts: Rows) -> Iterator[Answer]:
    characters = f"Each character wins {span(values(found['character_fairness']))} of all games."
    rules = main.simulator.pack.rules

    def money(amount: float) -> str:
        return counted(round(amount), "coin") if rules.no_reading else f"${amount:,.0f}"

    rows = (row_in_words(row, money) for row in head_starts)
    yield from answer("fair", found, [*seat_reasons(found, rows), characters])
    [margin] = values(found["margin"])
    lead = f"The richest leads by about {money(margin)}, in a race to {money(rules.target)}."
    yield from tension(found, lead)
    varied = [f"Each region gives {span(values(found['region_shares']))} of the species' value."]
    if use := found.get("card_use"):
        rarest = min(use.rows, key=lambda own: own.figure.value)
        varied.append(
            f"The least used card, {rarest.label.lower()}, is played in"
            f" {rarest.figure.value:.0f}% of games."
        )
    yield from answer("varied", found, varied)
    rounds, games = zip(*main.lengths.items(), strict=True)
    usual = np.percentile(rounds, [5, 95], weights=games, method="inverted_cdf")
    players = counted(main.simulator.players, "player")
    middle = counted(round(values(found["length"])[0]), "round")
    length = (
        f"With {players}, a middling game has {middle}, and nine in ten have"
        f" {span(usual.tolist(), '')}."
    )
    headline, assumed = minutes_answer(found)
    yield from answer("long", found, [length, assumed], headline)
    if skill := found.get("skill"):
        said = f"Sound play beats random play in {values(skill)[0]:.0f}% of games."
        yield from answer("hard", found, [said], skill_headline(found))
