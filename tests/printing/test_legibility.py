"""Nothing is printed under 6 pt, or else the user is told."""

from math import hypot

import pypdfium2
import pytest

import designer
from designer.explorers.model.grid import count
from tests.printing.paper import texts
from tests.support import EXAMPLES, FAULTS, ROOT, with_warnings

PACK, ONE = EXAMPLES / "pack.json", designer.Kit(players=1)


def smallest_type(path):
    sizes, matrix = [], pypdfium2.raw.FS_MATRIX()
    with pypdfium2.PdfDocument(path) as document:
        for text in (page.get_textpage() for page in document):
            for index in range(text.count_chars()):
                if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).strip():
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
                    sizes.append(size * hypot(matrix.a, matrix.b))
    return round(min(sizes), 1)


@pytest.mark.parametrize(
    ("file", "named"),
    [
        (FAULTS / "many-temples.json", {"printer": designer.Printer(style="ink-saver")}),
        (PACK, {"rules": designer.Rules(rounds=20), "printer": designer.Printer(paper="letter")}),
        (EXAMPLES / "volcano-pack.json", {"printer": designer.Printer(style="black-and-white")}),
        (
            ROOT / "generated" / "rivals" / "pack.json",
            {"kit": None, "printer": designer.Printer(backs="long-edge", test_page=True)},
        ),
    ],
)
@pytest.mark.slow
def test_no_type_is_under_six_points(file, named, tmp_path):
    _, said = with_warnings(designer.print_pdf, file, tmp_path / "a.pdf", **{"kit": ONE} | named)
    assert smallest_type(tmp_path / "a.pdf") >= 6 and "6 pt" not in said


def test_tracks_for_any_number_of_temples_flow_over_pages(example_map, tmp_path):
    tiles = [
        t.model_copy(update={"objects": ("T" * 8,) * 2 + t.objects[2:]}) for t in example_map.tiles
    ]
    laid = example_map.redrawn(tiles=tuple(tiles))
    designer.print_pdf(laid, tmp_path / "a.pdf", kit=ONE)
    rows = " ".join(texts(tmp_path / "a.pdf")).count(" At ")
    assert rows >= count(laid.objects, "T") >= 64 and smallest_type(tmp_path / "a.pdf") >= 6


def test_text_that_cannot_be_larger_is_named(tmp_path):
    tiny = designer.Kit(players=1, tile_mm=40, achievements="backs")
    with pytest.warns(designer.ContentWarning, match="only fits under 6 pt"):
        designer.print_pdf(
            PACK, tmp_path / "a.pdf", kit=tiny, printer=designer.Printer(backs="fold")
        )
    assert smallest_type(tmp_path / "a.pdf") < 6
