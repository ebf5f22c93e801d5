"""What explorers find in space. The main colour of each is its own."""

from designer.printing.drawing import circle, rectangle
from designer.printing.figures import arc, dots, star, turned, with_mirror
from designer.printing.icons.layers import DARK, FINE, GLINT, Layer

HULL, STEEL, GLASS, LAMP = "#ffffff", "#b6c0d8", "#a8ecff", "#ffe14d"

ICONS: dict[str, list[Layer]] = {
    "station": [
        ("M 50 30 L 50 8 M 24 19 L 76 19", None),
        (with_mirror(rectangle(4, 8, 31, 22), 50), "#2f7bf0"),
        (with_mirror("M 14.3 8 L 14.3 30 M 24.7 8 L 24.7 30 M 4 19 L 35 19", 50), FINE),
        (circle(50, 8, 4), LAMP),
        ("M 33 43 C 33 22 67 22 67 43 Z", GLASS),
        (with_mirror(rectangle(7, 55, 14, 24, 3), 50), "#2f7bf0"),
        ("M 29 42 L 71 42 L 83 54 L 83 81 L 71 93 L 29 93 L 17 81 L 17 54 Z", "#f4f9ff"),
    ],
    "monolith": [
        ("M 18 82 L 82 82 L 93 94 L 7 94 Z", STEEL),
        ("M 60 5 L 73 13 L 73 83 L 60 86 Z", "#45279c"),
        ("M 28 10 L 60 5 L 60 86 L 28 84 Z", "#7d4fe6"),
        (circle(44, 30, 7.5), GLASS),
        ("M 36 47 L 44 53 L 52 46 M 36 58 L 44 64 L 52 57 M 36 69 L 44 75 L 52 68", GLINT),
        (with_mirror("M 8 42 L 18 44 M 11 23 L 19 28 M 11 63 L 19 60", 50.5), None),
    ],
    "keycard": [
        ("M 5 25 L 79 25 L 95 41 L 95 76 L 5 76 Z", "#ffc61a"),
        (rectangle(5, 64, 90, 4), DARK),
        (rectangle(14, 35, 24, 20, 4), HULL),
        ("M 14 45 L 38 45 M 22 35 L 22 55 M 30 35 L 30 55", FINE),
        (circle(54, 45, 5), DARK),
        ("M 58 45 L 80 45 L 80 52 M 72 45 L 72 51", None),
    ],
    "star-chart": [
        (star(50, 50, 48, 30), STEEL),
        (circle(50, 50, 37), "#1fb5a0"),
        ("M 27 58 L 42 36 L 56 62 L 69 38", None),
        (dots(6, (27, 58), (56, 63)), HULL),
        (star(42, 35, 15, 6.5) + star(69, 39, 13, 6), HULL),
    ],
    "rocket": [
        ("M 40 76 C 38 86 45 91 50 98 C 55 91 62 86 60 76 Z", LAMP),
        (with_mirror("M 35 46 C 22 54 15 66 16 86 L 38 72 Z", 50), "#f5352f"),
        ("M 50 3 C 70 20 72 52 63 76 L 37 76 C 28 52 30 20 50 3 Z", HULL),
        ("M 50 3 C 57 9 62 17 65 26 L 35 26 C 38 17 43 9 50 3 Z", "#f5352f"),
        ("M 34.4 66 L 65.6 66 L 63 76 L 37 76 Z", "#f5352f"),
        (circle(50, 44, 9), GLASS),
    ],
    "power-cell": [
        (rectangle(82, 39, 14, 22, 3), STEEL),
        (rectangle(5, 29, 80, 42, 9), "#46dd3c"),
        ("M 15 38 L 27 38", GLINT),
        ("M 74 29 L 74 71", FINE),
        ("M 58 4 L 27 56 L 44 56 L 36 96 L 68 42 L 50 42 Z", "#fffbd6"),
    ],
    "air-tank": [
        ("M 31 26 L 31 14 L 69 14 L 69 26", None),
        (with_mirror(rectangle(25, 20, 12, 12), 50), STEEL),
        (with_mirror(rectangle(14, 28, 34, 66, 15), 50), "#14c4ee"),
        (rectangle(11, 60, 78, 12, 2), HULL),
        ("M 23 52 L 23 43 M 61 52 L 61 43", GLINT),
        (circle(50, 15, 10), HULL),
        ("M 49 16 L 54 11", FINE),
    ],
    "ration": [
        (rectangle(39, 80, 22, 16, 3), STEEL),
        ("M 46 86 L 46 96 M 54 86 L 54 96", FINE),
        (
            "M 16 16 L 84 16 C 78 36 70 56 68 73 L 59 82 L 41 82 L 32 73 C 30 56 22 36 16 16 Z",
            "#ff8a1e",
        ),
        (rectangle(14, 6, 72, 11, 2), HULL),
        ("".join(f"M {x} 6 L {x} 17 " for x in range(23, 80, 9)), FINE),
        ("M 45 36 C 43 32 48 30 46 25 M 55 36 C 53 32 58 30 56 25", FINE),
        ("M 33 42 L 67 42 C 67 52 62 57 57 59 L 57 63 L 43 63 L 43 59 C 38 57 33 52 33 42 Z", HULL),
    ],
    "comet": [
        (
            turned(
                "M 26 27 L 84 22 L 68 35 L 98 40 L 74 50 L 96 62 L 67 65 L 80 79 L 26 73 Z",
                -14,
                50,
                50,
            ),
            "#ff4fae",
        ),
        (
            turned("M 30 36 L 66 40 L 57 46 L 70 52 L 56 56 L 62 63 L 30 65 Z", -14, 50, 50),
            "#ffe3f3",
        ),
        (circle(27, 56, 23), "#ff4fae"),
        (circle(27, 56, 14), HULL),
        (arc(27, 56, 7, 10, 100), FINE),
    ],
}
