"""The public API explains itself."""

import dataclasses
import inspect
import re

import pytest
from pydantic import BaseModel

import designer
from designer.documents.docstrings import field_docstrings

PUBLIC = [getattr(designer, name) for name in designer.__all__]


def each(condition):
    values = list(filter(condition, PUBLIC))
    assert values
    return pytest.mark.parametrize("value", values, ids=lambda value: value.__name__)


def entries(value, heading):
    """The names that one section of its docstring explains."""
    section = inspect.getdoc(value).partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
    return re.findall(r"^    (\w+): \S", section, re.M)


@each(inspect.isfunction)
def test_a_function_explains_its_arguments_result_and_errors(value):
    signature = inspect.signature(value)
    assert entries(value, "Args") == list(signature.parameters)
    assert ("\nReturns:\n" in inspect.getdoc(value)) == (signature.return_annotation is not None)
    assert entries(value, "Raises") == ([] if value is designer.check else ["ContentError"])


@each(dataclasses.is_dataclass)
def test_a_dataclass_explains_its_attributes(value):
    assert entries(value, "Attributes") == [field.name for field in dataclasses.fields(value)]


@each(lambda value: inspect.isclass(value) and issubclass(value, BaseModel))
def test_a_model_names_the_schema_that_explains_its_keys(value):
    assert f"schemas/{value.kind}.schema.json" in value.__doc__
    assert set(field_docstrings(value)) >= set(value.model_fields)
