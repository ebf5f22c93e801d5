"""The spaces' faces."""

from designer.printing.drawing import Drawing, circle
from designer.printing.icons import SIDE
from designer.printing.options import WHITE
from designer.rivals.art.context import ArtContext
from designer.rivals.art.icons import SIGNS
from designer.rivals.art.map.plan import Plan
from designer.rivals.model.vocabulary import Kind

_DISCS = {"red": "#d8402f", "yellow": "#ffd83d", "skull": "#3a3430"}


def space_face(art: ArtContext, kind: Kind, symbol: str | None = None) -> Drawing:
    """A red space has a double ring, so that it needs no colour to be known."""
    face, inks = art.drawing(SIDE, SIDE), art.inks
    plain = inks.ink if kind == "skull" else WHITE
    face.path(
        circle(50, 50, 48), _DISCS.get(kind, WHITE) if inks.coloured else plain, inks.ink, 3.5
    )
    if kind == "red":
        face.path(circle(50, 50, 37), stroke=WHITE if inks.coloured else inks.ink, width=3)
    if kind in SIGNS:
        face.fit(art.sign(kind, rim=0, weight=4), (11, 11, 78, 78))
    elif symbol or kind == "red":
        colour = WHITE if kind == "red" and inks.coloured else inks.ink
        face.text(symbol or "!", 50, 50, 135, "bold", colour, "centre")
    return face


def paint_spaces(art: ArtContext, drawing: Drawing, plan: Plan) -> None:
    """Each stands a little proud of the map."""
    kinds = [(space.kind, space.species) for space in plan.board.spaces]
    faces = {own: art.drawing(SIDE, SIDE) for own in kinds}
    for own, face in faces.items():
        face.path(circle(51.5, 53.5, 49.5), art.inks.ink)
        face.items += space_face(art, *own).items
    for own, at, radius in zip(kinds, plan.places.tolist(), plan.radii.tolist(), strict=True):
        box = (at.real - radius, at.imag - radius, 2 * radius, 2 * radius)
        drawing.fit(faces[own], box)
        drawing.spared.append(box)
