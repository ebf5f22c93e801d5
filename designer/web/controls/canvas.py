"""Pictures in the printed art, and canvases that answer the hand with no word from the server.

A canvas draws each edit at once, and hands it to the outbox when the hand lifts.
"""

from base64 import b64encode
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from reportlab.lib.units import inch, mm

from designer.printing.art_context import ArtContext
from designer.printing.drawing import Box, Drawing
from designer.printing.pdf import png_bytes
from designer.printing.screens import grid
from designer.printing.svg import Svg, svg_bytes
from designer.web.controls import outbox
from designer.web.session import TabSession

Kind = Literal["pictures", "grid", "trails", "corners"]

CHANGED = "#d01810"  # The ink that marks what is new.
_THUMBNAIL_PIXELS = 300


@dataclass(frozen=True)
class Tool:
    id: str
    label: str
    group: str
    stamp: str = ""  # Its picture. With none, its label shows.


@dataclass(frozen=True)
class Picture:
    id: str
    svg: str
    caption: str = ""
    overlay: str = ""
    label: str = ""  # For a screen reader, if the caption does not say what it is.


def stamp(drawing: Drawing) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(drawing)).decode()}"


def photo(jpeg: bytes, art: Mapping[str, Any], box: Box, opacity: float = 1) -> str:
    """On a clear sheet of the size of a canvas's art."""
    place = 'x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none"'.format(*box)
    href = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    image = f'<image {place} opacity="{opacity}" href="{href}"/>'
    return f'<svg viewBox="0 0 {art["width"]} {art["height"]}">{image}</svg>'


def drawn(items: Sequence[tuple[str, Drawing, str]]) -> list[Picture]:
    """From an id, a drawing and a caption each. They share their parts, so show them together."""
    svg = Svg()
    return [Picture(id, svg(drawing), caption) for id, drawing, caption in items]


def thumbnail(drawing: Drawing) -> bytes:
    return png_bytes(grid([drawing], 1), _THUMBNAIL_PIXELS * inch / mm / drawing.width)


def overlay(art: dict[str, Any], draw: Callable[[Drawing], object]) -> str:
    """What `draw` draws on a clear sheet that lies over a canvas's art."""
    draw(sheet := ArtContext().drawing(art["width"], art["height"]))
    return Svg()(sheet)


def pictures(
    session: TabSession,
    name: str,
    items: Sequence[Picture],
    least: int,
    picked: Collection[str] | None = None,
    badge: str = "",
) -> None:
    """Side by side, each `least` pixels wide or more.

    With `picked`, a click makes one the tab's choice of this name. With a `badge` too, any number
    may be picked, and they wear it.
    """
    data = {"items": list(map(asdict, items)), "least": least, "picked": list(picked or ())}
    canvas(session, "pictures", name, data | {"pickable": picked is not None, "badge": badge})


def pick(session: TabSession, edit: outbox.Edit) -> None:
    [id], before = edit.ids, session.choices.get(edit.canvas)
    some = set(map(str, before if isinstance(before, list) else ()))
    session.choose(**{edit.canvas: id if edit.tool == "pick" else sorted(some ^ {id})})


def canvas(
    session: TabSession, kind: Kind, name: str, data: dict[str, Any], tools: Sequence[Tool] = ()
) -> None:
    """Its edits come to the game's `take_edit`, under this name."""
    own = {"canvas": name, "tools": list(map(asdict, tools))}
    if kind != "pictures" or data["pickable"]:
        own |= outbox.address(session.tab)
    shared = ("view",) if kind == "pictures" else ("view", "easel")
    outbox.component(*shared, kind)(key=session.key(f"canvas-{name}"), data=data | own)
