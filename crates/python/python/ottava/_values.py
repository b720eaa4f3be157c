"""What each Python value means in Octave, and the reverse.

A packed value is what the native module takes and gives: a float, a bool, a `Held`, or a tuple of
a kind, a shape and the contents, column by column.
"""

import numbers
import os
import sys
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from math import nan, prod
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._containers import Cell, Struct, StructArray
from ._native import Held

DEEPEST_NEST = 200
MOST_DIMENSIONS = 32

_EXACT_INTEGERS = range(-(2**53), 2**53 + 1)
_NUMBERS = (int, float, complex, np.number, np.bool_)


class Holder:
    """Something that stands for a value in a session."""

    __slots__ = ("_held",)
    _held: Held


@dataclass(frozen=True)
class Packer:
    as_columns: bool
    integers_as_doubles: bool

    def pack(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, float | bool):
            return value
        if isinstance(value, int):
            return self._integer(value)
        if isinstance(value, str | bytes | bytearray | os.PathLike):
            return pack_text(value)
        if value is None:
            return nan
        if isinstance(value, Holder):
            return value._held
        if depth >= DEEPEST_NEST:
            raise ValueError(f"the value contains itself, or is nested over {DEEPEST_NEST} deep")
        if isinstance(value, Cell):
            return self._cell(value.shape, value, depth)
        if isinstance(value, StructArray):
            return self._records(value.shape, value.fieldnames, value, depth)
        if isinstance(value, list | range) and (matrix := _as_matrix(value)) is not None:
            return self._array(matrix, depth)
        if isinstance(value, list | tuple | Set):
            return self._cell(self._shape((len(value),)) if value else (0, 0), list(value), depth)
        # Nothing is sparse unless its owner has imported SciPy.
        if (sparse := sys.modules.get("scipy.sparse")) and sparse.issparse(value):
            return self._sparse(value.tocoo())
        if isinstance(value, Mapping):
            return self._records((1, 1), list(value), [value], depth)
        if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
            return self._array(np.where(value.mask, nan, value.data), depth)
        if isinstance(value, complex) or hasattr(value, "__array__"):
            return self._array(np.asarray(value), depth)
        if isinstance(value, numbers.Real):
            return float(value)
        raise TypeError(f"Octave has no counterpart of {type(value).__name__}")

    def _integer(self, value: int) -> Any:
        if int(value) in _EXACT_INTEGERS or float(value) == value or not -(2**63) <= value < 2**64:
            return float(value)
        return self._array(np.array(value, np.int64 if value < 2**63 else np.uint64), 0)

    def _shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        if len(shape) >= 2:
            return shape
        return (prod(shape), 1) if self.as_columns else (1, prod(shape))

    def _array(self, array: NDArray[Any], depth: int) -> Any:
        shape, kind = self._shape(array.shape), array.dtype.kind
        if kind in "biufc":
            wanted = np.float64 if kind in "iu" and self.integers_as_doubles else array.dtype
            return "numbers", shape, _plain(array.astype(wanted, copy=False))
        if array.dtype == "S1":
            return "text", shape, array.tobytes("F")
        if kind in "SUT" and array.ndim <= 1:
            return _pack_rows([_encode(row) for row in array.ravel().tolist()])
        if names := array.dtype.names:
            fields = [
                self.pack(each[name], depth + 1) for each in array.ravel("F") for name in names
            ]
            return "struct", shape, (names, fields)
        if kind in "OSUT":
            return self._cell(shape, array.ravel("F").tolist(), depth)
        raise TypeError(f"Octave has no counterpart of an array of {array.dtype}")

    def _cell(self, shape: tuple[int, ...], elements: list[Any], depth: int) -> Any:
        return "cell", shape, [self.pack(element, depth + 1) for element in elements]

    def _records(
        self,
        shape: tuple[int, ...],
        names: list[str],
        records: Sequence[Mapping[str, Any]],
        depth: int,
    ) -> Any:
        if not all(isinstance(name, str) for name in names):
            raise TypeError("the keys of a dict must be strings, to be the fields of a struct")
        if any(record.keys() != set(names) for record in records):
            raise ValueError("the records of a struct array must have the same fields")
        fields = [self.pack(record[name], depth + 1) for record in records for name in names]
        return "struct", shape, (names, fields)

    def _sparse(self, matrix: Any) -> Any:
        if matrix.ndim != 2:
            raise TypeError("a sparse matrix must have two dimensions")
        places = matrix.row.astype(np.uintp), matrix.col.astype(np.uintp)
        return "sparse", matrix.shape, (*places, _plain(matrix.data))


def pack_text(text: str | bytes | bytearray | os.PathLike[Any]) -> Any:
    data = _encode(text)
    return "text", (1, len(data)) if data else (0, 0), data


def _encode(text: str | bytes | bytearray | os.PathLike[Any]) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogateescape")
    return os.fsencode(text) if isinstance(text, os.PathLike) else bytes(text)


def _pack_rows(rows: list[bytes]) -> Any:
    shape = len(rows), max(map(len, rows), default=0)
    padded = b"".join(row.ljust(shape[1]) for row in rows)
    return "text", shape, np.frombuffer(padded, np.uint8).reshape(shape).tobytes("F")


def _as_matrix(items: Sequence[Any]) -> NDArray[Any] | None:
    """The array that a list of numbers, or of equal lists of numbers, spells out."""
    # A list that contains itself is found along one path, before it is flattened along all.
    first: Any = items
    for _ in range(MOST_DIMENSIONS):
        first = first[0] if isinstance(first, list | range) and first else None
    if isinstance(first, list):
        return None
    shape, level = [len(items)], items
    while level and all(type(item) is list and len(item) == len(level[0]) for item in level):
        shape.append(len(level[0]))
        level = [element for item in level for element in item]
    if not items:
        return np.zeros((0, 0))
    if not level or not all(isinstance(item, _NUMBERS) for item in level):
        return None
    array = np.array(level).reshape(shape)
    return array if array.dtype.kind in "bfc" else array.astype(np.float64)


def _plain(array: NDArray[Any]) -> NDArray[Any]:
    """The numbers in a type that Octave has, and in an order that the native module can copy."""
    kind, size = array.dtype.kind, array.itemsize
    size = {"f": min(max(size, 4), 8), "c": min(size, 16)}.get(kind, size)
    order: Literal["C", "F"] = "C" if array.ndim == 2 and not array.flags.f_contiguous else "F"
    return np.require(array, f"{kind}{size}", [order, "A"])


def unpack(packed: Any, refer: Callable[[Held], Any]) -> Any:
    if not isinstance(packed, tuple):
        return refer(packed) if isinstance(packed, Held) else packed
    kind, shape, parts = packed
    is_scalar = shape == [1, 1]
    if kind == "numbers":
        if is_scalar:
            return parts.item() if parts.dtype == np.complex128 else parts[0]
        return parts.reshape(shape, order="F")
    if kind == "text":
        return _unpack_text(shape, parts)
    if kind == "cell":
        return Cell([unpack(element, refer) for element in parts], shape)
    if kind == "struct":
        names, values = parts[0], iter(parts[1])
        records = [
            {name: unpack(next(values), refer) for name in names} for _ in range(prod(shape))
        ]
        return Struct(records[0]) if is_scalar else StructArray(records, shape, names)
    from scipy.sparse import csc_array

    rows, columns, entries = parts
    return csc_array((entries, (rows.view(np.intp), columns.view(np.intp))), shape=tuple(shape))


def _unpack_text(shape: list[int], data: bytes) -> Any:
    if len(shape) == 2 and shape[0] <= 1:
        return data.decode(errors="surrogateescape")
    characters = np.frombuffer(data, "S1").reshape(shape, order="F")
    # NumPy's strings drop the null characters at their end.
    if len(shape) > 2 or b"\0" in data:
        return characters.copy()
    return np.array([row.tobytes().decode(errors="surrogateescape") for row in characters])
