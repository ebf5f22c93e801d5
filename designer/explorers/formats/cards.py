"""Achievement cards as a list in a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_args

from designer.documents.checking import refuse
from designer.documents.lists import (
    COPIES,
    PICTURE,
    TEXT,
    Entry,
    by_spelling,
    ensure_few,
    header_of,
    plain_words,
)
from designer.documents.problems import ContentError, Place, Problem, quoted, suggestion
from designer.documents.spreadsheets import Worksheet
from designer.documents.translations import NOUN
from designer.explorers.model.achievements import (
    Achievement,
    Difficulty,
    MapMeasure,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
    numbers_of,
    subjects_of,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import LetteredEntry

_COLUMNS = {
    "id": ("card id", "code"),
    "name": ("title", "card", "card name"),
    "measure": ("measures", "what counts"),
    "of": ("objects", "object", "terrain", "subject"),
    "scoring": ("type", "scoring kind", "scoring type"),
    "at least": ("goal", "goals", "threshold", "thresholds", "tiers", "target"),
    "points": ("pts", "value", "reward", "rewards", "score", "vp", "victory points"),
    "difficulty": ("level",),
    "picture": PICTURE,
    "text": TEXT,
    "copies": (*COPIES, "amount"),
}
_NEEDED = ("name", "measure", "scoring", "points")
MEASURES = [
    kind for family in (ObjectMeasure, TerrainMeasure, MapMeasure) for kind in kinds_of(family)
]
SCORINGS = ("avoid", "each", "tiers", "race")
_JOINING = ("and", "or")
TYPED_WORDS = (*_COLUMNS, *MEASURES, *SCORINGS, *get_args(Difficulty), *_JOINING)
_FIELD_COLUMNS = {
    ("picture",): "picture",
    ("text",): "text",
    ("id",): "id",
    ("name",): "name",
    ("measure",): "of",
    ("scoring",): "points",
    ("scoring", "at_least"): "at least",
}


def has_list(sheet: Worksheet) -> bool:
    return bool(header_of(sheet, _COLUMNS, _NEEDED))


def find_cards(
    sheet: Worksheet, catalogue: Catalogue
) -> tuple[list[dict[str, Any]], dict[Place, str]] | None:
    """The cards' JSON values and the cell of each part, or None if the sheet has no such list."""
    if not (header := header_of(sheet, _COLUMNS, _NEEDED)):
        _refuse_half_a_header(sheet)
        return None
    cards: list[dict[str, Any]] = []
    spots: dict[Place, str] = {}
    problems: list[Problem] = []
    for entry in header.entries():
        try:
            card, copies = _card(entry, catalogue), entry.number("copies", default=1)
            if copies < 0:
                raise entry.refusal("copies", "A card has 0 or more copies. Write how many.")
        except ContentError as error:
            problems += error.problems
            continue
        ensure_few(len(cards) + copies)
        for copy in range(1, copies + 1):
            spots |= {
                (len(cards), *place): entry.spot(column) for place, column in _FIELD_COLUMNS.items()
            }
            cards.append(card | {"id": card["id"] + (f"-{copy}" if copy > 1 else "")})
    refuse(problems)
    return cards, spots


def _refuse_half_a_header(sheet: Worksheet) -> None:
    for missing in _NEEDED:
        if header := header_of(sheet, _COLUMNS, [name for name in _NEEDED if name != missing]):
            raise header.lacking(missing)


def _card(entry: Entry, catalogue: Catalogue) -> dict[str, Any]:
    name = entry.text("name")
    card = {
        "id": (
            entry.text("id") or "-".join(plain_words(name).split())[:100] or f"row-{entry.row + 1}"
        ),
        "name": name,
        "measure": _measure(entry, catalogue),
        "scoring": _scoring(entry),
        **entry.looks(),
    }
    return card | (
        {"difficulty": entry.word("difficulty", get_args(Difficulty))}
        if entry.text("difficulty")
        else {}
    )


def _measure(entry: Entry, catalogue: Catalogue) -> dict[str, Any]:
    kind, typed = entry.word("measure", MEASURES), entry.text("of")
    if kind in kinds_of(TerrainMeasure):
        named = _by_name(catalogue.terrains.values())
        return {
            "kind": kind,
            "terrain": named.get(plain_words(typed)) or entry.word("of", [*catalogue.terrains]),
        }
    if kind in kinds_of(ObjectMeasure):
        return {"kind": kind, "objects": _objects(entry, catalogue)}
    if plain_words(typed):
        raise entry.refusal(
            "of", f'The measure "{kind}" takes no object or terrain. Empty this cell.'
        )
    return {"kind": kind}


def _objects(entry: Entry, catalogue: Catalogue) -> list[str]:
    """An id or a name may be several words, so the longest that fits is taken."""
    things = catalogue.objects.values()
    known = _by_name(things) | {plain_words(own.names): own.id for own in things}
    known |= {plain_words(own.id): own.id for own in things}
    found = []
    for part in entry.text("of").split(","):
        words = plain_words(part).split()
        while words:
            length = next(
                (n for n in range(min(len(words), 20), 0, -1) if " ".join(words[:n]) in known), 0
            )
            if length:
                found.append(known[" ".join(words[:length])])
            elif words[0] not in by_spelling(_JOINING):
                raise _no_object(entry, words[0], catalogue)
            words = words[length or 1 :]
    if not found:
        raise _no_object(entry, "", catalogue)
    return found


def _by_name(entries: Iterable[LetteredEntry]) -> dict[str, str]:
    ids = {own.name: own.id for own in entries}
    return {typed: ids[name] for typed, name in by_spelling(ids, NOUN).items()}


def _no_object(entry: Entry, word: str, catalogue: Catalogue) -> ContentError:
    return entry.refusal(
        "of", f"{quoted(word)} is not an object. {suggestion(word, catalogue.objects)}"
    )


def _scoring(entry: Entry) -> dict[str, Any]:
    kind = entry.word("scoring", SCORINGS)
    if kind == "race":
        return {
            "kind": kind,
            "at_least": entry.number("at least"),
            "points": entry.numbers("points"),
        }
    if kind != "tiers":
        if entry.text("at least"):
            raise entry.refusal("at least", f'The scoring "{kind}" takes no goal. Empty this cell.')
        return {"kind": kind, "points": entry.number("points")}
    goals, points = entry.numbers("at least"), entry.numbers("points")
    if len(goals) != len(points):
        message = f"There are {len(goals)} goals and {len(points)} rewards. Give one for each."
        raise entry.refusal("points", message)
    return {"kind": kind, "tiers": [list(tier) for tier in zip(goals, points, strict=True)]}


def as_rows(cards: Sequence[Achievement]) -> Iterator[list[str]]:
    """Lists have bars between their numbers, which no spreadsheet mistakes for a date."""
    yield [column for column in _COLUMNS if column != "copies"]
    for card in cards:
        measure, scoring = card.measure, card.scoring
        subjects = subjects_of(measure)
        gap = " " if all(map(str.isalnum, subjects)) else ", "
        lists = (" | ".join(map(str, numbers)) for numbers in numbers_of(scoring))
        yield [
            card.id,
            card.name,
            measure.kind,
            gap.join(subjects),
            scoring.kind,
            *lists,
            *(own or "" for own in (card.difficulty, card.picture, card.text)),
        ]
