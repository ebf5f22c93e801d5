"""Tweak's comparison, from its early figures to its last."""

import designer
from designer.web.store.firming import Firming


def test_early_figures_give_way_to_those_of_a_plain_comparison(pack, monkeypatch):
    monkeypatch.setattr("designer.web.store.firming._EARLY", (10, 30))
    variant = pack.with_rules(designer.Rules(rounds=3))
    firming = Firming(pack, variant, players=2)
    assert firming.best(40).games == 10
    firming.play_on(40)
    plain = designer.compare(pack, {"Variant": variant}, players=2, games=40, seed=1, pace=1.0)
    assert firming.best(40) == plain
