"""The whole map, from the sea floor up."""

from functools import lru_cache

import numpy as np

from designer.printing.drawing import Drawing
from designer.printing.scenery.motifs import plant_all
from designer.rivals.art.context import ArtContext
from designer.rivals.art.illustrations import animals_on_spaces
from designer.rivals.art.map import ways
from designer.rivals.art.map.geography import geography_of
from designer.rivals.art.map.ground import Ground
from designer.rivals.art.map.lettering import Lettering
from designer.rivals.art.map.plan import plan_of
from designer.rivals.art.map.raster import Raster
from designer.rivals.art.map.routes import routes_of
from designer.rivals.art.map.scenery import plants
from designer.rivals.art.map.spaces import paint_spaces
from designer.rivals.model.pack import Pack


@lru_cache(1)  # A printout's cover shows it too.
def map_layers(art: ArtContext, pack: Pack) -> tuple[Drawing, Drawing]:
    """The land with all that is played on, and the lettering that lies over it."""
    raster = Raster(plan := plan_of(pack.board))
    geography = geography_of(raster)
    ground, routes = Ground(art, raster, geography), routes_of(raster, geography)
    lettering = Lettering(ground, routes)
    lettering.letter(pack)
    built = raster.along(*routes["train"], *routes["boat"], *geography.jetties.values())
    room = np.minimum(raster.distance(built) - 0.5, raster.distance(lettering.taken) + 1)

    drawing = art.drawing(plan.size.real, plan.size.imag)
    ground.paint(drawing)
    plant_all(drawing, plants(ground, np.minimum(room, raster.from_trails - 2)))
    ways.paint_route(art, drawing, "boat", routes["boat"])
    ways.paint_bridges(art, drawing, plan, routes["train"], ground.water)
    ways.paint_route(art, drawing, "train", routes["train"])
    for jetty in geography.jetties.values():
        ways.paint_jetty(art, drawing, jetty)
    ways.paint_trails(art, drawing, plan)
    ways.paint_route(art, drawing, "airplane", routes["airplane"])
    paint_spaces(art, drawing, plan, animals_on_spaces(art, pack))
    return drawing, lettering.sheet
