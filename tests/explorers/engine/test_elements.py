"""Random elements on random maps, against the naive referee."""

import os
import subprocess
import sys
import warnings
from copy import deepcopy

import pytest
from hypothesis import given, settings

import designer
from designer.explorers.bots.simulation import play_games
from designer.explorers.bots.simulator import Simulator
from designer.explorers.model.replay import Replay
from designer.jobs.preparing import prepared
from tests.explorers import naive
from tests.explorers.strategies import random_expansion, randoms
from tests.support import ROOT

BOUNDS_CHECKED = os.environ.get("NUMBA_BOUNDSCHECK") == "1"


def simulator_of(random, names=("random", "greedy", "casual")):
    bots = random.choices(names, k=random.randint(1, 4))
    with warnings.catch_warnings(action="ignore", category=designer.ContentWarning):
        return prepared(random_expansion(random), random.randrange(99), bots=bots).setup.simulator


@settings(max_examples=80)
@given(randoms)
@pytest.mark.slow
def test_every_bot_game_is_legal_and_scores_as_in_the_naive_referee(random):
    simulator = simulator_of(random, ["random", "greedy", "casual"] * 5 + ["planner"])
    game = simulator.record(2)
    assert naive.result(game.to_json()) == game.result.model_dump(mode="json")
    assert designer.replay(game) == game.result
    # The third game of a batch inherits nothing from the first two.
    assert simulator.play(range(3)).points()[2].tolist() == [s.total for s in game.result.scores]


@settings(max_examples=20)
@given(randoms)
@pytest.mark.slow
def test_both_referees_agree_on_a_game_with_one_cross_moved(random):
    game = simulator_of(random, ["random"]).record(0).to_json()
    last = [move for move in game["rounds"][-1][-1]["moves"] if move["crosses"]]
    for move in last * 5:
        row, column = move["crosses"][-1]
        move["crosses"][-1] = [max(0, own + random.randint(-1, 1)) for own in (row, column)]
        try:
            right = naive.result(deepcopy(game))
        except (AssertionError, IndexError):
            with pytest.raises(designer.ContentError, match="Round"):
                designer.replay(Replay.model_validate(game))
            move["crosses"][-1] = [row, column]
        else:
            found = designer.replay(Replay.model_validate(game | {"result": right}))
            assert found.model_dump(mode="json") == right


@pytest.mark.skipif(not BOUNDS_CHECKED, reason="An overrun is caught only with bounds checks on.")
def test_a_deliberate_overrun_fails(pack):
    simulator = Simulator(pack.tiles, pack.rules)
    (faces, cards), played = simulator.faces_and_cards, simulator._blank(1)
    too_small = played.heat[:1].copy()
    with pytest.raises(IndexError):
        play_games(simulator.new_state(), faces, cards, 0, played.outcomes, too_small, False)


@pytest.mark.marathon
def test_all_of_this_passes_with_bounds_checks_on():
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__],
        cwd=ROOT,
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
    )
    assert "3 passed, 1 deselected" in done.stdout, done.stdout[-3000:]
