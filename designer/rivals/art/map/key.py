"""The key, in the band below the map."""

from collections.abc import Iterator
from math import ceil

import numpy as np

from designer.printing.drawing import Box, Drawing, rectangle
from designer.printing.layout import usual_parts
from designer.printing.marks import OVERLAP
from designer.rivals.art import wording
from designer.rivals.art.context import ArtContext
from designer.rivals.art.illustrations import animals_on_spaces
from designer.rivals.art.map.ground import landscape_of
from designer.rivals.art.map.plan import FRAME
from designer.rivals.art.map.spaces import space_face
from designer.rivals.art.map.ways import paint_route
from designer.rivals.model.land import KEY_HEIGHT
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF, Kind, Transport

_NARROWEST_COLUMN = 50
_ROWS = 3  # Unless the map is too narrow for so few.
_SIGN, _PADDING = 9.0, 1.4


def key(art: ArtContext, pack: Pack, width: float, height: float) -> Drawing:
    """For a map of this size."""
    band, inks = art.drawing(width, KEY_HEIGHT), art.inks
    band.path(rectangle(FRAME, 0, width - 2 * FRAME, KEY_HEIGHT - FRAME), inks.paper, inks.ink, 0.4)
    entries = list(_entries(art, pack))
    cells = _cells(width, height, len(entries))
    for (sign, meaning), (x, y, across, down) in zip(entries, cells, strict=False):
        side = min(down - 0.8, _SIGN)
        band.fit(sign, (x, y + (down - side) / 2, side, side))
        band.label(
            meaning, (x + side + 2, y, across - side - 4, down), 10, "text", inks.ink, "left"
        )
        band.spared.append((x, y, across, down))
    return band


def _entries(art: ArtContext, pack: Pack) -> Iterator[tuple[Drawing, str]]:
    """The kinds of space that the board has, and then each transport with its line."""
    meanings, board, animals = wording.legend(art.say), pack.board, animals_on_spaces(art, pack)
    has_symbols = any(own.species and own.species not in animals for own in board.spaces)

    def explained(*kinds: Kind) -> Iterator[tuple[Drawing, str]]:
        for kind in filter(board.of_kind, kinds):
            if kind == "yellow" and animals:
                yield space_face(art, kind, animals[min(animals)]), art.say("Take this animal")
            if kind != "yellow" or has_symbols:
                yield space_face(art, kind, "A1" if kind == "yellow" else None), meanings[kind]

    yield from explained(*(own for own in meanings if own not in (*DROP_OF, *DROP_OF.values())))
    for transport, stop in DROP_OF.items():
        yield from explained(transport, stop)
        if board.of_kind(transport):
            line = art.say("{Vehicle} route, not for walking", vehicle=art.say.things[transport])
            yield _sample(art, transport), line


def _sample(art: ArtContext, transport: Transport) -> Drawing:
    sample, ground = (
        art.drawing(_SIGN, _SIGN),
        landscape_of(art, "sea" if transport == "boat" else "B"),
    )
    sample.path(rectangle(0, 1.5, _SIGN, _SIGN - 3, 1), ground.tones["ground"], art.inks.ink, 0.2)
    paint_route(art, sample, transport, [np.array([1.2, _SIGN - 1.2]) + 0.5j * _SIGN])
    return sample


def _cells(width: float, height: float, count: int) -> list[Box]:
    """Down each column in turn. No column lies where pages of the usual paper overlap."""
    pages, columns = usual_parts(width, height + KEY_HEIGHT)[0], list[tuple[float, float]]()
    for start, end in pages:
        left, room = start + OVERLAP + 1, end - start - 2 * (OVERLAP + 1)
        across = max(1, min(int(room / _NARROWEST_COLUMN), ceil(count / _ROWS / len(pages))))
        columns += [(left + n * room / across, room / across) for n in range(across)]
    rows = max(_ROWS - 1, ceil(count / len(columns)))
    down = (KEY_HEIGHT - FRAME - 2 * _PADDING) / rows
    return [(x, _PADDING + row * down, room, down) for x, room in columns for row in range(rows)]
