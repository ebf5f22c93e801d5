"""The land that a board's trails cross. It is only drawn, and changes nothing in play."""

from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, Model

KEY_HEIGHT = 38  # Millimetres below the map, for its key.
_MOST_POINTS, _MOST_LINES = 2_000, 50

Length = Annotated[float, Field(ge=-1e6, le=1e6)]
Point = tuple[Length, Length]
Side = Annotated[float, Field(ge=100, le=1_500)]
Outline = Annotated[tuple[Point, ...], Field(min_length=3, max_length=_MOST_POINTS)]
Course = Annotated[tuple[Point, ...], Field(min_length=2, max_length=_MOST_POINTS)]


class Land(Model):
    """In millimetres from the map's top left corner, as the board's spaces then are."""

    size: tuple[Side, Side]
    """The map's width and height."""
    coasts: Annotated[tuple[Outline, ...], Field(min_length=1, max_length=_MOST_LINES)]
    """The outline of each island, as [x, y] points."""
    lakes: Annotated[tuple[Outline, ...], Field(max_length=_MOST_LINES), OMIT_EMPTY] = ()
    """The outline of each lake."""
    rivers: Annotated[tuple[Course, ...], Field(max_length=_MOST_LINES), OMIT_EMPTY] = ()
    """Each river, from its spring to its mouth."""
