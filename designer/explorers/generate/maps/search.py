"""Changing a map, a little at a time, until playtests say that its targets hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from random import Random

from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.maps.freedom import Freedom
from designer.explorers.generate.maps.moves import Mover
from designer.explorers.generate.maps.shortcomings import shortcomings
from designer.explorers.measures.map_play import MapPlay
from designer.explorers.measures.observing import study
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map
from designer.explorers.model.painting import redrawn_spaces
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers

GOOD_ENOUGH = 0.2

_PROPOSALS = 7
_GAMES, _CLOSE_GAMES, _SURE_GAMES = 100, 250, 2_000
_CLOSE = 1.5
_PATIENCE = 6  # Rounds with little gain, after which moves get bold.


@dataclass(frozen=True)
class Tried:
    play: MapPlay
    misses: Mapping[str, float]

    @property
    def miss(self) -> float:
        return sum(self.misses.values())


@dataclass(frozen=True)
class Search:
    simulator: Simulator
    brief: Brief
    par: float
    freedom: Freedom
    workers: Workers
    toll: float = 0  # What changing a space must gain.
    excused: Mapping[str, float] = field(default_factory=dict)  # Misses that are left as they are.

    def tried(self, maps: Sequence[Map], games: int, *purpose: object) -> list[Tried]:
        """All on the same deals."""
        table = self.simulator.reseeded(*purpose)

        def play(laid: Map) -> Tried:
            workers = Workers(1) if maps[1:] else self.workers
            played = MapPlay(study(table.on(laid), range(games), workers), self.brief, self.par)
            misses = shortcomings(played).items()
            return Tried(played, {id: max(0, own - self.excused.get(id, 0)) for id, own in misses})

        return (
            list(self.workers.map("Playtesting the map", play, maps))
            if maps[1:]
            else [play(maps[0])]
        )

    def surely(self, laid: Map, *purpose: object) -> Tried:
        return self.tried([laid], _SURE_GAMES, "sure", *purpose)[0]

    def improved(self, first: Tried, rounds: int, purpose: object) -> list[Tried]:
        """Each map on the way, from the first on."""
        steps, history, bold = [first], [first.miss], False
        for number in range(rounds):
            if steps[-1].miss <= GOOD_ENOUGH:
                steps[-1] = self.surely(steps[-1].play.map, purpose, number)
                if steps[-1].miss <= GOOD_ENOUGH:
                    break
            now, random = steps[-1], Random(derived(self.simulator.seed, purpose, number))
            bold |= len(history) > _PATIENCE and now.miss > 0.75 * history[-_PATIENCE]
            most = min(6, 1 + int(now.miss / (4 if self.toll else 1.5)))
            proposals = [
                Mover(now.play, self.freedom, bold, random).proposal(
                    now.misses, random.randint(1, most)
                )
                for _ in range(_PROPOSALS)
            ]
            games = _CLOSE_GAMES if now.miss < _CLOSE else _GAMES
            steps[-1], *others = self.tried([now.play.map, *proposals], games, purpose, number)
            best = min(others, key=lambda own: self._cost(own, now))
            if self._cost(best, now) < steps[-1].miss:
                steps.append(best)
            history.append(steps[-1].miss)
        return steps

    def excusing(self, id: str) -> "Search":
        return replace(self, excused={id: inf})

    def excusing_all_but(self, id: str, now: Tried) -> "Search":
        """For mending one fault. The others may stay, but may not get much worse."""
        return replace(
            self, excused={key: 1.2 * own + 0.5 for key, own in now.misses.items() if key != id}
        )

    def _cost(self, proposal: Tried, now: Tried) -> float:
        changed = len(redrawn_spaces(now.play.map, proposal.play.map)) if self.toll else 0
        return proposal.miss + self.toll * changed
