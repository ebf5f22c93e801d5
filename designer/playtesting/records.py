"""Named state for compiled code: a class of annotations becomes a NumPy record.

Compiled code gets a record by reference and reads its fields by name, with no allocation and no
reference counting. Assigning a record or to a record's field copies it.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Self, cast, get_args, get_origin, get_type_hints

import numpy as np

_LINE = 64  # Vector instructions are faster on data that starts where a cache line does.


class Record:
    """Annotate fields as int, float, bool, a record, or `Annotated[Array, item, *shape]`.

    `Annotated[int, np.int16]` is a narrow number.
    """

    @classmethod
    def new(cls) -> Self:
        """A record of zeros."""
        return cast(Self, cls.many(1)[0])

    @classmethod
    def many(cls, count: int) -> "np.recarray[Any, Any]":
        record: Any = cls
        size = count * _dtype(record).itemsize
        memory = np.zeros(size + _LINE, np.uint8)
        first = -memory.ctypes.data % _LINE
        return memory[first : first + size].view(_dtype(record), np.recarray)


# Items are plain numbers to compiled code, which NumPy's own types would only obscure.
Array = Any


def fill(array: Array, values: Iterable[object]) -> None:
    """From its start. The rest stays as it is."""
    items = list(values)
    array[: len(items)] = items


def fill_in(record: Any, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        record[name] = value


@cache
def _dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        _, item, *shape = get_args(hint)
        return np.dtype((_dtype(item), tuple(shape))) if shape else _dtype(item)
    if issubclass(hint, Record):
        fields = get_type_hints(hint, include_extras=True)
        if hidden := [name for name in fields if hasattr(np.record, name)]:
            raise TypeError(f"NumPy's own attributes would hide {hidden} in {hint.__name__}")
        return _laid_out({name: _dtype(field) for name, field in fields.items()})
    return np.dtype(np.int64 if hint is int else hint)


def _laid_out(fields: dict[str, np.dtype[Any]]) -> np.dtype[Any]:
    offsets, end, widest = [], 0, 1
    for field in fields.values():
        unit = _LINE if field.itemsize >= 2 * _LINE else field.alignment
        offsets.append(end + -end % unit)
        end, widest = offsets[-1] + field.itemsize, max(widest, unit)
    layout: Any = {"names": list(fields), "formats": list(fields.values()), "offsets": offsets}
    dtype: np.dtype[Any] = np.dtype(layout | {"itemsize": end + -end % widest}, align=True)
    return dtype
