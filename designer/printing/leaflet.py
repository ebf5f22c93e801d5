"""The frame of a rules leaflet: its title, headings and paragraphs, and its list of pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from designer.printing.art_context import ArtContext
from designer.printing.cover import cover_page
from designer.printing.drawing import Drawing, line
from designer.printing.flow import GUTTER, Block, paragraph, poured
from designer.printing.frames.choice import frame_of
from designer.printing.language import Language, Rule
from designer.printing.layout import Section, Side, page_size, sides

_SIZES = (11.3, 10.7, 10.1, 9.4)  # Of type. A smaller one is used where it saves a page.
TITLE = 26.0
_ICON = 11.0
_LINE = 5.2
_WIDEST_TABLE = 110.0


@dataclass(frozen=True)
class Length:
    """How long a game is estimated to take."""

    minutes: int
    players: int
    pace: float

    def briefly(self, say: Language) -> str:
        return say("about {n} minutes", n=self.minutes)

    def in_words(self, say: Language) -> str:
        values = {"time": self.briefly(say), "players": players(say, self.players)}
        if self.pace == 1:
            return say("{time} for {players}, by our estimate", **values)
        return say(
            "{time} for {players}, by our estimate for a table that takes {pace} times the usual",
            pace=say.number(self.pace),
            **values,
        )


@dataclass(frozen=True)
class Cover:
    scene: Drawing  # A picture of the pack.
    facts: Sequence[str]


def players(say: Language, count: int) -> str:
    return say.plural("{n} player", "{n} players", count)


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
        heading.text(title, 0, 5.5, 14.5, "title", accent, within=self.width)
        heading.path(line((0, 9.4), (self.width, 9.4)), stroke=accent, width=0.3)
        return [Block(heading, leads=True), *self.text(rules)]

    def notes(self, text: str | None) -> list[Block]:
        """A variant's own, a paragraph for each line."""
        say, lines = self.art.say, [("", own) for own in (text or "").splitlines() if own.strip()]
        return self.section(say("About this variant"), lines) if lines else []

    def with_icons(self, icons: Sequence[Drawing], rule: Rule) -> Block:
        text, side = self.paragraph(rule, _ICON), 9 if len(icons) == 1 else 6
        entry = self.art.drawing(self.width, max(text.height, side * len(icons) + 1))
        for index, icon in enumerate(icons):
            entry.fit(icon, (0, index * side, 9, side))
        entry.place(text, _ICON, 0)
        return Block(entry)

    def seat_table(
        self, rows: Sequence[Sequence[float]], amount: Callable[[float], str], heading: str = ""
    ) -> Block:
        """A header of seats, then a line for each number of players."""
        say, seats = self.art.say, range(1, max(map(len, rows)) + 1)
        lines = ([players(say, len(row)), *map(amount, row)] for row in sorted(rows, key=len))
        return self._table([[heading or say("Player"), *map(str, seats)], *lines])

    def _table(self, lines: Sequence[Sequence[str]]) -> Block:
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
    length: Length,
    blocks: Callable[[Typesetter, Sequence[Rule]], Iterable[Block]],
    sections: Sequence[Section],
    cover: Cover | None = None,
) -> bytes:
    """The PDF of a cover, a leaflet and the sections after it.

    `blocks` is given the list of their pages.
    """
    say = art.say

    def leaflet(size: float) -> list[Drawing]:
        first = title_page(art, name, f"{say('How to play')} · {length.in_words(say)}")
        return poured(list(blocks(Typesetter(art, size=size), contents)), first, TITLE)

    contents: list[Rule] = []
    first_game: list[Rule] = []
    for _ in range(3):  # The page numbers depend on the leaflet's own length.
        rules = min(map(leaflet, _SIZES), key=len)
        whole = [Section(say("Rules"), rules, run_on=True, is_needed=True), *sections]
        if cover and art.printer.cover:
            facts = [*cover.facts, length.briefly(say)]
            advice = " ".join(part for rule in first_game for part in rule)
            page = cover_page(art, name, facts, advice, cover.scene)
            whole.insert(0, Section(say("Cover"), [page]))
        job = sides(whole, art.printer, art.fonts, say)
        first_game = list(_first_game(say, job))
        contents = [*first_game, *_contents(say, job, sections)]
    return art.bound(whole, name)


def _first_game(say: Language, job: Sequence[Side]) -> Iterator[Rule]:
    needed = [n for n, side in enumerate(job, 1) if any(own.is_needed for own in side.sections)]
    if needed[-1] < len(job):
        pages = _pages(say, needed)
        yield say.rule("*For a first game,* print just {pages}.", pages=pages)


def _contents(say: Language, job: Sequence[Side], sections: Sequence[Section]) -> Iterator[Rule]:
    for title, use in {own.title: own.use for own in sections}.items():
        if found := [n for n, side in enumerate(job, 1) if title in side.titles]:
            yield say("{part}, {pages}:", part=title, pages=_pages(say, found)), use


def _pages(say: Language, numbers: Sequence[int]) -> str:
    if not numbers[1:]:
        return say("page {number}", number=numbers[0])
    return say("pages {first}–{last}", first=numbers[0], last=numbers[-1])


def title_page(art: ArtContext, name: str, subtitle: str) -> Drawing:
    page, inks = art.drawing(*page_size(art.printer)), art.inks
    frame_of(art).banner(page, (0, 0, page.width, TITLE - 4))
    frame_of(art).emblem(page, 12, 11, 8)
    page.label(name, (24, 2, page.width - 30, 12), 24, "title", inks.on_band, "left")
    page.label(subtitle, (24, 13.6, page.width - 30, 7), 10.5, "text", inks.on_band, "left")
    return page
