"""People and users' bots at the table: what they see, what they may do, and what they are told."""

import re
import runpy
import sys
from itertools import product
from random import Random

import pytest

import designer
from designer.rivals.art.story import scenes
from designer.rivals.bots.simulator import BOTS, Simulator
from designer.rivals.engine.moments import moment_of
from designer.rivals.engine.referee import Account, Referee
from designer.rivals.engine.state import ARTIFACTS
from designer.rivals.model.replay import Move, Replay
from designer.rivals.person import GameInProgress
from designer.web.rivals.screens import screen_of
from designer.web.rivals.tabletop import board_content, panel_content
from tests.rivals.small_box import ACTIONS, dealt, small_box
from tests.support import ROOT

RELEASED = ROOT / "tests" / "released" / "version-1" / "rivals-pack.json"


def choices(game):
    return game.match.view(game.match.mover).choices


def after(saved, count, seed=0):
    game, random = GameInProgress(saved), Random(seed)
    for _ in range(count):
        if game.match.mover is not None:
            game.choose(random.choice(choices(game)))
    return game


def eagerness(choice):
    is_station = choice.to is not None and choice.to.kind == "train"
    return choice.kind in ("play", "travel"), choice.draws, is_station


def page(game, holder):
    screen = screen_of(game, holder, hinted=True)
    return board_content(screen), panel_content(screen)


def shuffle_what_is_hidden(match, random):
    """Rivals' hands are dealt anew with the stack, and so are the artifacts and all chance."""
    game, state = match.game, match._state
    rivals = [game.seats[seat].hand for seat in range(game.players) if seat != match.mover]
    for heaps in ([game.stack, *rivals], [game.piles[ARTIFACTS]]):
        cards = [card for heap in heaps for card in heap.cards[: heap.count].tolist()]
        random.shuffle(cards)
        for heap in heaps:
            heap.cards[: heap.count] = [cards.pop() for _ in range(heap.count)]
    for stream in (state.shuffles, *state.dice):
        stream.state = random.getrandbits(63)
    was = match.referee.current
    steps = tuple((step, moment_of(game)) for step, _ in was.steps)
    match.referee.current = Account(was.move, was.before if steps else moment_of(game), steps)


def test_no_player_page_bot_or_hint_sees_a_face_down_card():
    game = GameInProgress(dealt("Ann", "Bo", "Cy", pack=small_box(target=300)))
    random, changed = Random(1), 0

    def seen():
        mover = game.match.mover
        advice = [game.match.advice(bot) for bot in BOTS]
        return game.match.view(mover), advice, page(game, mover)

    for _ in range(40):
        before, hands = seen(), [own.hand for own in moment_of(game.match.game).seats]
        if not game.match.referee.current.steps:  # Or else the story would be of another card.
            shuffle_what_is_hidden(game.match, random)
        changed += hands != [own.hand for own in moment_of(game.match.game).seats]
        assert seen() == before
        game.choose(random.choice(choices(game)))
    assert changed > 5


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_kept_card_is_named_only_to_its_holder_unless_hands_are_open(open_hands):
    pack = small_box(
        "village red red red red red red diamond", ACTIONS[:1], open_hands=open_hands, target=50
    )
    game = after(dealt("Ann", "Bo", pack=pack), 2)
    assert game.match.mover == 1 and game.match.view(1).players[0].hand_size == 1
    shown = {holder: "Light fingers" in str(page(game, holder)) for holder in (0, None, 1)}
    assert shown == {0: True, None: open_hands, 1: open_hands}
    assert bool(screen_of(game, None).offers) == open_hands


def test_taking_back_undoes_one_choice_and_the_same_dice_and_cards_come_again():
    game, past = GameInProgress(dealt("random", "Ann", "Bo", pack=small_box(target=200))), []
    while len({choice.kind for _, choice in past}) < 4:
        past.append((game.saved, max(choices(game), key=eagerness)))
        game.choose(past[-1][1])
    assert designer.replay(game.replay()) == game.replay().result
    saved = game.saved
    for earlier, choice in reversed(past):
        again = GameInProgress(saved.taken_back())
        assert again.saved == earlier
        again.choose(choice)
        assert again.saved == saved
        saved = earlier
    assert not saved.is_begun and saved.taken_back() == saved


def test_a_saved_game_with_other_dice_or_odd_seats_is_refused():
    saved = after(dealt("Ann", "greedy"), 3).saved
    cheat = saved.draft.model_copy(update={"roll": saved.draft.roll % 4 + 1})
    for wrong, reason in [
        (saved.model_copy(update={"draft": cheat}), "Move 3 .* not those that the seed deals"),
        (saved.model_copy(update={"moves": saved.moves[1:]}), "Move 1 .* out of turn"),
        (dealt("greedy", "random"), "Only bots would play"),
        (dealt("Ann", "ANN"), "Two players are called"),
        (dealt("Ann", "Bo", "Cy", "Di"), "4 players need as many characters"),
    ]:
        with pytest.raises(designer.ContentError, match=reason):
            GameInProgress(wrong)


def test_the_landings_are_all_that_the_referee_allows_and_give_what_they_say():
    """On so small a ring, a roll reaches one space by two ways. The one that costs less counts."""
    pack = small_box(
        "village yellow+A1 white patrol yellow+B1 skull",
        traits={"flaw": "fears_patrols"},
        sides=5,
        target=200,
    )
    game, random, kinds = GameInProgress(dealt("Ann", "Bo", pack=pack)), Random(1), set()

    def upshot(replay, roll, path):
        judge = Referee.at_start_of(replay)
        for move in (*replay.moves, Move(seat=game.match.mover, roll=roll, path=path)):
            judge.make(move)
        me, (_, walked) = judge.game.seats[game.match.mover], judge.accounts[-1].steps[0]
        place = f"s{me.at}", int(me.banked), int(me.carried), me.at == 3 and int(me.came_from)
        return place, walked.seats[game.match.mover].lost_turns

    for _ in range(16):
        game.choose(choices(game)[0])
        view, replay, allowed = game.match.view(game.match.mover), game.replay(), set()
        roll, start = sum(view.dice), int(view.me.at.id[1:])
        for way, steps in product((1, -1), range(1, roll + 1)):
            path = [f"s{(start + way * step) % 6}" for step in range(1, steps + 1)]
            try:
                allowed.add(upshot(replay, roll, path))
            except designer.ContentError:
                continue
        offered = [upshot(replay, roll, [own.id for own in walk.path]) for walk in view.choices]
        assert sorted(offered) == sorted(dict(sorted(allowed, reverse=True)).items())
        for walk, ((to, banked, carried, _), lost_turns) in zip(view.choices, offered, strict=True):
            gain = sum(own.value for own in walk.species)
            assert (to, banked + carried) == (walk.to.id, view.me.total + gain)
            assert (walk.banks, walk.lost_turns) == (banked > view.me.banked, lost_turns)
        ends = [walk.to for walk in view.choices]
        kinds |= {end.kind for end in ends if ends.count(end) > 1}
        game.choose(random.choice(view.choices))
    assert "patrol" in kinds and len(kinds) > 1


def test_a_bot_of_ones_own_plays_as_the_manual_shows(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", str(RELEASED)])
    runpy.run_path(ROOT / "docs" / "examples" / "my_rivals_bot.py")
    assert float(re.search(r"magpie wins ([\d.]+)%", capsys.readouterr().out)[1]) > 60


def test_a_class_plays_each_seat_afresh_and_its_games_are_noted_as_recorded():
    seats = []

    class Wanderer:
        def __init__(self):
            seats.append(set())
            self.seats = seats[-1]

        def __call__(self, view):
            self.seats.add(view.seat)
            return view.random.choice(view.choices)

    def greedy(view):
        return view.choices[-1]

    table = Simulator(small_box(), (Wanderer, greedy, Wanderer), 1)
    outcomes, landings = table.play(range(2))
    assert table.bots == ("Wanderer", "greedy 2", "Wanderer") and seats == [{0}, {2}] * 2
    games = [table.record(number) for number in range(2)]
    assert outcomes.dollars[:, :3].tolist() == [[s.total for s in g.result.scores] for g in games]
    assert landings.sum() == sum(len(game.moves) for game in games)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda view: None, "before the dice: the bot <lambda> gave None. Return one of view"),
        (
            lambda view: designer.RivalsChoice("roll"),
            r"after rolling \d: .* a roll that is not open",
        ),
        (dict, "The bot dict cannot be called"),
    ],
)
def test_an_illegal_choice_is_refused_clearly(bot, reason):
    with pytest.raises(designer.ContentError, match=reason):
        designer.playtest(small_box(), bots=[bot, "random"], games=1, workers=1)


def told(kinds, *moves, cards=ACTIONS, traits=None, **rules):
    """The last of these moves. Each is a seat, the numbers of its spaces, and any other keys."""
    pack = small_box(kinds, cards, traits, target=30, **rules)
    made = [
        Move(seat=seat, roll=len(path) or None, path=[f"s{n}" for n in path], **dict(*rest))
        for seat, path, *rest in moves
    ]
    *_, last = scenes(Replay(pack=pack, characters=(0, 1), finds=range(25), moves=made))
    return last


def test_the_story_tells_of_a_find_that_is_gained_and_lost_in_one_move():
    traits = {"strength": "snake", "weakness": "river"}
    last = told("village red+A1 white", (0, [1], {"draw": 3}), traits=traits, card_first=False)
    assert last.events == [
        "Player 1 finds Frog ($10).",
        "Bad luck: Lose the newest find that you carry.",
        "It hits twice as hard: river is their weakness.",
        "Player 1 loses Frog ($10).",
    ]


def test_after_a_card_that_sends_a_pawn_home_its_walk_starts_there():
    cards = [{"name": "Signal fire", "effect": "go_to_village"}]
    moves = (0, [1, 2], {"draw": 0}), (1, [1]), (0, [4], {"play": 0})
    last = told("village white red+A1 white white", *moves, cards=cards)
    assert last.walked == [0, 4]
    assert last.events == ["Player 1 is in the village.", "Player 1 banks $10."]


@pytest.mark.parametrize(
    ("traits", "moves", "words"),
    [
        ({"talent": "finds_pairs"}, [(0, [1])], "gets two. Player 1 finds Frog ($10), Frog ($10)"),
        ({"talent": "makes_up_time"}, [(0, [1])], "makes up time"),
        ({"talent": "never_rests"}, [(0, [8], {"draw": 4})], "misses no turn"),
        ({"talent": "sails_free"}, [(0, [8, 7]), (1, [1]), (0, [], {"travel": "s6"})], "no ticket"),
        ({"flaw": "finds_no_artifacts"}, [(0, [1, 2])], "never finds an artifact"),
        ({"flaw": "fears_patrols"}, [(0, [1, 2, 3])], "fears patrols"),
        ({"flaw": "dawdles"}, [(0, [8, 7, 6, 5])], "dawdles"),
        (
            {"flaw": "drops_finds"},
            [(0, [1, 2]), (1, [1]), (0, [3, 4, 5, 6]), (1, [2]), (0, [7, 8], {"draw": 4})],
            "drops a find",
        ),
    ],
)
def test_the_story_tells_of_a_talent_or_a_flaw(traits, moves, words):
    kinds = "village yellow+A1 diamond patrol skull white anchor boat red"
    assert words in " ".join(told(kinds, *moves, traits=traits).events)
    if "travel" not in str(moves):
        assert words not in " ".join(told(kinds, *moves).events)


def test_a_box_for_those_who_cannot_read_is_played_in_coins():
    game = after(dealt("Ann", "greedy", pack=small_box(no_reading=True)), 7)
    _, panel = page(game, 0)
    assert "80 coins" in panel["html"] and "$" not in panel["html"]


def test_a_recorded_game_is_the_one_that_was_played_whichever_copy_of_a_card_is_taken():
    twins = [{"name": "Trick", "effect": own, "copies": 3} for own in ("steal", "lose_card") * 2]
    pack = small_box("village red+A1 red red+B1 red red+A1", twins, target=150, most_rounds=30)
    table = Simulator(pack, ("random",) * 2)
    recorded = [[own.total for own in table.record(n).result.scores] for n in range(4)]
    assert table.play(range(4))[0].dollars[:, :2].tolist() == recorded
