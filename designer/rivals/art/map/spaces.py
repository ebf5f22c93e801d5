"""The spaces' faces."""

from collections.abc import Mapping

from designer.printing.drawing import Drawing, circle
from designer.printing.icons import SIDE
from designer.printing.options import WHITE
from designer.rivals.art.context import ArtContext
from designer.rivals.art.icons import SIGNS
from designer.rivals.art.map.plan import Plan
from designer.rivals.model.vocabulary import Kind

_DISCS = {"red": "#d8402f", "yellow": "#ffd83d", "skull": "#3a3430"}


def space_face(art: ArtContext, kind: Kind, species: str | Drawing | None = None) -> Drawing:
    """`species` is a symbol or a picture. A red space has a ring, to be known without colour."""
    face, inks = art.drawing(SIDE, SIDE), art.inks
    plain = inks.ink if kind == "skull" else WHITE
    face.path(
        circle(50, 50, 48), _DISCS.get(kind, WHITE) if inks.coloured else plain, inks.ink, 3.5
    )
    if kind == "red":
        middle = _DISCS["yellow"] if inks.coloured and isinstance(species, Drawing) else None
        face.path(circle(50, 50, 37), middle, WHITE if inks.coloured else inks.ink, 3)
    if kind in SIGNS:
        face.fit(art.sign(kind, rim=0, weight=4), (11, 11, 78, 78))
    elif isinstance(species, Drawing):
        face.fit(species, (13, 13, 74, 74))
    elif species or kind == "red":
        colour = WHITE if kind == "red" and inks.coloured else inks.ink
        face.text(species or "!", 50, 50, 135, "bold", colour, "centre")
    return face


def paint_spaces(
    art: ArtContext, drawing: Drawing, plan: Plan, animals: Mapping[str, Drawing]
) -> None:
    """Each stands a little proud of the map. `animals` replace their symbols."""
    kinds = [(space.kind, space.species) for space in plan.board.spaces]
    faces = {own: art.drawing(SIDE, SIDE) for own in kinds}
    for (kind, symbol), face in faces.items():
        face.path(circle(51.5, 53.5, 49.5), art.inks.ink)
        face.items += space_face(art, kind, symbol and animals.get(symbol, symbol)).items
    for own, at, radius in zip(kinds, plan.places.tolist(), plan.radii.tolist(), strict=True):
        box = (at.real - radius, at.imag - radius, 2 * radius, 2 * radius)
        drawing.fit(faces[own], box)
        drawing.spared.append(box)
