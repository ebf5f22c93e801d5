"""The unknowns of one tile."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import neighbours
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_OBJECT, Feature, Object, Position, Terrain, Theme
from designer.playtesting.solving import Answer


class TileModel:
    """With `explaining`, each wish has a switch, so that the solver can say which ones clash."""

    def __init__(self, size: int, catalogue: Catalogue, explaining: bool = False) -> None:
        self.size, self.catalogue, self.cp = size, catalogue, CpModel()
        self.terrains, self.objects = catalogue.terrains, catalogue.objects
        self.spaces: list[Position] = list(product(range(size), range(size)))
        self.edges = [(at, to) for at in self.spaces for to in self.around(at) if at < to]
        self.terrain = {(at, t): self.flag() for at in self.spaces for t in self.terrains}
        self.thing = {(at, thing): self.flag() for at in self.spaces for thing in self.objects}
        self.wishes: dict[str, IntVar] = {}
        self._explaining = explaining
        self._same = {edge: self.flag() for edge in self.edges}
        for at in self.spaces:
            self.cp.add_exactly_one(self.terrain[at, terrain] for terrain in self.terrains)
            self.cp.add_at_most_one(self.thing[at, thing] for thing in self.objects)
        for (at, to), terrain in product(self.edges, self.terrains):
            here, there, same = (
                self.terrain[at, terrain],
                self.terrain[to, terrain],
                self.same(at, to),
            )
            self.cp.add_bool_or(~here, ~there, same)
            self.cp.add_bool_or(~same, ~here, there)
            self.cp.add_bool_or(~same, here, ~there)

    def flag(self) -> IntVar:
        return self.cp.new_bool_var("")

    def wish(self, wording: str) -> list[IntVar]:
        """The condition under which a wish's constraints hold: its switch, or none."""
        if not self._explaining:
            return []
        if wording not in self.wishes:
            self.wishes[wording] = self.flag()
        return [self.wishes[wording]]

    def around(self, at: Position) -> list[Position]:
        return neighbours(at, self.size, self.size)

    def same(self, at: Position, to: Position) -> IntVar:
        """Whether two adjacent spaces have one terrain."""
        return self._same[min(at, to), max(at, to)]

    def shows(self, at: Position, letter: str) -> list[Any]:
        """All true if the space shows the object with this letter and no other, or none."""
        flags = ((own, self.thing[at, id]) for id, own in self.objects.items())
        return [flag if own.letter == letter else ~flag for own, flag in flags]

    def blocks(self) -> Iterator[tuple[Position, Position, Position, Position]]:
        """Every 2×2 block, clockwise from its top left."""
        for r, c in product(range(self.size - 1), repeat=2):
            yield (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)

    def spaces_of(self, terrain: Terrain) -> LinearExpr:
        return LinearExpr.sum([self.terrain[at, terrain] for at in self.spaces])

    def count(self, things: Iterable[Object], spaces: Iterable[Position]) -> LinearExpr:
        return LinearExpr.sum([self.thing[at, thing] for at, thing in product(spaces, things)])

    def tile(self, answer: Answer, theme: Theme, feature: Feature | None = None) -> Tile:
        def terrain(at: Position) -> str:
            return next(
                own.letter for t, own in self.terrains.items() if answer[self.terrain[at, t]]
            )

        def thing(at: Position) -> str:
            return next(
                (own.letter for o, own in self.objects.items() if answer[self.thing[at, o]]),
                NO_OBJECT,
            )

        rows = [self.spaces[row * self.size : (row + 1) * self.size] for row in range(self.size)]
        return Tile(
            id="new",
            theme=None if theme == "mixed" else theme,
            feature=feature,
            terrain=tuple("".join(map(terrain, row)) for row in rows),
            objects=tuple("".join(map(thing, row)) for row in rows),
        )
