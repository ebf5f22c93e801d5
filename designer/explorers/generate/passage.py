"""Wishes that keep impassable terrain from walling anything off. Without any, they add nothing."""

from ortools.sat.python.cp_model import IntVar, LinearExpr

from designer.explorers.generate.variables import TileModel
from designer.explorers.model.grid import edges
from designer.explorers.model.vocabulary import Position


def edges_stay_open(tile: TileModel) -> None:
    """Two edges that are each more than half passable join, however their tiles are turned."""
    for edge in edges(tile.size):
        if blocked := [flag for at in edge for flag in _blocked(tile, at)]:
            wish = tile.wish("more than half of each edge passable (terrain)")
            tile.cp.add(2 * sum(blocked) < tile.size).only_enforce_if(wish)


def villages_can_be_surrounded(tile: TileModel) -> None:
    for at in tile.spaces:
        if blocked := [flag for to in tile.around(at) for flag in _blocked(tile, to)]:
            wish = tile.wish("no village beside impassable terrain (terrain)")
            tile.cp.add_bool_and(~flag for flag in blocked).only_enforce_if(
                tile.thing[at, "village"], *wish
            )


def all_can_be_reached(tile: TileModel) -> None:
    """One source sends a drop to every passable space, through passable spaces alone."""
    if not _blocked(tile, tile.spaces[0]):
        return
    cp, total = tile.cp, len(tile.spaces)
    wish = tile.wish("no space walled off by impassable terrain (terrain)")
    flow = {edge: cp.new_int_var(-total, total, "") for edge in tile.edges}
    for (at, to), drops in flow.items():
        for flag in (*_blocked(tile, at), *_blocked(tile, to)):
            cp.add(drops == 0).only_enforce_if(flag)
    sources = [tile.flag() for _ in tile.spaces]
    cp.add_exactly_one(sources)
    for at, source in zip(tile.spaces, sources, strict=True):
        arriving = [flow[to, at] if to < at else -flow[at, to] for to in tile.around(at)]
        cp.add(LinearExpr.sum(arriving) == 1 - sum(_blocked(tile, at))).only_enforce_if(
            ~source, *wish
        )


def _blocked(tile: TileModel, at: Position) -> list[IntVar]:
    return [tile.terrain[at, id] for id, own in tile.terrains.items() if not own.passable]
