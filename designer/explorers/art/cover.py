"""The picture of a pack on its cover: a game under way on its map, its cards and its objects."""

from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.maps import map_face
from designer.explorers.art.terrain import FRAME, cross_out, framed, spaces
from designer.explorers.bots.lineup import Lineup
from designer.explorers.model.grid import beside, count, lettering, walks
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import NO_OBJECT, NO_SPACE, Position
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.figures import polygon
from designer.printing.frames.backs import back
from designer.printing.frames.choice import frame_of
from designer.printing.options import WHITE
from designer.printing.still_life import TABLE, fan, lay, mounted, shadow

_MAP = (150.0, 138.0)
_MOST_SPACES = 13  # Along a side. Of a larger map without an outline, just a part is shown.
_TRAILS, _TRAIL_LENGTH = 3, 5
_TOKEN = 9.0  # Its radius.


def cover_scene(art: ArtContext, laid: Map, lineup: Lineup) -> Drawing:
    table, sheet = art.drawing(*TABLE), _played_map(art, laid)
    scale = min(_MAP[0] / sheet.width, _MAP[1] / sheet.height)
    is_outlined = bool(count(laid.terrain, NO_SPACE))
    lay(table, mounted(art, sheet, scale, 2.5, 1), 82 if is_outlined else 80, 78, tilt=-5)
    deck = lineup.rules.deck
    faces = [exploration_card(art, own, is_example=True) for own in (deck[-1], deck[0])]
    fan(art, table, [*faces, back(art, art.say("Exploration"), "")], 135, 140, tilt=6)
    things = [own for own in art.catalogue.objects.values() if count(laid.objects, own.letter)]
    for index, thing in enumerate([own for own in things if own.id != "village"][:8]):
        row, column = divmod(index, 4)
        x, y = 13 + 19.5 * column + 9.5 * row, 153 - 1.7 * column + 16 * row
        lay(table, _token(art, art.icons[thing.id]), x, y, tilt=(index * 7) % 20 - 10)
    lay(table, _pencil(art), 165, 60, tilt=8)
    return table


def _played_map(art: ArtContext, laid: Map) -> Drawing:
    crossed = _trails(laid)
    if count(laid.terrain, NO_SPACE):
        whole = map_face(art, laid, {})
        cross_out(whole, crossed, art.inks.pen, FRAME, 0.9)
        return whole
    top, left = (
        max(0, min(middle - _MOST_SPACES // 2, side - _MOST_SPACES))
        for middle, side in zip(
            laid.first_space, (len(laid.terrain), len(laid.terrain[0])), strict=True
        )
    )
    terrain, objects = (
        tuple(row[left : left + _MOST_SPACES] for row in grid[top : top + _MOST_SPACES])
        for grid in (laid.terrain, laid.objects)
    )
    part = spaces(art, terrain, objects)
    cross_out(part, [(r - top, c - left) for r, c in crossed], art.inks.pen, weight=0.9)
    return framed(art, part)


def _trails(laid: Map) -> list[Position]:
    """From the start to a few objects, each as far from the others as can be."""
    things = lettering(laid.objects)
    away = walks([laid.first_space], lettering(laid.terrain))
    goals = [at for at, far in away.items() if far <= _TRAIL_LENGTH and things[at] != NO_OBJECT]
    crossed = [laid.first_space]
    for _ in range(_TRAILS if goals else 0):
        left = walks(crossed, away)
        at = max(goals, key=left.__getitem__)
        while left[at]:
            crossed.append(at)
            at = min(beside(at, left), key=left.__getitem__)
    return crossed


def _token(art: ArtContext, icon: Drawing) -> Drawing:
    token, inks = art.drawing(2 * _TOKEN, 2 * _TOKEN), art.inks
    shadow(art, token, circle(_TOKEN + 0.4, _TOKEN + 0.8, _TOKEN))
    token.path(circle(_TOKEN, _TOKEN, _TOKEN), inks.paper, inks.ink, 0.3)
    token.path(circle(_TOKEN, _TOKEN, _TOKEN - 0.9), None, inks.accent, 0.3)
    token.fit(icon, (2.9, 2.9, 2 * _TOKEN - 5.8, 2 * _TOKEN - 5.8))
    return token


def _pencil(art: ArtContext) -> Drawing:
    pencil, inks, area = art.drawing(6, 92), art.inks, frame_of(art).area
    shadow(art, pencil, polygon((1, 2), (7, 2), (7, 79), (4, 93), (1, 79)))
    for path, fill in (
        (polygon((0, 78), (6, 78), (3, 92)), area("#f3dcb4")),
        (polygon((2, 87.3), (4, 87.3), (3, 92)), inks.pen),
        (rectangle(0, 0, 6, 9, 1.6), area(inks.accent)),
        (rectangle(0, 6, 6, 72), area("#f2c230")),
        (rectangle(0, 6, 6, 5), WHITE),
    ):
        pencil.path(path, fill, inks.ink, 0.3)
    edges = line((2, 11), (2, 78)) + line((4, 11), (4, 78)) + line((0, 8.5), (6, 8.5))
    pencil.path(edges, None, inks.ink, 0.15)
    return pencil
