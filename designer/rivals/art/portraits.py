"""The six explorers on characters and pawns, each dressed to suit the frame."""

from dataclasses import dataclass

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import dots, oval, star, turned, with_mirror
from designer.printing.icons import DARK, FINE, GLINT, Layer
from designer.printing.options import WHITE
from designer.printing.skin import Frame

_STEEL, _BRASS, _LINEN, _FELT = "#b6c0d8", "#e9c467", "#fffaea", "#4d4a52"
_WOOD, _KHAKI, _GLASS, _RED = "#b9824a", "#e6d3a3", "#c9f1ff", "#d8402f"
_BLACK, _GREY, _GINGER, _BLOND = "#3b3030", "#dcdce2", "#d2692e", "#f4d36b"
_SHOULDERS = "M 12 98 C 12 66 88 66 88 98 Z"
_EYES: Layer = (dots(1.1, (43, 48), (57, 48)), DARK)
_NOSE: Layer = ("M 50 50 L 48.4 55.5 L 51 55.5", FINE)
_SMILE: Layer = ("M 44.5 60 C 48 63.4 52 63.4 55.5 60", None)
_GRIN: Layer = ("M 43 59 L 57 59 C 55 66 45 66 43 59 Z", WHITE)
_BROWS: Layer = (with_mirror("M 39 44 C 41 42.4 44 42.4 46 43.4", 50), FINE)
_LASHES: Layer = (with_mirror("M 42 47.4 L 39.4 46", 50), FINE)
_COLLAR: Layer = (with_mirror("M 50 82 L 41 70 L 34 75 L 40 85 Z", 50), _LINEN)


@dataclass(frozen=True)
class _Person:
    complexion: str
    behind: list[Layer]  # Hair that lies behind the head.
    features: list[Layer]
    clothes: list[Layer]
    hat: list[Layer]
    sailors_hat: list[Layer]
    gear: list[Layer]


def _tricorne(felt: str) -> list[Layer]:
    brim = "M 50 40 C 38 32 24 41 8 30 C 15 27 18 14 28 13 C 38 13 44 20 50 25 Z"
    inside = "M 50 40 C 38 32 26 40 14 32 C 20 28 22 19 29 19 C 37 19 44 26 50 32 Z"
    return [
        ("M 31 22 C 31 0 69 0 69 22 L 50 34 Z", felt),
        (with_mirror(brim, 50), _BRASS),
        (with_mirror(inside, 50), felt),
    ]


_ZOOLOGIST = _Person(
    "#b98257",
    [("M 31 36 C 25 52 27 62 33 68 L 67 68 C 73 62 75 52 69 36 Z", _BLACK)],
    [
        ("M 32 47 C 28 20 72 20 68 47 C 62 43 56 38 53 32 C 48 39 40 44 32 47 Z", _BLACK),
        *((oval(31 - n, 66 + 7.5 * n, 5.2 - n / 2, 5), _BLACK) for n in range(4)),
        *(_EYES, _LASHES, _NOSE, _SMILE),
    ],
    [_COLLAR],
    [
        (circle(50, 10, 3), _KHAKI),
        (
            (
                "M 14 42 C 20 37 26 35 28 32 C 28 3 72 3 72 32 C 74 35 80 37 86 42 C 64 35 36"
                " 35 14 42 Z"
            ),
            _KHAKI,
        ),
        ("M 28 32 C 42 28 58 28 72 32 L 71 26 C 58 22 42 22 29 26 Z", _WOOD),
    ],
    [
        (oval(50, 32, 42, 7), _BLOND),
        ("M 32 31 C 30 8 70 8 68 31 C 58 34 42 34 32 31 Z", _BLOND),
        ("M 32 31 C 42 34 58 34 68 31 L 67.5 25 C 58 28 42 28 32.5 25 Z", _RED),
    ],
    [
        (turned(rectangle(81.5, 76, 5, 22, 2), 14, 84, 66), _WOOD),
        (circle(84, 66, 12), _BRASS),
        (circle(84, 66, 8.6), _GLASS),
        ("M 79 65 C 79.5 63 81 61.5 83 61", GLINT),
    ],
)
_DIPLOMAT = _Person(
    "#f6d7bb",
    [(with_mirror("M 36 32 C 24 34 24 52 31 58 L 40 50 Z", 50), _GREY)],
    [
        ("M 42 35 C 47 33.5 53 33.5 58 35 M 43 38.5 C 47 37.4 53 37.4 57 38.5", FINE),
        (circle(57.5, 48, 5.4), _GLASS),
        ("M 62.5 50 C 68 58 68 68 64 76 M 38 44 L 46 43", FINE),
        _EYES,
        (with_mirror("M 50 55 C 44 52 41 60 33 55 C 34 65 46 65 50 59 Z", 50), WHITE),
        (oval(50, 53.5, 2.8, 2.6), "#f0b49a"),
    ],
    [
        ("M 40 72 L 60 72 L 50 98 Z", _LINEN),
        ("M 22 81 L 29 77 L 58 98 L 44 98 Z", _RED),
        (with_mirror("M 50 75 L 41 70.5 L 41 79.5 Z", 50), DARK),
    ],
    [
        ("M 34 31 L 31 2 L 69 2 L 66 31 Z", _FELT),
        ("M 34 30 L 33.2 22 L 66.8 22 L 66 30 Z", _RED),
        ("M 21 27 C 36 31 64 31 79 27 C 78 39 22 39 21 27 Z", _FELT),
    ],
    [
        (
            "M 6 36 C 22 30 28 6 50 6 C 72 6 78 30 94 36 C 70 39 64 33 50 33 C 36 33 30 39 6 36 Z",
            _BRASS,
        ),
        (
            (
                "M 16 35 C 28 27 32 11 50 11 C 68 11 72 27 84 35 C 68 37 64 33 50 33 C 36 33"
                " 32 37 16 35 Z"
            ),
            _FELT,
        ),
        (circle(60, 22, 5), _RED),
    ],
    [(rectangle(67, 79, 7, 7), _RED), (star(70.5, 90, 7, 3.4, 6), _BRASS)],
)
_DOCTOR = _Person(
    "#e8bd8e",
    [(circle(50, 16, 10), _GREY), (oval(50, 42, 22, 21), _GREY)],
    [
        (with_mirror("M 50 24 C 36 24 29 34 32 47 C 40 44 47 38 50 31 Z", 50), _GREY),
        (dots(5.6, (42.5, 49), (57.5, 49)), WHITE),
        (dots(1.1, (42.5, 49), (57.5, 49)), DARK),
        ("M 48 48 L 52 48 M 41 58 C 40 60 40 61 41 63 M 59 58 C 60 60 60 61 59 63", FINE),
        _SMILE,
    ],
    [(with_mirror("M 41 71 C 24 74 12 82 12 98 L 42 98 Z", 50), WHITE)],
    [
        ("M 29 37 C 40 29 60 29 71 37 L 69 32 C 58 24 42 24 31 32 Z", DARK),
        (circle(59, 29, 8), _GLASS),
        (circle(59, 29, 1.8), WHITE),
    ],
    [
        ("M 27 36 C 12 2 88 2 73 36 Z", _LINEN),
        *((circle(50 + 7.4 * n, 29 + n * n * 0.9, 4.4), WHITE) for n in (-3, 3, -2, 2, -1, 1, 0)),
    ],
    [
        ("M 75 72 L 75 66 L 89 66 L 89 72", None),
        (rectangle(67, 72, 30, 24, 4), "#3f8a43"),
        (
            (
                "M 79.5 76 L 84.5 76 L 84.5 81.5 L 90 81.5 L 90 86.5 L 84.5 86.5 L 84.5 92 L"
                " 79.5 92 L 79.5 86.5 L 74 86.5 L 74 81.5 L 79.5 81.5 Z"
            ),
            WHITE,
        ),
    ],
)
_MOUNTAINEER = _Person(
    "#f3c4a2",
    [],
    [
        (
            (
                "M 32 44 L 28 30 L 36 30 L 37 21 L 45 25 L 51 18 L 56 25 L 65 21 L 65 30 L 72"
                " 30 L 68 44 C 62 32 38 32 32 44 Z"
            ),
            _GINGER,
        ),
        (
            (
                "M 32 46 C 24 66 36 82 50 86 C 64 82 76 66 68 46 C 66 58 58 54 50 54 C 42 54"
                " 34 58 32 46 Z"
            ),
            _GINGER,
        ),
        ("M 44 61 L 56 61 C 54 67 46 67 44 61 Z", WHITE),
        (oval(50, 53, 3.6, 3), "#ee9a86"),
        ("M 38.5 43.5 L 46 43 M 54 43 L 61.5 43.5", None),
        _EYES,
    ],
    [(turned(rectangle(22 + 5 * n, 72, 5, 27, 2.5), -14, 30, 86), _KHAKI) for n in range(2)],
    [
        (circle(50, 8, 6.5), WHITE),
        ("M 28 34 C 26 4 74 4 72 34 Z", _RED),
        ("M 32 24 L 38 19 L 44 24 L 50 19 L 56 24 L 62 19 L 68 24", GLINT),
        (rectangle(26, 29, 48, 10, 4), WHITE),
    ],
    [
        ("M 28 34 C 26 6 56 4 70 12 C 80 18 84 28 82 38 L 72 28 L 72 34 Z", WHITE),
        ("M 29 24 C 42 19 58 19 71 25 L 67 19 C 56 13 42 13 32 18 Z", "#2f7fb8"),
        (rectangle(26, 29, 48, 9, 4), "#2f7fb8"),
        (circle(82, 41, 4.5), _RED),
    ],
    [
        (rectangle(84, 56, 4.4, 42, 2), _WOOD),
        ("M 72 62 C 76 53 88 51 99 54 L 99 61 C 90 58 80 58 72 62 Z", _STEEL),
    ],
)
_KERCHIEF: list[Layer] = [
    ("M 32 37 L 17 32 L 20 42 Z M 32 37 L 19 48 L 28 51 Z", _RED),
    ("M 31 41 C 28 14 72 14 69 41 C 58 35 42 35 31 41 Z", _RED),
    (dots(1.6, (40, 30), (50, 26), (60, 30)), WHITE),
]
_BOATWRIGHT = _Person(
    "#96633f",
    [(circle(68.5, 57, 3.6), _BRASS)],
    [
        ("M 39 61 C 39 53 61 53 61 61 C 61 76 39 76 39 61 Z", _BLACK),
        ("M 42 33 C 44 31.6 46 31 48 31", GLINT),
        *(_EYES, _BROWS, _GRIN),
        ("M 46.5 53 C 48 54.6 52 54.6 53.5 53", FINE),
    ],
    [(with_mirror(rectangle(33, 75, 5, 12), 50), _WOOD), (rectangle(31, 84, 38, 14), _WOOD)],
    [
        ("M 31 38 C 18 14 78 10 72 34 Z", "#8d99a8"),
        ("M 31 38 C 44 29 68 28 83 38 C 66 42 50 36 31 38 Z", "#6c7888"),
    ],
    _KERCHIEF,
    [
        (turned(rectangle(81, 64, 5, 34, 2), 10, 84, 80), _KHAKI),
        (turned(rectangle(72, 56, 23, 14, 3), 10, 84, 80), _WOOD),
    ],
)
_NAVIGATOR = _Person(
    "#fbe0c8",
    [
        (with_mirror("M 33 44 C 16 38 10 56 13 70 C 22 66 32 60 33 44 Z", 50), _BLOND),
        (with_mirror(circle(29.5, 46, 3.4), 50), "#2f7fb8"),
    ],
    [
        ("M 32 47 C 26 18 74 18 68 47 L 63 39 L 57 42 L 52 37 L 45 42 L 39 38 Z", _BLOND),
        (dots(0.15, (38, 54), (41, 55.5), (43, 53.5), (62, 54), (59, 55.5), (57, 53.5)), FINE),
        *(_EYES, _LASHES, _GRIN),
    ],
    [
        (with_mirror("M 50 88 L 42 71 L 26 77 Z", 50), WHITE),
        (with_mirror("M 50 86 L 43 97 L 49 96 Z", 50), "#2f7fb8"),
    ],
    [
        ("M 31 28 L 22 19 C 34 6 66 6 78 19 L 69 28 Z", WHITE),
        (rectangle(31, 25, 38, 7), "#27407a"),
        ("M 31 32 L 69 32 C 64 40 36 40 31 32 Z", DARK),
        (star(50, 18, 5, 2), _BRASS),
    ],
    _tricorne("#7a5236"),
    [
        (turned(rectangle(79, 80, 6, 18), 24, 82, 80), _BRASS),
        (turned(rectangle(77.5, 64, 9, 20), 24, 82, 80), _WOOD),
        (turned(rectangle(76, 58, 12, 7, 1), 24, 82, 80), _BRASS),
    ],
)
_PEOPLE = (_ZOOLOGIST, _DIPLOMAT, _DOCTOR, _MOUNTAINEER, _BOATWRIGHT, _NAVIGATOR)


def portrait(frame: Frame, number: int, coat: str) -> list[Layer]:
    person = _PEOPLE[number % len(_PEOPLE)]
    neck: Layer = ("M 43 62 L 57 62 L 58 73 L 50 82 L 42 73 Z", person.complexion)
    ears: Layer = (with_mirror(circle(33, 50, 3.6), 50), person.complexion)
    head = [*person.behind, ears, (oval(50, 48, 17, 20), person.complexion), *person.features]
    if frame == "console":
        return [*_spacesuit(coat), *head, *person.gear]
    hat = person.sailors_hat if frame == "chart" else person.hat
    return [(_SHOULDERS, coat), neck, *person.clothes, *head, *hat, *person.gear]


def _spacesuit(colour: str) -> list[Layer]:
    """Its helmet is a bubble, so that each head shows whole."""
    return [
        ("M 74 20 L 84 8", None),
        (circle(84, 8, 3), colour),
        (_SHOULDERS, colour),
        (with_mirror("M 27 78 L 35 75 L 35 98 L 27 98 Z", 50), WHITE),
        (circle(50, 44, 35), _GLASS),
        ("M 22 35 C 24 28 28 22 34 18", GLINT),
        (rectangle(28, 72, 44, 10, 5), _STEEL),
    ]
