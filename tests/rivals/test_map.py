from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
import shapely
from PIL import Image

import designer
from designer.printing.layout import usual_parts
from designer.printing.pdf import png_bytes
from designer.printing.seams import joints
from designer.printing.svg import svg_bytes
from designer.rivals.art.board import RADIUS, board_face, places_of
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.geography import geography_of
from designer.rivals.art.map.plan import plan_of
from designer.rivals.art.map.raster import Raster
from designer.rivals.art.map.routes import routes_of
from designer.rivals.generate.boards import new_board
from designer.rivals.model import editing
from designer.rivals.model.kinds import Board, Brief
from designer.rivals.model.land import KEY_HEIGHT, Land
from designer.rivals.model.vocabulary import DROP_OF
from tests.support import FAULTS, ROOT, with_warnings

PACK = designer.load(ROOT / "tests" / "released" / "version-1" / "rivals-pack.json")
GRID = designer.load(FAULTS / "rivals-grid.json").board


@pytest.fixture(scope="module")
def generated():
    return new_board(Brief(), 1)


def face_of(board):
    return board_face(ArtContext(), PACK.model_copy(update={"board": board}))


def boxes(spared):
    return [shapely.box(x, y, x + width, y + height) for x, y, width, height in spared]


def on(land, points):
    return shapely.contains_xy(land, np.real(points), np.imag(points))


def edited(board):
    """With a port beside the village, and spaces in the sea and off the sheet."""
    [village] = board.of_kind("village")
    board = editing.with_kind(board, board.spaces[board.onward[village][0]].id, "boat", None)
    return editing.with_new_space(editing.with_new_space(board, (14, 14)), (-30, 200))


@pytest.mark.parametrize("which", ["generated", "edited", "with no land"])
def test_spaces_are_on_land_and_each_line_joins_its_stops_its_own_way(which, generated):
    board = {"generated": generated, "edited": edited(generated)}.get(which, PACK.board)
    raster = Raster(plan := plan_of(board))
    geography = geography_of(raster)
    land, routes = geography.land, routes_of(raster, geography)
    assert on(land & plan.sheet.buffer(-RADIUS), plan.places).all() and geography.rivers
    assert sorted(geography.jetties) == board.of_kind("boat", "anchor")
    for port, berth in geography.jetties.values():
        assert abs(berth - port) < 32 and not on(land, berth)
    for transport, courses in routes.items():
        stops = board.of_kind(transport, DROP_OF[transport])
        ends = np.array([course[end] for course in courses for end in (0, -1)])
        assert len(courses) == len(stops) - 1
        for stop in stops:
            at = geography.jetties[stop][1] if transport == "boat" else plan.places[stop]
            assert np.abs(ends - at).min() < 2
    assert on(land, np.concatenate(routes["train"])).mean() > 0.9
    assert on(land, np.concatenate(routes["boat"])).mean() < 0.05


def test_a_board_with_no_land_gets_an_island_and_not_a_tube():
    raster = Raster(plan_of(PACK.board))
    assert (raster.from_trails[geography_of(raster).ashore > 0] > 25).mean() > 0.015


def test_a_generated_board_keeps_its_size_and_nothing_on_it_collides(generated):
    face, said = with_warnings(face_of, generated)
    width, height = generated.land.size
    assert (face.width, face.height, said) == (width, height + KEY_HEIGHT, "")
    assert places_of(PACK.model_copy(update={"board": generated}))[0] == [
        space.at for space in generated.spaces
    ]
    svg, count = svg_bytes(face).decode(), len(generated.spaces)
    words = " ".join([*PACK.regions, PACK.name, *(own.name or "" for own in generated.spaces)])
    assert all(word.replace("'", "&#x27;") in svg for word in words.split())
    assert len(svg) < 800_000
    labels, spaces = boxes(face.spared[count:]), boxes(face.spared[:count])
    discs = shapely.union_all([own.centroid.buffer(own.length / 8) for own in spaces])
    assert all(one.intersection(other).area < 1e-6 for one, other in combinations(labels, 2))
    assert not any(label.intersects(discs) for label in labels)
    seams = shapely.union_all(boxes(joints(*usual_parts(face.width, face.height))))
    assert discs.intersection(seams).area < 5


def test_an_edit_changes_the_land_only_near_itself(generated):
    def lower_half(board):
        page = np.asarray(Image.open(BytesIO(png_bytes(face_of(board), 25.4))).convert("L"))
        return page[len(page) // 2 :].astype(int)

    before, after = map(lower_half, (generated, editing.with_new_space(generated, (187, 14))))
    assert (np.abs(before - after) > 8).mean() < 0.05


def test_a_name_stays_text_and_one_with_no_room_is_warned_of():
    [village], edge = GRID.of_kind("village"), GRID.spaces[0].id
    named = editing.with_name(GRID, GRID.spaces[village].id, "Crowded Crossroads")
    face, said = with_warnings(face_of, editing.with_name(named, edge, " <b>&Co "))
    assert "&lt;b&gt;&amp;Co<" in svg_bytes(face).decode()
    assert '"Crowded Crossroads"' in said and "Co" not in said.replace("Crowded", "")
    assert editing.with_name(named, GRID.spaces[village].id, " ") == GRID


@pytest.mark.parametrize(
    ("places", "coast"),
    [
        ([(0, 0), (0, 0), (0, 0)], None),
        ([(0, 0), (0.001, 0), (1e6, -1e6)], None),
        ([(20, 50), (37, 50), (54, 50)], [(0, 0), (100, 100), (100, 0), (0, 100)]),
        ([(20, 50), (37, 50), (54, 50)], [(0, 0), (0, 0), (0, 0)]),
        ([(20, 50), (37, 50), (54, 50)], [(-1e6, -1e6), (1e6, -1e6), (0, 1e6)]),
    ],
)
def test_any_board_that_can_be_read_can_be_drawn(places, coast):
    kinds = zip("abc", ("village", "boat", "boat"), places, strict=True)
    board = Board(
        spaces=[{"id": id, "kind": kind, "at": at} for id, kind, at in kinds],
        trails=[("a", "b"), ("b", "c")],
        land=coast and Land(size=(100, 100), coasts=[coast], rivers=[[(5, 5), (5, 5)]]),
    )
    face = face_of(board)
    assert max(face.width, face.height) < 1700 and b"nan" not in svg_bytes(face)
    assert all(shapely.box(0, 0, face.width, face.height).contains(boxes(face.spared)))
