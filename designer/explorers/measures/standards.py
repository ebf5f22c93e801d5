"""What some content can fairly be judged on. What it leaves out is named, and not judged."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from designer.documents.problems import listed
from designer.explorers.bots.lineup import Lineup
from designer.explorers.model.brief import Brief
from designer.explorers.model.entries import ObjectEntry, TerrainEntry
from designer.explorers.model.reach import never_crossed
from designer.explorers.model.rules import Rules
from designer.explorers.model.targets import Targets
from designer.explorers.model.vocabulary import MOST_POINTS, PARTS, PROVISIONS, Object
from designer.playtesting.records import Array
from designer.playtesting.report import Target

_SCORING_OBJECTS: dict[str, tuple[Object, ...]] = {
    "provisions": PROVISIONS,
    "gems": ("gem",),
    "temples": ("temple",),
    "villages": ("village",),
}


def track_of(rules: Rules, part: str) -> tuple[str, tuple[int, ...]]:
    """The key that holds a scoring part's points, and those."""
    key = "track" if part == "gems" else "points"
    return key, getattr(getattr(rules, part), key)


def scaled_track(key: str, wanted: Array) -> list[int]:
    """In whole points. Gem boxes add up, so what one loses by rounding goes to the next."""
    whole = np.diff(wanted.cumsum().round(), prepend=0) if key == "track" else wanted.round()
    return [int(points) for points in whole.clip(-MOST_POINTS, MOST_POINTS)]


@dataclass(frozen=True)
class Standards:
    lineup: Lineup
    brief: Brief

    @property
    def targets(self) -> Targets:
        return self.brief.targets

    @property
    def seat_leeway(self) -> float:
        targets = self.targets
        return targets.seat_fairness_on_a_map if self.lineup.map else targets.seat_fairness

    @cached_property
    def terrains(self) -> list[TerrainEntry]:
        """Those that cards show, and that are there."""
        letters = {letter for piece in self.lineup.pieces for letter in "".join(piece.terrain)}
        return [own for own in self._on_cards if own.letter in letters]

    @property
    def missing_terrains(self) -> list[str]:
        return [own.name for own in self._on_cards if own not in self.terrains]

    @property
    def terrain_use(self) -> Target:
        uneven = bool(self.lineup.map or self.missing_terrains or self.brief.uneven)
        least, most = self.targets.terrain_band(self.lineup.rules.catalogue, uneven)
        return Target(least=least, most=None if uneven else most)

    @cached_property
    def parts(self) -> list[str]:
        """The box's scoring parts that can give points."""
        return [
            part
            for part in PARTS
            if any(track_of(self.lineup.rules, part)[1])
            and any(o.id in _SCORING_OBJECTS[part] for o in self._laid if o not in self._locked)
        ]

    @property
    def part_share(self) -> Target | None:
        """With fewer parts, each has more."""
        if self.lineup.map or len(self.parts) < 2:
            return None
        least, most = (end * len(PARTS) / len(self.parts) for end in self.targets.part_share)
        return Target(least=round(least, 1), most=round(most, 1))

    def notes(self) -> Iterator[str]:
        if missing := self.missing_terrains:
            yield f"There is no {listed(missing, 'or')}, so only the other terrains are judged."
        catalogue = self.lineup.rules.catalogue
        for own in self._locked:
            need = catalogue.objects[own.needs or ""]
            cause = (
                f"No {need.name} can be had" if need in self._laid else f"There is no {need.name}"
            )
            yield f"{cause}, so no {own.name} can be opened."
        if idle := [part for part in PARTS if part not in self.parts]:
            yield f"{listed(idle).capitalize()} give no points here, so they are not judged."

    @property
    def _on_cards(self) -> list[TerrainEntry]:
        catalogue = self.lineup.rules.catalogue
        return [catalogue.terrains[id] for id in catalogue.card_terrains]

    @cached_property
    def _laid(self) -> list[ObjectEntry]:
        letters = {letter for piece in self.lineup.pieces for letter in "".join(piece.objects)}
        return [o for o in self.lineup.rules.catalogue.objects.values() if o.letter in letters]

    @cached_property
    def _locked(self) -> list[ObjectEntry]:
        return never_crossed([own.letter for own in self._laid], self.lineup.rules.catalogue)
