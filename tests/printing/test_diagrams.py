"""The engine plays the picture on every kind of card."""

import pytest

import designer
from designer.explorers.art.examples import example_of
from designer.explorers.model.achievements import (
    MapMeasure,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
)
from designer.explorers.model.grid import find, walks, written
from designer.explorers.model.library import ready_elements
from designer.explorers.model.replay import Replay

ELEMENTS = ready_elements(["lava", "ice", "jungle", "pickaxe", "wreck"])
THINGS = ("gem", "apple", "carrot", "fish", "scroll", "key", "pickaxe", "wreck")
MEASURES = [
    *(MapMeasure(kind=kind) for kind in kinds_of(MapMeasure)),
    *(
        TerrainMeasure(kind=kind, terrain=terrain)
        for kind in kinds_of(TerrainMeasure)
        for terrain in ("water", "desert", "ice")
    ),
    TerrainMeasure(kind="shore", terrain="lava"),
    *(
        ObjectMeasure(kind=kind, objects=THINGS[:count])
        for kind in kinds_of(ObjectMeasure)
        for count in (1, 2, 3, 5, 8)
    ),
]


def as_tiles(grid, blank):
    """Each quarter grows outwards to the smallest tile."""
    rows = [blank * 10] * 2
    whole = [*rows, *(blank * 2 + row + blank * 2 for row in grid), *rows]
    return [
        [row[left : left + 5] for row in whole[top : top + 5]] for top in (0, 5) for left in (0, 5)
    ]


def scored(measure, example):
    """What the referee gives, at a point each, for drawing these crosses in one turn."""
    crossed = {*example.counting, *example.leading}
    [start, *_] = (
        find(example.objects, "V")
        or [at for at in sorted(crossed) if at in find(example.objects, ".")]
        or [(2, 0)]
    )
    path = list(walks([start], crossed))[1:]
    assert crossed <= {start, *path}, "The crosses must join up, as a player's do."
    objects = written(example.objects, {start: "V"})
    laid = {"terrain": example.terrain, "objects": objects}
    if measure.kind == "every_tile":
        quarters = zip(as_tiles(example.terrain, "D"), as_tiles(objects, "."), strict=True)
        laid = {
            "tiles": [
                {"id": str(n), "terrain": t, "objects": o} for n, (t, o) in enumerate(quarters)
            ],
            "layout": [[{"tile": "0"}, {"tile": "1"}], [{"tile": "2"}, {"tile": "3"}]],
        }
        path = [(row + 2, column + 2) for row, column in path]
    anywhere = list(ELEMENTS.catalogue().card_terrains)
    game = Replay(
        elements=ELEMENTS,
        rules={
            "rounds": 1,
            "deck": [[anywhere, anywhere]],
            "discarded": 0,
            "crosses": {"active": 20},
            "achievements": {"count": 1},
        },
        map=laid,
        players=1,
        achievements=[
            {"id": "c", "name": "C", "measure": measure, "scoring": {"kind": "each", "points": 1}}
        ],
        opening=[{"terrain": "water", "crosses": []}],
        rounds=[[{"card": 0, "side": 0, "moves": [{"side": 0, "crosses": path}]}]],
    )
    return designer.replay(game).scores[0].achievements


@pytest.mark.parametrize("measure", MEASURES, ids=str)
def test_a_diagram_counts_what_it_says(measure):
    example = example_of(measure, ELEMENTS.catalogue())
    assert scored(measure, example) == example.value > 0


@pytest.mark.parametrize(
    "measure", [m for m in MEASURES if m.kind in ("terrain", "shore", "rim")], ids=str
)
def test_where_spaces_are_counted_just_those_are_bold(measure):
    example = example_of(measure, ELEMENTS.catalogue())
    assert len(example.counting) == example.value
    if measure.kind != "rim":
        own = set(find(example.terrain, ELEMENTS.catalogue().terrains[measure.terrain].letter))
        assert {at in own for at in example.counting} == {measure.kind == "terrain"}
