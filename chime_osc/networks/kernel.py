"""How every Numba kernel is compiled and cached."""

import hashlib
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import register_jitable
from numpy.typing import NDArray

from chime_osc.chance import split_mix

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]
wide = cast(Callable[[Any], int], np.int64)  # in a kernel, spares a callee a second compile
Function = TypeVar("Function", bound=Callable[..., Any])

# Reordering lets loops vectorise; unlike full fast-math, this keeps infinities and NaN honest.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}


def kernel(function: Function, allocates: bool = True) -> Function:
    """Compile on first use and cache on disk. A kernel releases the interpreter lock."""
    options = {"fastmath": _FAST_MATH, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled = numba.njit(nogil=True, _nrt=allocates, **options)(function)
    with suppress(RuntimeError):  # no folder can be written, so every start compiles
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def bare_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references to those that it is given."""
    return kernel(function, allocates=False)


def jitable(function: Function) -> Function:
    """A plain function that is also compiled into any kernel that calls it.

    With fast-math it rounds differently when fresh and when cached, so a seed would not repeat.
    It counts no references, which would double a loop's time, so it cannot make or return arrays.
    """
    options = {"fastmath": False, "error_model": "numpy", "_nrt": False}
    return cast(Function, register_jitable(**options)(function))


jitable(split_mix)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's own key misses a change in a callee or a constant from another file."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        parts = _ingredients((self._py_func, kernel, jitable), (), set())
        digest = hashlib.sha256(b"\0".join(parts)).hexdigest()
        return super()._index_key(signature, codegen), digest

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba's own imports all its compiler first, and SciPy. Loading needs only the runtime."""
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except Exception:  # a file that was cut short, say by a power cut, fails in many ways
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that could not be flushed
            super().save_overload(signature, compiled)


def _ingredients(value: Any, names: Sequence[str], seen: set[Any]) -> Iterator[bytes]:
    """The code and constants that compiling `value` reads. Of a module, it reads only `names`."""
    inner: Sequence[Any] = ()
    if isinstance(value, ModuleType):
        if value.__name__.startswith("chime_osc"):
            inner = [vars(value).get(name) for name in names if vars(value).get(name) is not value]
    elif isinstance(value, type):
        yield repr(
            (value, getattr(value, "_fields", ()), getattr(value, "_field_defaults", ()))
        ).encode()
    elif callable(value) and isinstance(function := inspect.unwrap(value), FunctionType):
        if function.__module__.startswith("chime_osc") and function not in seen:
            seen.add(function)
            names, cells = _names(function.__code__), function.__closure__ or ()
            inner = [
                function.__code__,
                function.__defaults__,
                *map(function.__globals__.get, names),
            ]
            inner += [cell.cell_contents for cell in cells]
    elif isinstance(value, CodeType):
        inner = value.co_code, value.co_names, value.co_consts
    elif isinstance(value, np.ndarray):
        yield repr((value.dtype, value.shape)).encode() + value.tobytes()
    elif isinstance(value, tuple):
        inner = type(value), *value
    else:
        yield repr(sorted(value) if isinstance(value, set | frozenset) else value).encode()
    for each in inner:
        yield from _ingredients(each, names, seen)


def _names(code: CodeType) -> list[str]:
    nested = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in nested for name in _names(each))]
