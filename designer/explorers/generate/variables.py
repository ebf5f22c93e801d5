"""The unknowns of one tile."""

from collections.abc import Iterable, Iterator
from itertools import product

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from designer.explorers.model.grid import neighbours
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    NO_OBJECT,
    OBJECTS,
    TERRAINS,
    Object,
    Position,
    Terrain,
    Theme,
    letter,
)
from designer.playtesting.solving import Answer


class TileModel:
    """With `explaining`, each wish has a switch, so that the solver can say which ones clash."""

    def __init__(self, size: int, explaining: bool = False) -> None:
        self.size, self.cp = size, CpModel()
        self.spaces: list[Position] = list(product(range(size), range(size)))
        self.edges = [(at, to) for at in self.spaces for to in self.around(at) if at < to]
        self.terrain = {(at, t): self.flag() for at in self.spaces for t in TERRAINS}
        self.thing = {(at, thing): self.flag() for at in self.spaces for thing in OBJECTS}
        self.wishes: dict[str, IntVar] = {}
        self._explaining = explaining
        self._same = {edge: self.flag() for edge in self.edges}
        for at in self.spaces:
            self.cp.add_exactly_one(self.terrain[at, terrain] for terrain in TERRAINS)
            self.cp.add_at_most_one(self.thing[at, thing] for thing in OBJECTS)
        for (at, to), terrain in product(self.edges, TERRAINS):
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

    def blocks(self) -> Iterator[tuple[Position, Position, Position, Position]]:
        """Every 2×2 block, clockwise from its top left."""
        for r, c in product(range(self.size - 1), repeat=2):
            yield (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)

    def spaces_of(self, terrain: Terrain) -> LinearExpr:
        return LinearExpr.sum([self.terrain[at, terrain] for at in self.spaces])

    def count(self, things: Iterable[Object], spaces: Iterable[Position]) -> LinearExpr:
        return LinearExpr.sum([self.thing[at, thing] for at, thing in product(spaces, things)])

    def tile(self, answer: Answer, theme: Theme) -> Tile:
        def terrain(at: Position) -> str:
            return next(letter(t) for t in TERRAINS if answer[self.terrain[at, t]])

        def thing(at: Position) -> str:
            return next((letter(o) for o in OBJECTS if answer[self.thing[at, o]]), NO_OBJECT)

        rows = [self.spaces[row * self.size : (row + 1) * self.size] for row in range(self.size)]
        return Tile(
            id="new",
            theme=None if theme == "mixed" else theme,
            terrain=tuple("".join(map(terrain, row)) for row in rows),
            objects=tuple("".join(map(thing, row)) for row in rows),
        )
