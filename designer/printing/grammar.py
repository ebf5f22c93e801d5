"""Putting nouns into sentences, with the genders and cases that a language declares.

docs/languages.md explains the notation for translators.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

ENGLISH = "a = {noun:vowel=an|a} {noun}\nvowel begins a e i o u"
GAP = re.compile(r"\{(\w+)(?::([^{}]*))?\}")

Fault = Callable[[str], Exception]


@dataclass(frozen=True)
class Noun:
    name: str
    tags: frozenset[str] = frozenset()  # Such as its gender.
    forms: Mapping[str, str] = field(default_factory=dict)  # Those that follow no rule.

    @classmethod
    def from_entry(cls, entry: str) -> "Noun":
        """From the likes of "Möhre | Karotte; f; plural=Möhren". Synonyms are for spreadsheets."""
        name, *rest = (own.strip() for own in entry.split(";"))
        forms = [own.partition("=") for own in rest if "=" in own]
        tags = frozenset(tag for own in rest if "=" not in own for tag in own.split())
        return cls(
            name.partition("|")[0].strip(),
            tags,
            {form.strip(): text.strip() for form, _, text in forms},
        )


@dataclass(frozen=True)
class Nouns:
    """Several that take the same form, as in "the apples or the fish"."""

    members: Sequence[Noun]
    joined: Callable[[Sequence[str]], str]


class Grammar:
    """A language's rules: "FORM = pattern" makes a form, and "TAG begins a b c" gives a tag."""

    def __init__(self, rules: str, fault: Fault) -> None:
        self._fault = fault
        self._forms: dict[str, str] = {}
        self._beginnings: dict[str, tuple[str, ...]] = {}
        self.ungendered: dict[str, None] = {}  # Nouns that fitted none of a sentence's choices.
        for rule in filter(None, map(str.strip, rules.splitlines())):
            if form := re.fullmatch(r"(\w+)\s*=\s*(.*)", rule):
                if unknown := set(forms_in(form[2])) - {*self._forms, "plural", "lower"}:
                    raise fault(f'The form "{min(unknown)}" is used before its own line. Move it.')
                self._forms[form[1]] = form[2]
            elif tag := re.fullmatch(r"(\w+) begins (.*)", rule):
                self._beginnings[tag[1]] = tuple(tag[2].split())
            else:
                raise fault(f'"{rule}" is no rule. Write "FORM = ..." or "TAG begins ...".')

    def filled(self, pattern: str, values: Mapping[str, object]) -> str:
        """The values go in last and all at once, so that a user's braces stay text."""

        def fill(gap: re.Match[str]) -> str:
            key, wanted = gap[1], gap[2] or ""
            if key.lower() not in values:
                raise self._fault(f'Nothing fills {gap[0]} in "{pattern}". Mend its spelling.')
            text = self._shaped(values[key.lower()], wanted)
            return capitalised(text) if key[0].isupper() else text

        return GAP.sub(fill, pattern)

    def _shaped(self, value: object, wanted: str) -> str:
        if isinstance(value, Nouns):
            if "=" in wanted:
                return self._choice(value.members[0], wanted)
            return value.joined([self._shaped(own, wanted) for own in value.members])
        noun = value if isinstance(value, Noun) else Noun(str(value))
        if "=" in wanted:
            return self._choice(noun, wanted)
        if wanted in noun.forms or not wanted:
            return noun.forms.get(wanted, noun.name)
        if wanted in self._forms:
            return self.filled(self._forms[wanted], {"noun": noun})
        if wanted == "lower":
            return noun.name[:1].lower() + noun.name[1:]
        if wanted == "plural":
            return noun.name
        raise self._fault(f'The grammar has no form "{wanted}". Add it, or mend its spelling.')

    def _choice(self, noun: Noun, choices: str) -> str:
        """The first of "f+plural=les|m=le|la" that fits."""
        start = noun.name.casefold()
        tags = noun.tags | {tag for tag, own in self._beginnings.items() if start.startswith(own)}
        options = [own.rpartition("=") for own in choices.split("|")]
        for needed, _, text in options:
            if not needed or set(needed.split("+")) <= tags:
                return text
        self.ungendered[noun.name] = None
        return next((text for needed, _, text in options if needed == "m"), options[0][2])


def forms_in(pattern: str) -> list[str]:
    return [wanted for _, wanted in GAP.findall(pattern) if wanted and "=" not in wanted]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
