"""A person's game, a click at a time."""

import pytest
from hypothesis import given, settings

import designer
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.saved_game import OwnMove, SavedGame, SeatedPerson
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


def friends(*seats):
    return tuple(SeatedPerson(name=f"Friend {seat}", seat=seat) for seat in seats)


def hinted(saved):
    return saved.after(Person(saved).hint())


def test_friends_and_a_bot_move_in_the_rules_order_and_the_referee_agrees(pack):
    short = pack.with_rules(pack.rules.changed({"rounds": 2, "discarded": 4}))
    saved, order = SavedGame(pack=short, people=friends(0, 2), bots=("greedy",), seed=3), []
    while (person := Person(saved)).pencil:
        order.append(str(person.seat))
        assert (person.side_picked is None) == (person.active in (None, person.seat))
        saved = saved.after(person.hint())
    # The active player goes first. Nobody is active in the opening, or in a left-over turn.
    assert "".join(order) == "02" + "02202002" + "20200202"
    assert (saved.names, len(order)) == (["Friend 0", "Bot 1", "Friend 2"], saved.length)
    game = person.match.replay()
    assert naive.result(game.to_json()) == person.standing_seen_by(None).model_dump(mode="json")


def test_a_friend_sees_nothing_of_this_turns_moves_but_the_side_picked(pack):
    opened = hinted(hinted(SavedGame(pack=pack, people=friends(0, 1), seed=1)))
    move = Person(opened).hint()

    def seen(saved):
        person = Person(saved)
        table = [person.match.marked(0), *map(person.standing_seen_by, (None, 1))]
        return person.side_picked, table, person.lit, person.tracks, person.stock, person.hint()

    idle = OwnMove(side=move.side)
    assert move.placed and seen(opened.after(move)) == seen(opened.after(idle))
    assert seen(opened.after(idle))[0] == move.side
    assert Person(hinted(opened.after(move))).match.marked(0)[1] == sorted(move.placed)


def test_namesakes_are_told_apart(pack):
    people = [SeatedPerson(name="Ada", seat=seat) for seat in (1, 2)]
    saved = SavedGame(pack=pack, people=people, bots=("casual",), seed=1)
    assert saved.names == ["Bot 1", "Ada (2)", "Ada (3)"]


def test_a_personal_card_and_its_points_show_to_its_owner_until_the_end(pack):
    each = {"measure": {"kind": "longest_line"}, "scoring": {"kind": "each", "points": 1}}
    cards = tuple(Achievement(id=id, name=id, **each) for id in "ab")
    dealing = {"rounds": 1, "discarded": 7, "achievements": {"count": 1, "deal": "personal"}}
    own = pack.model_copy(update={"achievements": cards, "rules": pack.rules.changed(dealing)})
    saved = hinted(hinted(SavedGame(pack=own, people=friends(0, 1), seed=1)))

    def seen(person, seat):
        points = [score.achievements > 0 for score in person.standing_seen_by(seat).scores]
        return [card.owner for card in person.cards_seen_by(seat)], points

    assert seen(Person(saved), None) == ([], [False, False])
    assert seen(Person(saved), 0) == ([0], [True, False])
    assert seen(Person(hinted(hinted(saved))), None) == ([0, 1], [True, True])


@pytest.mark.parametrize(
    ("seats", "bots", "said"),
    [((0, 0), 0, "Seat 0 is not free"), ((2,), 1, "from 0 to 1"), ((0, 1), 3, "only 4 seats")],
)
def test_a_saved_game_that_seats_people_wrongly_is_refused(pack, seats, bots, said):
    with pytest.raises(designer.ContentError, match=said):
        Person(SavedGame(pack=pack, people=friends(*seats), bots=("casual",) * bots, seed=1))


@settings(max_examples=12)
@given(randoms)
@pytest.mark.slow
def test_any_clicks_on_lit_spaces_make_a_game_that_the_referee_scores_alike(random):
    pack = random_pack(random)
    pack = pack.model_copy(update={"rules": pack.rules.changed({"rounds": 2})})
    bots = ("greedy",) * random.randint(0, 2)
    person = played_out(SavedGame(pack=pack, bots=bots, seed=random.randrange(99)), random)
    assert len(person.saved.moves) == person.saved.length
    assert designer.replay(person.match.replay()) == person.standing


@pytest.mark.slow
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
@pytest.mark.slow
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
