"""Gathering every printed word into a gettext catalogue, for someone to translate."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from designer.documents.problems import ContentError, quoted
from designer.documents.translations import FOLDER, messages_in
from designer.documents.writing import ensure_extension, write_files
from designer.jobs.vocabulary import words_and_names
from designer.printing.grammar import ENGLISH
from designer.printing.language import GRAMMAR

_PACKAGE = Path(__file__).parents[1]
_PRINTING_CODE = ("printing", "explorers/art", "rivals/art")
_HEADER = r"""# designer's printed words. docs/languages.md explains the notation.
msgid ""
msgstr ""
"Language: {locale}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
_GRAMMAR_NOTE = "No translation: your language's own forms and tags, a line for each."


def write_catalogue(code: str, out: Path, *, force: bool = False) -> tuple[int, int]:
    """Keeps what is translated already, in `out` or in a ready language.

    Gives how many messages are translated, and how many there are.
    """
    ensure_extension(out, "A catalogue", ".po")
    try:
        locale = Locale.parse(code.strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise ContentError(
            f"{quoted(code)} is not a language's code, such as nl or pt_BR."
        ) from None
    sources = [own for own in (out, FOLDER / f"{locale.language}.po") if own.is_file()]
    old = messages_in(sources[0]) if sources else Catalog(locale)
    new = Catalog(locale)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in all_messages():
        if (
            own := old.get(message.id, message.context)
        ) and own.pluralizable == message.pluralizable:
            message.string = own.string
        message.flags.clear()  # Babel would take a percent sign for a placeholder.
        new[message.id] = message
    write_po(data := BytesIO(), new, width=100, omit_header=True)
    header = _HEADER.format(locale=locale, plurals=new.plural_forms)  # Babel's has today's date.
    write_files({out: header.encode() + data.getvalue().rstrip() + b"\n"}, force=force)
    strings = [own.string if own.pluralizable else [own.string] for own in new if own.id]
    return sum(all(own or [""]) for own in strings), len(strings)


def all_messages() -> Iterator[Message]:
    yield Message(ENGLISH, context=GRAMMAR, auto_comments=[_GRAMMAR_NOTE])
    for folder in _PRINTING_CODE:
        for file in sorted((_PACKAGE / folder).rglob("*.py")):
            yield from _said_in(ast.parse(file.read_text("utf-8")))
    for context, english in words_and_names():
        yield Message(english, context=context)


def _said_in(tree: ast.Module) -> Iterator[Message]:
    """Babel's own search loses a message that is given as a value to another."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda own: (own.lineno, own.col_offset)):
        match ast.unparse(call.func).rpartition(".")[2], call.args:
            case "plural", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield Message((one, many), ("", ""))
            case "say" | "rule" | "self", [ast.Constant(str(message)), *_]:
                yield Message(message)
