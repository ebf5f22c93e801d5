"""Our drawings for cards and for rules in pictures, each on a square of side 100."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import dots, moved, oval, star, turned, with_mirror
from designer.printing.icons import DARK, FINE, GLINT, Layer
from designer.printing.options import WHITE

_GOLD, _WOOD, _BONE, _ICE = "#f2c230", "#b9824a", "#fffaf0", "#8fe0f2"
_RED, _GREEN, _JADE, _STONE, _SKIN = "#e2362f", "#3f8a43", "#5cc49a", "#a9a29a", "#e8b98a"
_CHILD = "M 22 96 C 22 50 78 50 78 96 Z"


def _lump(x: float, y: float, scale: float, colour: str, degrees: float = 0) -> list[Layer]:
    outline = "M -34 10 L -24 -16 L -2 -26 L 12 -20 L 28 -18 L 38 4 L 26 22 L -4 26 L -22 24 Z"
    facets = "M -24 -16 L -8 -2 L 12 -20 M -8 -2 L -4 26 M -8 -2 L 18 4 L 38 4"
    return [
        (moved(outline, x, y, scale, degrees), colour),
        (moved(facets, x, y, scale, degrees), FINE),
    ]


def _sparkles(*places: tuple[float, float]) -> list[Layer]:
    return [(star(x, y, 9, 2.4), WHITE) for x, y in places]


def _find(x: float, y: float) -> list[Layer]:
    toes = dots(
        3.2, *((x + 25 + across, y + down) for across, down in ((-11, 27), (0, 20), (11, 27)))
    )
    return [(rectangle(x, y, 50, 74, 6), "#cfe8b8"), (oval(x + 25, y + 44, 10, 8) + toes, DARK)]


PROPS: dict[str, list[Layer]] = {
    "nugget": [*_lump(50, 56, 0.95, _GOLD), *_sparkles((78, 26))],
    "nuggets": [
        *_lump(52, 46, 1.15, _GOLD, -12),
        *_lump(22, 78, 0.45, _GOLD, 30),
        *_lump(76, 80, 0.5, _GOLD, 170),
        *_sparkles((14, 20), (88, 14)),
    ],
    "rough gem": [
        (
            "M 30 70 L 22 40 L 32 28 L 44 38 L 48 70 Z M 58 72 L 68 36 L 80 30 L 84 44 L 72 74 Z",
            _ICE,
        ),
        ("M 40 72 L 38 24 L 52 8 L 66 24 L 62 72 Z", "#c9f1ff"),
        ("M 38 24 L 52 30 L 66 24 M 52 8 L 52 70", FINE),
        ("M 12 90 L 18 70 L 36 62 L 52 68 L 72 62 L 86 74 L 88 90 Z", _STONE),
    ],
    "cut gem": [
        (star(50, 50, 50, 30, 12), "#fff3b0"),
        ("M 32 26 L 68 26 L 82 44 L 50 84 L 18 44 Z", _ICE),
        ("M 18 44 L 82 44 M 32 26 L 38 44 L 50 26 L 62 44 L 68 26 M 38 44 L 50 84 L 62 44", FINE),
        *_sparkles((72, 28)),
    ],
    "urn": [
        ("M 34 26 C 14 24 14 52 30 52 M 66 26 C 86 24 86 52 70 52", None),
        (
            (
                "M 36 10 L 64 10 L 59 26 C 82 40 74 70 58 84 L 64 92 L 36 92 L 42 84 C 26 70 18 40"
                " 41 26 Z"
            ),
            "#c9764a",
        ),
        ("M 29 52 L 36 45 L 43 54 L 50 45 L 57 54 L 64 45 L 71 52", None),
    ],
    "idol": [
        (with_mirror(rectangle(14, 40, 14, 24, 6), 50), _GOLD),
        ("M 26 26 L 18 6 L 38 16 L 50 2 L 62 16 L 82 6 L 74 26 Z", _GOLD),
        ("M 24 24 L 76 24 C 80 62 72 94 50 94 C 28 94 20 62 24 24 Z", _JADE),
        (with_mirror("M 31 47 C 35 41 41 41 45 47 C 41 51 35 51 31 47 Z", 50), DARK),
        ("M 48 48 L 44 65 L 56 65 L 52 48 M 24 34 L 76 34", None),
        (rectangle(39, 72, 22, 9, 4.5), _BONE),
    ],
    "bandit": [
        ("M 14 98 C 14 68 86 68 86 98 Z", "#6c7888"),
        (oval(50, 52, 21, 23), _SKIN),
        ("M 28 57 C 42 53 58 53 72 57 C 72 72 60 82 50 92 C 40 82 28 72 28 57 Z", _RED),
        (rectangle(28, 40, 44, 11, 5), DARK),
        (oval(41, 45.5, 5, 3.6) + oval(59, 45.5, 5, 3.6), WHITE),
        (dots(0.9, (42.5, 45.5), (60.5, 45.5)), DARK),
        ("M 30 32 C 30 2 42 6 50 10 C 58 6 70 2 70 32 Z", "#6b4a2f"),
        ("M 6 24 C 26 32 74 32 94 24 C 86 44 14 44 6 24 Z", "#6b4a2f"),
    ],
    "falling rocks": [
        ("M 4 6 L 22 10 L 20 32 L 32 48 L 28 68 L 42 94 L 4 94 Z", "#c9b79c"),
        ("M 36 8 L 42 16 M 46 4 L 54 14 M 44 44 L 50 52 M 72 36 L 76 44", None),
        *_lump(56, 30, 0.42, _STONE, 40),
        *_lump(70, 70, 0.72, _STONE, 15),
        *_lump(86, 30, 0.22, _STONE),
    ],
    "boulders": [
        *_lump(50, 44, 0.9, _STONE, 8),
        *_lump(26, 74, 0.65, _STONE),
        *_lump(74, 76, 0.6, _STONE, 180),
    ],
    "cage": [
        (circle(42, 9, 5), None),
        ("M 12 86 L 12 46 C 12 4 72 4 72 46 L 72 86 Z", _BONE),
        (
            (
                "M 24 86 L 24 46 C 24 26 34 17 42 14 C 50 17 60 26 60 46 M 42 14 L 42 46 M 12"
                " 46 L 72 46"
            ),
            None,
        ),
        (rectangle(40, 52, 26, 32), "#8d7b6f"),
        ("M 66 52 L 92 60 L 92 92 L 66 84 Z M 75 55 L 75 87 M 84 58 L 84 89", None),
        (rectangle(7, 84, 70, 9, 3), _GOLD),
    ],
    "fingerpost": [
        (rectangle(45, 6, 10, 90, 2), _WOOD),
        (turned("M 22 16 L 78 16 L 92 27 L 78 38 L 22 38 Z", -8, 50, 27), "#e6d3a3"),
        (turned("M 78 46 L 22 46 L 8 57 L 22 68 L 78 68 Z", -16, 50, 57), "#e6d3a3"),
        ("M 32 30 L 72 24 M 28 63 L 68 52", FINE),
    ],
    "logs": [(turned(rectangle(10, 44, 80, 13, 6), own, 50, 50), _WOOD) for own in (-14, 14)],
    "ticket": [
        (
            "M 2 20 L 98 20 L 98 42 C 88 42 88 58 98 58 L 98 80 L 2 80 L 2 58 C 12 58 12 42 2 42 Z",
            "#ffe9a8",
        ),
        (rectangle(16, 25, 68, 50, 3), FINE),
    ],
    "notebook": [
        (rectangle(4, 8, 88, 88, 5), _WOOD),
        (rectangle(8, 8, 80, 83, 2), WHITE),
        ("".join(rectangle(x, 2, 3, 12, 1.5) for x in range(16, 80, 12)), _STONE),
        (turned(rectangle(79, 84, 6, 16, 3), -45, 82, 76), _RED),
        (circle(82, 76, 10), _ICE),
        ("M 76 75 C 76 72 78 70 81 70", GLINT),
    ],
    "again": [
        (
            (
                "M 72 11 C 40 -6 5 16 5 50 C 5 110 95 110 95 50 L 103 50 L 88 24 L 76 50 L 85 50"
                " C 85 97 15 97 15 50 C 15 24 42 7 67 20 Z"
            ),
            _GREEN,
        )
    ],
    "warning": [("M 50 6 L 97 90 L 3 90 Z", _GOLD)],
    "coin": [(circle(50, 50, 44), _GOLD), (star(50, 52, 27, 12, 5), "#fff3b0")],
    "talent": [(circle(50, 50, 44), _GREEN), (star(50, 52, 34, 15, 5), WHITE)],
    "flaw": [(circle(50, 50, 44), _RED), (rectangle(22, 41, 56, 18), WHITE)],
    "rival": [
        (_CHILD, "#9a5fd0"),
        (circle(50, 36, 24), _SKIN),
        ("M 26 36 C 22 4 78 4 74 36 C 62 30 54 26 50 20 C 46 26 38 30 26 36 Z", "#6b4a2f"),
        (dots(1.2, (42, 39), (58, 39)), DARK),
        ("M 44 50 L 56 50", None),
    ],
    "pawn": [
        ("M 24 92 C 24 76 42 70 42 40 L 58 40 C 58 70 76 76 76 92 Z", _WOOD),
        (circle(50, 26, 17), _WOOD),
        ("M 41 24 C 42 20 45 17 49 16", GLINT),
    ],
    "die": [
        (rectangle(12, 12, 76, 76, 14), WHITE),
        (dots(5, (31, 31), (50, 50), (69, 69)), DARK),
    ],
    "find": _find(25, 13),
    "finds": [*_find(8, 6), *_find(25, 13), *_find(42, 20)],
    "pile": [
        (f"M 6 {y} L 46 {y - 20} L 94 {y} L 54 {y + 20} Z", "#cfe8b8") for y in (68, 56, 44, 32)
    ],
    "arrow": [("M 12 40 L 52 40 L 52 22 L 90 50 L 52 78 L 52 60 L 12 60 Z", WHITE)],
    "turn back": [
        (
            (
                "M 36 14 L 36 26 L 58 26 C 100 26 100 88 58 88 L 26 88 L 26 72 L 58 72 C 78"
                " 72 78 42 58 42 L 36 42 L 36 54 L 8 34 Z"
            ),
            _RED,
        )
    ],
    "plus": [
        (
            (
                "M 42 22 L 58 22 L 58 42 L 78 42 L 78 58 L 58 58 L 58 78 L 42 78 L 42 58 L 22"
                " 58 L 22 42 L 42 42 Z"
            ),
            _GREEN,
        )
    ],
    "rucksack": [
        (with_mirror("M 34 24 C 4 20 0 70 20 80", 50) + "M 40 16 C 40 3 60 3 60 16", None),
        (with_mirror(rectangle(10, 56, 16, 30, 5), 50), "#6f8f3f"),
        (rectangle(21, 16, 58, 78, 15), "#8fb052"),
        (rectangle(32, 64, 36, 23, 5), "#6f8f3f"),
        ("M 20 30 C 20 10 80 10 80 30 C 80 60 20 60 20 30 Z", _WOOD),
        (with_mirror(rectangle(33, 40, 9, 17, 2), 50), _GOLD),
    ],
}
