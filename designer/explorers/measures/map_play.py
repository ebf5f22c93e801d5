"""How one map plays: its score, and which of its spaces players reach."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import cycle

import numpy as np

from designer.documents.shipped import shipped
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import Study, study
from designer.explorers.measures.standards import Standards
from designer.explorers.model import reach
from designer.explorers.model.brief import Brief
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import lettering, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.targets import Difficulty
from designer.explorers.model.vocabulary import BOX_TERRAINS, Position
from designer.playtesting.workers import Workers

USUAL_SPACES = 256
LONELY, BEATEN = 5, 90  # Percent of players.

_DIFFICULTIES = {"easy": 1.08, "normal": 1.0, "hard": 0.92}
_PAR_GAMES = 4_000


@dataclass(frozen=True)
class MapPlay:
    study: Study
    brief: Brief
    par: float | None  # The mean score that it should have.

    @cached_property
    def map(self) -> Map:
        assert self.study.simulator.map
        return self.study.simulator.map.holding(self.study.simulator.rules.elements)

    @cached_property
    def standards(self) -> Standards:
        return Standards(self.study.simulator, self.brief)

    @cached_property
    def visits(self) -> dict[Position, float]:
        """For each passable space, the percentage of players who cross it."""
        laid, heat = self.map, self.study.heat
        if laid.is_whole:
            crosses = dict(zip(spaces_of(laid.terrain), heat[0, 0].tolist(), strict=True))
        else:
            size, ids = laid.tiles[0].size, [tile.id for tile in laid.tiles]
            placed = [at for row in laid.layout for at in row]
            faces = [
                [
                    heat[ids.index(at.tile), at.turns].reshape(size, size) / placed.count(at)
                    for at in row
                ]
                for row in laid.layout
            ]
            crosses = {(r, c): float(n) for (r, c), n in np.ndenumerate(np.block(faces))}
        players = self.study.games * self.study.simulator.players
        return {
            at: 100 * crosses[at] / players for at in reach.passable(laid.terrain, laid.catalogue)
        }

    @cached_property
    def objects(self) -> dict[Position, ObjectEntry]:
        """The least visited first."""
        known = self.map.catalogue.object_of
        found = {at: known[own] for at, own in lettering(self.map.objects).items() if own in known}
        return dict(sorted(found.items(), key=lambda item: self.visits[item[0]]))

    @property
    def temples(self) -> list[Position]:
        return [at for at, own in self.objects.items() if own.id == "temple"]

    @cached_property
    def walled_off(self) -> list[Position]:
        laid = self.map
        return reach.walled_off(laid.terrain, laid.objects, laid.first_space, laid.catalogue)

    @cached_property
    def unmet(self) -> list[ObjectEntry]:
        """The objects that need what cannot be had."""
        return reach.never_crossed(
            {own.letter for own in self.objects.values()}, self.map.catalogue
        )

    @property
    def most_lonely(self) -> int:
        """A larger map or a shorter game leaves more aside."""
        return round(self.brief.targets.lonely_objects * self._size / min(1, self._length))

    @property
    def most_beaten(self) -> int:
        return round(self.brief.targets.beaten_track * self._size * max(1, self._length))

    @property
    def _size(self) -> float:
        return len(self.visits) / USUAL_SPACES

    @property
    def _length(self) -> float:
        return length_of(self.study.simulator.rules)


def played(laid: Map, games: int, seed: int, workers: Workers) -> MapPlay:
    """By two greedy bots, with the rules, cards and wishes that it holds."""
    rules, brief = laid.rules_in_play, laid.brief
    cards = tuple(card for card in laid.achievements if not laid.lacks_for(card.measure))
    if rules.achievements.needed(1) > len(cards):
        rules = rules.changed({"achievements": {"count": 0}})
    table = Simulator((), rules, cards, ("greedy",), seed, worths=laid.worths).on(laid).all_greedy()
    wanted = par(table, brief.difficulty, workers) if has_par(laid, brief) else None
    return MapPlay(study(table, range(games), workers), brief, wanted)


def has_par(laid: Map, brief: Brief) -> bool:
    """A set-up that is as its pack laid it has the pack's difficulty, unless it is given one."""
    return not laid.code or "difficulty" in brief.model_fields_set


def length_of(rules: Rules) -> float:
    """As a share of the basic game's turns."""
    return rules.rounds * rules.turns / (Rules().rounds * Rules().turns)


def par(simulator: Simulator, difficulty: Difficulty, workers: Workers) -> float:
    """The mean score that a map of this difficulty has, at this table."""
    if not isinstance(difficulty, str):
        return difficulty
    pack, rules, box = _built_in_pack(), simulator.rules, cycle(BOX_TERRAINS)
    # The pack has only the box's terrains, so cards show those in place of new ones.
    deck = tuple(
        tuple(tuple(id if id in BOX_TERRAINS else next(box) for id in side) for side in card)
        for card in rules.deck
    )
    same = {"layout": pack.rules.layout, "deck": deck, "head_starts": (), "head_start": 0}
    enough = rules.achievements.needed(simulator.players) <= len(pack.achievements)
    cards = pack.achievements if enough else simulator.cards
    table = Simulator(pack.tiles, rules.model_copy(update=same), cards, simulator.bots)
    return _DIFFICULTIES[difficulty] * _mean_score(table, workers)


@lru_cache(32)
def _mean_score(table: Simulator, workers: Workers) -> float:
    return study(table, range(_PAR_GAMES), workers).means["score"].value


@cache
def _built_in_pack() -> Pack:
    return Pack.model_validate_json(shipped("generated/explorers/pack.json").read_bytes())
