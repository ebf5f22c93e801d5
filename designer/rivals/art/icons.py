"""The shapes of the signs for spaces and effects, each on a square of side 100."""

from designer.printing.drawing import circle, rectangle
from designer.printing.icons import DARK, Layer

_BONE, _STEEL, _WOOD = "#fffaf0", "#cfd8dc", "#b9824a"
_SKULL: list[Layer] = [
    (
        (
            "M 50 14 C 72 14 82 28 82 45 C 82 56 76 63 68 66 L 68 82 L 32 82 L 32 66 C 24 63 18 56"
            " 18 45 C 18 28 28 14 50 14 Z"
        ),
        _BONE,
    ),
    (circle(37, 47, 7) + circle(63, 47, 7) + "M 50 58 L 46 65 L 54 65 Z", DARK),
    ("M 44 73 L 44 82 M 56 73 L 56 82", None),
]
_SPLASH = (
    "M 50 0 L 60 14 L 80 5 L 80 25 L 99 30 L 88 48 L 99 66 L 80 72 L 78 94 L 60 86 L 50 100 L 40 86"
    " L 22 94 L 20 72 L 1 66 L 12 48 L 1 30 L 20 25 L 20 5 L 40 14 Z"
)

SIGNS: dict[str, list[Layer]] = {
    "skull": _SKULL,
    "patrol": [(_SPLASH, "#e2362f"), *_SKULL],
    "diamond": [
        ("M 50 8 L 84 50 L 50 92 L 16 50 Z", "#8fe0f2"),
        ("M 50 8 L 62 50 L 50 92 L 38 50 Z M 16 50 L 84 50", None),
    ],
    "dead_end": [
        (rectangle(22, 30, 9, 52) + rectangle(69, 30, 9, 52), _WOOD),
        (rectangle(10, 34, 80, 22), _BONE),
        (
            (
                "M 26 34 L 38 34 L 28 56 L 16 56 Z M 52 34 L 64 34 L 54 56 L 42 56 Z M 78 34 L 90"
                " 34 L 80 56 L 68 56 Z"
            ),
            DARK,
        ),
    ],
    "prison": [
        (rectangle(18, 18, 64, 64, 5), _STEEL),
        (
            rectangle(32, 18, 3, 64)
            + rectangle(48.5, 18, 3, 64)
            + rectangle(65, 18, 3, 64)
            + rectangle(18, 56, 64, 2),
            DARK,
        ),
    ],
    "village": [
        (rectangle(8, 52, 34, 26) + rectangle(58, 52, 34, 26), _BONE),
        ("M 2 54 L 25 26 L 48 54 Z M 52 54 L 75 26 L 98 54 Z", "#d9a441"),
        (rectangle(30, 56, 40, 30), _BONE),
        ("M 22 58 L 50 16 L 78 58 Z", "#c8482f"),
        (rectangle(45, 68, 10, 18), DARK),
    ],
    "train": [
        (rectangle(22, 22, 11, 20), DARK),
        (rectangle(12, 42, 50, 26, 8), "#c8482f"),
        (rectangle(56, 24, 30, 44), "#c8482f"),
        (rectangle(64, 32, 14, 13), _BONE),
        (circle(30, 72, 9) + circle(69, 70, 12), _STEEL),
    ],
    "airplane": [
        (
            (
                "M 50 6 C 56 10 57 24 57 36 L 94 58 L 94 67 L 57 57 L 55 78 L 68 87 L 68 93"
                " L 50 89 L"
                " 32 93 L 32 87 L 45 78 L 43 57 L 6 67 L 6 58 L 43 36 C 43 24 44 10 50 6 Z"
            ),
            "#f2c230",
        )
    ],
    "boat": [
        ("M 52 10 L 84 58 L 52 58 Z M 45 22 L 45 58 L 20 58 Z", _BONE),
        ("M 10 65 L 90 65 L 74 86 L 26 86 Z", "#2f7fb8"),
    ],
    "rail": [
        ("".join(rectangle(20, y, 60, 9) for y in (20, 45, 70)), _WOOD),
        (rectangle(32, 10, 3, 80) + rectangle(65, 10, 3, 80), DARK),
    ],
    "parachute": [
        ("M 12 44 L 50 82 L 88 44 M 38 44 L 50 82 L 62 44", None),
        (
            (
                "M 12 44 C 14 2 86 2 88 44 C 80 38 70 38 62 44 C 55 38 45 38 38 44 C 30 38 20 38 12"
                " 44 Z"
            ),
            "#f2c230",
        ),
        (rectangle(43, 78, 14, 13), _WOOD),
    ],
    "anchor": [
        (
            (
                "M 12 54 L 30 60 L 24 64 C 30 74 38 76 46 77 L 46 42 L 32 42 L 32 35 L 46 35 L 46"
                " 26 L 54 26 L 54 35 L 68 35 L 68 42 L 54 42 L 54 77 C 62 76 70 74 76 64 L 70 60 L"
                " 88 54 C 86 78 68 84 50 92 C 32 84 14 78 12 54 Z"
            ),
            "#2f7fb8",
        ),
        (circle(50, 18, 8), _BONE),
    ],
    "steal": [
        (
            (
                "M 6 44 C 20 28 38 34 50 40 C 62 34 80 28 94 44 C 90 70 64 72 50 58 C 36 72 10 70 6"
                " 44 Z"
            ),
            DARK,
        ),
        (
            (
                "M 18 48 C 24 40 36 42 41 51 C 34 57 24 57 18 48 Z M 82 48 C 76 40 64 42 59 51 C 66"
                " 57 76 57 82 48 Z"
            ),
            _BONE,
        ),
    ],
    "shield": [
        (
            (
                "M 50 8 C 62 16 74 19 84 19 C 86 56 74 80 50 93 C 26 80 14 56 16 19 C 26 19 38 16"
                " 50 8 Z"
            ),
            "#2f7fb8",
        ),
        ("M 50 8 L 50 93 C 26 80 14 56 16 19 C 26 19 38 16 50 8 Z", _BONE),
    ],
    "lose_card": [
        (rectangle(14, 10, 44, 60, 5), _BONE),
        (circle(36, 40, 11), "#f2c230"),
        ("M 66 44 L 80 44 L 80 70 L 92 70 L 73 93 L 54 70 L 66 70 Z", "#e2362f"),
    ],
    "lose_turn": [
        (
            (
                "M 28 16 L 72 16 C 72 38 56 44 54 50 C 56 56 72 62 72 84 L 28 84 C 28 62 44 56 46"
                " 50 C 44 44 28 38 28 16 Z"
            ),
            "#dff2fa",
        ),
        ("M 50 62 L 67 84 L 33 84 Z M 37 32 L 63 32 L 50 47 Z", "#f2c230"),
        (rectangle(20, 8, 60, 9, 3) + rectangle(20, 83, 60, 9, 3), _WOOD),
    ],
    "roll_again": [
        (rectangle(6, 14, 48, 48, 8), _BONE),
        (rectangle(44, 40, 48, 48, 8), _BONE),
        (
            "".join(
                circle(x, y, 2.6)
                for x, y in ((19, 27), (30, 38), (41, 27), (19, 49), (57, 53), (68, 64), (79, 75))
            ),
            DARK,
        ),
    ],
    "nothing": [(circle(50, 50, 30), _BONE)],
    "thumb": [
        (rectangle(10, 14, 16, 42, 2), "#2f7fb8"),
        (
            "M 30 14 L 76 14 C 88 14 92 54 84 56 L 60 58 C 66 76 62 90 54 90 C 46 90 50 70 30 56 Z",
            "#f3c79a",
        ),
    ],
}
SIGNS |= {"go_to_prison": SIGNS["prison"], "go_to_village": SIGNS["village"]}
