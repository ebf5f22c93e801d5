"""Every terrain, object and scoring of one game: first the box's own, then the elements."""

from collections.abc import Iterator, Sequence
from functools import cache

from designer.documents.model import Words
from designer.documents.problems import Problem
from designer.explorers.model.effects import (
    AnyEffect,
    BoxEffect,
    GainEffect,
    PlaceBonusEffect,
    RaceEffect,
    RideEffect,
)
from designer.explorers.model.entries import ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.grid import Layer
from designer.explorers.model.parts import Temples
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    BOX_TERRAINS,
    PROVISIONS,
    Object,
    Terrain,
)


class Catalogue:
    """Terrains and objects by id, in the engine's order, and by letter.

    Terrains that stand alone come first, so that a player's choice of terrain is a small number.
    """

    def __init__(
        self,
        terrains: Sequence[TerrainEntry] = (),
        objects: Sequence[ObjectEntry] = (),
        scorings: Sequence[ScoringEntry] = (),
        temples: Temples | None = None,
    ) -> None:
        in_order = sorted((*_box_terrains(), *terrains), key=lambda own: not own.stands_alone)
        self.terrains = {own.id: own for own in in_order}
        self.objects = {own.id: own for own in (*_box_objects(temples or Temples()), *objects)}
        self.new_terrains, self.new_objects = tuple(terrains), tuple(objects)
        self.scorings, self.has_elements = tuple(scorings), bool(terrains or objects or scorings)
        self.terrain_of = {own.letter: own for own in in_order}
        self.object_of = {own.letter: own for own in self.objects.values()}
        self.card_terrains = tuple(own.id for own in in_order if own.stands_alone)
        self.passable = tuple(own.id for own in in_order if own.passable)

    @property
    def words(self) -> Words:
        return (
            ("terrain", tuple(self.terrains)),
            ("card-terrain", self.card_terrains),
            ("object", tuple(self.objects)),
            ("need", ("key", *(own.id for own in self.new_objects))),
        )

    def lettered(self, layer: Layer) -> dict[str, TerrainEntry] | dict[str, ObjectEntry]:
        return self.terrain_of if layer == "terrain" else self.object_of

    def names(self, terrains: Sequence[Terrain]) -> list[str]:
        return [self.terrains[terrain].name for terrain in terrains]

    def opened_by(self, named: Sequence[Terrain]) -> list[Terrain]:
        """What may be crossed when a card shows these terrains, or a player names one."""
        return [id for id, own in self.terrains.items() if {id, *own.counts_as} & set(named)]

    def ground_problems(self, lies_on: Sequence[Terrain]) -> Iterator[Problem]:
        for own in (self.terrains[id] for id in lies_on if id in self.terrains):
            if not own.passable:
                yield Problem(f"{own.title} is never crossed, so it holds no object. Take it out.")

    def needing(self, supply: Object) -> list[ObjectEntry]:
        return [own for own in self.objects.values() if own.needs == supply]

    def supplying(self, need: Object) -> list[ObjectEntry]:
        """The object itself, and those that give one."""
        return [
            own
            for own in self.objects.values()
            if own.id == need or ((gain := own.effect(GainEffect)) and gain.object == need)
        ]


@cache
def _box_terrains() -> list[TerrainEntry]:
    return [
        TerrainEntry.model_construct(id=id, name=id, letter=letter)
        for id, letter in BOX_TERRAINS.items()
    ]


def _box_objects(temples: Temples) -> list[ObjectEntry]:
    """A key has no effect of its own. It is only what a temple needs."""
    effects: dict[Object, tuple[AnyEffect, ...]] = {
        "village": (BoxEffect.model_construct(kind="village"),),
        "temple": (
            RaceEffect.model_construct(points=temples.points),
            PlaceBonusEffect.model_construct(crosses=temples.bonus_crosses),
        ),
        "scroll": (BoxEffect.model_construct(kind="scroll"),),
        "horse": (RideEffect.model_construct(crosses=1),),
        "gem": (BoxEffect.model_construct(kind="gem"),),
        **dict.fromkeys(PROVISIONS, (BoxEffect.model_construct(kind="provision"),)),
    }
    return [
        ObjectEntry.model_construct(
            id=id,
            name=id,
            letter=letter,
            plural="fish" if id == "fish" else None,
            needs="key" if id == "temple" else None,
        ).model_copy(update={"effects": effects.get(id, ())})
        for id, letter in BOX_OBJECTS.items()
    ]
