"""The base of every file's model."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Protocol, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from designer.documents import limits
from designer.documents.problems import Problem, quoted

VERSION = 1
HEADER = ("$schema", "kind", "version")

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]
Seed = Annotated[int, Field(ge=0, lt=2**63)]
OMIT_NONE = Field(exclude_if=lambda value: value is None)
OMIT_EMPTY = Field(exclude_if=lambda value: not value)


def omit(default: object) -> Any:
    """Leaves a key out of the file while it has this value."""
    return Field(exclude_if=lambda value: value == default)


Words = tuple[tuple[str, tuple[str, ...]], ...]
"""Pairs of a schema `format`, and the words that text of that format may be."""


class Declarations(Protocol):
    """What one part of a file declares, for its other parts to name."""

    @property
    def words(self) -> Words: ...


class Model(BaseModel):
    """Frozen data. The docstring under each field becomes its description in the schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def problems(self) -> Iterator[Problem]:
        """What is wrong beyond what a schema can say. Nested models speak for themselves."""
        return iter(())

    def problems_given(self, declared: Any) -> Iterator[Problem]:
        """What is wrong in the light of the `Declarations` of the outermost document."""
        return iter(())

    def given(self) -> dict[str, Any]:
        """The keys that were stated, as opposed to left at their defaults."""
        stated = ((name, value) for name, value in self if name in self.model_fields_set)
        return {name: v.given() if isinstance(v, Model) else v for name, v in stated}


def _describe_header(schema: dict[str, Any], document: type["Document"]) -> None:
    schema["properties"] = {
        "$schema": {"type": "string", "description": "Where an editor finds this schema."},
        "kind": {"const": document.kind, "description": "What this file holds."},
        "version": {
            "const": VERSION,
            "description": f"The version of the file format, which is {VERSION}.",
        },
        **schema["properties"],
    }


class Document(Model):
    """A model that can be a file of its own."""

    model_config = ConfigDict(json_schema_extra=_describe_header)
    kind: ClassVar[str]
    declaring_keys: ClassVar[tuple[str, ...]] = ()  # Those that `declared_in` reads.

    @model_validator(mode="before")
    @classmethod
    def _drop_header(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if key not in HEADER}
        return value

    @classmethod
    def declared_in(cls, value: Any) -> Declarations | None:
        """Read from the JSON value before anything in it is checked."""
        return None

    @classmethod
    def inheriting(cls, value: Any, outer: "Document") -> Any:
        """The JSON value of a file that is to be used with another, whose words it may use."""
        return value

    def joined_by(self, other: "Document") -> Self:
        """With what the other declares too. Where both declare a thing, the other's counts."""
        return self

    def following(self, outer: "Document") -> Self:
        """As it is used with the outer document, whose declarations count before its own."""
        return self

    def doubts(self) -> Iterator[Problem]:
        """What leaves it playable, but not as meant. `check` lists these, and other jobs warn."""
        return iter(())

    @property
    def parts(self) -> "dict[str, Document]":
        """What in it can be a file of its own, by the name that `--piece` takes."""
        return {}

    def digest(self, without: Collection[str] = ()) -> str:
        """A short fingerprint, which stays the same when a release adds keys with defaults."""
        own = self.model_dump(mode="json", exclude=set(without), exclude_defaults=True)
        return hashlib.sha256(json.dumps(own, sort_keys=True).encode()).hexdigest()[:8]

    def to_json(self) -> dict[str, Any]:
        """The JSON value that this document's file holds."""
        return {"kind": self.kind, "version": VERSION, **self.model_dump(mode="json")}


class Settings(Document):
    """A game's rules, of which a file may state only some."""

    def spelled_out(self) -> dict[str, Any]:
        """Every setting, even those that files leave out while they are off."""
        settings: dict[str, Any] = _spelled_out(self)
        return {"kind": self.kind, "version": VERSION} | settings

    def changed(self, changes: "Settings | dict[str, Any]") -> Self:
        """These rules with the keys that `changes` holds."""
        if isinstance(changes, dict):
            changes = self.model_validate(changes)
        return self.model_validate(merged(self.model_dump(), changes.given()))


def _spelled_out(value: Any) -> Any:
    if isinstance(value, Model):
        return {
            name: _spelled_out(own)
            for name, own in value
            if (bool(own) if isinstance(own, Model) else own is not None)
        }
    return list(map(_spelled_out, value)) if isinstance(value, tuple) else value


def id_problems(ids: Sequence[str], field: str) -> Iterator[Problem]:
    """Ids are listed with spaces between them, so each is one word, and its own."""
    seen = set()
    for index, one in enumerate(ids):
        if one.split() != [one]:
            mend = f"Write it without, such as {quoted('-'.join(one.split()) or 'first')}."
            yield Problem(f"The id {quoted(one)} holds a space. {mend}", (field, index, "id"))
        elif one in seen:
            yield Problem(f"The id {quoted(one)} is repeated. Change one.", (field, index, "id"))
        seen.add(one)


def merged(base: Any, changes: Any) -> Any:
    """`base` with the keys that `changes` holds, at any depth. Lists are replaced whole."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: merged(base.get(key), value) for key, value in changes.items()}
    return changes
