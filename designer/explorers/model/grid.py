"""Geometry on grids of letters."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Literal

from designer.explorers.model.vocabulary import NO_SPACE, Position

Grid = tuple[str, ...]
Layer = Literal["terrain", "objects"]


def positions(grid: Sequence[str]) -> Iterator[Position]:
    return product(range(len(grid)), range(len(grid[0])))


def find(grid: Grid, letters: str) -> list[Position]:
    return [(row, column) for row, column in positions(grid) if grid[row][column] in letters]


def count(grid: Grid, letter: str) -> int:
    return "".join(grid).count(letter)


def translated(grid: Grid, letters: dict[str, str]) -> Grid:
    return tuple(row.translate(str.maketrans(letters)) for row in grid)


def written(grid: Grid, letters: Mapping[Position, str]) -> Grid:
    """The grid with these letters in their places."""
    return tuple(
        "".join(letters.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(grid)
    )


def lettering(grid: Grid) -> dict[Position, str]:
    """The letter of each space."""
    return {(row, column): grid[row][column] for row, column in spaces_of(grid)}


def spaces_of(grid: Grid) -> list[Position]:
    """The cells that are on the map, row by row."""
    return [(row, column) for row, column in positions(grid) if grid[row][column] != NO_SPACE]


def doubled_centre(grid: Grid) -> Position:
    """Twice the middle row and column of the smallest rectangle around the spaces."""
    rows, columns = zip(*spaces_of(grid) or [(0, 0)], strict=True)
    return min(rows) + max(rows), min(columns) + max(columns)


def neighbours(at: Position, height: int, width: int) -> list[Position]:
    row, column = at
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]


def beside(at: Position, within: Container[Position], corners: bool = False) -> list[Position]:
    """Those of the four adjacent spaces, or of all eight, that lie within."""
    row, column = at
    around = product((row - 1, row, row + 1), (column - 1, column, column + 1))
    return [to for to in around if to in within and 0 < steps(at, to) <= 1 + corners]


def walks(sources: Iterable[Position], within: Container[Position]) -> dict[Position, int]:
    """The fewest steps from any source to each space that can be reached, the nearest first."""
    found = dict.fromkeys(sources, 0)
    for at in (queue := list(found)):
        for to in beside(at, within):
            if to not in found:
                found[to] = found[at] + 1
                queue.append(to)
    return found


def steps(one: Position, other: Position) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def on_rim(at: Position, size: int) -> bool:
    return bool({0, size - 1} & set(at))


def edges(size: int) -> list[list[Position]]:
    """The four edges of a tile."""
    across = [[(row, column) for column in range(size)] for row in (0, size - 1)]
    return across + [[(column, row) for row, column in edge] for edge in across]


def turned(grid: Grid, turns: int) -> Grid:
    """The grid after clockwise quarter turns."""
    for _ in range(turns % 4):
        grid = tuple("".join(reversed(column)) for column in zip(*grid, strict=True))
    return grid


def symmetries(grid: Grid) -> list[Grid]:
    """Every rotation of the grid and of its mirror image."""
    return [turned(face, turns) for face in (grid, grid[::-1]) for turns in range(4)]


def joined(rows_of_grids: Iterable[Sequence[Grid]]) -> Grid:
    return tuple("".join(parts) for grids in rows_of_grids for parts in zip(*grids, strict=True))


def areas(grid: Grid) -> list[list[Position]]:
    """The groups of adjacent spaces with one letter, each from its top left outwards."""
    found, seen = [], set()
    for first in positions(grid):
        if first in seen:
            continue
        seen.add(first)
        area = [first]
        for at in area:
            for row, column in neighbours(at, len(grid), len(grid[0])):
                if (row, column) not in seen and grid[row][column] == grid[first[0]][first[1]]:
                    seen.add((row, column))
                    area.append((row, column))
        found.append(area)
    return found
