"""Reading gettext catalogues: those that come with designer, and a user's own."""

from collections.abc import Iterator
from functools import lru_cache
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from designer.documents.problems import ContentError, Problem, listed, quoted

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE = "en"
NOUN, SPREADSHEET = "noun", "spreadsheet"  # Contexts in a catalogue.
FOLDER = Path(__file__).parents[1] / "languages"


def ready_languages() -> list[str]:
    return [SOURCE, *sorted(file.stem for file in FOLDER.glob("*.po"))]


def file_of(language: str | PathLike[str]) -> Path | None:
    """The catalogue for a code such as de or de_AT, or a file itself. English has none."""
    if (path := Path(language)).suffix.lower() == ".po":
        return path
    code = str(language).strip().casefold().replace("_", "-").partition("-")[0]
    if code not in ready_languages():
        mend = f"Use {listed(ready_languages(), 'or')}, or a .po file (designer language)."
        raise ContentError(f"{quoted(str(language))} is not a language here. {mend}")
    return None if code == SOURCE else FOLDER / f"{code}.po"


def messages_in(file: Path) -> "Catalog":
    from designer.documents.reading import text_in

    try:
        return _parsed(text_in(file))
    except ContentError as error:
        raise error.in_file(file) from None


@lru_cache(16)
def _parsed(text: str) -> "Catalog":
    from gettext import c2py

    from babel.messages.pofile import PoFileError, read_po

    mend = "Mend it, or edit the file with a program for translations, such as Poedit."
    try:
        messages = read_po(StringIO(text), abort_invalid=True)
        c2py(messages.plural_expr)
    except PoFileError as error:
        said = f"This is not a line of a gettext catalogue. {mend}"
        raise ContentError(Problem(said, spot=f"line {error.lineno + 1}")) from None
    except (ValueError, LookupError, SyntaxError):
        raise ContentError(f"The catalogue's header cannot be read. {mend}") from None
    return messages


def in_each_language(context: str, word: str) -> Iterator[list[str]]:
    """What each ready language calls an English word, with its other forms and its synonyms."""
    for messages in _ready_catalogues():
        message = messages.get(word, context)
        yield _spellings(str(message.string)) if message else []


def _spellings(entry: str) -> list[str]:
    """Those in "Apfel; m; plural=Äpfel", or in "Anzahl | Menge"."""
    first, *others = entry.split(";")
    forms = (own.partition("=")[2] for own in others)
    return [own.strip() for own in (*first.split("|"), *forms) if own.strip()]


@lru_cache(1)
def _ready_catalogues() -> "list[Catalog]":
    return [messages_in(file) for file in sorted(FOLDER.glob("*.po"))]
