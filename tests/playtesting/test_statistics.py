import numpy as np
import pytest
from scipy import stats

from designer.playtesting.report import Figure, Target
from designer.playtesting.statistics import Tally, spread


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
