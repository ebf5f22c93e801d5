"""The brief as constraints. The wording of each is what a user reads when wishes clash."""

from itertools import product
from math import ceil, floor

from ortools.sat.python.cp_model import Domain, IntVar, LinearExpr

from designer.documents.problems import cell_name, counted, listed
from designer.explorers.generate import themes
from designer.explorers.generate.passage import (
    all_can_be_reached,
    edges_stay_open,
    villages_can_be_surrounded,
)
from designer.explorers.generate.themes import Stencil
from designer.explorers.generate.variables import TileModel
from designer.explorers.model.brief import LANDMARKS, Brief
from designer.explorers.model.grid import on_rim
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import ANY_LAND, UNDRAWN, Object, Terrain, Theme

_SHARE_SLACK = 1.5  # Spaces by which a terrain may miss its share.


def tile_model(brief: Brief, theme: Theme, explaining: bool = False) -> TileModel:
    """Exactly the tiles that meet the brief, so that "impossible" is a proof."""
    tile = rough_model(brief, theme, explaining)
    all_can_be_reached(tile)
    areas_are_large_enough(tile, brief)
    areas_are_small_and_many_enough(tile, brief, theme)
    return tile


def rough_model(brief: Brief, theme: Theme, explaining: bool = False) -> TileModel:
    """All of the brief but the shapes of its areas."""
    tile = TileModel(brief.tile_size, brief.catalogue, explaining)
    terrains_get_their_share(tile, brief, theme)
    areas_add_up(tile, brief, theme)
    edges_stay_open(tile)
    the_theme_shows(tile, brief, theme)
    objects_meet_the_brief(tile, brief)
    return tile


def objects_meet_the_brief(tile: TileModel, brief: Brief) -> None:
    objects_are_counted(tile, brief)
    objects_lie_on_their_terrain(tile, brief)
    objects_keep_their_distance(tile, brief)
    villages_stay_off_the_rim(tile, brief)
    villages_can_be_surrounded(tile)


def share_in_spaces(brief: Brief, theme: Theme, terrain: Terrain) -> tuple[int, int]:
    exact = brief.shares(theme)[terrain] * brief.tile_size**2 / 100
    return (max(1, ceil(exact - _SHARE_SLACK)), floor(exact + _SHARE_SLACK)) if exact else (0, 0)


def terrains_get_their_share(tile: TileModel, brief: Brief, theme: Theme) -> None:
    """Each terrain covers its share of the tile, give or take a space."""
    for terrain in tile.terrains:
        least, most = share_in_spaces(brief, theme, terrain)
        wish = _its_share(tile, brief, theme, terrain)
        tile.cp.add_linear_constraint(tile.spaces_of(terrain), least, most).only_enforce_if(wish)


def _its_share(tile: TileModel, brief: Brief, theme: Theme, terrain: Terrain) -> list[IntVar]:
    least, most = share_in_spaces(brief, theme, terrain)
    spaces = f"{least} to {most} spaces" if most else "no space"
    share = f"{brief.shares(theme)[terrain]:.0f}% {tile.terrains[terrain].name}"
    return tile.wish(f'{share}, which is {spaces} ("terrain")')


def _large_enough(tile: TileModel, brief: Brief) -> list[IntVar]:
    return tile.wish(
        f'areas of at least {counted(brief.areas.smallest, "space")} ("areas.smallest")'
    )


def _small_enough(tile: TileModel, brief: Brief) -> list[IntVar]:
    return tile.wish(f'areas of at most {counted(brief.areas.largest, "space")} ("areas.largest")')


def _many_enough(tile: TileModel, fewest: int) -> list[IntVar]:
    return tile.wish(f'at least {counted(fewest, "area")} of each terrain ("areas.per_terrain")')


def areas_add_up(tile: TileModel, brief: Brief, theme: Theme) -> None:
    """Some number of areas of the allowed sizes makes up each terrain's spaces."""
    cp, total = tile.cp, len(tile.spaces)
    for terrain in tile.terrains:
        count, spaces = cp.new_int_var(0, total, ""), tile.spaces_of(terrain)
        fewest = brief.fewest_areas(terrain, theme)
        largest = total if brief.is_sea(terrain, theme) else brief.areas.largest
        cp.add(count >= fewest).only_enforce_if(_many_enough(tile, fewest))
        cp.add(spaces >= count * brief.areas.smallest).only_enforce_if(_large_enough(tile, brief))
        cp.add(spaces <= count * largest).only_enforce_if(_small_enough(tile, brief))


def areas_are_large_enough(tile: TileModel, brief: Brief) -> None:
    """Each space sends a drop through its area, and drops may only gather in large numbers."""
    smallest, total = brief.areas.smallest, len(tile.spaces)
    if smallest == 1:
        return
    wish = _large_enough(tile, brief)
    reach = min(total, 4 * smallest)  # An area always splits into trees no larger than this.
    flow = {edge: tile.cp.new_int_var(-reach, reach, "") for edge in tile.edges}
    for edge, drops in flow.items():
        tile.cp.add(drops == 0).only_enforce_if(~tile.same(*edge))
    pools = Domain.from_intervals([[0, 0], [smallest, max(smallest, reach)]])
    for at in tile.spaces:
        arriving = [flow[to, at] if to < at else -flow[at, to] for to in tile.around(at)]
        gathered = 1 + LinearExpr.sum(arriving)
        tile.cp.add_linear_expression_in_domain(gathered, pools).only_enforce_if(wish)
        tile.cp.add_bool_or(tile.same(at, to) for to in tile.around(at)).only_enforce_if(wish)


def areas_are_small_and_many_enough(tile: TileModel, brief: Brief, theme: Theme) -> None:
    """A terrain's areas are sorted whole into bins: none overfull, and enough of them in use."""
    largest, cp = brief.areas.largest, tile.cp
    for terrain in tile.terrains:
        fewest, sea = brief.fewest_areas(terrain, theme), brief.is_sea(terrain, theme)
        small, many = _small_enough(tile, brief), _many_enough(tile, fewest)
        # Packing never needs two bins that are at most half full, so the share sets their number.
        share = _its_share(tile, brief, theme, terrain)
        most = share_in_spaces(brief, theme, terrain)[1]
        bins = [
            {at: tile.flag() for at in tile.spaces}
            for _ in range(max(1, fewest, 2 * most // (largest + 1) + 1))
        ]
        for at in tile.spaces:
            cp.add(sum(each[at] for each in bins) == tile.terrain[at, terrain])
        for index, each in enumerate(bins):
            for at, to in tile.edges:
                cp.add(each[at] == each[to]).only_enforce_if(tile.same(at, to))
            if not sea:
                cp.add(sum(each.values()) <= largest).only_enforce_if(small + share)
            if index < fewest:
                cp.add_bool_or(each.values()).only_enforce_if(many)


def the_theme_shows(tile: TileModel, brief: Brief, theme: Theme) -> None:
    """The theme's feature lies somewhere on the tile."""
    if theme == "mixed":
        return
    chosen = [tile.flag() for _ in themes.stencils(theme, tile.size)]
    for stencil, flag in zip(themes.stencils(theme, tile.size), chosen, strict=True):
        follows_stencil(tile, stencil, [flag])
        own = [
            a
            for a in themes.stencil_areas(stencil, tile.size)
            if not brief.is_sea(stencil[a[0]][0], theme)
        ]
        if max(map(len, own)) > brief.areas.largest:  # The solver would be slow to see it.
            tile.cp.add_bool_and(~flag).only_enforce_if(_small_enough(tile, brief))
    wish = tile.wish(f'the theme "{theme}", {themes.DESCRIPTIONS[theme]} ("themes")')
    tile.cp.add(sum(chosen) == themes.features(theme, tile.size)).only_enforce_if(wish)


def follows_stencil(tile: TileModel, stencil: Stencil, condition: list[IntVar]) -> None:
    barred = [~tile.terrain[at, t] for at in stencil for t in tile.terrains if t not in stencil[at]]
    tile.cp.add_bool_and(barred).only_enforce_if(condition)


def _counted(tile: TileModel, brief: Brief, thing: Object) -> list[IntVar]:
    own = tile.objects[thing]
    return tile.wish(f'{counted(brief.count(thing), own.name, own.names)} ("objects")')


def objects_are_counted(tile: TileModel, brief: Brief) -> None:
    """The tile has as many of each object as the brief says."""
    for thing in tile.objects:
        count = tile.count([thing], tile.spaces)
        tile.cp.add(count == brief.count(thing)).only_enforce_if(_counted(tile, brief, thing))


def objects_lie_on_their_terrain(tile: TileModel, brief: Brief) -> None:
    """Fish swim and villages stay dry, unless the brief says otherwise."""
    for thing in tile.objects:
        allowed = tuple(dict.fromkeys(brief.terrains_for(thing)))
        if len(allowed) < len(tile.terrains):
            where = listed(tile.catalogue.names(allowed), "or")
            wish = tile.wish(f'{tile.objects[thing].names} only on {where} ("lies_on")')
            for at in tile.spaces:
                ground = sum(tile.terrain[at, terrain] for terrain in allowed)
                tile.cp.add(tile.thing[at, thing] <= ground).only_enforce_if(wish)


def objects_keep_their_distance(tile: TileModel, brief: Brief) -> None:
    """Objects of a kind lie apart, and so do the landmarks."""
    apart = brief.spacing.same_kind
    for thing in tile.objects:
        if brief.count(thing) > 1:
            _keep_apart(
                tile,
                (thing,),
                apart,
                f'{tile.objects[thing].names} {apart} steps apart ("spacing.same_kind")',
            )
    apart = brief.spacing.landmarks
    _keep_apart(
        tile,
        LANDMARKS,
        apart,
        f'temples, keys and villages {apart} steps apart ("spacing.landmarks")',
    )


def _keep_apart(tile: TileModel, things: tuple[Object, ...], apart: int, wording: str) -> None:
    """Spaces are too close exactly when one diamond holds them, so each holds at most one."""
    if apart == 1:
        return
    wish, size = tile.wish(wording), tile.size
    diamonds = {
        tuple(
            (r, c) for r, c in tile.spaces if 0 <= r + c - u < apart and 0 <= r - c - v < apart
        ): 0
        for u, v in product(
            range(max(1, 2 * size - apart)), range(1 - size, max(2 - size, size - apart + 1))
        )
    }
    for spaces in diamonds:
        tile.cp.add(tile.count(things, spaces) <= 1).only_enforce_if(wish)


def villages_stay_off_the_rim(tile: TileModel, brief: Brief) -> None:
    """A village then has four neighbours on every map."""
    if not brief.village_on_rim:
        rim = [at for at in tile.spaces if on_rim(at, tile.size)]
        wish = tile.wish('no village on the rim ("village_on_rim")')
        tile.cp.add(tile.count(["village"], rim) == 0).only_enforce_if(wish)


def what_is_drawn_stays(tile: TileModel, drawing: Tile) -> None:
    """Only spaces marked ? or * are free."""
    for row, column in tile.spaces:
        at, name = (row, column), cell_name(row, column)
        if terrain := tile.catalogue.terrain_of.get(drawing.terrain[row][column]):
            tile.cp.add_bool_and(tile.terrain[at, terrain.id]).only_enforce_if(
                tile.wish(f"{terrain.name} at {name}")
            )
        elif drawing.terrain[row][column] == ANY_LAND:
            dry = tile.cp.add_bool_and(~tile.terrain[at, "water"])
            dry.only_enforce_if(tile.wish(f"land at {name}"))
        if (mark := drawing.objects[row][column]) != UNDRAWN:
            thing = tile.catalogue.object_of.get(mark)
            wish = tile.wish(f"{thing.name if thing else 'no object'} at {name}")
            tile.cp.add_bool_and(tile.shows(at, mark)).only_enforce_if(wish)
