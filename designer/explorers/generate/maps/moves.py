"""Small changes to a map, each aimed at one shortcoming by where bots went."""

from collections.abc import Callable, Iterable, Mapping
from math import exp
from random import Random

from designer.explorers.generate.maps.freedom import Freedom, Sites
from designer.explorers.generate.maps.shortcomings import OPENING, terrain_use
from designer.explorers.generate.maps.stocking import shortfall
from designer.explorers.measures import map_findings, play
from designer.explorers.measures.map_play import MapPlay
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import beside, steps
from designer.explorers.model.map import Map
from designer.explorers.model.painting import starting_at, with_spaces
from designer.explorers.model.vocabulary import NO_OBJECT, Position, Terrain


class Mover:
    """Builds up one proposal. A `bold` one may also change terrain, and the objects' numbers.

    Spaces are picked by the percentage of players who cross them: `_move(_movable(20), 70)` takes
    an object that few reach to where most pass.
    """

    def __init__(self, played: MapPlay, freedom: Freedom, bold: bool, random: Random) -> None:
        self._played, self._freedom, self._bold, self._random = played, freedom, bold, random
        self._sites, self._start = Sites(played.map, played.brief, freedom), played.map.first_space
        self._lacking = shortfall(played.map, played.brief)

    def proposal(self, misses: Mapping[str, float], moves: int) -> Map:
        remedies: dict[str, Callable[[], None]] = {
            map_findings.REACH.id: self._supply,
            OPENING: self._open_up,
            map_findings.SCORE.id: self._shift_score,
            map_findings.TEMPLES.id: self._bring_temple,
            map_findings.LONELY_OBJECTS.id: self._bring_lonely,
            map_findings.ROUTES.id: self._spread,
            play.TERRAIN.id: self._favour_terrain,
            play.BLOCKED.id: self._unblock,
        }
        for id in self._random.choices(list(misses), list(misses.values()), k=moves):
            remedies[id]()
        laid, sites = self._played.map, self._sites
        terrain = {at: own.letter for at, own in sites.ground.items()}
        objects = {at: own.letter for at, own in sites.taken.items()}
        moved = with_spaces(laid, terrain, dict.fromkeys(terrain, NO_OBJECT) | objects)
        return starting_at(moved, self._start)

    def _supply(self) -> None:
        """What is needed may itself lie behind what needs it."""
        needs = sorted({own.needs for own in self._sites.taken.values() if own.needs})
        if needs:
            self._put(self._played.map.catalogue.objects[self._random.choice(needs)], 70)

    def _open_up(self) -> None:
        if self._freedom.start and self._start in self._freedom.objects:
            self._move_start()
        else:
            self._regrow(self._random.choice(self._shown), self._start)

    def _move_start(self) -> None:
        if self._start in self._freedom.objects:
            village = self._sites.taken.pop(self._start)
            near = [at for at in self._sites(village) if steps(at, self._start) <= 3]
            self._start = self._random.choice(near or [self._start])
            self._sites.taken[self._start] = village

    def _shift_score(self) -> None:
        is_low = self._played.study.means["score"].value < (self._played.par or 0)
        if self._changes_number():
            self._add() if is_low else self._remove(self._movable(70))
        else:
            self._move(self._movable(20 if is_low else 95), 70 if is_low else 20)

    def _bring_temple(self) -> None:
        key, temple = self._played.map.catalogue.objects["key"], self._played.temples[0]
        keys = sum(own == key for own in self._sites.taken.values())
        is_movable = temple in self._freedom.objects and temple in self._sites.taken
        if keys < len(self._played.temples) or (not is_movable and self._changes_number()):
            self._put(key, 70)
        elif is_movable and self._random.random() < 0.5:
            self._move(temple, 60)
        elif self._random.random() < 0.7:
            self._move(self._movable(0, lambda own: own == key), 70)
        else:
            self._move(self._movable(60), 40, lambda at: steps(at, temple) <= 3)

    def _bring_lonely(self) -> None:
        loneliest = list(self._played.objects)[: self._played.most_lonely + 2]
        at = self._random.choice(loneliest)
        if at in self._freedom.objects and at in self._sites.taken and at != self._start:
            self._move(at, 30)
        else:  # It must stay, so it gets company.
            self._move(self._movable(60), 15, lambda to: steps(at, to) <= 4)

    def _spread(self) -> None:
        if self._freedom.start and self._random.random() < 0.1:
            self._move_start()
        elif self._changes_number():
            self._add(25)
        else:
            self._move(self._movable(100), 25)

    def _favour_terrain(self) -> None:
        use = terrain_use(self._played)
        least, ground = min(use, key=use.__getitem__), self._sites.ground
        if self._bold and self._random.random() < 0.5:
            self._regrow(least, self._likely(self._freedom.terrains, 80))
        else:
            self._move(self._movable(60), 35, lambda at: ground[at].id == least)

    def _unblock(self) -> None:
        if not self._bold or not (at := self._likely(self._freedom.terrains, 80)):
            self._move(self._movable(80), 40)
            return
        ground = self._sites.ground

        def distance(id: Terrain) -> int:
            return min((steps(at, to) for to in ground if ground[to].id == id), default=99)

        self._regrow(
            max(self._freedom.terrains[at], key=lambda id: distance(id) * (id in self._shown)), at
        )

    @property
    def _shown(self) -> tuple[Terrain, ...]:
        return self._played.map.catalogue.card_terrains

    def _changes_number(self) -> bool:
        return self._random.random() < (0.4 if self._bold else 0.04 * sum(self._lacking.values()))

    def _likely(self, spaces: Iterable[Position], visits: float) -> Position | None:
        """One that about this percentage of players cross."""
        known = self._played.visits
        weights = {at: exp(-abs(known[at] - visits) / 15) for at in spaces if at in known}
        return self._random.choices(list(weights), list(weights.values()))[0] if weights else None

    def _movable(
        self, visits: float, suits: Callable[[ObjectEntry], bool] = bool
    ) -> Position | None:
        taken, free = self._sites.taken, self._freedom.objects
        return self._likely(
            (at for at in taken if at in free and at != self._start and suits(taken[at])), visits
        )

    def _move(
        self, at: Position | None, visits: float, suits: Callable[[Position], bool] = bool
    ) -> None:
        if at and not self._put(thing := self._sites.taken.pop(at), visits, suits):
            self._sites.taken[at] = thing

    def _put(
        self, thing: ObjectEntry, visits: float, suits: Callable[[Position], bool] = bool
    ) -> bool:
        found = list(filter(suits, self._sites(thing)))
        uncrowded = [at for at in found if not beside(at, self._sites.taken)]
        if at := self._likely(uncrowded or found, visits):
            self._sites.taken[at] = thing
        return bool(at)

    def _add(self, visits: float = 60) -> None:
        """What the map lacks most. A number that the brief names is not passed."""
        brief = self._played.brief
        if ids := [
            id for id, n in self._lacking.items() if n > 0 or (id not in brief.objects and n > -2)
        ]:
            id = max(ids, key=lambda id: self._lacking[id] + 2 * self._random.random())
            self._lacking[id] -= self._put(brief.catalogue.objects[id], visits)

    def _remove(self, at: Position | None) -> None:
        """It leaves two of each kind, and as many as the brief names."""
        taken = self._sites.taken
        if not at or [*taken.values()].count(taken[at]) <= 2:
            return
        if taken[at].id not in self._played.brief.objects or self._lacking[taken[at].id] < 0:
            self._lacking[taken.pop(at).id] += 1

    def _regrow(self, id: Terrain, near: Position | None) -> None:
        """Widens the nearest area of this terrain or, if there is none close by, starts one."""
        sites, brief = self._sites, self._played.brief
        free = [
            at
            for at, allowed in self._freedom.terrains.items()
            if id in allowed
            and sites.ground[at].id != id
            and (at not in sites.taken or id in brief.terrains_for(sites.taken[at].id))
        ]
        for _ in range(3 if near else 0):
            own = {at for at, ground in sites.ground.items() if ground.id == id}
            costs = {
                at: steps(at, near or at) - 2 * len(beside(at, own)) for at in free if at not in own
            }
            if costs:
                at = min(costs, key=lambda at: costs[at] + self._random.random())
                sites.ground[at] = brief.catalogue.terrains[id]
