"""The board: a map of an island, in a border, with its key."""

from designer.printing.drawing import Drawing, rectangle
from designer.printing.scenery.borders import bordered
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.ground import LANDS, landscape_of
from designer.rivals.art.map.key import key
from designer.rivals.art.map.painting import map_layers
from designer.rivals.art.map.plan import FRAME, plan_of
from designer.rivals.art.map.plan import RADIUS as RADIUS
from designer.rivals.art.map.spaces import space_face as space_face
from designer.rivals.model.board import Board, Point
from designer.rivals.model.land import KEY_HEIGHT
from designer.rivals.model.pack import Pack

_GRADUATION = 12.0


def grounds(art: ArtContext) -> list[str]:
    """The colours of regions A to D."""
    return [landscape_of(art, region).tones["ground"] for region in LANDS]


def scale_of(board: Board) -> float:
    """Millimetres for each of the board's own units."""
    return plan_of(board).scale


def places_of(pack: Pack) -> tuple[list[Point], float, float]:
    """Where each space is drawn, and the width and height of the map."""
    plan = plan_of(pack.board)
    return [(at.real, at.imag) for at in plan.places.tolist()], plan.size.real, plan.size.imag


def board_face(art: ArtContext, pack: Pack) -> Drawing:
    land, lettering = map_layers(art, pack)
    width, height = land.width, land.height
    size = (width, height + KEY_HEIGHT)
    window = (FRAME, FRAME, width - 2 * FRAME, height - FRAME)
    face = art.blank(size, art.inks.band if art.skin.frame == "console" else art.inks.paper)
    face.items += bordered(art, width - 2 * FRAME, size[1] - 2 * FRAME, FRAME, _GRADUATION).items
    face.place(land, 0, 0, clip=window)
    face.place(lettering, 0, 0)
    face.path(rectangle(*window), stroke=art.inks.ink, width=0.4)
    face.place(band := key(art, pack, width, height), 0, height)
    face.spared += [*land.spared, *lettering.spared]
    face.spared += [(x, y + height, across, down) for x, y, across, down in band.spared]
    return face
