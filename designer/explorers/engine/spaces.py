"""Sets of spaces, a bit for each. Spaces are numbered row by row from the top left."""

from typing import Annotated, Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from designer.explorers.model.vocabulary import LONGEST_SIDE
from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array

SPACES = LONGEST_SIDE**2
WORDS = 16

Spaces = Annotated[Array, np.int64, WORDS]
# Numbers that serve as indices are unsigned, which spares a test for counting from the end.
SpaceList = Annotated[Array, np.uint16, SPACES]

# For each byte, the places of its ones, then those of its zeros.
_NTH_IN_BYTE = np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, stable=True).astype(
    np.uint8
)


@compiled
def has(spaces: Spaces, space: int) -> bool:
    return bool(spaces[space >> 6] >> (space & 63) & 1)


@compiled
def add(spaces: Spaces, space: int) -> None:
    spaces[space >> 6] |= 1 << (space & 63)


@compiled
def clear(spaces: Spaces) -> None:
    for word in range(WORDS):
        spaces[word] = 0


@compiled
def unite(spaces: Spaces, others: Spaces) -> None:
    for word in range(WORDS):
        spaces[word] |= others[word]


@compiled
def keep_only(spaces: Spaces, others: Spaces) -> None:
    for word in range(WORDS):
        spaces[word] &= others[word]


@compiled
def count_common(spaces: Spaces, others: Spaces) -> int:
    count = 0
    for word in range(WORDS):
        count += bits_set(spaces[word] & others[word])
    return count


@compiled
def size_of(spaces: Spaces) -> int:
    return count_common(spaces, spaces)


@compiled
def count_without(spaces: Spaces, others: Spaces) -> int:
    count = 0
    for word in range(WORDS):
        count += bits_set(spaces[word] & ~others[word])
    return count


@compiled
def list_without(spaces: Spaces, others: Spaces, found: SpaceList) -> int:
    """Lists the spaces that are not among the others, and counts them."""
    count = 0
    for word in range(WORDS):
        count = list_word(spaces[word] & ~others[word], word, found, count)
    return count


@compiled
def lowest(bits: int, word: int) -> int:
    """The first space among these bits of this word."""
    return int(np.uint16((word << 6) + bits_set((bits & -bits) - 1)))


@compiled
def list_word(bits: int, word: int, found: SpaceList, count: int) -> int:
    while bits:
        found[count] = lowest(bits, word)
        count += 1
        bits &= bits - 1
    return count


@compiled
def nth(spaces: Spaces, words: int, skip: int) -> int:
    """The space that has `skip` others before it.

    Branch-free, because a random index defeats branch prediction.
    """
    word = before = passed = 0
    for index in range(words):
        passed += bits_set(spaces[index])
        word, before = word + (passed <= skip), passed if passed <= skip else before
    bits, skip, first = spaces[word], skip - before, 0
    for width in (32, 16, 8):
        lower = bits_set(bits >> first & (1 << width) - 1)
        beyond = -(lower <= skip)
        first, skip = first + (width & beyond), skip - (lower & beyond)
    return (word << 6) + first + int(_NTH_IN_BYTE[bits >> first & 255, skip & 7])


def _bits_set(context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


bits_set = intrinsic(_bits_set)
