import pytest
from hypothesis import given, settings

import designer
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.styles import STYLES
from tests.explorers import naive
from tests.explorers.strategies import random_pack, randoms
from tests.support import EXAMPLES, example, problems, written


@pytest.mark.parametrize(
    "game",
    [*(f"legal-{n:02}" for n in range(1, 21)), *(f"elements-legal-{n:02}" for n in range(1, 15))],
)
def test_a_legal_game_replays_to_its_result(game):
    name = f"replays/{game}.json"
    assert designer.check(EXAMPLES / name) == []
    assert designer.replay(EXAMPLES / name).model_dump(mode="json") == example(name)["result"]
    assert naive.result(example(name)) == example(name)["result"]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("elements-illegal-impassable", "Round 1, turn 5, player 1: impassable"),
        ("elements-illegal-need-not-met", "Round 2, turn 2, player 3: need not met"),
        ("elements-illegal-cost-not-met", "Round 4, turn 3, player 2: cost not met"),
        ("elements-illegal-off-the-map", "Round 1, turn 5, player 1: off the map"),
        ("illegal-not-adjacent", "Round 3, turn 5, player 2: not adjacent"),
        ("illegal-wrong-terrain", "Round 3, turn 6, player 1: wrong terrain"),
        ("illegal-crossed-already", "Round 2, turn 6, player 2: crossed already"),
        ("illegal-no-key", "Round 1, turn 5, player 1: no key"),
        ("illegal-no-scroll", "Round 4, turn 4, player 1: no scroll"),
        ("illegal-too-many-crosses", "Round 3, turn 6, player 2: too many crosses"),
        (
            "illegal-active-player-left-side",
            "Round 1, turn 4, player 2: the active player left their side",
        ),
    ],
)
def test_an_illegal_game_is_refused_at_its_move(name, refusal):
    with pytest.raises(designer.ContentError, match=f"{name}.json: {refusal}"):
        designer.replay(EXAMPLES / f"replays/{name}.json")
    with pytest.raises(AssertionError):
        naive.result(example(f"replays/{name}.json"))


@settings(max_examples=80)
@given(randoms)
@pytest.mark.slow
def test_every_bot_game_is_legal_and_scores_as_in_the_naive_referee(random):
    pack = random_pack(random)
    names = ["random", "greedy", "casual", random.choice(list(STYLES))]
    bots = tuple(random.choices(names, k=random.randint(1, 4)))
    simulator = Simulator(pack.tiles, pack.rules, pack.achievements, bots, random.randrange(99))
    game = simulator.record(2)
    assert naive.result(game.to_json()) == game.result.model_dump(mode="json")
    assert designer.replay(game) == game.result
    # The third game of a batch inherits nothing from the first two.
    assert simulator.play(range(3)).points()[2].tolist() == [s.total for s in game.result.scores]


def test_a_wrong_result_in_the_file_gets_a_warning(tmp_path):
    game = example("replays/legal-01.json")
    right = game["result"]["scores"][0]["gems"]
    game["result"]["scores"][0]["gems"] += 1
    with pytest.warns(designer.ContentWarning, match="differs"):
        assert designer.replay(written(tmp_path, game)).scores[0].gems == right


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda g: g["rounds"].pop(), "This has 3 rounds. Give it 4."),
        (lambda g: g["rounds"][1].pop(), "rounds[1]: This has 6 turns. Give it 7."),
        (lambda g: g["opening"].pop(), "opening: This has 1 move. Give it 2."),
        (lambda g: g["opening"][0].update(side=1), 'just one choice: "terrain"'),
        (lambda g: g["opening"][0].update(crosses=[[99, 0]]), "Opening, player 1: off the map"),
        (lambda g: g["rounds"][0][1].update(card=g["rounds"][0][0]["card"]), "card played twice"),
        (lambda g: g["rounds"][0][0].update(card=8), "no such card"),
        (lambda g: g["rounds"][0][0].update(side=None), "no side picked"),
        (lambda g: g["achievements"][0].update(owner=1), "2 cards for each seat"),
        (lambda g: g["map"].update(start=[0, 0]), "A1 is not the village nearest the centre"),
    ],
)
def test_a_malformed_game_is_refused(tmp_path, change, said):
    game = example("replays/legal-06.json")
    change(game)
    [problem] = problems(tmp_path, game)
    assert said in problem
