"""Arithmetic on rows of 16-bit numbers, a block at a time, as the processor's vector instructions.

These loops are too short for LLVM to vectorise well, and bots spend most of their time in them.
Each takes how many blocks of its rows are in use.
"""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

BLOCK = 32
SHARE_BITS = 15  # A share is a fraction with this many bits after the point.
WHOLE_SHARE = 1 << SHARE_BITS

_NARROW, _WIDE = (ir.VectorType(ir.IntType(bits), BLOCK) for bits in (16, 32))
_SUMS = ir.VectorType(ir.IntType(32), BLOCK // 2)


def _instructions(result: Any) -> Callable[[Callable[..., Any]], Any]:
    """For a function that writes LLVM code. It gets each row as a pointer to its blocks."""

    def wrap(write: Callable[..., Any]) -> Any:
        def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            given = (
                builder.bitcast(
                    context.make_array(kind)(context, builder, value).data, _NARROW.as_pointer()
                )
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(
                    signature.args[0], cgutils.unpack_tuple(builder, values[0]), strict=True
                )
            )
            return write(builder, *given)

        return intrinsic(lambda _, *kinds: (result(types.StarArgTuple(kinds)), code))

    return wrap


@_instructions(types.void)
def copy(builder: Any, blocks: Any, source: Any, target: Any) -> None:
    """target = source"""
    for theirs, own in _each(builder, blocks, source, target):
        builder.store(_load(builder, theirs), own, align=2)


@_instructions(types.void)
def raise_to(builder: Any, blocks: Any, row: Any, floor: Any) -> None:
    """row = max(row, floor)"""
    for own, theirs in _each(builder, blocks, row, floor):
        builder.store(_max(builder, _load(builder, own), _load(builder, theirs)), own, align=2)


@_instructions(types.void)
def raise_to_share(builder: Any, blocks: Any, row: Any, floor: Any, share: Any) -> None:
    """row = max(row, floor * share >> SHARE_BITS)"""
    shares = _repeated(builder, share)
    for own, theirs in _each(builder, blocks, row, floor):
        least = _share_of(builder, _load(builder, theirs), shares)
        builder.store(_max(builder, _load(builder, own), least), own, align=2)


@_instructions(types.boolean)
def raise_by_much(builder: Any, blocks: Any, row: Any, floor: Any, share: Any) -> Any:
    """As `raise_to_share`, and says whether any number rose by more than an eighth."""
    shares, lanes = _repeated(builder, share), ir.IntType(BLOCK)
    risen = cgutils.alloca_once_value(builder, lanes(0))
    for own, theirs in _each(builder, blocks, row, floor):
        old, least = _load(builder, own), _share_of(builder, _load(builder, theirs), shares)
        builder.store(_max(builder, old, least), own, align=2)
        much = builder.icmp_signed(">", least, builder.add(old, builder.lshr(old, _NARROW(3))))
        builder.store(builder.or_(builder.load(risen), builder.bitcast(much, lanes)), risen)
    return builder.icmp_unsigned("!=", builder.load(risen), lanes(0))


@_instructions(types.int32)
def weighted_rise(builder: Any, blocks: Any, weights: Any, row: Any, floor: Any) -> Any:
    """sum(weights * (max(row, floor) - row))"""
    sums = cgutils.alloca_once_value(builder, _SUMS(0))
    for pointers in _each(builder, blocks, weights, row, floor):
        weight, own, theirs = (_load(builder, pointer) for pointer in pointers)
        products = _multiply(builder, weight, builder.sub(_max(builder, own, theirs), own))
        even, odd = (
            builder.shuffle_vector(products, products, _SUMS(list(range(first, BLOCK, 2))))
            for first in (0, 1)
        )
        builder.store(builder.add(builder.load(sums), builder.add(even, odd)), sums)
    add_up = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(_SUMS.element, [_SUMS]),
        f"llvm.vector.reduce.add.v{_SUMS.count}i32",
    )
    return builder.call(add_up, [builder.load(sums)])


def _each(builder: Any, blocks: Any, *rows: Any) -> Iterator[list[Any]]:
    """What the caller writes for the one item is the body of a loop over the blocks."""
    with cgutils.for_range(builder, blocks) as loop:
        yield [builder.gep(row, [loop.index]) for row in rows]
        body = builder.block
    body.terminator.set_metadata("llvm.loop", _not_unrolled(builder.module))


def _not_unrolled(module: Any) -> Any:
    """Most maps have two or three blocks. LLVM wants a loop's notes to start with themselves."""
    rolled = module.add_metadata([ir.MetaDataString(module, "llvm.loop.unroll.disable")])
    notes = ir.MDValue(module, [], name=str(len(module.metadata)))
    notes.operands = (notes, rolled)
    return notes


def _load(builder: Any, pointer: Any) -> Any:
    return builder.load(pointer, align=2)


def _repeated(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_NARROW(None), number, _WIDE.element(0))
    return builder.shuffle_vector(first, first, _WIDE(0))


def _share_of(builder: Any, block: Any, shares: Any) -> Any:
    # Doubled, the answer is the product's upper half, which takes one instruction.
    product = _multiply(builder, builder.shl(block, _NARROW(1)), shares)
    return builder.trunc(builder.lshr(product, _WIDE(SHARE_BITS + 1)), _NARROW)


def _max(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.icmp_signed(">", one, other), one, other)


def _multiply(builder: Any, one: Any, other: Any) -> Any:
    return builder.mul(builder.sext(one, _WIDE), builder.sext(other, _WIDE))
