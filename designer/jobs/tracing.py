"""Tracing a photo or a scan of a map."""

from pathlib import Path

from designer.documents.pictures import picture_in
from designer.documents.problems import ContentError
from designer.documents.reading import read_bytes
from designer.explorers.formats.tracing import WHOLE_PICTURE, Corners, squared, traced
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE
from designer.jobs.files import File, brief_of, errors_in_file


def trace(
    picture: File,
    *,
    rows: int = 16,
    columns: int = 16,
    corners: Corners = WHOLE_PICTURE,
    brief: File | Brief | None = None,
) -> Map:
    """Guesses an Explorers map's terrain from the colours of a picture.

    Args:
        picture: A photo or a scan, of a drawing or a printed map.
        rows: How many spaces the map is high, from 5 to 30.
        columns: How many it is wide, from 5 to 30.
        corners: The map's, clockwise from its top left. Each is (across, down), from 0 to 1. By
            default the picture's own.
        brief: Its new terrains are looked for too.

    Returns:
        An unfinished map, whose objects are left to `fill` or to you.

    Raises:
        ContentError: If the picture is damaged, huge or blank, the size is out of range, or the
            corners frame nothing.
    """
    if not all(SMALLEST_TILE <= side <= LONGEST_SIDE for side in (rows, columns)):
        raise ContentError(f"A map has {SMALLEST_TILE} to {LONGEST_SIDE} spaces each way.")
    if len(corners) != 4 or not all(0 <= share <= 1 for corner in corners for share in corner):
        raise ContentError("Give four corners, each of which lies within the picture.")
    elements = brief_of(brief, "explorers").elements
    with errors_in_file(picture):
        square = squared(picture_in(read_bytes(Path(picture))), corners, rows, columns)
        return traced(square, elements)
