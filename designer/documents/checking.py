"""From a JSON value to a model that can be trusted, or to a list of all its problems."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from designer.documents import limits
from designer.documents.model import VERSION, Document, Model
from designer.documents.problems import ContentError, Place, Problem, listed, quoted, suggestion
from designer.documents.schema import schema_of, schema_problems, tidied

D = TypeVar("D", bound=Document)


def checked(
    value: Any, kinds: Sequence[type[D]], *, draft: bool = False, outer: Document | None = None
) -> D:
    """The document in a JSON value.

    A draft may leave things for later. The value may name what `outer` declares.
    """
    document = _kind_of(value, kinds)
    value = document.inheriting(value, outer) if outer else value
    words = first.words if (first := document.declared_in(value)) else ()
    schema = schema_of(document, described=False, words=words)
    value = tidied(value, schema, schema)
    sense = _sense_of_parts(document, value, document.declared_in(value))
    found = chain(schema_problems(value, document, words), sense)
    refuse(problem for problem in found if not (draft and problem.unfinished))
    try:
        return document.model_validate(value)
    except ValidationError as error:
        faults = (Problem(f"{fault['msg']}. Retype it.", fault["loc"]) for fault in error.errors())
        raise ContentError(*faults) from error


def verified(document: D, *, draft: bool = False, outer: Document | None = None) -> D:
    """The same document, once it has passed every check that its file would.

    It gains what `outer` declares, and still knows which of its keys were stated.
    """
    found = checked(document.to_json(), [type(document)], draft=draft, outer=outer)
    return document.joined_by(found) if outer else document


def unfinished_parts(draft: Document) -> list[Problem]:
    """What keeps a draft from being played."""
    return list(islice(_sense(draft, draft.declared_in(draft.to_json())), limits.PROBLEMS_LISTED))


def blank_texts(value: Any, place: Place = ()) -> Iterator[Problem]:
    """A schema cannot refuse these, since released files may hold them."""
    if isinstance(value, str) and value and not value.replace("\u200b", "").strip():
        yield Problem("This is only spaces. Write something.", place)
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from blank_texts(inner, (*place, step))


def refuse(problems: Iterable[Problem]) -> None:
    """Raises these problems, if there are any."""
    first = list(dict.fromkeys(islice(problems, limits.PROBLEMS_LISTED + 1)))
    if len(first) > limits.PROBLEMS_LISTED:
        first[-1] = Problem("There are more problems. Mend these, then check again.")
    if first:
        raise ContentError(*first)


def _kind_of(value: Any, kinds: Sequence[type[D]]) -> type[D]:
    named = {document.kind: document for document in kinds}
    header = {k.strip().casefold(): v for k, v in value.items()} if isinstance(value, dict) else {}
    if "kind" not in header:
        message = 'The file must be keys and values in { }, with "kind" among them.'
        raise ContentError(f"{message} {suggestion('', named)}")
    kind, version = str(header["kind"]).strip().casefold(), header.get("version")
    if kind not in named:
        mend = suggestion(kind, named)
        if len(named) <= 3:
            mend = f"This needs a file of the kind {listed(map(quoted, named), 'or')}."
        raise ContentError(Problem(f"{quoted(header['kind'])} does not fit. {mend}", ("kind",)))
    if isinstance(version, int | float) and version > VERSION:
        message = f"This is version {quoted(version)} of {kind}, and this designer reads version"
        raise ContentError(Problem(f"{message} {VERSION}. Update designer.", ("version",)))
    return named[kind]


def _sense_of_parts(model: type[Model], value: Any, declared: object) -> Iterator[Problem]:
    """The sense of each part that is whole enough to have any, so that all is listed at once."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from (p.within(index) for p in _sense_of_parts(model, item, declared))
    elif isinstance(value, dict):
        try:
            whole = model.model_validate(value, extra="ignore")
        except ValidationError:
            for name, field in model.model_fields.items():
                for inner in _models_in(field.annotation):
                    found = _sense_of_parts(inner, value.get(name), declared)
                    yield from (problem.within(name) for problem in found)
        else:
            yield from _sense(whole, declared)


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _sense(part: Any, declared: object) -> Iterator[Problem]:
    if isinstance(part, Model):
        for name, inner in part:
            yield from (problem.within(name) for problem in _sense(inner, declared))
        yield from part.problems()
        yield from part.problems_given(declared)
    elif isinstance(part, tuple):
        for index, inner in enumerate(part):
            yield from (problem.within(index) for problem in _sense(inner, declared))
