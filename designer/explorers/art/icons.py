"""The shapes of the box's objects, each on a square of side 100.

A pen's cross runs along the diagonals, so what tells an icon apart lies across or upright.
"""

from designer.explorers.model.vocabulary import Object
from designer.printing.drawing import circle, rectangle
from designer.printing.icons import DARK, Layer

ICONS: dict[Object, list[Layer]] = {
    "village": [
        (rectangle(66, 12, 11, 24), "#9c6b4a"),
        (rectangle(19, 42, 62, 48), "#fff8e6"),
        ("M 6 46 L 50 8 L 94 46 Z", "#c8482f"),
    ],
    "temple": [
        (rectangle(36, 12, 28, 20), "#f0b95c"),
        (rectangle(31, 8, 38, 7), "#c97f35"),
        (rectangle(26, 32, 48, 19), "#f0b95c"),
        (rectangle(16, 51, 68, 19), "#e5a548"),
        (rectangle(6, 70, 88, 19), "#d9923b"),
        ("M 43 32 L 57 32 L 63 89 L 37 89 Z", "#fff1cf"),
        ("M 42 46 L 58 46 M 41 60 L 59 60 M 39 75 L 61 75", None),
        (rectangle(46, 21, 8, 11), DARK),
    ],
    "key": [
        (
            "M 40 43 L 94 43 L 94 74 L 83 74 L 83 63 L 77 63 L 77 74 L 66 74 L 66 56 L 40 56 Z",
            "#ffcf33",
        ),
        (circle(27, 50, 22), "#ffcf33"),
        (circle(24, 50, 8), DARK),
    ],
    "scroll": [
        (rectangle(24, 20, 52, 60), "#fffaf0"),
        ("M 34 38 L 66 38 M 34 50 L 66 50 M 34 62 L 55 62", None),
        (rectangle(14, 9, 72, 17, 8.5), "#c99a5b"),
        (rectangle(14, 74, 72, 17, 8.5), "#c99a5b"),
    ],
    "horse": [
        ("M 52 12 C 80 14 93 48 88 91 L 70 91 Z", DARK),
        (
            (
                "M 33 91 C 33 76 46 68 47 54 C 41 58 34 59 29 61 C 25 69 15 70 10 63 C 6 58 8 53 11"
                " 49 L 31 23 L 31 6 L 44 17 C 68 16 79 50 76 91 Z"
            ),
            "#b9733c",
        ),
        (circle(35, 35, 2.2), DARK),
        (circle(16, 56, 0.8), DARK),
    ],
    "gem": [
        ("M 27 17 L 73 17 L 93 41 L 50 91 L 7 41 Z", "#b23fc4"),
        ("M 27 17 L 73 17 L 93 41 L 7 41 Z", "#e7a3f0"),
        ("M 50 17 L 67 41 L 50 91 L 33 41 Z", "#d06be0"),
        ("M 27 17 L 33 41 L 67 41 L 73 17", None),
    ],
    "apple": [
        ("M 50 33 C 50 22 47 15 42 9", None),
        (
            (
                "M 50 32 C 66 20 88 28 88 53 C 88 75 72 96 57 90 C 53 88 47 88 43 90 "
                "C 28 96 12 75 12 53 C 12 28 34 20 50 32 Z"
            ),
            "#e2362f",
        ),
        ("M 52 22 C 54 9 66 5 77 8 C 75 20 64 25 52 22 Z", "#4f9e3a"),
        ("M 25 56 C 24 48 27 42 33 40", None),
    ],
    "carrot": [
        (
            (
                "M 45 34 C 32 30 24 20 24 11 C 33 11 40 16 43 21 C 42 14 45 8 50 4 C 55 8 58 14 57"
                " 21 C 60 16 67 11 76 11 C 76 20 68 30 55 34 Z"
            ),
            "#4f9e3a",
        ),
        (
            (
                "M 50 31 C 64 31 71 36 69 47 C 66 64 58 84 50 96 C 42 84 34 64 31 47 C 29 36 36 31"
                " 50 31 Z"
            ),
            "#ff8a1e",
        ),
        ("M 32 48 L 47 48 M 65 59 L 53 59 M 40 71 L 49 71", None),
    ],
    "fish": [
        ("M 32 32 C 40 18 52 17 62 20 L 58 38 Z", "#2a9d97"),
        ("M 68 50 L 95 29 C 90 43 90 57 95 71 Z", "#2a9d97"),
        ("M 5 51 C 20 24 56 23 77 50 C 56 78 20 77 5 51 Z", "#dff6f1"),
        ("M 33 37 C 39 46 39 56 33 65", None),
        (circle(22, 47, 2), DARK),
    ],
}
