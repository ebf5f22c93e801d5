import re
import subprocess
import sys
from copy import copy
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import designer
from designer.explorers.bots.simulation import play_games, seat_to_move
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.state import Method
from designer.explorers.bots.weights import TUNED
from designer.explorers.measures.duels import duel
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers
from tests.support import EXAMPLES, ROOT


@pytest.fixture(scope="module")
def simulator(pack):
    return Simulator(pack.tiles, pack.rules, pack.achievements, seed=3)


def test_greedy_scores_at_least_135_solo(simulator):
    assert simulator.seated("greedy").play(range(1000)).points().mean() >= 135


def forgetting(simulator, games):
    """Played by the same bots, but weighing every cross afresh and remembering no turn."""
    state = simulator.new_state()
    state.bots["style"]["doubt"] = np.inf
    return played_from(state, simulator, games)


def played_from(state, simulator, games):
    played = simulator._blank(games)
    play_games(state, *simulator.faces_and_cards, 0, played.outcomes, played.heat, False)
    return played


@pytest.mark.parametrize(
    ("file", "changes"),
    [
        ("pack.json", {}),
        ("pack.json", {"scroll_terrain": "not_shown"}),
        ("pack.json", {"temples": "B", "achievements": {"count": 2}}),
        ("volcano-pack.json", {}),
    ],
)
def test_shortcuts_change_no_move(file, changes):
    pack = designer.load(EXAMPLES / file)
    rules, bots = pack.rules_in_play.changed(changes), ("planner", "greedy", "greedy")
    simulator = Simulator(pack.tiles, rules, pack.achievements, bots, seed=1)
    assert (simulator.play(range(10)).heat == forgetting(simulator, 10).heat).all()


@pytest.mark.parametrize("variant", ["basic", "expert"])
def test_passing_over_hopeless_scrolls_costs_under_half_a_point(simulator, variant):
    hasty = simulator.under(VARIANTS[variant].rules).seated("greedy")
    patient = replace(hasty, weights=TUNED | {"scroll_yield": 1e6})
    lost = patient.play(range(3000)).points() - hasty.play(range(3000)).points()
    assert lost.any() and lost.mean() < 0.5


@pytest.mark.parametrize("variant", ["basic", "expert"])
def test_the_skill_ladder(simulator, variant):
    simulator = simulator.under(VARIANTS[variant].rules)

    def wins(bot, rival, games):
        return duel(simulator, (bot, rival), games, Sampler(Workers()), lambda _: ())["win"].value

    assert wins("greedy", "random", 500) >= 0.99
    assert 0.6 < wins("greedy", "casual", 500) < 0.99
    assert wins("planner", "greedy", 240) >= 0.65


@pytest.mark.parametrize("bot", ["walker", "grabber"])
def test_a_newcomer_is_weaker_than_greedy_and_owes_it_nothing(simulator, bot):
    def points(simulator, bot):
        return simulator.seated(bot).play(range(300)).points()

    own = points(simulator, bot)
    assert 2 * points(simulator, "random").mean() < own.mean()
    assert own.mean() < points(simulator, "greedy").mean() - 10
    upset = replace(simulator, weights={name: 0.3 * value for name, value in TUNED.items()})
    assert (points(upset, bot) == own).all()
    assert (points(upset, "greedy") != points(simulator, "greedy")).any()


@pytest.mark.parametrize("rivals", [(), ("greedy",)])
@pytest.mark.slow
def test_pursuing_a_card_never_hurts_and_mostly_helps(simulator, pack, rivals):
    def gain(card):
        keen, idle = (
            simulator.with_cards(card).seated(bot, *rivals).play(range(1200)).points()[:, 0]
            for bot in ("greedy", "ignores-achievements")
        )
        return (keen - idle).mean(), 2 * (keen - idle).std() / 1200**0.5

    gains = dict(zip(pack.achievements, Workers().map("", gain, pack.achievements), strict=True))
    assert [card.id for card, (mean, margin) in gains.items() if mean < -margin] == []
    assert sum(mean > margin for mean, margin in gains.values()) >= 10


@pytest.mark.parametrize("part", ["provisions", "gems", "temples", "villages"])
def test_styles_ignore_or_chase_their_part(simulator, part):
    ignoring, usual, chasing = (
        simulator.seated(bot).play(range(200)).points(part).mean()
        for bot in (f"ignores-{part}", "greedy", f"chases-{part}")
    )
    assert ignoring < usual < chasing


def test_greedy_reads_its_values_from_the_rules(simulator):
    def gems_taken(box):
        rules = designer.Rules(rounds=1, gems={"track": [box] * 16})
        return simulator.under(rules).seated("greedy").play(range(200)).points("gems").mean() / box

    assert gems_taken(20) > gems_taken(1) + 2


def test_an_active_bot_minds_what_its_pick_leaves_the_others(simulator):
    def second_seat(spite):
        """Only the first seat minds, with a proximity map and so with weights of its own."""
        state = simulator.new_state()
        state.proximities[1] = state.proximities[0]
        state.outlooks, state.bots["outlook"][1] = 2, 1
        state.proximities["weights"]["spite"][:2] = spite, 0
        return played_from(state, simulator, 4000).points()[:, 1]

    helped = second_seat(-TUNED["spite"]) - second_seat(TUNED["spite"])
    assert helped.mean() > 2 * helped.std() / len(helped) ** 0.5


@pytest.mark.parametrize("bot", ["random", "casual", "greedy", "planner"])
def test_no_bot_sees_the_deck_the_discard_or_a_rivals_move(simulator, bot):
    simulator = simulator.with_cards(*simulator.cards[7:10]).seated(bot, bot, bot)
    state, played = simulator.new_state(), simulator._blank(1)
    random = np.random.default_rng(0)

    def step(state):
        play_games(state, *simulator.faces_and_cards, 0, played.outcomes, played.heat, True)

    def move(state):
        draft = state.drafts[seat_to_move(state)]
        step(state)
        return draft.offer, draft.pick, draft.steps[: draft.length].tolist()

    step(state)
    for _ in range(12):
        for moved in range(3):
            other = copy(state)
            other.dealer.seed += 1
            random.shuffle(other.dealer.deck[:8])
            # The rivals' moves of this turn are made again, at random.
            for other.moved in {0, 1, 2} - {moved}:
                other.bots[seat_to_move(other)].style.method = Method.RANDOM
                move(other)
                other.game.turn.side = state.game.turn.side
            other.moved = moved
            assert move(other) == move(state)
        step(state)


@pytest.mark.slow
def test_a_bot_of_ones_own_plays_as_the_manual_shows():
    script = ROOT / "docs" / "examples" / "my_bot.py"
    said = subprocess.check_output([sys.executable, script, EXAMPLES / "pack.json"], text=True)
    assert float(re.search(r"magpie wins ([\d.]+)%", said)[1]) > 60


def test_a_bot_of_ones_own_sees_rivals_only_as_the_turn_began(simulator):
    seen = []

    def watcher(pencil):
        seen.append(len(pencil.crossed(0)))
        pencil.take(pencil.random.choice(pencil.offers))

    game = simulator.seated("greedy", watcher).record(0)
    opening, first = game.opening[0], game.rounds[0][0].moves[0]
    assert seen[:3] == [1, 1 + len(opening.placed), 1 + len(opening.placed) + len(first.placed)]
    assert designer.replay(game) == game.result


def test_a_bot_of_ones_own_cannot_cheat_or_forget_to_move(pack):
    def cheat(pencil):
        pencil.take(pencil.offers[0])
        pencil.cross(max(set(pencil.spaces) - set(pencil.legal) - pencil.crossed()))

    with pytest.raises(designer.ContentError, match="Opening, player 1: not adjacent"):
        designer.playtest(pack, bots=cheat, games=1)
    with pytest.raises(designer.ContentError, match="no offer taken"):
        designer.playtest(pack, bots=lambda pencil: None, games=1)


def test_the_replays_of_a_bot_with_its_own_dice_are_the_games_that_were_measured(pack, tmp_path):
    dice = Random(1)

    def gambler(pencil):
        pencil.take(dice.choice(pencil.offers))
        while pencil.legal:
            pencil.cross(dice.choice(sorted(pencil.legal)))

    files = {"table": tmp_path / "t.csv", "replays": tmp_path}
    report = designer.playtest(pack, bots=[gambler], players=1, games=12, seed=1, **files)
    measured = [int(row.split(",")[3]) for row in files["table"].read_text().splitlines()[1:]]
    games = [designer.load(path) for path in sorted(tmp_path.glob("game-*"))]
    assert [designer.replay(game).scores[0].total for game in games] == measured
    assert report.first_game == games[0]
