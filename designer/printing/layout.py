"""From a game's pages and pieces to sheets of paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from math import ceil

from designer.printing import marks
from designer.printing.drawing import Box, Drawing
from designer.printing.fonts import Fonts
from designer.printing.marks import FOOTER, GUIDE, MARGIN, OVERLAP
from designer.printing.options import PAPERS, Printer
from designer.printing.pdf import Page

_BACK_BLEED = 2.0  # Home printers shift backs, so each runs on past its cut.


@dataclass(frozen=True)
class Piece:
    """Something to cut out."""

    front: Drawing
    back: Drawing | None = None


@dataclass(frozen=True)
class Section:
    """Whole pages of `page_size`, or pieces. Pages that `run_on` may share a sheet."""

    title: str
    pages: Sequence[Drawing] = ()
    pieces: Sequence[Piece] = ()
    run_on: bool = False
    gap: float = 0  # Between pieces whose art would hide a shared cut.


def page_size(printer: Printer) -> tuple[float, float]:
    """The room on a page, inside the margin and above the footer."""
    width, height = PAPERS[printer.paper]
    return width - 2 * MARGIN, height - 2 * MARGIN - FOOTER


@dataclass(frozen=True)
class Side:
    """One side of a sheet of paper."""

    drawing: Drawing
    title: str
    footer: bool = True
    bleed: float = 0


def sides(sections: Sequence[Section], printer: Printer, fonts: Fonts) -> list[Side]:
    """Every page of the job. In duplex, each front is followed by its back, if only a blank one."""
    if printer.bleed:
        return [side for section in sections for side in _for_a_shop(section, printer, fonts)]
    press = _Press(printer, fonts)
    if printer.test_page:
        front, back = marks.duplex_test(fonts, *PAPERS[printer.paper])
        upright = press.paper()  # The scales must read as the offset does, whichever edge turns.
        upright.place(back, 0, 0, turns=2 * (printer.backs == "short-edge"))
        press.add("Duplex test", front, upright)
    for section in sections:
        press.add_pages(section)
        pieces = [_folded(piece) if printer.backs == "fold" else piece for piece in section.pieces]
        for _, alike in groupby(pieces, key=lambda piece: (piece.front.width, piece.front.height)):
            press.add_pieces(section.title, list(alike), section.gap)
    return press.sides[: len(press.sides) - (not press.sides[-1].drawing.items)]


def finished(job: Sequence[Side], name: str) -> list[Page]:
    pages = []
    for number, side in enumerate(job, 1):
        if side.footer:
            marks.footer(side.drawing, name, f"{side.title} · page {number} of {len(job)}")
        pages.append(Page(side.drawing, side.bleed))
    return pages


class _Press:
    def __init__(self, printer: Printer, fonts: Fonts) -> None:
        self.printer, self.fonts = printer, fonts
        self.width, self.height = PAPERS[printer.paper]
        self.room = [side - 2 * GUIDE for side in page_size(printer)]
        self.sides: list[Side] = []

    def paper(self) -> Drawing:
        return Drawing(self.fonts, self.width, self.height)

    def add(self, title: str, front: Drawing, back: Drawing | None = None) -> None:
        """`back` is drawn for a sheet that turns on its long edge, as a book's page does."""
        self.sides.append(Side(front, title))
        if not self.printer.duplex:
            return
        behind = Drawing(self.fonts, front.width, front.height)
        if back and back.items:
            turned = self.paper()
            turned.place(back, *self.printer.offset, turns=2 * (self.printer.backs == "short-edge"))
            safe = (MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN)
            behind.place(turned, 0, 0, clip=safe)
        self.sides.append(Side(behind, title, footer=False))

    def add_pages(self, section: Section) -> None:
        papers = [self.paper() for _ in section.pages]
        for paper, page in zip(papers, section.pages, strict=True):
            paper.place(page, MARGIN, MARGIN)
        while papers:
            if section.run_on and len(papers) > 1:
                self.sides += [Side(papers.pop(0), section.title) for _ in range(2)]
            else:
                self.add(section.title, papers.pop(0))

    def add_pieces(self, title: str, pieces: Sequence[Piece], gap: float) -> None:
        """Pieces of one size lie in a grid, upright or on their side, whichever saves paper."""
        size = pieces[0].front.width, pieces[0].front.height
        across, down = (side + gap for side in self.room)
        fits = [(int(across // (w + gap)), int(down // (h + gap))) for w, h in (size, size[::-1])]
        if not any(columns * rows for columns, rows in fits):
            for piece in pieces:
                self._add_poster(title, piece.front)
            return
        turns = min((0, 1), key=lambda t: ceil(len(pieces) / (fits[t][0] * fits[t][1] or 1e-9)))
        (columns, rows), (width, height) = fits[turns], size[::-1] if turns else size
        left = (self.width + gap - columns * (width + gap)) / 2
        top = MARGIN + GUIDE + min(5, (down - rows * (height + gap)) / 2)
        boxes = [
            (left + column * (width + gap), top + row * (height + gap), width, height)
            for row, column in product(range(rows), range(columns))
        ]
        for first in range(0, len(pieces), len(boxes)):
            self._add_grid(title, list(zip(pieces[first:], boxes, strict=False)), turns)

    def _add_grid(self, title: str, placed: Sequence[tuple[Piece, Box]], turns: int) -> None:
        front, back = self.paper(), self.paper()
        for piece, (x, y, width, _) in placed:
            front.place(piece.front, x, y, turns=turns, clip=_trim(piece.front))
            if piece.back:
                back.place(
                    piece.back, self.width - x - width, y, 1, -turns, _trim(piece.back, _BACK_BLEED)
                )
        marks.cutting_guides(front, [box for _, box in placed])
        self.add(title, front, back)

    def _add_poster(self, title: str, drawing: Drawing) -> None:
        size = drawing.width, drawing.height
        if self.printer.large_sheets:
            corner = MARGIN + GUIDE
            paper = Drawing(self.fonts, size[0] + 2 * corner, size[1] + 2 * corner + FOOTER)
            paper.place(drawing, corner, corner, clip=_trim(drawing))
            marks.cutting_guides(paper, [(corner, corner, *size)])
            self.add(title, paper)
            return
        columns, rows = (
            ceil((whole - OVERLAP) / (part - OVERLAP))
            for whole, part in zip(size, self.room, strict=True)
        )
        step_x, step_y = (drawing.width - OVERLAP) / columns, (drawing.height - OVERLAP) / rows
        marked = marks.with_joining_marks(drawing, columns, rows, step_x, step_y)
        for row, column in product(range(rows), range(columns)):
            paper, x, y, corner = self.paper(), column * step_x, row * step_y, MARGIN + GUIDE
            window = (x, y, step_x + OVERLAP, step_y + OVERLAP)
            paper.place(marked, corner - x, corner - y, clip=window)
            marks.cutting_guides(paper, [(corner, corner, *window[2:])])
            self.add(
                f"{title}, row {row + 1}, column {column + 1}: overlap the ringed crosses", paper
            )


def _trim(drawing: Drawing, bleed: float = 0) -> Box:
    return -bleed, -bleed, drawing.width + 2 * bleed, drawing.height + 2 * bleed


def _folded(piece: Piece) -> Piece:
    """Front and back side by side, to be folded and glued."""
    if not piece.back:
        return piece
    both = Drawing(piece.front.fonts, 2 * piece.front.width, piece.front.height)
    both.place(piece.front, 0, 0, clip=_trim(piece.front))
    both.place(piece.back, piece.front.width, 0, clip=_trim(piece.back))
    marks.fold_line(both)
    return Piece(both)


def _for_a_shop(section: Section, printer: Printer, fonts: Fonts) -> Iterator[Side]:
    """A page for each side of each piece, with its bleed."""
    for page in section.pages:
        paper = Drawing(fonts, *PAPERS[printer.paper])
        paper.place(page, MARGIN, MARGIN + FOOTER / 2)
        yield Side(paper, section.title, False, printer.bleed)
    for piece in section.pieces:
        for face in filter(None, (piece.front, piece.back)):
            yield Side(face, section.title, False, printer.bleed)
