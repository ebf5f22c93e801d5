"""People's games beside the bots'. The scores here are bots' or made up."""

import csv
import json
from datetime import date, time

import pytest
from openpyxl import Workbook

import designer
from designer.playtesting.people.scores import Scores
from tests.support import EXAMPLES, ROOT, run, with_warnings, written

PACK, RIVALS = EXAMPLES / "pack.json", ROOT / "generated/rivals/pack.json"
CLEAN = "game,player,total,gems,minutes\n1,A,120,30,25\n1,B,101,22,\n2,A,133,31,65\n2,B,90,8,\n"


def table_of(folder, content, bot, games, players=None):
    out = folder / f"{bot}-{players}.csv"
    designer.playtest(content, bots=bot, players=players, games=games, seed=77, table=out)
    return out


def played(content, scores, games=1500, **more):
    return with_warnings(designer.played, content, scores, games=games, seed=1, **more)


def rows(file):
    return [row.model_dump() for row in designer.load(file, Scores).rows]


@pytest.mark.parametrize("bot", ["random", "walker", "casual", "greedy", "planner"])
def test_a_bots_scores_are_matched_to_it(bot, tmp_path):
    assert played(PACK, table_of(tmp_path, PACK, bot, 60))[0].plays_like.bot == bot


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
@pytest.mark.slow
def test_a_rivals_bots_scores_are_matched_to_it(bot, tmp_path):
    found = played(RIVALS, table_of(tmp_path, RIVALS, bot, 240), games=3000)[0]
    assert found.plays_like.bot == bot


@pytest.mark.parametrize("content", [PACK, RIVALS], ids=["explorers", "rivals"])
@pytest.mark.slow
def test_percentiles_are_those_of_greedy_bots_at_each_size_of_table(content, tmp_path):
    totals, lines = {}, []
    for players in (2, 4):
        with table_of(tmp_path, content, "greedy", 2000, players).open() as file:
            totals[players] = [int(row["total"]) for row in csv.DictReader(file)]
        lines += [(players, seat, total) for seat, total in enumerate(totals[players][:players])]
    lines.sort(key=lambda line: line[1])  # The games' rows are mixed up.
    text = "game,player,total\n" + "".join(f"{g},P{p},{total}\n" for g, p, total in lines)
    done = run("played", content, written(tmp_path, text, "s.csv"), "--json", "--games", 2000)
    for (players, _, total), own in zip(lines, json.loads(done.stdout)["players"], strict=True):
        below = sum((other < total) + (other == total) / 2 for other in totals[players])
        expected = pytest.approx(100 * below / len(totals[players]), abs=5)
        assert (own["total"], own["percentile"]) == (total, expected)


def test_few_games_say_little_and_times_correct_the_estimate(tmp_path):
    found, _ = played(
        PACK, written(tmp_path, CLEAN, "s.csv"), games=300, report=tmp_path / "r.html"
    )
    assert found.caution.startswith("2 games can show very little")
    assert [(own.part, own.people) for own in found.means[:1]] == [("total", 111)]
    assert found.players[3].parts["gems"].percentile < 1
    timing = found.timing
    assert (timing.recorded, timing.pace.low) == (45, None)
    assert timing.pace.value * timing.estimated == pytest.approx((25 * 65) ** 0.5, abs=0.2)
    again, _ = played(PACK, tmp_path / "s.csv", games=300, pace=timing.pace.value)
    assert again.timing.pace.value == pytest.approx(timing.pace.value, abs=0.01)
    assert "no person has" not in (tmp_path / "r.html").read_text("utf-8")


def test_a_table_that_beats_every_bot_is_not_called_erratic(tmp_path):
    text = "game,player,total\n" + "".join(f"{game},A,200\n" for game in range(12))
    likeness = played(PACK, written(tmp_path, text, "s.csv"), games=300)[0].plays_like
    assert likeness.bot == "planner" and "no close match" in likeness.says


@pytest.mark.parametrize(
    "text",
    [
        "Our games\n\nGame no.;Name;Score;Gem;Duration\n1;A;120;30;25 min\n;B;101;22;\n\n"
        "2;A;133;31;1h05\n;B;90;8;-\n",
        "\ufeffplayer\tgame\ttotal\tminutes\tgems\r\nA\t1\t120.0\t0:25\t30\r\nB\t1\t101\t\t22\r\n"
        "A\t2\t133\t65:00\t31\r\nB\t2\t90\t\t8\r\n",
    ],
)
def test_a_score_sheet_is_read_as_people_type_it(text, tmp_path):
    assert rows(written(tmp_path, text, "a.csv")) == rows(written(tmp_path, CLEAN, "b.csv"))


def test_a_workbooks_dates_and_times_are_read_and_survive_a_round_trip(tmp_path):
    book = Workbook()
    book.active.append(["Game", "Player", "Total", "Minutes", "Date"])
    book.active.append([1, "=A", 120, time(0, 25), date(2026, 12, 24)])
    book.active["B2"].data_type = "s"
    book.save(file := tmp_path / "s.xlsx")
    [row] = rows(file)
    assert (row["player"], row["minutes"], row["date"]) == ("=A", 25, "2026-12-24")
    for name in ("t.csv", "t.xlsx", "t.json"):
        assert rows(designer.convert(file, tmp_path / name)[0]) == [row]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("1,B,101", "1,B,lots", 'cell C3: "lots" is not a whole number'),
        ("1,B,101", "1,a,101", 'cell B3: "a" is in game "1" twice'),
        ("22,\n", "22,30\n", "cell E3: Another row gives game"),
        (",25\n", ",a while\n", "cell E2.*not a number of minutes"),
        ("game,", "", '"game" column'),
        ("2,A,133", "1,C,1\n1,D,1\n1,E,1\n2,A,133", 'Game "1" has 5 rows. Explorers is for 1 to 4'),
        (CLEAN, "nothing", "no scores here"),
    ],
)
def test_a_fault_is_named_with_its_cell(old, new, said, tmp_path):
    with pytest.raises(designer.ContentError, match=f"s.csv.*{said}"):
        played(PACK, written(tmp_path, CLEAN.replace(old, new), "s.csv"))


def test_what_does_not_add_up_gets_a_warning(tmp_path):
    text = "game,player,total,provisions,gems,temples,villages,extras,mood\n1,A,99,1,2,3,4,5,glad\n"
    warnings = played(PACK, written(tmp_path, text, "s.csv"), games=50)[1]
    assert all(own in warnings for own in ('"mood" is left out', "not the sum", "for extras"))
