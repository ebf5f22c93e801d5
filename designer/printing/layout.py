"""From a game's pages and pieces to sheets of paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, product
from math import ceil

from designer.printing import marks, seams
from designer.printing.drawing import Box, Drawing
from designer.printing.fonts import Fonts
from designer.printing.language import Language
from designer.printing.marks import FOOTER, GUIDE, MARGIN
from designer.printing.options import PAPERS, Printer

_BACK_BLEED = 2.0  # Home printers shift backs, so each runs on past its cut.
_BETWEEN_GRIDS = 2 * GUIDE + 1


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
    use: str = ""  # What the leaflet's list of pages says of it.
    is_needed: bool = False  # For a first game.


def page_size(printer: Printer) -> tuple[float, float]:
    """The room on a page, inside the margin and above the footer."""
    width, height = PAPERS[printer.paper]
    return width - 2 * MARGIN, height - 2 * MARGIN - FOOTER


def usual_parts(width: float, height: float) -> tuple[list[seams.Span], list[seams.Span]]:
    """The columns and rows of pages for a piece of this size, on the usual paper."""
    return seams.division(width, height, _cutting_room(Printer()))[1:]


def _cutting_room(printer: Printer) -> tuple[float, float]:
    """The room for pieces, inside their cutting guides."""
    width, height = page_size(printer)
    return width - 2 * GUIDE, height - 2 * GUIDE


def _turns_of_backs(printer: Printer) -> int:
    """In quarters. A sheet that turns on its short edge needs its back upside down."""
    return 2 if printer.backs == "short-edge" else 0


@dataclass(frozen=True)
class Side:
    """One side of a sheet of paper."""

    drawing: Drawing
    sections: Sequence[Section]
    footer: bool = True
    bleed: float = 0
    advice: str = ""

    @property
    def titles(self) -> list[str]:
        return list(dict.fromkeys(own.title for own in self.sections))


def sides(sections: Sequence[Section], printer: Printer, fonts: Fonts, say: Language) -> list[Side]:
    """Every page of the job. In duplex, each front is followed by its back, if only a blank one."""
    if printer.bleed:
        return [side for section in sections for side in _for_a_shop(section, printer, fonts)]
    press = _Press(printer, fonts, say)
    if printer.test_page:
        front, back = marks.duplex_test(fonts, say, *PAPERS[printer.paper])
        upright = press.paper()  # The scales must read as the offset does, whichever edge turns.
        upright.place(back, 0, 0, turns=_turns_of_backs(printer))
        press.add([Section(say("Duplex test"))], front, upright)
    for has_pages, run in groupby(sections, key=lambda own: bool(own.pages)):
        if has_pages:
            for section in run:
                press.add_pages(section)
        else:
            press.add_pieces(list(run))
    ends_blank = not press.sides[-1].drawing.items
    return press.sides[:-1] if ends_blank else press.sides


def finished(job: Sequence[Side], name: str, say: Language) -> list[Drawing]:
    for number, side in enumerate(job, 1):
        if side.footer:
            page = say("page {number} of {last}", number=number, last=len(job))
            marks.footer(side.drawing, name, " · ".join([*side.titles, page]), side.advice, say)
    return [side.drawing for side in job]


@dataclass
class _Sheet:
    """One that is being filled with grids of pieces, from the top down."""

    front: Drawing
    back: Drawing
    top: float
    sections: list[Section] = field(default_factory=list)


class _Press:
    def __init__(self, printer: Printer, fonts: Fonts, say: Language) -> None:
        self.printer, self.fonts, self.say = printer, fonts, say
        self.width, self.height = PAPERS[printer.paper]
        self.room = _cutting_room(printer)
        self.sides: list[Side] = []
        self._open: _Sheet | None = None

    def paper(self) -> Drawing:
        return Drawing(self.fonts, self.width, self.height)

    def add(
        self,
        sections: Sequence[Section],
        front: Drawing,
        back: Drawing | None = None,
        advice: str = "",
    ) -> None:
        """`back` is drawn for a sheet that turns on its long edge, as a book's page does."""
        self.sides.append(Side(front, sections, advice=advice))
        if not self.printer.duplex:
            return
        behind = Drawing(self.fonts, front.width, front.height)
        if back and back.items:
            turned = self.paper()
            turned.place(back, *self.printer.offset, turns=_turns_of_backs(self.printer))
            safe = (MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN)
            behind.place(turned, 0, 0, clip=safe)
        self.sides.append(Side(behind, sections, footer=False))

    def add_pages(self, section: Section) -> None:
        papers = [self.paper() for _ in section.pages]
        for paper, page in zip(papers, section.pages, strict=True):
            paper.place(page, MARGIN, MARGIN)
        while papers:
            if section.run_on and len(papers) > 1:
                self.sides += [Side(papers.pop(0), [section]) for _ in range(2)]
            else:
                self.add([section], papers.pop(0))

    def add_pieces(self, sections: Sequence[Section]) -> None:
        """Each size has grids of its own, and starts where the last one ended if a row fits."""
        is_folded = self.printer.backs == "fold"
        cuts = [(own, _folded(p) if is_folded else p) for own in sections for p in own.pieces]
        for _, alike in groupby(cuts, lambda c: (c[1].front.width, c[1].front.height, c[0].gap)):
            self._add_alike(list(alike))
        self._close()

    def _add_alike(self, cuts: list[tuple[Section, Piece]]) -> None:
        """Upright or on their side, whichever saves paper."""
        first, gap = cuts[0][1].front, cuts[0][0].gap
        sizes = [(first.width + gap, first.height + gap), (first.height + gap, first.width + gap)]
        across, down = (side + gap for side in self.room)

        def rows_left(turns: int) -> int:
            used = self._open.top - MARGIN - GUIDE if self._open else down
            return max(0, int((down - used) // sizes[turns][1]))

        def sheets(turns: int) -> int:
            columns, rows = across // sizes[turns][0], down // sizes[turns][1]
            return ceil((len(cuts) - columns * rows_left(turns)) / (columns * rows))

        if not (ways := [n for n, (w, h) in enumerate(sizes) if w <= across and h <= down]):
            self._close()
            for section, piece in cuts:
                self._add_poster(section, piece.front)
            return
        width, height = sizes[turns := min(ways, key=sheets)]
        columns = int(across // width)
        while cuts:
            if not (self._open and rows_left(turns)):
                self._close()
                top = MARGIN + GUIDE + min(5, down % height / 2)
                self._open = _Sheet(self.paper(), self.paper(), top)
            left, top = (self.width + gap - columns * width) / 2, self._open.top
            boxes = [
                (left + column * width, top + row * height, width - gap, height - gap)
                for row, column in product(range(max(1, rows_left(turns))), range(columns))
            ]
            self._add_grid(self._open, cuts[: len(boxes)], boxes[: len(cuts)], turns)
            cuts = cuts[len(boxes) :]

    def _add_grid(
        self, sheet: _Sheet, cuts: list[tuple[Section, Piece]], boxes: list[Box], turns: int
    ) -> None:
        for (section, piece), (x, y, width, height) in zip(cuts, boxes, strict=True):
            sheet.front.place(piece.front, x, y, turns=turns, clip=_trim(piece.front))
            if back := piece.back:
                sheet.back.place(
                    back, self.width - x - width, y, 1, -turns, _trim(back, _BACK_BLEED)
                )
            sheet.top = y + height + _BETWEEN_GRIDS
            sheet.sections.append(section)
        marks.cutting_guides(sheet.front, boxes)

    def _close(self) -> None:
        if self._open:
            self.add(self._open.sections, self._open.front, self._open.back)
        self._open = None

    def _add_poster(self, section: Section, drawing: Drawing) -> None:
        say, size = self.say, (drawing.width, drawing.height)
        if self.printer.large_sheets:
            corner = MARGIN + GUIDE
            paper = Drawing(self.fonts, size[0] + 2 * corner, size[1] + 2 * corner + FOOTER)
            paper.place(drawing, corner, corner, clip=_trim(drawing))
            marks.cutting_guides(paper, [(corner, corner, *size)])
            self.add([section], paper)
            return
        turns, columns, rows = seams.division(*size, self.room, drawing.spared)
        marked = marks.with_joining_marks(drawing, seams.joints(columns, rows))
        parts = product(enumerate(rows, 1), enumerate(columns, 1))
        for (row, (top, foot)), (column, (left, right)) in parts:
            part = Drawing(self.fonts, right - left, foot - top)
            part.place(marked, -left, -top, clip=(left, top, part.width, part.height))
            paper, corner = self.paper(), MARGIN + GUIDE
            paper.place(part, corner, corner, turns=turns)
            width, height = (part.height, part.width) if turns else (part.width, part.height)
            marks.cutting_guides(paper, [(corner, corner, width, height)])
            place = {"row": row, "column": column}
            advice = say("Row {row}, column {column}: overlap the ringed crosses", **place)
            self.add([section], paper, advice=advice)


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
        yield Side(paper, [section], False, printer.bleed)
    for piece in section.pieces:
        for face in filter(None, (piece.front, piece.back)):
            yield Side(face, [section], False, printer.bleed)
