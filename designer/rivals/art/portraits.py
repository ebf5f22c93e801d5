"""The explorer on characters and pawns, dressed to suit the frame."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import dots, oval, star, with_mirror
from designer.printing.icons import DARK, FINE, GLINT, Layer
from designer.printing.options import WHITE
from designer.printing.skin import Frame
from designer.rivals.art.icons import SIGNS

_COMPLEXIONS = ("#efc49c", "#b98257", "#f6d7bb", "#96633f", "#dba876")
_STEEL, _BRAID = "#b6c0d8", "#e9c467"


def portrait(frame: Frame, number: int, coat: str) -> list[Layer]:
    if frame == "plain":
        (shoulders, _), *rest = SIGNS["character"]
        return [(shoulders, coat), *rest]
    dressed = _astronaut if frame == "console" else _sailor
    return dressed(coat, _COMPLEXIONS[number % len(_COMPLEXIONS)])


def _astronaut(suit: str, complexion: str) -> list[Layer]:
    return [
        ("M 80 36 L 84 12", None),
        (circle(84, 11, 3), suit),
        ("M 10 96 C 10 62 90 62 90 96 Z", suit),
        (with_mirror("M 27 75 L 35 72 L 35 96 L 27 96 Z", 50), WHITE),
        (rectangle(41, 83, 18, 13), _STEEL),
        (star(50, 89.5, 4, 1.2), DARK),
        (rectangle(29, 66, 42, 11, 5), _STEEL),
        (with_mirror(rectangle(14, 31, 10, 20, 4), 50), suit),
        (circle(50, 39, 31), WHITE),
        ("M 44 8.6 L 56 8.6 L 55 22 L 45 22 Z", suit),
        (rectangle(26, 21, 48, 40, 18), "#a8ecff"),
        (oval(50, 44, 16, 16.5), complexion),
        ("M 34 42 C 32 22 68 22 66 42 C 60 39 56 36 54 32 C 48 37 42 40 34 42 Z", DARK),
        (dots(0.9, (44, 45), (56, 45)), DARK),
        ("M 45 52 C 48 55 52 55 55 52", None),
        ("M 30 37 C 31 32 33 29 36 27", GLINT),
    ]


def _sailor(coat: str, complexion: str) -> list[Layer]:
    return [
        ("M 32 38 C 24 50 24 62 30 68 L 70 68 C 76 62 76 50 68 38 Z", "#6b4a2f"),
        ("M 11 96 C 11 62 89 62 89 96 Z", coat),
        ("M 38 69 L 62 69 L 56 96 L 44 96 Z", "#fffaea"),
        (with_mirror("M 38 67 L 28 73 L 34 81 L 31 85 L 44 96 Z", 50), _BRAID),
        ("M 43 77 L 50 81 L 57 77 M 45 85 L 50 88 L 55 85", FINE),
        (oval(50, 50, 18, 21), complexion),
        (dots(0.9, (43, 50), (57, 50)), DARK),
        ("M 50 51 L 48 57 L 51 57 M 39 46 L 46 45 M 54 45 L 61 46", FINE),
        ("M 44 62 C 48 65 53 65 57 61", None),
        ("M 30 24 C 30 0 70 0 70 24 L 50 36 Z", "#4d4a52"),
        (
            with_mirror("M 50 43 C 38 35 22 44 5 33 C 12 30 16 16 27 15 C 37 15 44 22 50 27 Z", 50),
            _BRAID,
        ),
        (
            with_mirror(
                "M 50 43 C 38 35 24 43 11 35 C 18 31 20 21 28 21 C 36 21 44 28 50 34 Z", 50
            ),
            "#4d4a52",
        ),
        (circle(69, 29, 4), coat),
    ]
