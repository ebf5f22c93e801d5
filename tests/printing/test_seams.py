from itertools import product

import numpy as np
import pytest

from designer.printing.art_context import ArtContext
from designer.printing.drawing import circle
from designer.printing.layout import Piece, Section
from designer.printing.options import Printer
from tests.printing.paper import assert_margins_are_clear, cut_out, picture, strokes, texts


def printed(folder, size, spots, paper="a4"):
    """A piece with a red disc, which is to be spared, at each spot."""
    art = ArtContext(Printer(paper=paper))
    piece = art.drawing(*size)
    for x, y in spots:
        piece.path(circle(x, y, 6), "#ff0000")
        piece.spared.append((x - 6, y - 6, 12, 12))
    (path := folder / "a.pdf").write_bytes(art.bound([Section("Map", pieces=[Piece(piece)])], "A"))
    return path


@pytest.mark.parametrize(("paper", "pages"), [("a4", 4), ("letter", 4), ("a3", 2), ("legal", 4)])
def test_no_edge_or_joining_mark_falls_on_what_is_spared(paper, pages, tmp_path):
    """Equal parts would cut a row and a column of these discs."""
    spots = list(product(range(12, 330, 17), range(18, 430, 17)))
    path = printed(tmp_path, (340, 440), spots, paper)
    assert len(texts(path)) == pages
    assert_margins_are_clear(path)
    discs = 0
    for number in range(pages):
        [box], page = cut_out(path, number), picture(path, number)
        left, top, right, bottom = (round(4 * edge) for edge in box)
        is_red = (page[top + 2 : bottom - 2, left + 2 : right - 2] == (255, 0, 0)).all(axis=2)
        assert not is_red[[0, -1]].any() and not is_red[:, [0, -1]].any()
        discs += is_red.sum() / 16 / (np.pi * 36)
        arms = [
            b for b, _, ink in strokes(path, number) if ink == (0, 0, 0) and 4.3 < b.width < 4.5
        ]
        shown = [b for b in arms if box[0] < b.left < box[2] and box[1] < b.top < box[3]]
        assert len(shown) == (4 if pages == 4 else 2)
        for arm in shown:
            x, y = round(2 * (arm.left + arm.right)), round(4 * arm.top)
            assert not (page[y - 5 : y + 5, x - 5 : x + 5] == (255, 0, 0)).all(axis=2).any()
    assert discs > 0.95 * len(spots)  # Their blurred rims are not counted.


@pytest.mark.parametrize(("size", "pages"), [((260, 370), 2), ((374, 254), 2), ((556, 498), 6)])
def test_a_large_piece_takes_the_fewest_pages_and_all_of_it_is_there(size, pages, tmp_path):
    path = printed(tmp_path, size, [])
    boxes = np.array([cut_out(path, number)[0] for number in range(len(texts(path)))])
    assert len(boxes) == pages
    assert 1 < np.prod(boxes[:, 2:] - boxes[:, :2], axis=1).sum() / np.prod(size) < 1.1
