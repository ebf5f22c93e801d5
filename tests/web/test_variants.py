"""A variant from its name to someone else's table, in real Chromium."""

import re
from zipfile import ZipFile

import pytest

from tests.web.browsing import Visitor, free_port, serving, words_in


def add_game(visitor, *totals, minutes=""):
    for seat, total in enumerate(totals, 1):
        visitor.type(f"Player {seat}: total", total)
    visitor.field("Minutes").fill(minutes)
    visitor.button("Add this game").dblclick()
    visitor.settle()


def test_a_variant_is_named_played_shared_and_opened_elsewhere(visit, chromium, tmp_path):
    visitor = visit("").press("Quick").turn_to("Tweak").press("Short game")
    visitor.press("Name and share").page.get_by_role("button", name="just the slip").click()
    visitor.sees("head starts were fitted for other rules")
    visitor.settle().turn_to("Tweak").type("Variant's name", "Lunch *break*")
    visitor.field("Notes").fill("Loser makes tea.")
    visitor.turn_to("Scores").type("Player 1: name", "<A>").type("Player 1: gems", 12)
    visitor.turn_to("Play").turn_to("Scores").press("Add this game").sees("<A> has no total")
    add_game(visitor, 80, 71, minutes="30 min")
    add_game(visitor, 95, 60, minutes="0:28")
    visitor.sees("2 games can show very little")
    visitor.page.get_by_role("button", name="from your times").click()
    visitor.settle().turn_to("Tweak").press("Get the download ready")
    zipped = visitor.download("Download the variant")
    pack, scores = visitor.saved(), visitor.saved("scores.json")
    assert (pack.rules.name, pack.rules.notes) == ("Lunch *break*", "Loser makes tea.")
    assert 1.4 < pack.rules.table_pace < 1.7
    assert [(row.game, row.total) for row in scores.rows] == [
        ("1", 80),
        ("1", 71),
        ("2", 95),
        ("2", 60),
    ]
    with ZipFile(zipped) as archive:
        assert "Loser makes tea." in words_in(archive.read("slip.pdf"))
        assert "Loser makes tea." in archive.read("report.html").decode()
        shared = {name: archive.read(name) for name in archive.namelist()}

    with (
        serving(folder := tmp_path / "empty", port := free_port()),
        chromium.new_context() as context,
    ):
        friend = Visitor(context, port, folder / "explorers-sample").open("files")
        friend.upload(zipped)
        friend.sees("is a new project")
        friend.settle().follow().turn_to("Generate").sees("Every check, with its statistics")
        assert {name: (friend.folder / name).read_bytes() for name in shared} == shared
        friend.sees(f"{pack.name}: Lunch *break*")
        friend.turn_to("Scores").sees("2 games can show very little")
        friend.turn_to("Tweak").sees("4 becomes 3")
        friend.press("Rules").type("Rounds", 2).turn_to("Scores").sees("2 games that you entered")
        friend.sees_no("plays most like")


@pytest.mark.marathon
def test_a_wish_is_tuned_and_another_answer_is_taken(visit):
    visitor = visit("tweak").press("Find the numbers for me").press("Quick")
    visitor.press("20 minutes").press("Find the numbers").sees("In use")
    first = visitor.saved().rules
    visitor.settle().press("Use answer 2")
    assert visitor.saved().rules not in (first, visitor.saved("original.json").rules)
    visitor.press("Name and share").press("Fit the cards and head starts to these rules")
    visitor.sees(re.compile("suit these rules|Your choice"))
    if visitor.settle().button("Use this change").is_visible():  # A card had to be replaced.
        visitor.press("Use this change")
    assert visitor.saved().achievements != visitor.saved("original.json").achievements
    visitor.settle().press("Find the numbers for me").sees("In use")
