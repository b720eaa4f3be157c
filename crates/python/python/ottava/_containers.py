"""Dicts and lists that remember which Octave container they stand for."""

from collections.abc import Iterable
from math import prod
from typing import Any, TypeVar

_Element = TypeVar("_Element")


class Struct(dict[str, Any]):
    """A struct. Its fields are attributes too, except those that a dict has, such as `keys`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the struct has no field {name!r}")
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class _Array(list[_Element]):
    def __init__(self, elements: Iterable[_Element] = (), shape: Iterable[int] = (0, 0)) -> None:
        super().__init__(elements)
        self._shape = tuple(shape)

    @property
    def shape(self) -> tuple[int, ...]:
        """The size in Octave. A list whose length has changed is a row."""
        return self._shape if prod(self._shape) == len(self) else (1, len(self))


class Cell(_Array[Any]):
    """A cell array, with its elements column by column. It stays one even if all are numbers."""


class StructArray(_Array[Struct]):
    """A struct array, with its records column by column. An attribute lists one field of each."""

    def __init__(
        self,
        records: Iterable[dict[str, Any]] = (),
        shape: Iterable[int] = (0, 0),
        fieldnames: Iterable[str] = (),
    ) -> None:
        super().__init__(map(Struct, records), shape)
        self._fieldnames = list(fieldnames)

    @property
    def fieldnames(self) -> list[str]:
        return list(self[0]) if self else self._fieldnames

    def __getattr__(self, name: str) -> list[Any]:
        if name.startswith("_") or name not in self.fieldnames:
            raise AttributeError(f"the struct array has no field {name!r}")
        return [record[name] for record in self]
