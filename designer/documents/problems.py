"""What is wrong with a user's content: where it is, and how to mend it."""

import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from difflib import get_close_matches

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """One fault. Its message says what is wrong and how to mend it."""

    message: str
    place: Place = ()
    file: str = ""
    spot: str = ""  # Where to look in the file itself: "line 4", "cell C5".
    unfinished: bool = False  # Fine in a draft, which something else will complete.
    is_advice: bool = False  # Worth hearing, though `check` passes.

    def within(self, *outer: str | int) -> "Problem":
        return replace(self, place=(*outer, *self.place))

    @property
    def path(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.place)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.file, self.spot, self.path) if part)
        return f"{where}: {self.message}" if where else self.message


class ContentError(ValueError):
    """Bad content or an impossible wish. Its text lists every problem, a line each.

    Attributes:
        problems: The same one by one, as `check` gives them.
    """

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__("\n".join(map(str, self.problems)))

    def in_file(self, file: object) -> "ContentError":
        return ContentError(*(replace(p, file=p.file or str(file)) for p in self.problems))


class UsageError(ContentError):
    """What was asked for makes no sense, whatever the files hold."""


class ContentWarning(UserWarning):
    """Something that a user should hear of, though the job went on.

    Jobs issue it through Python's `warnings`, whose filters can silence it or make it an error.
    """


_listener: ContextVar[list[Problem]] = ContextVar("listener")


def warn(said: str | Problem) -> None:
    """Tells the user of something, and goes on."""
    doubt(replace(Problem(said) if isinstance(said, str) else said, is_advice=True))


def doubt(problem: Problem) -> None:
    """For a fault that a job can live with. It fails `check`, and is a warning elsewhere."""
    if (heard := _listener.get(None)) is None:
        warnings.warn(str(problem), ContentWarning, stacklevel=3)
    else:
        heard.append(problem)


@contextmanager
def listening() -> Iterator[list[Problem]]:
    """Collects this thread's warnings. Python's own way would mix those of all threads."""
    token = _listener.set(heard := list[Problem]())
    try:
        yield heard
    finally:
        _listener.reset(token)


@contextmanager
def not_repeating(said: Sequence[str]) -> Iterator[None]:
    """Passes on all warnings but those that the user has had already."""
    with listening() as heard:
        yield
    for problem in heard:
        if problem.message not in said:
            doubt(problem)


def quoted(value: object) -> str:
    """A user's value as they would type it, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else text[:57] + "..."


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    *first, last = map(str, words)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def from_to(least: int, most: int, noun: str) -> str:
    return counted(most, noun) if least >= most else f"{least} to {counted(most, noun)}"


def first_few(words: Sequence[object], most: int = 5) -> str:
    more = [f"{len(words) - most:,} more"] if len(words) > most else []
    return listed([*words[:most], *more])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def plural_of(noun: str) -> str:
    """By the usual rules of English."""
    if re.search(r"(s|x|z|ch|sh)$", noun):
        return f"{noun}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


def suggestion(word: object, known: Iterable[object]) -> str:
    """The nearest known word as a question or, with none near, all of them."""
    choices = list(known)
    words = {choice.casefold(): choice for choice in choices if isinstance(choice, str)}
    if near := get_close_matches(str(word)[:100].casefold(), words, n=1):
        return f"Did you mean {quoted(words[near[0]])}?"
    shown = [quoted(choice) for choice in choices[:25]]
    return f"Use {listed(shown, 'or')}." if shown else "Remove it."


def ensure_known(word: object, known: Sequence[str], option: str) -> None:
    """For a word that a program passes, which no schema has checked."""
    if word not in known:
        said = f"{quoted(word)} is not allowed for {option}. {suggestion(word, known)}"
        raise ContentError(said)


def cell_name(row: int, column: int) -> str:
    """A position as a spreadsheet says it: row 4, column 2 is C5."""
    return f"{column_name(column)}{row + 1}"


def column_name(column: int) -> str:
    lead, last = divmod(column, 26)
    return (column_name(lead - 1) if lead > 0 else "") + chr(ord("A") + last)
