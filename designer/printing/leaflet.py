"""The frame of a rules leaflet: its title, headings and paragraphs, and its list of pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

from designer.printing.art_context import ArtContext, Rule
from designer.printing.drawing import Drawing, line, rectangle
from designer.printing.flow import GUTTER, Block, paragraph, poured
from designer.printing.layout import Section, page_size, sides

_SIZES = (11.3, 10.7, 10.1)  # Of type. A smaller one is used where it saves a page.
TITLE = 26.0
_ICON = 11.0
_LINE = 5.2
_WIDEST_TABLE = 110.0


class Typesetter:
    """Makes the blocks of one column."""

    def __init__(self, art: ArtContext, columns: int = 2, size: float = _SIZES[0]) -> None:
        self.size = size
        self.art, self.width = art, (page_size(art.printer)[0] + GUTTER) / columns - GUTTER

    def paragraph(self, rule: Rule, indent: float = 0) -> Drawing:
        return paragraph(
            self.art.fonts, self.width - indent, rule[1], self.size, rule[0], self.art.inks.ink
        )

    def text(self, rules: Iterable[Rule]) -> list[Block]:
        return [Block(self.paragraph(rule)) for rule in rules]

    def section(self, title: str, rules: Iterable[Rule] = ()) -> list[Block]:
        heading, accent = self.art.drawing(self.width, 11.5), self.art.inks.accent
        heading.text(title, 0, 5.5, 14.5, "title", accent)
        heading.path(line((0, 9.4), (self.width, 9.4)), stroke=accent, width=0.3)
        return [Block(heading, leads=True), *self.text(rules)]

    def notes(self, text: str | None) -> list[Block]:
        """A variant's own, a paragraph for each line."""
        lines = [("", own) for own in (text or "").splitlines() if own.strip()]
        return self.section("About this variant", lines) if lines else []

    def with_icons(self, icons: Sequence[Drawing], rule: Rule) -> Block:
        text, side = self.paragraph(rule, _ICON), 9 if len(icons) == 1 else 6
        entry = self.art.drawing(self.width, max(text.height, side * len(icons) + 1))
        for index, icon in enumerate(icons):
            entry.fit(icon, (0, index * side, 9, side))
        entry.place(text, _ICON, 0)
        return Block(entry)

    def table(self, lines: Sequence[Sequence[str]]) -> Block:
        """The first line and the first column are headings."""
        table, inks = self.art.drawing(self.width, _LINE * len(lines) + 2), self.art.inks
        width = min(self.width, _WIDEST_TABLE)
        first = width / 4.5
        step = (width - first) / (len(lines[0]) - 1)
        for number, (heading, *cells) in enumerate(lines):
            y, bottom = (number + 0.5) * _LINE, (number + 1) * _LINE
            table.text(heading, 0, y, 10, "bold", inks.ink, within=first)
            for index, cell in enumerate(cells):
                x = first + (index + 0.5) * step
                table.text(
                    cell, x, y, 10, "text" if number else "bold", inks.ink, "centre", step - 0.5
                )
            table.path(line((0, bottom), (width, bottom)), stroke=inks.soft_ink, width=0.15)
        return Block(table)

    def small_print(self, text: str) -> Block:
        return Block(
            paragraph(self.art.fonts, self.width, text, 7.5, colour=self.art.inks.soft_ink)
        )


def with_leaflet(
    art: ArtContext,
    name: str,
    length: str,
    blocks: Callable[[Typesetter, Sequence[Rule]], Iterable[Block]],
    sections: Sequence[Section],
    uses: Mapping[str, str],
    enough: str | None = None,
) -> bytes:
    """The PDF of a leaflet and the sections after it. `blocks` is given the list of their pages.

    A first game needs only the sections up to the one that is `enough`.
    """

    def leaflet(size: float) -> list[Drawing]:
        first = title_page(art, name, f"How to play · {length}")
        return poured(list(blocks(Typesetter(art, size=size), contents)), first, TITLE)

    contents: list[Rule] = []
    for _ in range(3):  # The page numbers depend on the leaflet's own length.
        whole = [Section("Rules", min(map(leaflet, _SIZES), key=len), run_on=True), *sections]
        titles = [side.title.split(",")[0] for side in sides(whole, art.printer, art.fonts)]
        contents = []
        for title, run in groupby(enumerate(titles, 1), key=lambda page: page[1]):
            first, *rest = (number for number, _ in run)
            if title in uses:
                pages = f"pages {first}–{rest[-1]}" if rest else f"page {first}"
                contents.append((f"{title}, {pages}:", uses[title]))
            if title == enough:
                first_game = f"print just pages 1–{max([first, *rest])}."
                contents.insert(0, ("For a first game,", first_game))
    return art.bound(whole, name)


def title_page(art: ArtContext, name: str, subtitle: str) -> Drawing:
    page, inks = art.drawing(*page_size(art.printer)), art.inks
    page.path(rectangle(0, 0, page.width, TITLE - 4, 2.5), inks.band, inks.ink, 0.3)
    art.compass(page, 12, 11, 8)
    page.label(name, (24, 2, page.width - 30, 12), 24, "title", inks.on_band, "left")
    page.text(subtitle, 24, 17, 10.5, "text", inks.on_band, within=page.width - 30)
    return page
