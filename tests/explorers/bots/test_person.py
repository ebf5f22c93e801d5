"""A person's game, a click at a time."""

import pytest
from hypothesis import given, settings

import designer
from designer.explorers.bots.person import Person
from designer.explorers.model.sitting import Sitting
from designer.explorers.model.variants import VARIANTS
from tests.explorers.strategies import random_pack, randoms


def clicked(person, random):
    """Mostly a lit space. Now and then another offer, or the end of the turn."""
    sitting, whim = person.sitting, random.random()
    if whim < 0.15 and not sitting.draft:
        return sitting.drafting(person.begun(random.choice(person.pencil.offers)))
    if whim > 0.97 or not person.lit:
        return person.ending_turn()
    return person.crossing(random.choice(sorted(person.lit)))


def played_out(sitting, random):
    while (person := Person(sitting)).pencil:
        sitting = clicked(person, random)
    return person


@settings(max_examples=12)
@given(randoms)
def test_any_clicks_on_lit_spaces_make_a_game_that_the_referee_scores_alike(random):
    pack = random_pack(random)
    pack = pack.model_copy(update={"rules": pack.rules.changed({"rounds": 2})})
    bots = ("greedy",) * random.randint(0, 2)
    person = played_out(Sitting(pack=pack, bots=bots, seed=random.randrange(99)), random)
    assert len(person.sitting.moves) == person.sitting.length
    assert designer.replay(person.match.replay()) == person.standing


def test_every_hint_can_be_clicked_with_its_scrolls_and_bonus_crosses(pack):
    expert = pack.model_copy(update={"rules": VARIANTS["expert"].rules})
    sitting, hints = Sitting(pack=expert, seed=1), []
    while (person := Person(sitting)).pencil:
        hints.append(hint := person.hint())
        sitting = sitting.drafting(hint.model_copy(update={"crosses": (), "bonus": ()}))
        for at in hint.placed:
            sitting = Person(sitting).crossing(at)
        sitting = Person(sitting).ending_turn() if sitting.draft else sitting
        assert sitting.moves[-1].placed == hint.placed
    assert any(hint.scroll for hint in hints)
    assert any(bonus.crosses for hint in hints for bonus in hint.bonus)
    while sitting.moves or sitting.draft:
        crosses = [at for move in (*sitting.moves, sitting.draft) if move for at in move.placed]
        sitting = Person(sitting.taken_back()).sitting
        left = [at for move in (*sitting.moves, sitting.draft) if move for at in move.placed]
        assert left in (crosses[:-1], crosses)


def test_a_space_that_is_not_lit_says_why(pack):
    person = Person(Sitting(pack=pack, seed=1))
    with pytest.raises(designer.ContentError, match="crossed already"):
        person.crossing(person.match.map.start)


def test_a_hint_leaves_the_game_as_it_was(pack):
    hinted, plain = (Person(Sitting(pack=pack, bots=("casual",), seed=2)) for _ in range(2))
    hinted.hint()
    assert (hinted.lit, hinted.standing) == (plain.lit, plain.standing)
