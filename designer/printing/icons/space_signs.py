"""The places, vehicles and finds of a planet."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import arc, dots, oval, star, turned, with_mirror
from designer.printing.icons.layers import DARK, FINE, GLINT, Layer
from designer.printing.icons.space_objects import GLASS, HULL, LAMP, STEEL

_SIGNAL, _PANEL, _ALLOY, _ROCK = "#ff6b3d", "#4a90f5", "#7482ad", "#9a8fb5"

ICONS: dict[str, list[Layer]] = {
    "base": [
        ("M 72 28 L 72 8", None),
        ("M 72 8 L 86 13 L 72 18 Z", _SIGNAL),
        (rectangle(66, 36, 13, 40), STEEL),
        ("M 58 25 L 87 25 L 82 39 L 63 39 Z", LAMP),
        ("M 68 25 L 69.5 39 M 77 25 L 75.5 39", FINE),
        ("M 7 72 C 7 26 69 26 69 72 Z", HULL),
        ("M 18 48 C 28 34 48 34 58 48 Z", _PANEL),
        (rectangle(64, 56, 29, 18, 5), HULL),
        (dots(2, (74, 64), (84, 64), (18, 62), (57, 62)), DARK),
        (rectangle(29, 55, 18, 22, 6), _SIGNAL),
        ("M 5 72 L 95 72 L 88 82 L 12 82 Z", _ALLOY),
    ],
    "brig": [
        ("M 39 20 C 39 2 61 2 61 20 Z", _SIGNAL),
        ("M 25 18 L 75 18 L 87 30 L 87 76 L 75 88 L 25 88 L 13 76 L 13 30 Z", _ALLOY),
        (rectangle(24, 29, 52, 48, 4), LAMP),
        ("".join(rectangle(x, 29, 2.4, 48) for x in (35.8, 48.8, 61.8)), DARK),
        (rectangle(67, 45, 15, 16, 3), HULL),
        (circle(74.5, 53, 1.5), DARK),
    ],
    "monorail": [
        ("M 41 72 L 59 72 L 56 80 L 58 93 L 42 93 L 44 80 Z", STEEL),
        (rectangle(4, 63, 92, 10, 2), _ALLOY),
        ("M 14 26 L 56 26 C 76 26 92 42 95 54 C 96 60 92 63 86 63 L 8 63 L 8 32 Z", HULL),
        ("M 8 53 L 94.7 53 C 96 60 92 63 86 63 L 8 63 Z", _SIGNAL),
        (rectangle(16, 34, 15, 12, 2) + rectangle(38, 34, 15, 12, 2), GLASS),
        ("M 61 34 L 77.5 34 C 83 37 87 41 90.6 46 L 66 46 C 63 46 61 44 61 41 Z", _PANEL),
    ],
    "shuttle": [
        (with_mirror("M 39 82 C 38 89 41 93 44 97 C 47 93 50 89 49 82 Z", 50), LAMP),
        ("M 40 30 L 32 52 L 10 70 L 10 79 L 90 79 L 90 70 L 68 52 L 60 30 Z", STEEL),
        (with_mirror("M 21 61 L 10 70 L 10 79 L 21 79 Z", 50), _SIGNAL),
        ("M 50 4 C 59 9 62 22 62 36 L 62 84 L 38 84 L 38 36 C 38 22 41 9 50 4 Z", HULL),
        ("M 43 28 C 44 18 56 18 57 28 L 50 26 Z", DARK),
        ("M 38 38 L 62 38 M 38 52 L 62 52 M 50 38 L 50 66", FINE),
        ("M 50 62 L 53 84 L 47 84 Z", _PANEL),
    ],
    "rover": [
        ("M 27 46 L 27 28 L 33 18", None),
        ("M 15 16 C 14 32 32 38 42 27 Z", HULL),
        ("M 46 46 L 49 25 L 68 25 C 77 28 82 36 84 46 Z", GLASS),
        ("M 62 25 L 63 46", FINE),
        ("M 8 45 L 88 45 L 94 54 L 88 66 L 14 66 L 8 58 Z", _SIGNAL),
        ("M 16 52 L 40 52", GLINT),
        (dots(12, (23, 72), (50, 72), (77, 72)), _ALLOY),
        (dots(4.5, (23, 72), (50, 72), (77, 72)), HULL),
    ],
    "terminal": [
        (with_mirror(rectangle(19, 34, 9, 46), 50), STEEL),
        ("M 8 36 C 20 6 80 6 92 36 Z", _SIGNAL),
        ("M 26 26 C 32 21 39 19 46 19", GLINT),
        ("M 35 72 L 35 56 C 35 38 65 38 65 56 L 65 72 Z", HULL),
        ("M 41 58 C 41 46 59 46 59 58 Z", _PANEL),
        (dots(1.2, (42, 65), (58, 65)), DARK),
        (rectangle(45, 72, 10, 8), DARK),
        (rectangle(12, 79, 76, 9, 2), _ALLOY),
    ],
    "landing-pad": [
        (with_mirror("M 24 74 L 18 88 M 13 88 L 23 88", 50), None),
        ("M 6 62 L 6 69 C 10 91 90 91 94 69 L 94 62 Z", _ALLOY),
        (oval(50, 62, 44, 17), HULL),
        (oval(50, 62, 27, 9.5), LAMP),
        ("M 41 8 L 59 8 L 59 32 L 73 32 L 50 60 L 27 32 L 41 32 Z", _SIGNAL),
    ],
    "dome": [
        ("M 9 70 C 9 2 91 2 91 70 Z", GLASS),
        ("M 50 19 C 36 28 30 48 30 70 M 50 19 C 64 28 70 48 70 70 M 50 19 L 50 70", FINE),
        ("M 22 32 C 40 39 60 39 78 32 M 12 50 C 36 58 64 58 88 50", FINE),
        (rectangle(43, 13, 14, 7, 2), _SIGNAL),
        (rectangle(6, 68, 88, 12, 3), "#3fcf9a"),
        ("M 39 80 L 39 66 C 39 53 61 53 61 66 L 61 80 Z", HULL),
        ("M 50 57 L 50 80", FINE),
    ],
    "force-field": [
        (circle(50, 52, 42), GLASS),
        (arc(50, 52, 35, 190, 250) + arc(50, 52, 35, 20, 60), GLINT),
        ("M 50 24 L 73 33 C 73 58 66 72 50 81 C 34 72 27 58 27 33 Z", _PANEL),
        (star(50, 50, 17, 5.5), HULL),
        (star(83, 22, 16, 6, 6), LAMP),
    ],
    "tractor-beam": [
        ("M 39 36 L 61 36 L 82 88 C 70 98 30 98 18 88 Z", "#fff3a6"),
        ("M 35 47 C 44 51 56 51 65 47 M 30 58 C 42 63 58 63 70 58", FINE),
        (turned(rectangle(39, 66, 22, 20, 2), 16, 50, 76), _SIGNAL),
        (turned("M 39 72 L 61 72 M 50 72 L 50 78", 16, 50, 76), FINE),
        (oval(50, 29, 42, 12), STEEL),
        ("M 33 22 C 33 0 67 0 67 22 C 58 27 42 27 33 22 Z", GLASS),
        (dots(3, (20, 29), (39, 33.5), (61, 33.5), (80, 29)), LAMP),
    ],
    "meteorite": [
        ("M 22 38 L 58 8 L 55 22 L 93 6 L 78 40 L 92 38 L 64 78 Z", _SIGNAL),
        ("M 34 40 L 56 27 L 57 32 L 78 21 L 68 44 L 74 47 L 60 66 Z", LAMP),
        ("M 9 58 L 19 39 L 38 31 L 58 38 L 69 56 L 64 78 L 46 92 L 24 88 L 12 76 Z", _ROCK),
        (
            oval(32, 55, 9, 8) + oval(50, 73, 7, 6) + circle(53, 52, 3.5) + circle(28, 76, 3),
            "#6e6390",
        ),
        ("M 16 56 L 23 44 L 35 38", GLINT),
    ],
    "probe": [
        ("M 20 56 L 80 56 M 50 44 L 50 10 M 43 70 L 34 90 M 57 70 L 66 90", None),
        (with_mirror(rectangle(4, 43, 26, 26), 50), _PANEL),
        (with_mirror("M 12.7 43 L 12.7 69 M 21.3 43 L 21.3 69 M 4 56 L 30 56", 50), FINE),
        ("M 26 22 C 30 44 70 44 74 22 Z", HULL),
        ("M 34 22 L 50 10 L 66 22", FINE),
        (dots(3.5, (50, 9), (34, 90), (66, 90)), _SIGNAL),
        (rectangle(36, 42, 28, 31, 4), LAMP),
        (circle(50, 57, 7.5), GLASS),
    ],
}
