"""Finding room on the map for its names and ornaments, where they hide nothing."""

from collections.abc import Callable
from math import ceil

import numpy as np
from scipy import ndimage

from designer.documents.problems import first_few, quoted, warn
from designer.playtesting.records import Array
from designer.printing.drawing import Drawing
from designer.printing.layout import usual_parts
from designer.printing.scenery.shapes import polygon
from designer.printing.seams import overlaps
from designer.rivals.art.map import labels
from designer.rivals.art.map.ground import Ground
from designer.rivals.art.map.plan import FRAME
from designer.rivals.art.map.routes import Routes
from designer.rivals.model.land import KEY_HEIGHT
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import REGIONS, Transport

Cells = tuple[slice, slice]

_ALL: Cells = (slice(None), slice(None))
_FARTHEST_TAG = 24.0  # From the middle of its space to its edge.
_VEHICLE = 12.0


class Lettering:
    """Fills a clear sheet that lies over the map."""

    def __init__(self, ground: Ground, routes: Routes) -> None:
        self._art, self._ground, self._routes = ground.art, ground, routes
        self._raster = raster = ground.raster
        self._at_sea = ground.geography.ashore < -3
        self.sheet = self._art.drawing(raster.plan.size.real, raster.plan.size.imag)
        self.taken = np.zeros(raster.points.shape, bool)
        self._blocked = (raster.from_spaces < 1.2) | (raster.from_trails < 3.5)
        self._blocked |= raster.distance(raster.along(*ground.geography.jetties.values())) < 3
        self._blocked |= raster.from_edge < FRAME + 2.5
        from_routes = raster.distance(raster.along(*(own for c in routes.values() for own in c)))
        self._clutter = 4.0 * (from_routes < 3) + 2 * (ground.from_rivers < 3) + 5 * self._seams()

    def letter(self, pack: Pack) -> None:
        """What has the least choice of place goes first."""
        art, raster, on_land = self._art, self._raster, 1.0 - self._at_sea
        names = {n: art.say.name(own.name) for n, own in enumerate(pack.board.spaces) if own.name}
        if unplaced := [quoted(name) for n, name in names.items() if not self._tag(n, name)]:
            said = f"The map has no room for some names, which are left off: {first_few(unplaced)}."
            warn(f"{said} Shorten them, or move their spaces.")
        self._mark_the_start()
        titles = labels.cartouches(art, art.say.name(pack.name))
        self._place(titles, 3 * on_land, lambda _: raster.from_edge / 150)
        for index, name in enumerate(art.region_names(pack)):
            self._ribbon(index, name)
        offshore = np.maximum(self._ground.geography.ashore, -20)
        self._place(labels.compasses(art), 4 * on_land, lambda _: offshore / 40)
        for transport, courses in self._routes.items():
            if courses:
                self._vehicle(transport, max(courses, key=len))

    def _mark_the_start(self) -> None:
        """Across the foot of the village's own space."""
        plan = self._raster.plan
        [village] = plan.board.of_kind("village")
        at, radius = plan.places[village], plan.radii[village]
        tag = labels.start(self._art, radius)
        self.sheet.place(tag, at.real - tag.width / 2, at.imag + 0.72 * radius - tag.height / 2)

    def _tag(self, number: int, name: str) -> bool:
        """Beside its space, to which it points. False if there is no room."""
        raster, plan = self._raster, self._raster.plan
        at, near = plan.places[number], raster.around(plan.places[number], 4 * _FARTHEST_TAG)
        points = raster.points[near] - at

        def astray(tag: Drawing) -> Array:
            gap = np.abs(points - _nearest_in(tag, points))
            return np.where(gap < _FARTHEST_TAG, gap / 4 + np.abs(points) / 40, np.inf)

        tags = labels.tags(self._art, name, plan.board.spaces[number].kind == "village")
        if not (placed := self._best(tags, 0, astray, near)):
            return False
        tag, middle = placed
        root = middle + _nearest_in(tag, at - middle, inset=2)
        way = np.exp(1j * np.angle(root - at))
        pointer = polygon(at + way * plan.radii[number], root + 1.4j * way, root - 1.4j * way)
        self.sheet.path(pointer, self._art.inks.ink)
        self._put(tag, middle)
        return True

    def _ribbon(self, index: int, name: str) -> None:
        ground, points = self._ground, self._raster.points
        if (own := (ground.regions == index) & ~self._at_sea).any():
            astray = np.abs(points - points[own].mean()) / 110
            ribbons = labels.ribbons(self._art, REGIONS[index], name, ground.lands[index].tones)
            self._place(ribbons, 4.0 * ~own - 2 * self._at_sea, lambda _: astray)

    def _vehicle(self, transport: Transport, course: Array) -> None:
        """On its way along a line, if there is room for it well away from any space."""
        art, raster = self._art, self._raster
        vehicle, sign = art.drawing(_VEHICLE, _VEHICLE), art.sign(transport, rim=7, weight=3)
        is_open = raster.along(course) & (raster.from_trails > _VEHICLE)
        astray = np.where(is_open, np.abs(raster.points - course[len(course) // 2]) / 300, np.inf)
        if found := self._best([(vehicle, 0)], 0, lambda _: astray):
            heading = np.gradient(course)[np.abs(course - found[1]).argmin()]
            # Only our own airplane is known to be seen from above, with its nose up.
            turns = transport == "airplane" and transport not in art.skin.spaces
            tilt = float(np.angle(1j * heading, deg=True)) if turns else 0
            vehicle.place(sign, 0, 0, _VEHICLE / sign.width, tilt=tilt)
            self._put(*found)

    def _place(
        self, choices: labels.Choices, unfit: Array, astray: Callable[[Drawing], Array]
    ) -> None:
        if found := self._best(choices, unfit, astray):
            self._put(*found)

    def _best(
        self,
        choices: labels.Choices,
        unfit: Array,
        astray: Callable[[Drawing], Array],
        cells: Cells = _ALL,
    ) -> tuple[Drawing, complex] | None:
        """The choice, and its middle, that covers few `unfit` cells and is least `astray`."""
        raster, least, best = self._raster, np.inf, None
        for drawing, flaw in choices:
            sides = (drawing.height / raster.cell, drawing.width / raster.cell)
            window = [2 * ceil(side / 2 - 0.5) + 1 for side in sides]
            costs = ndimage.uniform_filter(self._clutter[cells] + unfit, window) + astray(drawing)
            costs[ndimage.maximum_filter(self._blocked[cells], window, mode="constant", cval=1)] = (
                np.inf
            )
            if (cost := flaw + costs.min()) < least:
                least, best = cost, (drawing, complex(raster.points[cells].flat[costs.argmin()]))
        return best

    def _put(self, drawing: Drawing, middle: complex) -> None:
        left, top = middle.real - drawing.width / 2, middle.imag - drawing.height / 2
        self.sheet.place(drawing, left, top)
        self.sheet.spared.append((left, top, drawing.width, drawing.height))
        points = self._raster.points - middle
        away = np.abs(points - _nearest_in(drawing, points))
        self.taken |= away == 0
        self._blocked |= away < 2.5

    def _seams(self) -> Array:
        points, found = self._raster.points, np.zeros(self.taken.shape, bool)
        parts = usual_parts(self.sheet.width, self.sheet.height + KEY_HEIGHT)
        for spans, at in zip(parts, (points.real, points.imag), strict=True):
            for start, end in overlaps(spans):
                found |= (start - 1 < at) & (at < end + 1)
        return found


def _nearest_in(drawing: Drawing, points: Array, inset: float = 0) -> Array:
    """Its nearest points to these. All are measured from its middle."""
    across, down = drawing.width / 2 - inset, drawing.height / 2 - inset
    return np.clip(points.real, -across, across) + 1j * np.clip(points.imag, -down, down)
