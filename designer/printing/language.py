"""Every printed word passes through here, on its way from English to the printer's language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from gettext import c2py
from os import PathLike

from babel import Locale
from babel.numbers import format_decimal

from designer.documents.problems import ContentError, Problem, first_few, plural_of, quoted, warn
from designer.documents.translations import NOUN, SOURCE, file_of, messages_in
from designer.printing.grammar import ENGLISH, GAP, Grammar, Noun, Nouns, capitalised
from designer.printing.skin import Word

Rule = tuple[str, str]
"""A bold lead, and the rest of its paragraph."""

NAME, GRAMMAR = "name", "grammar"  # Contexts in a catalogue.
_AS_PRINTED = str.maketrans("-\u202f", "−\u00a0")  # The fonts lack the narrow space.
_ANY_TEXT = "text"  # The gap in a name that needs no entry of its own.


class Language:
    """Called `say` wherever it is used, which is how `designer language` finds the messages.

    Any message may name the game's `things` by their ids, as in "{temple:plural}".
    """

    def __init__(self, language: str | PathLike[str] = SOURCE) -> None:
        self.things: dict[str, Noun] = {}
        self._file = file_of(language)
        self._messages = messages_in(self._file) if self._file else None
        self._untranslated: dict[str, None] = {}
        self._grammar = Grammar(self._entry(GRAMMAR, ENGLISH) or ENGLISH, self._fault)
        self._locale = (self._messages and self._messages.locale) or Locale(SOURCE)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._filled(self._translated(message), values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The count is the value {n}."""
        return self._filled(self._counted(one, many, n), {"n": self.number(n)} | values)

    def rule(self, message: str, /, *more: str, **values: object) -> Rule:
        """From "*A lead.* The rest.", and any further sentences."""
        pattern = self._translated(message)
        parts = re.fullmatch(r"\*(.*?)\*\s*(.*)", pattern, re.DOTALL)
        lead, rest = parts.groups() if parts else ("", pattern)
        return self._filled(lead, values), sentences(self._filled(rest, values), *more)

    def number(self, value: float) -> str:
        return format_decimal(value, locale=self._locale).translate(_AS_PRINTED)

    def all_of(self, words: Iterable[object]) -> str:
        *first, last = map(str, words)
        return self("{first} and {last}", first=", ".join(first), last=last) if first else last

    def any_of(self, words: Iterable[object]) -> str:
        *first, last = map(str, words)
        return self("{first} or {last}", first=", ".join(first), last=last) if first else last

    def every(self, ids: Iterable[str]) -> Nouns:
        return Nouns([self.things[id] for id in ids], self.all_of)

    def either(self, ids: Iterable[str]) -> Nouns:
        return Nouns([self.things[id] for id in ids], self.any_of)

    def title(self, id: str) -> str:
        """A thing's name, to head a line."""
        return capitalised(self.things[id].name)

    def names(self, id: str) -> str:
        """The name of several."""
        return self._filled("{noun:plural}", {NOUN: self.things[id]})

    def titles(self, id: str) -> str:
        return capitalised(self.names(id))

    def learn(self, id: str, word: Word) -> None:
        """A word of ours is translated. A user's, or any with a gender, stays as it is."""
        name = word.name or id
        if not word.gender and (known := self._known_noun(name)):
            self.things[id] = known
            return
        plural = word.plural or (None if self._messages else plural_of(name))
        tags = frozenset([word.gender] if word.gender else [])
        self.things[id] = Noun(name, tags, {"plural": plural} if plural else {})

    def name(self, text: str) -> str:
        """A name that designer has made is translated. Any other stays as it is."""
        if not self._messages:
            return text
        if known := self._known_name(text):
            return known
        title, _, variant = text.partition(": ")
        stem, number = re.split(r"(?= \d+$)|$", title)[:2]
        title = (self._known_name(stem) or stem) + number
        return self.labelled(title, self.name(variant)) if variant else title

    def labelled(self, label: str, text: str) -> str:
        return self("{label}: {text}", label=label, text=text)

    def named(self, pattern: str, /, **values: object) -> str:
        """A name from one of the patterns that make names."""
        return capitalised(self._filled(self._translated(pattern, NAME), values))

    def warn_of_gaps(self) -> None:
        if missing := list(map(quoted, self._untranslated)):
            said = (
                f"Some text has no translation, so it prints in English: {first_few(missing, 3)}."
            )
            warn(Problem(f"{said} Translate it there.", file=str(self._file)))
        if nouns := list(map(quoted, self._grammar.ungendered)):
            said = f"No gender is given for {first_few(nouns)}, so the rules take it as masculine."
            warn(f"{said} Give each its gender and its plural in the skin.")

    def _filled(self, pattern: str, values: dict[str, object]) -> str:
        return self._grammar.filled(pattern, self.things | values)

    def _entry(self, context: str | None, english: str) -> str:
        message = self._messages and self._messages.get(english, context)
        return message.string if message and isinstance(message.string, str) else ""

    def _translated(self, english: str, context: str | None = None) -> str:
        if not (found := self._entry(context, english)) and self._messages:
            self._untranslated[english] = None
        return found or english

    def _counted(self, one: str, many: str, n: int) -> str:
        if self._messages:
            message, form = self._messages.get(one), c2py(self._messages.plural_expr)(abs(n))
            forms: Sequence[str] = message.string or () if message and message.pluralizable else ()
            if form < len(forms) and forms[form]:
                return forms[form]
            self._untranslated[one] = None
        return one if abs(n) == 1 else many

    def _known_noun(self, name: str) -> Noun | None:
        """An invented one is an adjective's pattern, around each form of a plain one."""
        if entry := self._entry(NOUN, name):
            return Noun.from_entry(entry)
        for pattern, _, rest in self._patterns_of(NOUN, name):
            if plain := self._known_noun(rest):
                stated = {"": plain.name, "plural": self._filled("{n:plural}", {"n": plain})}
                forms = {
                    form: self._filled(pattern, {NOUN: Noun(text, plain.tags | {form})})
                    for form, text in (stated | dict(plain.forms)).items()
                }
                return Noun(forms.pop(""), plain.tags, forms)
        return None

    def _known_name(self, text: str) -> str:
        if entry := self._entry(NAME, text):
            return entry
        for pattern, gap, rest in self._patterns_of(NAME, text):
            if gap == _ANY_TEXT:
                return capitalised(self._filled(pattern, {gap: rest}))
            if entry := self._entry(gap, rest):
                return capitalised(self._filled(pattern, {gap: Noun.from_entry(entry)}))
        return ""

    def _patterns_of(self, context: str, text: str) -> Iterator[tuple[str, str, str]]:
        """For each pattern that the text fits: its translation, its gap, and what lies in it.

        Those that take any text come last. A village's name has no space or apostrophe.
        """
        found = []
        for message in self._messages or ():
            if message.context == context and message.string and isinstance(message.id, str):
                before, *gaps = GAP.split(message.id)
                if len(gaps) == 3:
                    start = re.escape(before).replace(r"\ ", " ?").replace("'", "'?")
                    if fit := re.fullmatch(f"{start}(.+){re.escape(gaps[2])}", text):
                        found.append((str(message.string), gaps[0], fit[1]))
        return iter(sorted(found, key=lambda own: own[1] == _ANY_TEXT))

    def _fault(self, said: str) -> Exception:
        return ContentError(Problem(said, file=str(self._file or "")))


def sentences(*parts: str) -> str:
    """Those that are not empty, one after another."""
    return " ".join(filter(None, parts))
