"""What explorers find on an old sea chart. The main colour of each is its own."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import dots, oval, spokes, turned, with_mirror
from designer.printing.icons.layers import DARK, FINE, GLINT, Layer

CANVAS, OAK, BRASS, MADDER, IRON = "#fffaea", "#7d5533", "#f0d58c", "#c4553b", "#7e8791"
_CROSS_ARM = (
    "M 50 50 L 45.5 45.5 L 45.5 35 C 36 36 39 26 45 29"
    " C 45 20 55 20 55 29 C 61 26 64 36 54.5 35 L 54.5 45.5 Z"
)

ICONS: dict[str, list[Layer]] = {
    "port": [
        ("M 2 12 L 7 15 M 2 24 L 7 22 M 34 12 L 29 15 M 34 24 L 29 22", FINE),
        ("M 5 90 L 11 28 L 25 28 L 31 90 Z", "#fff6df"),
        ("M 9.7 41 L 26.3 41 L 27.5 54 L 8.5 54 Z M 7.2 67 L 28.8 67 L 30 79 L 6 79 Z", "#d9694c"),
        (rectangle(12, 14, 12, 12), BRASS),
        ("M 9 14 L 18 3 L 27 14 Z " + rectangle(7, 25, 22, 5), "#d9694c"),
        (rectangle(68, 21, 9, 18), "#e6d2ab"),
        (rectangle(22, 46, 67, 44), "#fff6df"),
        ("M 19 47 L 55 19 L 94 47 Z", "#d9694c"),
        (circle(55, 36, 2.2), DARK),
        (
            "M 3 96 L 3 86 C 8 91 16 91 21 85 C 26 91 35 91 40 86"
            " C 45 91 55 91 60 86 C 65 91 74 91 79 85 C 84 91 92 91 97 86 L 97 96 Z",
            "#a9cdd0",
        ),
    ],
    "chest": [
        ("M 8 48 L 92 48 L 89 85 L 11 85 Z", "#a6402e"),
        ("M 8 48 C 7 28 14 19 26 19 L 74 19 C 86 19 93 28 92 48 Z", "#a6402e"),
        ("M 10 34 L 90 34 M 10 67 L 90 67", FINE),
        (
            with_mirror(
                "M 21 88 L 20 48 C 20 32 22 24 26 18 L 35 18 C 31 24 29 32 29 48 L 30 88 Z", 50
            ),
            BRASS,
        ),
        ("M 7 48 L 93 48", None),
        ("M 40 40 L 60 40 L 60 59 L 50 67 L 40 59 Z", BRASS),
        (circle(50, 49, 1.8) + "M 50 50 L 49 57 L 51 57 Z", DARK),
    ],
    "iron-key": [
        ("M 69 53 L 91 53 L 91 77 L 84 77 L 84 68 L 77 68 L 77 77 L 69 77 Z", "#7f90a8"),
        (rectangle(34, 44, 63, 11, 5), "#7f90a8"),
        (
            "M 38 42 C 46 20 14 14 16 37 C -1 36 -1 63 16 62 C 14 85 46 79 38 57 Z",
            "#7f90a8",
        ),
        (rectangle(41, 38, 8, 23, 4), "#7f90a8"),
        (dots(2.6, (28, 35), (13, 49.5), (28, 64)) + circle(27, 49.5, 2), DARK),
    ],
    "herring": [
        ("M 35 37 C 42 25 50 22 58 23 L 58 39 Z M 42 63 L 55 76 L 57 61 Z", "#5c9fb8"),
        (
            "M 72 50 C 80 40 88 32 97 29 C 92 42 88 46 88 50"
            " C 88 54 92 58 97 71 C 88 68 80 60 72 50 Z",
            "#5c9fb8",
        ),
        ("M 3 52 C 18 28 52 29 78 47 L 78 53 C 52 72 20 72 3 52 Z", "#e3eeea"),
        ("M 3 52 C 18 28 52 29 78 47 L 78 51 C 56 55 36 52 28 52 Z", "#5c9fb8"),
        ("M 3 52 C 9 43 17 38 25 36 C 32 45 32 57 25 66 C 16 63 9 59 3 52 Z", "#e3eeea"),
        (
            "M 38 39 C 42 42 42 46 38 49 M 47 39 C 51 42 51 46 47 49"
            " M 56 41 C 59 44 59 47 56 50 M 4 52 L 13 55",
            FINE,
        ),
        (circle(18, 47, 1.8), DARK),
    ],
    "bottle": [
        (turned(path, 12, 50, 50), fill)
        for path, fill in (
            ("M 43 3 L 57 3 L 55 16 L 45 16 Z", OAK),
            (
                "M 43 16 L 57 16 L 57 31 C 58 39 70 40 70 53 L 70 88"
                " C 70 97 30 97 30 88 L 30 53 C 30 40 42 39 43 31 Z",
                "#4fa58b",
            ),
            (rectangle(40, 14, 20, 7, 3), "#4fa58b"),
            (turned(rectangle(42, 47, 15, 39, 2), 8, 50, 66), CANVAS),
            ("M 42 65 L 57 67", None),
            ("M 36 56 L 36 72", GLINT),
        )
    ],
    "ship": [
        ("M 36 72 L 36 6 M 66 72 L 66 14 M 16 68 L 2 57", None),
        ("M 36 4 L 52 7 L 36 12 Z M 66 12 L 80 15 L 66 20 Z", MADDER),
        ("M 30 22 L 4 57 L 20 56 Z", CANVAS),
        ("M 25 16 L 48 16 C 44 22 44 28 48 34 L 23 34 C 20 28 21 21 25 16 Z", CANVAS),
        ("M 21 36 L 52 36 C 46 44 46 54 51 62 L 20 62 C 15 54 16 43 21 36 Z", CANVAS),
        ("M 57 25 L 82 25 C 76 35 76 46 81 55 L 56 55 C 51 46 52 34 57 25 Z", CANVAS),
        (
            "M 10 65 C 26 71 50 72 68 68 L 70 60 L 95 57"
            " C 94 74 88 86 80 91 L 30 91 C 20 86 13 76 10 65 Z",
            "#8f6136",
        ),
        (dots(1.3, (33, 79), (46, 80), (59, 79), (72, 77), (83, 67)), DARK),
    ],
    "doubloon": [
        (circle(50, 50, 40), "#f2bb2c"),
        (spokes(50, 50, 32, 40, 28) + circle(50, 50, 32), FINE),
        ("".join(turned(dots(1.4, (63, 37)), way, 50, 50) for way in range(0, 360, 90)), DARK),
        ("".join(turned(_CROSS_ARM, way, 50, 50) for way in range(0, 360, 90)), "#fdeeb0"),
    ],
    "lime": [
        ("M 50 36 C 50 28 48 22 44 16", None),
        (
            "M 4 61 C 6 55 11 55 14 51 C 28 27 72 27 86 51 C 89 55 94 55 96 61"
            " C 94 67 89 67 86 71 C 72 95 28 95 14 71 C 11 67 6 67 4 61 Z",
            "#a9cc3f",
        ),
        ("M 50 27 C 54 11 70 5 86 9 C 80 25 66 32 50 27 Z", "#55803a"),
        ("M 52 26 L 76 14", FINE),
        ("M 23 55 C 27 48 33 44 40 42", GLINT),
        (dots(0.3, (52, 62), (62, 55), (40, 70), (60, 70), (48, 77), (68, 63)), FINE),
    ],
    "barrel": [
        ("M 27 14 C 12 36 12 66 27 88 C 38 96 62 96 73 88 C 88 66 88 36 73 14 Z", "#dd9550"),
        (with_mirror("M 36 19 C 27 40 27 68 36 92 M 45.5 20 C 42.5 42 42.5 68 45.5 94", 50), FINE),
        ("M 20 27 C 36 35 64 35 80 27 L 82.5 35 C 64 43 36 43 17.5 35 Z", IRON),
        ("M 17.5 66 C 36 74 64 74 82.5 66 L 80 74 C 64 82 36 82 20 74 Z", IRON),
        (oval(50, 14, 23, 7.5), "#f0c896"),
    ],
}
