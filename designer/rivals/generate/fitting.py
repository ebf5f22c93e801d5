"""Fitting a board's cards by playtests: values set the length, and a region's stock its share."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from designer.playtesting.records import Array
from designer.playtesting.seeds import derived
from designer.rivals.bots.simulator import Simulator
from designer.rivals.generate import characters, decks
from designer.rivals.generate.wildlife import Wildlife
from designer.rivals.measures.observing import effects_in_play, was_used
from designer.rivals.model.board import Board, distances
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF, MOST_PLAYERS, REGIONS, Effect, Transport

MOST_CARDS = 120  # With the characters. A longer game than the usual one may have more.
_ROUGH, _CLOSE = 4, 4  # Rounds of fitting, the rough ones with a third of the games.
_HOPELESS = 1.7  # A miss that the close rounds do not mend.
_LONG_GAME, _BEARABLE = 3, 0.005  # Times the brief's length, and the share of such games.
_MARGIN = 0.7  # A miss past this is too near its target's edge to be trusted.
_USE_TO_SPARE = 1.5  # Times the target's.
_MOST_MORE = 3
_CAUTION = 0.6  # How far purses follow one round, whose wins are partly luck.


@dataclass(frozen=True)
class Fit:
    pack: Pack
    misses: list[float]  # 1 at the edge of a target.
    is_too_large: bool
    idle: list[Transport]

    @property
    def rank(self) -> tuple[int, bool, float]:
        """The lower, the better."""
        doubtful = sum(own > _MARGIN for own in self.misses)
        return doubtful, self.is_too_large, sum(np.square(self.misses))

    @property
    def will_do(self) -> bool:
        return not any(self.rank[:2])


def fitted(
    board: Board, wild: Wildlife, brief: Brief, seed: int, games: int, may_give_up: bool = False
) -> Fit:
    """Idle action cards get more copies. Tickets never do: a line has to pay by where it goes."""
    scale, richness, targets = brief.rules.target / 27 / brief.rounds, _guess(board), brief.targets
    lines = [line for line in DROP_OF if board.of_kind(line)]
    more, purses, tried = Counter[Effect](), np.zeros(len(decks.HAZARDS)), []
    for number in range(_ROUGH + _CLOSE):
        is_rough = number < _ROUGH
        species, artifacts = decks.finds(wild.species, scale, richness.tolist(), brief.rules)
        pack = Pack(
            name=brief.name,
            regions=wild.regions,
            board=board,
            species=species,
            artifacts=artifacts,
            actions=decks.actions(brief, lines, more),
            characters=characters.candidates(brief, lines, purses),
            rules=brief.rules,
        )
        table = Simulator(pack, seed=derived(seed, "fitting", number))
        outcomes, _ = table.play(range(games // 3 if is_rough else games))
        length = float(np.median(outcomes.rounds)) / brief.rounds
        banked = outcomes.banked_from.sum(axis=0) + 1
        shares = banked / banked.sum()
        use = {
            effect: 100 * was_used(outcomes, effect).mean() / max(targets.card_use, 1)
            for effect in effects_in_play(pack)
        }
        misses = [
            100 * abs(length - 1) / max(targets.length, 1),
            200 * abs(shares - shares.mean()).max() / max(np.ptp(targets.region_share), 1),
            max(0, _USE_TO_SPARE - min(use.values())) / (_USE_TO_SPARE - 1),
        ]
        most_cards = MOST_CARDS * max(1, brief.rounds / Brief().rounds)
        is_too_large = pack.card_count + len(brief.characters) > most_cards
        tried.append(Fit(pack, misses, is_too_large, [line for line in lines if use[line] < 1]))
        scale *= float(np.clip(length, 0.5, 2)) ** 0.9
        richness = _about_one(richness * (shares.mean() / shares) ** 0.45)
        # Purses shorten the game, and with it the journeys, so they are fitted along with the rest.
        purses += _CAUTION * characters.owed(outcomes, table.players)
        seldom = (own for own in use if use[own] < _USE_TO_SPARE and own not in lines)
        more.update(own for own in seldom if more[own] < _MOST_MORE)
        if number == _ROUGH - 1:
            if may_give_up and max(misses) > _HOPELESS:
                return replace(tried[-1], misses=[_HOPELESS] * (len(misses) + 1))
            lines.sort(key=use.__getitem__)  # The idlest gets any ticket that is left over.
    best = min(tried[_ROUGH:], key=lambda fit: fit.rank)
    return replace(best, misses=[*best.misses, _dragging(best.pack, brief, seed, games)])


def without_lines(board: Board, lines: list[Transport]) -> Board:
    gone, blank = {*lines, *map(DROP_OF.get, lines)}, {"kind": "white", "name": None}
    spaces = (own.model_copy(update=blank) if own.kind in gone else own for own in board.spaces)
    return board.model_copy(update={"spaces": tuple(spaces)})


def _guess(board: Board) -> Array:
    """A region must be the richer, the farther out it lies."""
    depth = distances(board.onward, board.of_kind("village"))
    symbols = [(space.species, depth[n]) for n, space in enumerate(board.spaces) if space.species]
    depths = [np.mean([far for symbol, far in symbols if symbol[0] == own]) for own in REGIONS]
    return _about_one(np.sqrt(depths))


def _about_one(richness: Array) -> Array:
    return np.asarray(np.clip(richness / richness.mean(), 0.4, 2))


def _dragging(pack: Pack, brief: Brief, seed: int, games: int) -> float:
    """At a full table the finds run low. Games that never end are too rare to count, so this
    counts those that go on for long, as a share of what is bearable."""
    full = Simulator(pack, ("greedy",) * MOST_PLAYERS, derived(seed, "full table"))
    rounds = full.play(range(games))[0].rounds
    return float((rounds > _LONG_GAME * brief.rounds).mean()) / _BEARABLE
