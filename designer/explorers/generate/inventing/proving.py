"""Playtesting one element, and moving its numbers until it is well inside every target."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate import pricing
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.inventing.dials import with_count_moved, with_numbers_moved
from designer.explorers.generate.inventing.scattering import scattered
from designer.explorers.measures import elements, play
from designer.explorers.measures.observing import Study, study
from designer.explorers.measures.standards import Standards
from designer.explorers.model.achievements import Achievement, Race, Tiers
from designer.explorers.model.brief import Brief
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.grid import count
from designer.playtesting.report import Row
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers

Flaw = Literal["ignored", "avoided", "automatic", "dominant"]

_MOST_TRIALS = 5
_GOAL_GAMES = (60, 100, 150)
# Room for the noise of a short trial, and for the tiles that the element ends up on.
_WINS_MARGIN, _USE_MARGIN = 5, 7
_OFTEN, _HOPELESS = 55, 95  # Percent of its spaces crossed.
_FEWEST_WINS = 22  # Below this, a player who overlooks the element has lost the game.
_MOST_OF_EXTRAS = 0.4  # Of what the targets allow all elements together.


@dataclass(frozen=True)
class Proof:
    entry: Entry
    simulator: Simulator  # With the element in play, on its tiles, and with its worth.
    flaw: Flaw | None
    ignoring_wins: float | None  # In percent, like the next.
    crossed: float | None


@dataclass(frozen=True)
class ProvingGround:
    """`simulator` plays the game as it is, with or without the element that is to be proved."""

    simulator: Simulator
    brief: Brief
    games: int
    workers: Workers

    def fitted(self, entry: Entry, trials: int = _MOST_TRIALS) -> Proof:
        """The first trial with no flaw, or else the last."""
        tried = [entry := self._with_goals(entry)]
        while (proof := self.trial(entry)).flaw and len(tried) < trials:
            others = [own for own in self._remedies(proof) if own not in tried]
            if not others or (len(tried) > 1 and (proof.crossed or 0) > _HOPELESS):
                break
            tried.append(entry := others[0])
        return proof

    def trial(self, entry: Entry) -> Proof:
        simulator, targets = self._holding(entry), self.brief.targets
        worths = fitted_worths(simulator, self.games // 3, self.workers, only=entry.id)
        simulator = replace(simulator, worths=worths).reseeded("proving", entry.model_dump_json())
        table = study(simulator, range(self.games // 3), self.workers)
        use, wins = elements.use_row(table, entry, targets), None
        if not isinstance(entry, TerrainEntry):
            wins = self._ignoring_wins(simulator, entry, self.games)
        flaw = self._flaw(entry, table, wins, use)
        if not flaw and wins is not None:  # Of many short trials, some pass by luck.
            wins = self._ignoring_wins(simulator.reseeded("confirming"), entry, 2 * self.games)
            flaw = self._flaw(entry, table, wins, use)
        return Proof(entry, simulator, flaw, wins, use.figure.value if use else None)

    def _ignoring_wins(self, simulator: Simulator, entry: Entry, games: int) -> float:
        targets, sampler = self.brief.targets, Sampler(self.workers)
        return elements.ignoring_row(simulator, entry, games, targets, sampler).figure.value

    def _flaw(self, entry: Entry, table: Study, wins: float | None, use: Row | None) -> Flaw | None:
        targets, is_terrain = self.brief.targets, isinstance(entry, TerrainEntry)
        if wins is not None and wins > targets.ignoring_wins - _WINS_MARGIN:
            return "ignored"
        if use and use.target:
            least, most = use.target.least or 0, use.target.most or 100
            if use.figure.value < least + min(_USE_MARGIN, least / (2 if is_terrain else 1)):
                return "avoided"
            if use.figure.value > most - _USE_MARGIN:
                return "automatic"
        extras = _extras(table) - (0 if self._is_in_play(entry) else _extras(self._before))
        allowed = targets.extras_share * (1 if self._is_in_play(entry) else _MOST_OF_EXTRAS)
        upsets = self._misses(table) - self._misses(self._before)
        is_crushing = wins is not None and wins < _FEWEST_WINS
        return "dominant" if is_crushing or extras > allowed or upsets else None

    def _remedies(self, proof: Proof) -> list[Entry]:
        """Numbers come first, then how many lie on a tile."""
        assert proof.flaw
        entry = proof.entry
        numbers, copies = {
            "ignored": (1, 1),
            "avoided": (1, -1),
            "automatic": (-1, 1),
            "dominant": (-1, -1),
        }[proof.flaw]
        if isinstance(entry, ObjectEntry) and entry.only_hurts and numbers != copies:
            numbers = -numbers  # The more it hurts, the less it is crossed.
        counts = [] if self._is_laid(entry) else with_count_moved(entry, copies)
        # Better numbers would have it crossed yet more often.
        if proof.flaw == "ignored" and (proof.crossed or 0) > _OFTEN:
            return counts + with_numbers_moved(entry, numbers)
        return with_numbers_moved(entry, numbers) + counts

    def _with_goals(self, entry: Entry) -> Entry:
        """A scoring's goals are set as a card's would be."""
        if not isinstance(entry, ScoringEntry) or not isinstance(entry.scoring, Race | Tiers):
            return entry
        card = Achievement(id="card", name="card", measure=entry.measure, scoring=entry.scoring)
        others = Elements.of(own for own in self._elements.entries if own.id != entry.id)
        without = replace(self.simulator, rules=self.simulator.rules.holding(others))
        [fit] = pricing.priced(without, [card], _GOAL_GAMES, self.brief.targets, self.workers)
        return entry.model_copy(update={"scoring": fit.card.scoring})

    def _holding(self, entry: Entry) -> Simulator:
        rules = self.simulator.rules.holding(self._elements | Elements.of([entry]))
        tiles = self.simulator.tiles
        if isinstance(entry, ObjectEntry) and not self._is_laid(entry):
            tiles = scattered(tiles, entry, rules.catalogue, self.simulator.seed)
        return replace(self.simulator, tiles=tiles, rules=rules)

    @property
    def _elements(self) -> Elements:
        return self.simulator.rules.elements

    def _is_laid(self, entry: Entry) -> bool:
        letter = entry.letter if isinstance(entry, ObjectEntry) else ""
        return bool(letter) and any(count(tile.objects, letter) for tile in self.simulator.tiles)

    def _is_in_play(self, entry: Entry) -> bool:
        return self._is_laid(entry) or entry.id in (own.id for own in self._elements.scorings)

    @cached_property
    def _before(self) -> Study:
        return study(self.simulator, range(self.games // 3), self.workers)

    def _misses(self, table: Study) -> set[str]:
        """The terrains and the ways to score whose share is off target, and automatic objects."""
        standards = Standards(table.simulator, self.brief)
        found = play.share_finding(table, standards), play.terrain_finding(table, standards)
        targets, things = self.brief.targets, table.simulator.rules.elements.objects
        uses = filter(None, (elements.use_row(table, own, targets) for own in things))
        most = targets.new_object_use[1] - _USE_MARGIN / 2
        automatic = {own.label for own in uses if own.figure.value > most}
        return automatic | {own.label for each in found for own in each.rows if own.miss > 0}


def _extras(table: Study) -> float:
    return 100 * table.means["extras"].value / max(1, abs(table.means["score"].value))
