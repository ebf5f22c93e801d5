from itertools import product

import pytest

from designer.explorers.model import painting


def letters(canvas, layer="terrain"):
    return {
        (r, c): letter
        for r, row in enumerate(getattr(canvas, layer))
        for c, letter in enumerate(row)
    }


@pytest.mark.parametrize("turns", range(4))
def test_paint_lands_under_the_brush_however_the_tile_is_turned(example_map, turns):
    laid, stroke = example_map, [(1, 9), (2, 14), (7, 8), (8, 8)]
    for _ in range(turns):
        laid = painting.with_tile_turned(laid, (0, 1))
    painted = painting.painted(laid, "objects", "H", stroke)
    assert letters(painted, "objects") == letters(laid, "objects") | dict.fromkeys(stroke, "H")
    assert painted.terrain == laid.terrain


def test_a_map_keeps_a_lawful_start_when_tiles_turn_and_swap(example_map):
    assert painting.painted(example_map, "terrain", "W", [(0, 0)]).start == example_map.start
    places = list(product(range(2), repeat=2))
    for place, other in product(places, places):
        turned = painting.with_tile_turned(example_map, place)
        assert list(painting.with_tiles_swapped(turned, place, other).problems()) == []


def test_terrain_on_an_open_space_settles_its_object(pack):
    blank = painting.blank_tile(8, pack.tiles)
    assert blank.id not in {tile.id for tile in pack.tiles}
    painted = painting.painted(blank, "terrain", "W", [(0, 1)])
    assert (painted.terrain[0], painted.objects[0]) == ("?W??????", "?.??????")
    assert painting.painted(painted, "terrain", "?", [(0, 1)]) == blank
