import numpy as np
import pytest
from scipy import stats

from designer.playtesting.report import Figure, Target, row
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Tally, median, spread
from designer.playtesting.workers import Workers


def test_a_mean_has_students_interval_however_it_was_batched():
    data = np.random.default_rng(1).normal(50, 9, 40)
    figure = (Tally.of({"x": data[:15]}) + Tally.of({"x": data[15:]}))["x"].figure()
    expected = stats.ttest_1samp(data, 0).confidence_interval()
    assert (figure.low, figure.high) == pytest.approx(expected, abs=1e-3)


def test_a_share_that_never_happened_is_not_certain():
    figure = Tally.of({"x": np.zeros(100)})["x"].percent()
    assert (figure.value, figure.low) == (0, 0)
    assert figure.high == pytest.approx(3.7, abs=0.1)


def test_the_spread_of_equal_things_reaches_down_to_zero():
    random = np.random.default_rng(1)
    tallies = (Tally.of({str(i): random.normal(size=200) for i in range(8)}) for _ in range(200))
    spreads = [spread([tally[name] for name in tally.names]) for tally in tallies]
    assert min(figure.value for figure in spreads) > 0
    assert np.mean([figure.low == 0 for figure in spreads]) >= 0.95


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(22, 28, "pass"), (30, 31, "fail"), (10, 20, "fail"), (28, 30, "too few games to tell")],
)
def test_a_verdict_needs_the_whole_interval(low, high, verdict):
    assert Target(least=21, most=29).judge(Figure.of((low + high) / 2, low, high)) == verdict


@pytest.mark.parametrize("value", [0, 7])
def test_games_that_were_all_alike_are_not_exact(value):
    figure = Tally.of({"x": np.full(20, value)})["x"].figure()
    assert figure.low < value < figure.high
    assert figure.interval != "exact"


def test_only_what_was_counted_in_full_is_exact():
    assert Figure.exact(25).interval == "exact"
    assert median({25: 900, 24: 50, 26: 50}).interval == "25.0 to 25.0"


def looked(share, looks, seed=0):
    """Judges a share against "at most 50%". Gives its verdict, and the games asked for."""
    random, asked = np.random.default_rng(seed), []

    def play(games):
        asked.append(games)
        return Tally.of({"x": random.random(len(games)) < share})

    def rows(means):
        return [row("x", means["x"].percent(), Target(most=50))]

    means = Sampler(Workers(1), looks).settled(play(range(200)), play, lambda own: [rows(own)])
    return rows(means)[0].verdict, asked


def test_a_close_call_gets_new_games_at_fixed_looks():
    assert looked(0.2, 4) == ("pass", [range(200)])
    assert looked(0.5, 1) == ("too few games to tell", [range(200)])
    assert looked(0.5, 4) == (
        "too few games to tell",
        [range(200), range(200, 400), range(400, 800), range(800, 1600)],
    )


def test_looking_again_does_not_raise_the_risk_of_a_false_verdict():
    verdicts = [looked(0.5, 5, seed)[0] for seed in range(1000)]
    assert 950 <= verdicts.count("too few games to tell") < 1000
