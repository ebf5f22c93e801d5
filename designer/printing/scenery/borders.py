"""The border around a map or a board, in the manner of the skin's frame."""

from designer.printing.art_context import ArtContext
from designer.printing.colours import blended
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.scenery.shapes import polygon

_SIGNAL = "#5fe0f0"


def bordered(art: ArtContext, width: float, height: float, margin: float, step: float) -> Drawing:
    """With room in the middle for something of this size, graduated at every `step`.

    Its corners are never quite square, so the largest rectangle on a sheet is still the map.
    """
    face = art.drawing(width + 2 * margin, height + 2 * margin)
    {"console": _bezel, "chart": _chequers}.get(art.skin.frame or "", _mount)(
        art, face, margin, step
    )
    return face


def lettering_on_border(art: ArtContext) -> str:
    return art.inks.on_band if art.skin.frame == "console" else art.inks.ink


def _mount(art: ArtContext, face: Drawing, margin: float, step: float) -> None:
    inks = art.inks
    face.path(_inset(face, 0.2, 2), inks.paper, inks.soft_ink, 0.25)
    face.path(_ticks(face, margin, step, 1.2), stroke=inks.soft_ink, width=0.15)
    for x, y in _corners(face, margin * 0.55):
        diamond = polygon(*(complex(x, y) + 0.2 * margin * 1j**n for n in range(4)))
        face.path(diamond, inks.accent)


def _bezel(art: ArtContext, face: Drawing, margin: float, step: float) -> None:
    inks, is_dark = art.inks, art.printer.style == "colour"
    signal = _SIGNAL if is_dark else inks.ink
    face.path(_chamfered(face, 0.15, 0.6 * margin), inks.band, inks.ink, 0.3)
    trim = blended(inks.band, signal, 0.45) if inks.coloured else inks.ink
    face.path(_chamfered(face, 0.7, 0.54 * margin), stroke=trim, width=0.15)
    face.path(_ticks(face, margin, step / 5, 0.8), stroke=trim, width=0.15)
    face.path(_ticks(face, margin, step, 0.55 * margin), stroke=signal, width=0.25)
    for x, y in _corners(face, margin * 0.66):
        face.path(circle(x, y, 0.17 * margin), inks.accent if is_dark else None, signal, 0.2)


def _chequers(art: ArtContext, face: Drawing, margin: float, step: float) -> None:
    inks, strip = art.inks, 0.24 * margin
    face.path(_inset(face, 0.25, 0.1), inks.paper, inks.ink, 0.5)
    face.path(_inset(face, margin - strip, 0.1), stroke=inks.ink, width=0.18)
    chequers = ""
    for at in _graduations(face.width, margin, step)[:-1]:
        for y in (margin - strip, face.height - margin):
            chequers += rectangle(at, y, step / 2, strip)
    for at in _graduations(face.height, margin, step)[:-1]:
        for x in (margin - strip, face.width - margin):
            chequers += rectangle(x, at, strip, step / 2)
    face.path(chequers, inks.ink if art.printer.style == "colour" else None, inks.ink, 0.12)
    for x, y in _corners(face, margin * 0.44):
        star = (
            complex(x, y) + margin * (0.08 + 0.08j if n % 2 else 0.26) * 1j ** (n // 2)
            for n in range(8)
        )
        face.path(polygon(*star), inks.accent)


def _inset(face: Drawing, by: float, radius: float) -> str:
    return rectangle(by, by, face.width - 2 * by, face.height - 2 * by, radius)


def _chamfered(face: Drawing, by: float, cut: float) -> str:
    corners = [complex(*own) for own in _corners(face, by)]
    ends = ((own + cut * 1j ** (n + 1), own + cut * 1j**n) for n, own in enumerate(corners))
    return polygon(*(end for both in ends for end in both))


def _corners(face: Drawing, by: float) -> list[tuple[float, float]]:
    right, bottom = face.width - by, face.height - by
    return [(by, by), (right, by), (right, bottom), (by, bottom)]


def _graduations(length: float, margin: float, step: float) -> list[float]:
    """Evenly, and as nearly `step` apart as may be."""
    count = max(1, round((length - 2 * margin) / step))
    return [margin + n * (length - 2 * margin) / count for n in range(count + 1)]


def _ticks(face: Drawing, margin: float, step: float, length: float) -> str:
    path = ""
    for x in _graduations(face.width, margin, step)[1:-1]:
        for y in (margin - length, face.height - margin):
            path += line((x, y), (x, y + length))
    for y in _graduations(face.height, margin, step)[1:-1]:
        for x in (margin - length, face.width - margin):
            path += line((x, y), (x + length, y))
    return path
