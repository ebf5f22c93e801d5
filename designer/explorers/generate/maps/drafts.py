"""The draft that a shape, a word or a picture makes."""

import unicodedata
from random import Random

from PIL.Image import Image

from designer.explorers.generate.maps import lettering, outlines, silhouettes
from designer.explorers.generate.names import isle_name
from designer.explorers.measures.map_play import USUAL_SPACES, length_of
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map

_SIZES = (0.4, 1.6)  # As shares of the usual map.
TITLES = _ISLAND, _LAND, _MINE = "{text} Island", "The Land of {text}", "My Island"


def of_shape(shape: str, brief: Brief, seed: int) -> Map:
    draft = outlines.of_silhouette(silhouettes.of_shape(shape, seed), *_wanted(brief))
    if (name := silhouettes.ready_name(shape)) in silhouettes.SHAPES:
        return _titled(draft, brief, f"{isle_name(Random(seed))} {_as_a_place(name)}")
    emoji = unicodedata.name(shape.strip()[0], "Treasure").title()
    return _titled(draft, brief, _ISLAND.format(text=emoji))


def of_text(text: str, brief: Brief) -> Map:
    spaces, water = _wanted(brief)
    land = lettering.land_of(text, round(spaces * (1 - water)))
    draft = outlines.of_land(land, spaces, water, inland=False)
    return _titled(draft, brief, _LAND.format(text=" ".join(text.split())))


def of_picture(picture: Image, brief: Brief) -> Map:
    return _titled(
        outlines.of_silhouette(silhouettes.of_picture(picture), *_wanted(brief)), brief, _MINE
    )


def places() -> list[str]:
    return list(map(_as_a_place, silhouettes.SHAPES))


def _as_a_place(shape: str) -> str:
    return shape.replace("-", " ").title()


def _wanted(brief: Brief) -> tuple[int, float]:
    """A size that suits the game's length, and the share of water."""
    size = min(max(length_of(brief.rules_in_play), _SIZES[0]), _SIZES[1])
    return round(USUAL_SPACES * size), min(0.6, 0.96 * brief.shares()["water"] / 100)


def _titled(draft: Map, brief: Brief, otherwise: str) -> Map:
    name = otherwise if brief.name == Brief().name else brief.name
    return draft.model_copy(update={"name": name, "elements": brief.elements})
