import csv

import numpy as np
import pytest

import designer
from designer import Map, Rules, Tile
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import setups, tiles
from designer.explorers.measures.observing import study
from designer.playtesting.workers import Workers
from tests.support import EXAMPLES


def with_tile(pack, index, **changes):
    own = list(pack.tiles)
    own[index] = own[index].model_copy(update=changes)
    return pack.model_copy(update={"tiles": tuple(own)})


def test_a_tile_given_four_more_gems_is_named(made):
    rows = "/".join(made.pack.tiles[2].objects)
    rich = rows[:27] + rows[27:].replace(".", "G", 4)
    pack = with_tile(made.pack, 2, objects=tuple(rich.split("/")))
    finding = designer.playtest(pack, players=2, games=3000, seed=1).finding("tile_spread")
    assert finding.verdict == "fail"
    assert finding.advice[0].startswith(f"Tile 3 ({pack.tiles[2].name}) is")
    assert "richer than the rest" in finding.advice[0]
    assert "gems on it" in finding.advice[0]


@pytest.mark.marathon
def test_about_95_percent_of_intervals_hold_the_long_run_value(pack):
    def figures(seed, games):
        means = study(
            Simulator(pack.tiles, pack.rules, bots=("random",) * 2, seed=seed),
            range(games),
            Workers(1),
        ).means
        shares = means["win 0"], means["gems"] / means["score"], means["blocked"]
        effects = tiles.effects(means, 8)
        plain = [
            means["score"].figure(),
            effects[0].figure(),
            *(share.percent() for share in shares),
        ]
        return [*plain, tiles.spread_row("", means, 8, 1).figure]

    truth = figures(10**6, 300_000)
    runs = list(Workers().map("", lambda seed: figures(seed, 400), range(400)))
    *plain, spread = np.mean(
        [[f.low <= t.value <= f.high for f, t in zip(run, truth, strict=True)] for run in runs],
        axis=0,
    )
    assert all(0.915 <= held <= 0.98 for held in plain), plain
    assert spread >= 0.95  # A range's interval is cautious by design.


def test_workers_never_change_a_report(pack):
    one, two = (designer.playtest(pack, players=3, games=700, seed=4, workers=n) for n in (1, 2))
    assert one == two


def test_a_few_games_are_too_few_to_tell(pack):
    report = designer.playtest(pack, games=3, seed=1)
    assert report.finding("tile_spread").verdict == "too few games to tell"
    assert report.finding("skill").verdict == "too few games to tell"


def test_the_table_and_the_replays_hold_the_games_of_the_report(pack, tmp_path):
    rules = Rules(achievements={"count": 2, "deal": "personal"})
    report = designer.playtest(
        pack,
        bots=["greedy", "random"],
        games=12,
        seed=2,
        rules=rules,
        table=tmp_path / "t.csv",
        replays=tmp_path / "games",
    )
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))
    games = [designer.load(path) for path in sorted((tmp_path / "games").iterdir())]
    assert len(rows) == 24
    for row in rows:
        game, seat = games[int(row["game"])], int(row["seat"])
        result = designer.replay(game)
        assert int(row["total"]) == result.scores[seat].total
        assert int(row["temples"]) == result.scores[seat].temples
        assert float(row["win"]) == (seat in result.winners) / len(result.winners)
        assert row["bot"] == ["greedy", "random"][seat]
        assert row["tiles"].split() == [at.tile for line in game.map.layout for at in line]
        assert row["achievements"].split() == [c.id for c in game.achievements if c.owner == seat]
    moves = [
        m for g in games for m in (*g.opening, *(m for r in g.rounds for t in r for m in t.moves))
    ]
    assert report.moves == sum(len(move.placed) for move in moves)
    assert report.mean_score.value == pytest.approx(
        np.mean([int(r["total"]) for r in rows]), abs=1e-3
    )


def test_the_heat_map_is_turned_back_to_each_tile(example_map):
    report = designer.playtest(example_map, players=1, games=1, seed=1)
    game, heat = report.first_game, {h.tile.id: h.percent for h in report.heat}
    whole = np.block(
        [[np.rot90(heat[at.tile], -at.turns) for at in row] for row in example_map.layout]
    )
    moves = [*game.opening, *(turn.moves[0] for turns in game.rounds for turn in turns)]
    assert set(zip(*np.nonzero(whole), strict=True)) == {
        game.map.start,
        *(at for m in moves for at in m.placed),
    }


def test_a_map_of_one_terrain_blocks_the_cards_that_do_not_show_it():
    tile = Tile(id="t", terrain=["P" * 10] * 10, objects=["V" + "." * 9] + ["." * 10] * 9)
    laid = Map(tiles=[tile], layout=[[{"tile": "t"}]])
    report = designer.playtest(
        laid, players=1, games=20, seed=1, rules=Rules(discarded=0, rounds=1)
    )
    assert report.finding("blocked_turns").rows[0].figure.value == 100 * 3 / 8
    assert report.finding("terrain_use").rows[0].figure.value == 100
    assert report.finding("open_setups").rows[0].figure.value == 0


@pytest.mark.slow
def test_every_set_up_is_counted_when_a_village_is_cramped(pack):
    cramped = with_tile(pack, 0, terrain=("P" * 8,) * 8)
    table = Simulator(cramped.tiles, cramped.rules)
    finding = setups.open_finding(table, 100, Workers())
    sample = setups.random_maps(table.tiles, table.rules.layout, 1500, 1)
    opened = [
        setups.open_finding(table.on(m.model_copy(update={"start": None})), 100, Workers()).verdict
        == "pass"
        for m in sample
    ]
    assert (finding.basis, finding.verdict) == ("all 430,080 set-ups", "fail")
    assert finding.rows[0].figure.value == pytest.approx(100 * np.mean(opened), abs=3)


def test_a_turned_mirror_image_is_a_twin(pack):
    twin = tuple("".join(column) for column in zip(*pack.tiles[0].terrain, strict=True))
    [row] = (
        designer.playtest(with_tile(pack, 5, terrain=twin), players=1, games=1)
        .finding("variety")
        .rows
    )
    assert (row.label, row.figure.value, row.verdict) == ("Tiles 1 and 6", 0, "fail")


def test_rules_override_only_the_keys_that_they_hold(pack):
    own = pack.model_copy(
        update={"rules": Rules(rounds=2, villages="B", crosses={"scroll": 6}, head_start=2)}
    )
    changes = Rules(villages={"points": [1, 2, 3, 4]}, crosses={"opening": 1}, head_start=0)
    rules = designer.playtest(own, players=1, games=1, rules=changes).first_game.rules
    assert (rules.rounds, rules.crosses.scroll, rules.crosses.opening, rules.head_start) == (
        2,
        6,
        1,
        0,
    )
    assert (rules.villages.score, rules.villages.points) == ("worst", (1, 2, 3, 4))


def test_rules_that_make_no_game_with_the_content_are_refused(pack):
    with pytest.raises(designer.ContentError, match="A game lays 9 tiles, and the pack has 8"):
        designer.playtest(pack, rules="long")
    few = pack.model_copy(update={"achievements": pack.achievements[:3]})
    with pytest.raises(designer.ContentError, match="deal 4 achievement cards"):
        designer.playtest(
            few, players=2, rules=Rules(achievements={"count": 2, "deal": "personal"})
        )


def test_a_map_takes_cards_from_a_file_or_says_that_it_has_none(example_map):
    options = {"players": 1, "games": 1, "rules": EXAMPLES / "expert.json"}
    game = designer.playtest(
        example_map, cards=EXAMPLES / "achievements.json", **options
    ).first_game
    assert len(game.achievements) == 2
    with pytest.warns(designer.ContentWarning, match="no achievement cards"):
        designer.playtest(example_map, **options)


@pytest.mark.marathon
def test_maps_are_laid_by_code_and_to_a_wish(pack, example_map):
    assert designer.lay_map(pack, code="3a 5d, 1D-8D").terrain == example_map.terrain
    drawn = designer.lay_map(pack, seed=5)
    assert designer.lay_map(pack, code=drawn.code) == drawn != designer.lay_map(pack, seed=6)
    hard, typical, easy = (
        designer.playtest(
            designer.lay_map(pack, wish=wish, seed=1), players=2, games=500, seed=9
        ).mean_score
        for wish in ("hardest", "typical", "easiest")
    )
    assert hard.high + 3 < typical.value < easy.low - 3


@pytest.mark.parametrize(
    "code", ["3A-5D-1D", "3A-5D-1D-9A", "3A-3B-1D-8D", "3A-5D-1D-8E", "0A-1A-2A-3A"]
)
def test_a_bad_code_is_refused(pack, code):
    with pytest.raises(designer.ContentError, match=code):
        designer.lay_map(pack, code=code)
