"""The few instructions that Python has no word for, written in LLVM's language, which suits them to any processor."""

from collections.abc import Callable
from typing import Any, NewType, cast

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, models, register_model

from smazzata.analysis.kernel.layout import NEURONS, Words

Layer = NewType("Layer", object)
"""The network's neurons, 16 bits each, held in vector registers."""

WORD, POINTER = types.int64, types.CPointer(types.int64)
_I1, _I8, _I16, _I32, _I64 = (ir.IntType(bits) for bits in (1, 8, 16, 32, 64))
_EIGHT_WORDS, _NEURONS = ir.VectorType(_I64, 8), ir.VectorType(_I16, NEURONS)


def inlined[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function into each of its callers, with no reference counting and no exceptions."""
    options = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, njit(forceinline=True, **options)(function))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(function, arguments)


def _load(builder: Any, words: Any, index: Any, kind: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(words, [index]), kind.as_pointer()), align=8, typ=kind)


def unary(name: str, *flags: Any) -> Callable[[int], int]:
    def typing(_: Any, word: Any) -> Any:
        return WORD(WORD), lambda context, builder, signature, words: _call(builder, name, _I64, *words, *flags)

    return cast(Callable[[int], int], intrinsic(typing))


def binary(name: str) -> Callable[[int, int], int]:
    def typing(_: Any, left: Any, right: Any) -> Any:
        return WORD(WORD, WORD), lambda context, builder, signature, words: _call(builder, name, _I64, *words)

    return cast(Callable[[int, int], int], intrinsic(typing))


count = unary("llvm.ctpop.i64")
trailing_zeros = unary("llvm.cttz.i64", _I1(0))
leading_zeros = unary("llvm.ctlz.i64", _I1(0))


def _pointer(_: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(POINTER))

    return POINTER(WORD), emit


pointer: Callable[[int], Words] = intrinsic(_pointer)


# Eight words at a time, for the cache.


def _eight(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_EIGHT_WORDS(None), word, _I32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_I32, 8)(None))


def _zero_lanes(builder: Any, vector: Any) -> Any:
    zero = builder.icmp_unsigned("==", vector, _EIGHT_WORDS(None))
    return builder.zext(builder.bitcast(zero, _I8), _I64)


def _block(builder: Any, words: Any, start: Any) -> list[Any]:
    return [_load(builder, words, builder.add(start, _I64(offset)), _EIGHT_WORDS) for offset in (0, 8, 16)]


def _matching(_: Any, words: Any, start: Any, odd: Any, across: Any) -> Any:
    """In a block of eight patterns, the set of those that agree with two planes wherever their own mask is set."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        masks, odds, acrosses = _block(builder, *arguments[:2])
        odd, across = (_eight(builder, word) for word in arguments[2:])
        different = builder.or_(builder.xor(odds, odd), builder.xor(acrosses, across))
        return _zero_lanes(builder, builder.and_(different, masks))

    return WORD(POINTER, WORD, WORD, WORD), emit


def _covered(_: Any, words: Any, start: Any, mask: Any, odd: Any, across: Any) -> Any:
    """In a block of eight patterns, the set of those that are special cases of the given one."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        masks, odds, acrosses = _block(builder, *arguments[:2])
        mask, odd, across = (_eight(builder, word) for word in arguments[2:])
        different = builder.or_(builder.xor(odds, odd), builder.xor(acrosses, across))
        return _zero_lanes(builder, builder.and_(builder.or_(different, builder.xor(masks, mask)), mask))

    return WORD(POINTER, WORD, WORD, WORD, WORD), emit


matching: Callable[[Words, int, int, int], int] = intrinsic(_matching)
covered: Callable[[Words, int, int, int, int], int] = intrinsic(_covered)


# A layer of neurons, for the move ordering.


class _LayerType(types.Type):  # type: ignore[misc]
    pass


_LAYER = _LayerType("Layer")
register_model(_LayerType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _NEURONS))


def _blank_layer(_: Any) -> Any:
    return _LAYER(), lambda context, builder, signature, arguments: _NEURONS(None)


def _add_rows(_: Any, layer: Any, weights: Any, rows: Any) -> Any:
    """The layer plus the rows of weights with the given numbers. A weight is one byte."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, weights, numbers = arguments
        for place in range(len(rows)):
            start = builder.mul(builder.extract_value(numbers, place), _I64(NEURONS // 8))
            row = _load(builder, weights, start, ir.VectorType(_I8, NEURONS))
            total = builder.add(total, builder.sext(row, _NEURONS))
        return total

    return _LAYER(_LAYER, POINTER, types.UniTuple(WORD, len(rows))), emit


def _activate(_: Any, layer: Any) -> Any:
    """Of the neurons that are positive, the sum of the first half less the sum of the second."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        firing = _call(builder, f"llvm.smax.v{NEURONS}i16", _NEURONS, arguments[0], _NEURONS(None))
        half = NEURONS // 2
        plus, minus = (
            builder.shuffle_vector(firing, firing, ir.VectorType(_I32, half)(list(range(start, start + half))))
            for start in (0, half)
        )
        return builder.sext(_call(builder, f"llvm.vector.reduce.add.v{half}i16", _I16, builder.sub(plus, minus)), _I64)

    return WORD(_LAYER), emit


blank_layer: Callable[[], Layer] = intrinsic(_blank_layer)
add_rows: Callable[[Layer, Words, tuple[int, ...]], Layer] = intrinsic(_add_rows)
activate: Callable[[Layer], int] = intrinsic(_activate)
