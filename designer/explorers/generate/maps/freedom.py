"""What the solver may change on a map."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from designer.explorers.generate.style import fitting_ground
from designer.explorers.model.brief import LANDMARKS, Brief
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import beside, doubled_centre, find, lettering, spaces_of, steps
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import ANY_LAND, UNDRAWN, UNSETTLED, Position, Terrain

_ENOUGH = 0.9  # Of its share. A terrain of which so much is drawn gets no more.


@dataclass(frozen=True)
class Freedom:
    terrains: Mapping[Position, tuple[Terrain, ...]]  # What each free space may become.
    objects: frozenset[Position]  # Where an object may be put or taken away.
    start: bool


def in_draft(draft: Map, brief: Brief) -> Freedom:
    """What is drawn stays plain to see, since none of its terrain is laid against it.

    Only a river may run into drawn water.
    """
    letters, catalogue, shares = lettering(draft.terrain), brief.catalogue, brief.shares()
    drawn = {id: set(find(draft.terrain, own.letter)) for id, own in catalogue.terrains.items()}
    short = [id for id in drawn if len(drawn[id]) < _ENOUGH * shares[id] * len(letters) / 100]

    def options(at: Position) -> tuple[Terrain, ...]:
        allowed = [id for id in drawn if shares[id] and (id != "water" or letters[at] != ANY_LAND)]
        if thing := catalogue.object_of.get(draft.objects[at[0]][at[1]]):
            allowed = [id for id in allowed if id in catalogue.passable]
            allowed = [id for id in allowed if id in brief.terrains_for(thing.id)] or allowed
        apart = [id for id in allowed if id == "water" or not beside(at, drawn[id], corners=True)]
        wanted = [id for id in apart if id in short]
        usable = (own for own in (wanted, apart, allowed) if set(own) & set(catalogue.passable))
        return tuple(next(usable, ["prairie"]))

    terrains = {at: options(at) for at, letter in letters.items() if letter in UNSETTLED}
    return Freedom(terrains, frozenset(find(draft.objects, UNDRAWN)), not draft.start)


def for_mending(laid: Map, brief: Brief, locked: Collection[Position]) -> Freedom:
    """The start stays where it is."""
    free = [at for at in spaces_of(laid.terrain) if at not in locked]
    return Freedom(dict.fromkeys(free, brief.catalogue.card_terrains), frozenset(free), False)


class Sites:
    """Where the brief lets each object lie."""

    def __init__(self, laid: Map, brief: Brief, freedom: Freedom) -> None:
        self._brief, self._free, known = brief, sorted(freedom.objects), brief.catalogue
        self.ground = {at: known.terrain_of[own] for at, own in lettering(laid.terrain).items()}
        # On tiles, the start is the village nearest the centre, and the user's must stay so.
        is_given = laid.starts and not (freedom.start and laid.first_space in freedom.objects)
        self._central: set[Position] = set()
        if laid.tiles and is_given:
            centre = doubled_centre(laid.terrain)
            away = {(r, c): steps((2 * r, 2 * c), centre) for r, c in self.ground}
            self._central = {at for at in away if away[at] < away[laid.first_space]}
        self.taken = {
            at: known.object_of[own]
            for at, own in lettering(laid.objects).items()
            if own in known.object_of
        }

    def __call__(self, thing: ObjectEntry) -> list[Position]:
        """On a crowded map, objects may lie closer than the brief would have them."""
        allowed, spacing = self._brief.terrains_for(thing.id), self._brief.spacing
        empty = [at for at in self._free if at not in self.taken and self.ground[at].id in allowed]
        if thing.id not in self._brief.lies_on:
            fitting = fitting_ground(thing, self._brief.catalogue)
            empty = [at for at in empty if self.ground[at].id in fitting] or empty
        near = [
            (at, spacing.landmarks if is_landmark else spacing.same_kind)
            for at, own in self.taken.items()
            if (is_landmark := own.id in LANDMARKS and thing.id in LANDMARKS) or own.id == thing.id
        ]
        if thing.id == "village":
            empty = [at for at in empty if at not in self._central]
        if thing.id == "village" and not self._brief.village_on_rim:
            empty = [at for at in empty if len(beside(at, self.ground)) == 4] or empty
        return [at for at in empty if all(steps(at, to) >= apart for to, apart in near)] or empty
