"""Vectors of 32 numbers that stay in the processor's registers.

Judging an option means adding some thirty short rows of weights. Numba compiles loops that short
to scalar code, which is four times slower, so these few operations are spelt out for LLVM. Arrays
must be C-contiguous; they are indexed as if flat, with no check of bounds.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

Compact = NDArray[np.int16]

WIDTH = 32
_LINE = 64  # bytes
_UNIT = 2.0**-12  # of a compact weight, which so reaches ±8; trained ones stay within ±2
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_SHORTS = ir.VectorType(ir.IntType(16), WIDTH)
_ZERO = ir.Constant(_VECTOR, None)


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Vector")


register_model(Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
_TYPE = Vector()
_operation: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def compact(weights: NDArray[Any]) -> Compact:
    """Weights at half the size, to within 0.0002, so that a whole model stays in a core's cache.

    They start on a cache line. NumPy's own arrays may not, and each load would then touch two.
    """
    room = np.empty(weights.size + _LINE // 2, np.int16)
    copy = room[-room.ctypes.data % _LINE // 2 :][: weights.size].reshape(weights.shape)
    copy[...] = np.rint(weights.astype(np.float32) / _UNIT).clip(-32767, 32767)
    return copy


def _loaded(context: Any, builder: Any, signature: Any, args: Any, kind: Any = _VECTOR) -> Any:
    return builder.load(_address(context, builder, signature, args, kind), align=2)


def _address(context: Any, builder: Any, signature: Any, args: Any, kind: Any = _VECTOR) -> Any:
    array = signature.args[0]
    assert (context.get_value_type(array.dtype), array.layout) == (kind.element, "C")
    data = context.make_array(array)(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), kind.as_pointer())


def _add_scaled(builder: Any, total: Any, scale: Any, vector: Any) -> Any:
    first = builder.insert_element(_ZERO, scale, ir.IntType(32)(0))
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None)
    scales = builder.shuffle_vector(first, _ZERO, everywhere)
    return builder.fadd(total, builder.fmul(scales, vector, flags=["contract"]), flags=["contract"])


@_operation
def load(_: Any, array: Any, index: Any) -> Any:
    return _TYPE(array, types.intp), _loaded


@_operation
def zeros(_: Any) -> Any:
    return _TYPE(), lambda *_: _ZERO


@_operation
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.none(array, types.intp, _TYPE), build


@_operation
def add_scaled(_: Any, total: Any, scale: Any, vector: Any) -> Any:
    """total + scale · vector"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _add_scaled(builder, *args)

    return _TYPE(_TYPE, types.float32, _TYPE), build


@_operation
def add_weights(_: Any, weights: Any, index: Any, scale: Any, total: Any) -> Any:
    """total + scale · the weights from `index` on, which are float32 or `compact`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        scale, total = args[2:]
        if weights.dtype == types.float32:
            return _add_scaled(builder, total, scale, _loaded(context, builder, signature, args))
        units = builder.sitofp(_loaded(context, builder, signature, args, _SHORTS), _VECTOR)
        return _add_scaled(builder, total, builder.fmul(scale, scale.type(_UNIT)), units)

    return _TYPE(weights, types.intp, types.float32, _TYPE), build


@_operation
def root_of_ratio(_: Any, above: Any, below: Any) -> Any:
    """√(above / below)"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        root = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_VECTOR, [_VECTOR]), f"llvm.sqrt.v{WIDTH}f32"
        )
        return builder.call(root, [builder.fdiv(*args)])

    return _TYPE(_TYPE, _TYPE), build


@_operation
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """`vector` where `test` is above zero, and zero elsewhere."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], _ZERO), args[1], _ZERO)

    return _TYPE(_TYPE, _TYPE), build


@_operation
def dot(_: Any, left: Any, right: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, size = builder.fmul(*args), WIDTH
        while size := size // 2:
            upper = [k % size + size for k in range(WIDTH)]
            order = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), upper)
            sums = builder.fadd(sums, builder.shuffle_vector(sums, _ZERO, order))
        return builder.extract_element(sums, ir.IntType(32)(0))

    return types.float32(_TYPE, _TYPE), build
