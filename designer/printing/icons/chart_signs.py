"""The places and vehicles of an island in the age of sail."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import dots, spokes, star, with_mirror
from designer.printing.icons.chart_objects import BRASS, CANVAS, MADDER, OAK
from designer.printing.icons.layers import DARK, FINE, GLINT, Layer

_STONE, _DEAL, _TURF = "#c2bbaa", "#d5a468", "#a3ad6b"

ICONS: dict[str, list[Layer]] = {
    "dungeon": [
        (
            (
                "M 17 88 L 21 34 L 16 28 L 16 12 L 30 12 L 30 21 L 43 21 L 43 12 L 57 12 L 57 21 "
                "L 70 21 L 70 12 L 84 12 L 84 28 L 79 34 L 83 88 Z"
            ),
            _STONE,
        ),
        (
            with_mirror(
                "M 21 34 L 50 34 M 20 48 L 33 48 M 19 62 L 31 62 M 18 75 L 31 75 M 29 34 L 29 48",
                50,
            ),
            FINE,
        ),
        ("M 31 88 L 31 62 C 31 36 69 36 69 62 L 69 88 Z", DARK),
        ("M 40 50 L 40 85 M 50 46 L 50 85 M 60 50 L 60 85 M 34 60 L 66 60 M 34 74 L 66 74", GLINT),
    ],
    "cart": [
        ("M 70 58 L 96 66", None),
        ("M 15 50 C 8 36 10 24 16 17 C 34 23 56 23 74 17 C 80 24 82 36 75 50 Z", CANVAS),
        ("M 35 21 C 32 30 32 40 34 50 M 55 21 C 58 30 58 40 56 50", FINE),
        ("M 9 48 L 81 48 L 77 67 L 13 67 Z", MADDER),
        (circle(28, 71, 17) + circle(67, 74, 14), _DEAL),
        (
            circle(28, 71, 12)
            + spokes(28, 71, 0, 12, 8)
            + circle(67, 74, 9.5)
            + spokes(67, 74, 0, 9.5, 8),
            FINE,
        ),
        (dots(1.6, (28, 71), (67, 74)), DARK),
    ],
    "balloon": [
        (with_mirror("M 38 66 L 41 82 M 46 68 L 47 82", 50), FINE),
        ("M 50 4 C 92 4 94 44 62 68 L 38 68 C 6 44 8 4 50 4 Z", MADDER),
        ("M 50 4 C 76 8 76 44 57 68 L 43 68 C 24 44 24 8 50 4 Z", CANVAS),
        ("M 50 4 C 60 12 59 46 52.5 68 L 47.5 68 C 41 46 40 12 50 4 Z", "#6f9fb0"),
        ("M 18 34 C 36 41 64 41 82 34 L 80 42 C 64 49 36 49 20 42 Z", BRASS),
        ("M 37 81 L 63 81 L 59 95 L 41 95 Z", _DEAL),
        ("M 39 88 L 61 88 M 46 81 L 47 95 M 54 81 L 53 95", FINE),
    ],
    "signpost": [
        ("M 45 86 L 45 10 L 50 5 L 55 10 L 55 86 Z", OAK),
        ("M 20 91 C 30 76 70 76 80 91 Z", _TURF),
        ("M 22 19 L 76 15 L 90 25 L 78 36 L 23 39 L 27 29 Z", _DEAL),
        ("M 76 47 L 24 44 L 10 54 L 23 65 L 75 67 L 72 57 Z", CANVAS),
        ("M 35 29 L 70 26 M 28 54 L 62 56", None),
    ],
    "flag": [
        ("M 31 15 C 48 4 60 24 90 14 L 78 33 L 91 50 C 62 62 50 42 31 53 Z", MADDER),
        (star(55, 33, 13, 5.5, 5), CANVAS),
        (rectangle(26, 10, 6, 78), _DEAL),
        (circle(29, 9, 5), BRASS),
        ("M 13 88 C 20 72 56 74 72 88 Z", _TURF),
    ],
}
