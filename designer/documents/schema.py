"""JSON schemas: written from the models, and their verdicts put in plain words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from designer.documents.docstrings import field_docstrings
from designer.documents.model import Document, Words
from designer.documents.problems import (
    ContentError,
    Place,
    Problem,
    counted,
    listed,
    quoted,
    suggestion,
)

Schema = dict[str, Any]

GRID_ROW = "grid-row"  # A `format`: capital letters, which the model checks cell by cell.
_LONG_LIST = 20  # A list allowed this many items has a limit, where a shorter has a fixed shape.
_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "object": ((dict,), "keys and values in { }"),
    "array": ((list,), "a list in [ ]"),
    "string": ((str,), "text in double quotes"),
    "integer": ((int, float), "a whole number"),
    "number": ((int, float), "a number"),
    "boolean": ((bool,), "true or false"),
    "null": ((type(None),), "null"),
}


class _Writer(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        """A file must state each `kind`, though Python's classes know their own."""
        written = super().model_schema(schema)
        if "description" in written:  # A docstring's later paragraphs are about the Python class.
            written["description"] = written["description"].partition("\n\n")[0]
        if "kind" in schema["cls"].model_fields:
            written["required"] = list(dict.fromkeys(["kind", *written.get("required", [])]))
        return written


class _Describer(_Writer):
    def model_schema(self, schema: Any) -> Schema:
        written, about = super().model_schema(schema), field_docstrings(schema["cls"])
        for name, field in schema["cls"].model_fields.items():
            if name in about:
                written["properties"][field.alias or name]["description"] = about[name]
        return written


@lru_cache(256)
def schema_of(document: type[Document], *, described: bool = True, words: Words = ()) -> Schema:
    """With `words`, text of each of their formats must be one of them."""
    if words:
        narrowed: Schema = _narrowed(schema_of(document, described=described), dict(words))
        return narrowed
    schema = document.model_json_schema(schema_generator=_Describer if described else _Writer)
    required = ["kind", "version", *schema.get("required", [])]
    return {"$schema": _Writer.schema_dialect, **schema, "required": required}


def _narrowed(schema: Any, words: dict[str, tuple[str, ...]]) -> Any:
    if isinstance(schema, list):
        return [_narrowed(item, words) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if isinstance(name := schema.get("format"), str) and name in words:
        return schema | {"enum": list(words[name])}
    return {key: _narrowed(item, words) for key, item in schema.items()}


def tidied(value: Any, schema: Schema, root: Schema, place: Place = ()) -> Any:
    """The value with its words in the schema's letter case. Refuses a list past its limit."""
    schema = _branch(value, schema, root)
    if isinstance(value, str):
        if schema.get("format") == GRID_ROW:
            return value.strip().upper()
        return _spelled(value, _words(schema))
    if isinstance(value, list):
        limit = schema.get("maxItems", len(value))
        if len(value) > limit >= _LONG_LIST:
            message = f"This list has {len(value):,} items, past the limit of {limit:,}."
            raise ContentError(Problem(f"{message} Shorten it.", place))
        if len(value) > limit or "items" not in schema:
            return value[: limit + 1]
        return [tidied(item, schema["items"], root, (*place, i)) for i, item in enumerate(value)]
    if isinstance(value, dict):
        known = schema.get("properties", {})
        keys = [*known, *_words(_branch("", schema.get("propertyNames", {}), root))]
        others = schema.get("additionalProperties")
        tidy = {}
        for typed, item in value.items():
            key = _spelled(typed, keys)
            if key in tidy:
                message = f"The key {quoted(key)} is repeated. Keep one of the two."
                raise ContentError(Problem(message, (*place, typed)))
            inner = known.get(key, others)
            tidy[key] = (
                tidied(item, inner, root, (*place, key)) if isinstance(inner, dict) else item
            )
        return tidy
    return value


def schema_problems(value: Any, document: type[Document], words: Words) -> Iterator[Problem]:
    if Draft202012Validator(schema_of(document, described=False, words=words)).is_valid(value):
        return
    root = schema_of(document, words=words)
    for error in Draft202012Validator(root).iter_errors(value):
        yield from _explained(error, root)


def _words(schema: Schema) -> list[Any]:
    return list(schema.get("enum", [schema["const"]] if "const" in schema else []))


def _spelled(typed: str, words: list[Any]) -> str:
    return next((w for w in words if str(w).casefold() == typed.strip().casefold()), typed)


def _options(schema: Schema) -> list[Schema]:
    return [*schema.get("anyOf", []), *schema.get("oneOf", [])]


def _branch(value: Any, schema: Schema, root: Schema) -> Schema:
    """The schema itself, or that one of its alternatives which the value was meant to be."""
    if "$ref" in schema:
        return _branch(value, root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    meant = _meant(value, schema, root)
    return schema if meant is None else _branch(value, _options(schema)[meant], root)


def _meant(value: Any, schema: Schema, root: Schema) -> int | None:
    for index, option in enumerate(_options(schema)):
        option = _branch(value, option, root)
        if "type" not in option or type(value) not in _TYPES[option["type"]][0]:
            continue
        if "discriminator" not in schema:
            return index
        kinds = _words(option["properties"]["kind"])
        typed = next((v for k, v in value.items() if _spelled(k, ["kind"]) == "kind"), "")
        if _spelled(str(typed), kinds) in kinds:
            return index
    return None


def _explained(error: ValidationError, root: Schema) -> Iterator[Problem]:
    place = tuple(error.absolute_path)
    value: Any = error.instance
    schema: Any = error.schema
    match error.validator:
        case "anyOf" | "oneOf" if (meant := _meant(value, schema, root)) is not None:
            for inner in error.context:
                if inner.relative_schema_path[0] == meant:
                    yield from _explained(inner, root)
        case "oneOf" if isinstance(value, dict):
            kinds = schema["discriminator"]["mapping"]
            if "kind" in value:
                yield Problem(_unknown(value["kind"], "a known kind", kinds), (*place, "kind"))
            else:
                yield Problem(f'The key "kind" is missing. {suggestion("", kinds)}', place)
        case "additionalProperties":
            keys = [key for key in schema["properties"] if key not in value and key != "$schema"]
            for key in value:
                if key not in schema["properties"]:
                    said = _unknown(key, "a known key here", keys)
                    # "impassable" is nearly "passable", and means the opposite.
                    near = (schema["properties"][k] for k in keys if f"mean {quoted(k)}" in said)
                    about = [own["description"] for own in near if own.get("type") == "boolean"]
                    yield Problem(" ".join((said, *about)), (*place, key))
        case "required":
            for key in schema["required"]:
                if key not in value:
                    about = schema["properties"][key].get("description", "")
                    yield Problem(f"The key {quoted(key)} is missing. Add it. {about}", place)
        case "pattern" if schema.get("format") == GRID_ROW:
            pass
        case "type" if _words(schema):
            pass  # The list of words says it better.
        case _:
            yield Problem(_message(error, schema, root), place)


def _unknown(word: Any, what: str, known: Any) -> str:
    return f"{quoted(word)} is not {what}. {suggestion(word, known)}"


def _message(error: ValidationError, schema: Schema, root: Schema) -> str:
    value: Any = error.instance
    bound = error.validator_value
    match error.validator:
        case "enum" | "const":
            said = _unknown(value, "allowed here", _words(schema))
            return f"{said} {schema['$comment']}" if "$comment" in schema else said
        case "type" | "anyOf" | "oneOf":
            options = [_branch(value, option, root) for option in _options(schema) or [schema]]
            forms = [
                form
                for option in options
                for form in list(map(quoted, _words(option)))
                or [_TYPES[option.get("type", "object")][1]]
            ]
            return f"{quoted(value)} does not fit here. Write {listed(dict.fromkeys(forms), 'or')}."
        case "minimum":
            return f"{quoted(value)} is too small. Use {bound:,} or more."
        case "exclusiveMinimum":
            return f"{quoted(value)} is too small. Use more than {bound:,}."
        case "maximum":
            return f"{quoted(value)} is past the limit. Use {bound:,} or less."
        case "exclusiveMaximum":
            return f"{quoted(value)} is past the limit. Use less than {bound:,}."
        case "multipleOf":
            return f"{quoted(value)} does not fit here. Use steps of {bound:g}."
        case "minItems" | "minProperties":
            return f"This has {counted(len(value), 'item')}. Give it at least {bound}."
        case "maxItems":
            return f"This list is too long. Give it at most {counted(schema['maxItems'], 'item')}."
        case "pattern":
            return (
                f"{quoted(value)} does not fit here. Write it like {quoted(schema['examples'][0])}."
            )
        case "minLength":
            return "This is empty. Write something."
        case "maxLength":
            return f"This has {len(value):,} characters, past the limit of {bound}. Shorten it."
    return error.message
