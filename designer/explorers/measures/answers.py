"""A family's questions, answered from the findings."""

from collections.abc import Iterator, Sequence

from designer.documents.problems import counted, listed
from designer.explorers.measures.observing import Study
from designer.explorers.model.report import Rank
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


def answers(
    found: Findings, main: Study, head_starts: Rows, ranks: Sequence[Rank]
) -> Iterator[Answer]:
    score, rules = main.means["score"].value, main.simulator.rules
    yield from answer(
        "fair",
        found,
        [
            *seat_reasons(found, (f"{row_in_words(row)} points" for row in head_starts)),
            *_evenness(found, score),
        ],
    )
    if "drama" in found:
        [margin] = values(found["margin"])
        said = f"The winner leads by about {margin:.0f} points, in scores of about {score:.0f}."
        yield from tension(found, said)
    yield from answer("varied", found, _varied(found))
    length = (
        f"{counted(rules.rounds, 'round')} of {counted(rules.turns, 'card')}, in which everyone"
        f" plays at once. Each player draws about {main.means['crosses'].value:.0f} crosses."
    )
    headline, assumed = minutes_answer(found)
    yield from answer("long", found, [length, assumed], headline)
    yield from answer("hard", found, _hard(found, ranks), skill_headline(found))


def _evenness(found: Findings, score: float) -> Iterator[str]:
    if tiles := found.get("tile_spread"):
        spread = values(tiles)[0]
        yield (
            f"The best tile adds {spread * abs(score) / 100:.1f} points more than the worst"
            f" ({spread:.1f}% of a score)."
        )
    if setups := found.get("setup_spread"):
        [spread] = values(setups)
        yield (
            f"How the tiles are laid shifts everyone's score: nine set-ups in ten lie within a"
            f" range of {spread * abs(score) / 100:.0f} points ({spread:.1f}%)."
        )
    if cards := found.get("card_worth"):
        yield f"An achievement card is worth {span(values(cards), '')} points."


def _varied(found: Findings) -> Iterator[str]:
    if shares := found.get("part_shares"):
        parts = (f"{own.label.lower()} {own.figure.value:.0f}%" for own in shares.rows)
        yield f"The points come from {listed(parts)}."
    if tricks := found.get("one_sided_play"):
        best = max(tricks.rows, key=lambda own: own.figure.value)
        yield (
            f"The best one-track player, who {best.label.lower()}, wins {best.figure.value:.0f}% of"
            " games against an all-rounder."
        )
    if ignored := found.get("elements_matter"):
        yield f"A player who overlooks one of the new things wins {span(values(ignored))} of games."
    if terrain := found.get("terrain_use"):
        yield f"Each terrain takes {span(values(terrain))} of the crosses."


def _hard(found: Findings, ranks: Sequence[Rank]) -> Iterator[str]:
    if skill := found.get("skill"):
        sound, *planned = values(skill)
        yield f"Sound play beats random play in {sound:.0f}% of games."
        yield from (f"Planning ahead beats sound play in {wins:.0f}%." for wins in planned)
    if ranks:
        low, high = ranks[0].at_least, ranks[-1].at_least
        yield f"By the solo rules, {low} points is a start, and {high} is superb."
    yield f"In {values(found['blocked_turns'])[0]:.1f}% of turns, a player runs out of room."
