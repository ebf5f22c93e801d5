"""A person's game, a click at a time."""

import pytest
from hypothesis import given, settings

import designer
from designer.explorers.model.saved_game import SavedGame
from designer.explorers.model.variants import VARIANTS
from designer.explorers.person import Person
from tests.explorers import naive
from tests.explorers.strategies import random_expansion, random_pack, randoms


def clicked(person, random):
    """Mostly a lit space. Now and then another offer, or the end of the turn."""
    saved, whim = person.saved, random.random()
    if whim < 0.15 and not saved.draft:
        return saved.drafting(person.begun(random.choice(person.pencil.offers)))
    if whim > 0.97 or not person.lit:
        return person.ending_turn()
    return person.crossing(random.choice(sorted(person.lit)))


def played_out(saved, random):
    while (person := Person(saved)).pencil:
        saved = clicked(person, random)
    return person


@settings(max_examples=12)
@given(randoms)
def test_any_clicks_on_lit_spaces_make_a_game_that_the_referee_scores_alike(random):
    pack = random_pack(random)
    pack = pack.model_copy(update={"rules": pack.rules.changed({"rounds": 2})})
    bots = ("greedy",) * random.randint(0, 2)
    person = played_out(SavedGame(pack=pack, bots=bots, seed=random.randrange(99)), random)
    assert len(person.saved.moves) == person.saved.length
    assert designer.replay(person.match.replay()) == person.standing


def test_every_hint_can_be_clicked_with_its_scrolls_and_bonus_crosses(pack):
    expert = pack.model_copy(update={"rules": VARIANTS["expert"].rules})
    saved, hints = SavedGame(pack=expert, seed=1), []
    while (person := Person(saved)).pencil:
        hints.append(hint := person.hint())
        saved = saved.drafting(hint.model_copy(update={"crosses": (), "bonus": ()}))
        for at in hint.placed:
            saved = Person(saved).crossing(at)
        saved = Person(saved).ending_turn() if saved.draft else saved
        assert saved.moves[-1].placed == hint.placed
    assert any(hint.scroll for hint in hints)
    assert any(bonus.crosses for hint in hints for bonus in hint.bonus)
    while saved.moves or saved.draft:
        crosses = [at for move in (*saved.moves, saved.draft) if move for at in move.placed]
        saved = Person(saved.taken_back()).saved
        left = [at for move in (*saved.moves, saved.draft) if move for at in move.placed]
        assert left in (crosses[:-1], crosses)


def test_a_space_that_is_not_lit_says_why(pack):
    person = Person(SavedGame(pack=pack, seed=1))
    with pytest.raises(designer.ContentError, match="crossed already"):
        person.crossing(person.match.map.start)


def test_a_hint_leaves_the_game_as_it_was(pack):
    hinted, plain = (Person(SavedGame(pack=pack, bots=("casual",), seed=2)) for _ in range(2))
    hinted.hint()
    assert (hinted.lit, hinted.standing) == (plain.lit, plain.standing)


@settings(max_examples=10)
@given(randoms)
def test_any_clicks_make_a_legal_game_with_elements_and_on_whole_maps(pack, random):
    content = random_expansion(random)
    laid = content if isinstance(content, designer.Map) else None
    own = pack.on(laid) if laid else content
    own = own.with_rules(own.rules.changed({"rounds": 1, "achievements": {"count": 0}}))
    saved = SavedGame(pack=own, map=laid and laid.bare(), bots=("greedy",), seed=1)
    while (person := Person(saved)).pencil:
        assert person.stock.startswith("You have")
        early = person.at_next_bonus
        saved = (
            saved.drafting(early[0]) if early and random.random() < 0.3 else clicked(person, random)
        )
    game = person.match.replay()
    assert naive.result(game.to_json()) == person.standing.model_dump(mode="json")


def test_a_bonus_with_no_room_gives_way_to_the_next(pack):
    def gift(letter, terrain):
        bonus = {"kind": "bonus", "crosses": 1, "terrain": terrain}
        return {"id": letter, "name": letter, "letter": letter, "effects": [bonus]}

    laid = designer.Map(
        elements={"objects": [gift("X", "desert"), gift("Y", "water")]},
        terrain=["PPPPW", *["MMMMM"] * 4],
        objects=["VXY..", *["....."] * 4],
    )
    saved = SavedGame(pack=pack.on(laid), map=laid.bare(), seed=1)
    for column in (1, 2, 3):
        saved = Person(saved).crossing((0, column))
    assert list(Person(saved).lit) == [(0, 4)]
    assert Person(saved).to_place == "You have a bonus of 1 cross, on water."
    [move] = Person(saved).crossing((0, 4)).moves
    assert [bonus.crosses for bonus in move.bonus] == [(), ((0, 4),)]
    assert move.without_last_cross() == saved.draft
