"""A map that is laid from a pack plays as the pack does."""

import pytest

import designer
from designer.explorers.model.achievements import Tiers
from designer.explorers.model.variants import VARIANTS
from tests.support import ROOT, with_warnings


@pytest.fixture(scope="module")
def sample():
    return designer.load(ROOT / "generated/explorers/pack.json")


@pytest.mark.parametrize("suffix", [".json", ".xlsx", ".csv", ".txt", ".tmx"])
def test_an_expert_pack_gives_an_expert_map_with_its_cards(sample, suffix, tmp_path):
    expert = sample.with_rules(sample.rules.changed(VARIANTS["expert"].rules))
    laid, warning = with_warnings(designer.lay_map, expert, seed=1)
    assert "priced for other rules" in warning
    designer.save(laid, file := tmp_path / f"map{suffix}")
    read = designer.load(file)
    assert read.rules.model_dump() == expert.rules.changed({"head_starts": ()}).model_dump()
    assert read.achievements == sample.achievements


def test_a_card_that_the_map_cannot_reward_is_named_and_left_out(sample):
    card = next(own for own in sample.achievements if isinstance(own.scoring, Tiers))
    hard = card.model_copy(update={"scoring": Tiers(kind="tiers", tiers=((300, 5),))})
    pack = sample.model_copy(update={"achievements": (hard,)})
    laid, warning = with_warnings(designer.lay_map, pack, seed=1)
    assert laid.achievements == () and card.name in warning
