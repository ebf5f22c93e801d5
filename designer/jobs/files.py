"""Loading and saving files of every kind."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any, overload

from designer.documents import json_text
from designer.documents.checking import D, checked, verified
from designer.documents.embedding import set_beside
from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, listed, quoted, suggestion, warn
from designer.documents.reading import Imported, read
from designer.documents.schema import schema_of
from designer.documents.spreadsheets import Worksheet
from designer.documents.writing import ensure_free, json_bytes, write_files
from designer.explorers.model.vocabulary import ALL_PARTS
from designer.jobs.games import GAMES, LISTS, GameSpec, spec_of
from designer.playtesting.comparison import Comparison
from designer.playtesting.people.results import Played
from designer.playtesting.people.scores import Scores
from designer.playtesting.tuning.goals import Tuning
from designer.playtesting.variant_rules import LABELS
from designer.printing.skin import Skin
from designer.rivals.model import kinds as rivals
from designer.rivals.model.species_list import ListedSpecies

File = str | PathLike[str]

KINDS: tuple[type[Document], ...] = (
    *(kind for spec in GAMES.values() for kind in spec.kinds),
    Comparison,
    Tuning,
    Scores,
    Played,
    Skin,
)


@overload
def load(file: File) -> Document: ...
@overload
def load(file: File, kind: type[D]) -> D: ...
def load(file: File, kind: type[Document] | None = None) -> Document:
    """Reads and checks a file.

    Args:
        file: JSON, a spreadsheet, a text grid or a Tiled map.
        kind: The model that it must hold, such as `Pack`. By default any.

    Returns:
        The model, which is frozen. A fault that leaves it usable gets a `ContentWarning`.

    Raises:
        ContentError: With every problem found, also if the file cannot be read.
    """
    return opened(file, [kind] if kind else KINDS)


def save(document: Document, file: File, *, force: bool = False) -> list[Path]:
    """Writes a model to a file, whole or not at all.

    Args:
        document: A model of any kind. It may be unfinished.
        file: Its extension gives the format. Every kind can be .json.
        force: Whether to replace files that exist.

    Returns:
        The files written: `file` and any that go with it, such as a tileset or pictures.

    Raises:
        ContentError: For bad content, a format that cannot hold it, or a file that exists already
            or cannot be written.
    """
    path = Path(file)
    ensure_saveable(type(verified(document, draft=True)), path, force=force)
    if path.suffix.lower() == ".json":
        files = {path: json_bytes(document)}
    elif isinstance(document, Scores):
        from designer.documents.lists import list_bytes
        from designer.playtesting.people.score_sheets import as_rows

        files = {path: list_bytes("Scores", as_rows(document), path.suffix)}
    else:
        files = set_beside(value := document.to_json(), path)
        plain = document.model_validate(value) if files else document
        files = spec_of(document).load_exporter()(plain, path) | files
    write_files(files, force=force)
    return list(files)


def formats_of(kind: type[Document]) -> tuple[str, ...]:
    if kind is Scores:
        return ".json", *LISTS
    return ".json", *(form for spec in GAMES.values() for form in spec.formats.get(kind, ()))


def ensure_saveable(kind: type[Document], path: Path, *, force: bool) -> None:
    if path.suffix.lower() not in (formats := formats_of(kind)):
        message = f"This format cannot hold {kind.kind}. End the name in {listed(formats, 'or')}."
        raise ContentError(Problem(message, file=str(path)))
    ensure_free([path], force=force)


def schemas() -> dict[Path, bytes]:
    """Each kind's schema, by its path under a schemas folder."""
    return {Path(f"{k.kind}.schema.json"): json_text.dumps(schema_of(k)).encode() for k in KINDS}


def opened(
    source: File | Document,
    kinds: Sequence[type[D]],
    *,
    draft: bool = False,
    outer: Document | None = None,
) -> D:
    """A job's input, checked alike whether it is a file or a model.

    It may name what `outer` declares, as rules for a pack may name the pack's terrains.
    """
    if not isinstance(source, Document):
        importer = _imported_scores if list(kinds) == [Scores] else partial(_imported, kinds)
        return read(Path(source), kinds, importer, draft=draft, outer=outer)
    if not isinstance(source, tuple(kinds)):
        raise ContentError(f"This job cannot use {source.kind}. Give it {kinds[0].kind}.")
    return verified(source, draft=draft, outer=outer)  # type: ignore[return-value]


def draft_in(name: str, data: bytes, kinds: Sequence[type[D]]) -> D:
    """From the bytes of a file of this name."""
    return read(Path(name), kinds, partial(_imported, kinds), draft=True, data=data)


def species_in(source: File | Document, data: bytes | None = None) -> tuple[ListedSpecies, ...]:
    """From any list, or from Rivals' cards, pack or brief. `data` is what the file holds."""
    from designer.rivals.formats.species_lists import species_among

    kinds: list[type[Document]] = [rivals.Cards, rivals.Pack, rivals.Brief]
    found = (
        opened(source, kinds)
        if isinstance(source, Document)
        else read(Path(source), kinds, _imported_species, data=data)
    )
    if isinstance(found, rivals.Brief) and found.species:
        return found.species
    cards = found.parts.get("cards", found)
    with errors_in_file(source):
        return species_among(cards if isinstance(cards, rivals.Cards) else rivals.Cards())


def _imported(
    kinds: Sequence[type[Document]], path: Path, content: str | bytes, outer: Document | None
) -> Imported:
    from designer.explorers.formats import importing as explorers
    from designer.playtesting.people import score_sheets
    from designer.rivals.formats import importing, species_lists

    def other_lists(sheets: list[Worksheet]) -> Imported | None:
        if score_sheets.has_scores(sheets):
            return score_sheets.imported(sheets, ALL_PARTS)
        if cards := importing.imported(sheets):
            return cards
        importing.refuse_half_a_header(sheets)
        is_for_rivals = list(kinds) == [rivals.Cards]
        if not is_for_rivals and not species_lists.is_one(_species_sheets(content)):
            return None
        advice = f"This list has no symbols and no values. To play with it, {importing.MAKE_A_BOX}"
        if rivals.Brief not in kinds:
            raise ContentError(advice)
        if rivals.Cards in kinds:
            warn(advice)
        return _imported_species(path, content, outer)

    return explorers.imported(path, content, outer, other_lists)


def _imported_species(path: Path, content: str | bytes, outer: Document | None) -> Imported:
    from designer.rivals.formats import species_lists

    return species_lists.imported(_species_sheets(content))


def _species_sheets(content: str | bytes) -> list[Worksheet]:
    from designer.explorers.formats.importing import sheets_in
    from designer.rivals.formats.jottings import sheet_in

    return [sheet_in(content)] if isinstance(content, str) else sheets_in(content)


def _imported_scores(path: Path, content: str | bytes, outer: Document | None) -> Imported:
    """Where nothing else will do, so that a fault is told as one of a score sheet."""
    from designer.explorers.formats.importing import sheets_in
    from designer.playtesting.people import score_sheets

    return score_sheets.imported(sheets_in(content), ALL_PARTS)


def brief_of(source: File | Document | None, game: str | None = None) -> Any:
    """A brief says its own game. Otherwise it is Explorers, unless `game` says."""
    if game not in (None, *GAMES):
        raise ContentError(f"{quoted(game)} is not a game. {suggestion(game, GAMES)}")
    spec = GAMES[game or "explorers"]
    if source is None:
        return spec.variants["basic"]
    specs = [spec] if game else list(GAMES.values())
    others = {kind: as_brief for each in specs for kind, as_brief in each.as_brief.items()}
    found = _variant(source, spec) or opened(source, [*(each.brief for each in specs), *others])
    return others[type(found)](found) if type(found) in others else found


def rules_of(
    source: File | Document, spec: GameSpec, outer: Document, *others: type[Document]
) -> Any:
    """Changes to the rules of `outer`, or one of the other kinds.

    A ready variant states every key but the table's pace.
    """
    if variant := _variant(source, spec):
        brief: Any = checked(variant.to_json(), [spec.brief], outer=outer)
        stated = {k: own for k, own in brief.rules_in_play.spelled_out().items() if k not in LABELS}
        name = f"{source} game".capitalize() if brief.rules_in_play != spec.rules() else None
        return spec.rules.model_validate(stated | {"name": name, "notes": None})
    found = opened(source, [spec.rules, *spec.as_rules, *others], draft=True, outer=outer)
    return spec.as_rules[type(found)](found) if type(found) in spec.as_rules else found


def _variant(source: File | Document, spec: GameSpec) -> Any:
    """The ready variant of this name, unless a file has the name."""
    if isinstance(source, Document) or isfile(source):
        return None
    return spec.variants.get(str(source).casefold())


@contextmanager
def errors_in_file(source: object) -> Iterator[None]:
    """Names the file, if the source is one, in problems that name none."""
    try:
        yield
    except ContentError as error:
        if isinstance(source, str | PathLike):
            raise error.in_file(source) from None
        raise
