"""An emoji's picture as our own plain shapes."""

from functools import lru_cache
from io import BytesIO
from typing import Any

import svgelements

from designer.printing.colours import blended
from designer.printing.drawing import Shape
from designer.printing.emoji import emoji_file
from designer.printing.options import WHITE


@lru_cache(256)
def emoji_shapes(text: str, side: float, margin: float) -> tuple[Shape, ...]:
    """As large as fits a square, less the margin. Empty if the text is no emoji."""
    if not (file := emoji_file(text)):
        return ()
    elements = svgelements.SVG.parse(BytesIO(file.read_bytes())).elements()
    paths = [abs(svgelements.Path(own)) for own in elements if isinstance(own, svgelements.Shape)]
    paths = [path for path in paths if path.bbox() and (_colour(path.fill) or _colour(path.stroke))]
    if not paths:
        return ()
    left, top, right, bottom = svgelements.Group.union_bbox(paths)
    scale = (side - 2 * margin) / max(right - left, bottom - top)
    shift = (side - scale * (left + right)) / 2, (side - scale * (top + bottom)) / 2
    return tuple(_shape(path, scale, shift) for path in paths)


def _shape(path: Any, scale: float, shift: tuple[float, float]) -> Shape:
    def at(*points: Any) -> str:
        return " ".join(
            f"{p.x * scale + shift[0]:.2f} {p.y * scale + shift[1]:.2f}" for p in points
        )

    path.approximate_arcs_with_cubics()
    steps = []
    for step in path:
        if isinstance(step, svgelements.Move):
            steps.append(f"M {at(step.end)}")
        elif isinstance(step, svgelements.Close):
            steps.append("Z")
        elif isinstance(step, svgelements.CubicBezier):
            steps.append(f"C {at(step.control1, step.control2, step.end)}")
        elif isinstance(step, svgelements.QuadraticBezier):
            handles = (end + (step.control - end) * (2 / 3) for end in (step.start, step.end))
            steps.append(f"C {at(*handles, step.end)}")
        else:
            steps.append(f"L {at(step.end)}")
    opacity, even_odd = (
        float(path.values.get("opacity", 1)),
        path.values.get("fill-rule") == "evenodd",
    )
    fill, stroke = _colour(path.fill, opacity), _colour(path.stroke, opacity)
    return Shape(" ".join(steps), fill, stroke, round(path.stroke_width * scale, 2), 0, 1, even_odd)


def _colour(paint: Any, opacity: float = 1) -> str | None:
    """A placed drawing cannot be translucent, so what is gets paler instead."""
    if paint is None or paint.value is None or not paint.opacity * opacity:
        return None
    return blended(WHITE, paint.hexrgb, paint.opacity * opacity)
