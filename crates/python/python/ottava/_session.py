"""A session, and the things in it that Python can hold."""

import os
import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from ._console import Console
from ._errors import OctaveError
from ._native import Engine, Held
from ._values import Holder, Packer, pack_text, unpack

Count = int | Literal["max_nout"] | None
Handler = Callable[[str], object]


class Session:
    """An Octave workspace with its functions, files and settings.

    Any attribute that is not a method is the Octave function of that name. A trailing underscore
    is dropped, for names that are taken: `s.print_`, `s.class_`, `s.eval_`.

    Args:
        path: Folders to put on the search path.
        timeout: The seconds after which a call is interrupted and raises `TimeoutError`.
        oned_as: Whether a list or an array of one dimension is a row or a column.
        convert_to_float: Whether NumPy's integers become doubles, instead of keeping their class.
        load_octaverc: Whether the first call runs the user's start-up files.
        jit: Whether hot code is compiled.
    """

    def __init__(
        self,
        *,
        path: Iterable[str | os.PathLike[str]] = (),
        timeout: float | None = None,
        oned_as: Literal["row", "column"] = "row",
        convert_to_float: bool = False,
        load_octaverc: bool = True,
        jit: bool = True,
    ) -> None:
        if oned_as not in ("row", "column"):
            raise ValueError('oned_as must be "row" or "column"')
        self.timeout = timeout
        self._pack = Packer(oned_as == "column", convert_to_float).pack
        self._turn = threading.RLock()
        self._folders: set[Path] = set()
        folders = [path] if isinstance(path, str) else list(path)
        self._engine = Engine(folders, load_octaverc, jit)
        weakref.finalize(self, self._engine.close, Console())

    def eval(
        self,
        code: str | Iterable[str],
        *,
        nout: int = 0,
        timeout: float | None = None,
        verbose: bool = True,
        stream_handler: Handler | None = None,
    ) -> Any:
        """Run statements, and return `ans` if they set it, or else `nout` results of the last.

        Output goes to `sys.stdout` unless `verbose` is false, or line by line to `stream_handler`.
        """
        text = code if isinstance(code, str) else "\n".join(code)
        console = self._console(timeout, verbose, stream_handler)
        encoded = text.encode(errors="surrogateescape")
        return _results(self._perform(self._engine.eval, console, encoded, _checked(nout)))

    def feval(
        self,
        function: "str | os.PathLike[str] | Reference",
        /,
        *arguments: Any,
        nout: Count = None,
        timeout: float | None = None,
        verbose: bool = True,
        stream_handler: Handler | None = None,
        **options: Any,
    ) -> Any:
        """Call a function, given by its name, its file or a handle.

        It is asked for one result if it has any, or for `nout`; several come as a tuple.
        Other keywords are passed last, as pairs of a name and a value.
        """
        callee = function._held if isinstance(function, Reference) else self._name(function)
        packed = [self._pack(argument) for argument in arguments]
        for name, value in options.items():
            packed += pack_text(name), self._pack(value)
        count = None if nout is None else -1 if nout == "max_nout" else _checked(nout)
        console = self._console(timeout, verbose, stream_handler)
        return _results(self._perform(self._engine.call, console, callee, packed, count))

    def push(self, name: str | Sequence[str], value: Any) -> None:
        """Set a variable, or each of a list of variables from a list of values."""
        names, values = ([name], [value]) if isinstance(name, str) else (list(name), list(value))
        if len(names) != len(values):
            raise ValueError(f"there are {len(names)} names, but {len(values)} values")
        packed = [self._pack(each) for each in values]
        self._perform(self._engine.push, self._console(), names, packed)

    def pull(self, name: str | Sequence[str]) -> Any:
        """Return a copy of a variable, or a list for a list of names."""
        names = [name] if isinstance(name, str) else list(name)
        values = self._perform(self._engine.pull, self._console(), names)
        return values[0] if isinstance(name, str) else values

    def figures(self, format: Literal["png", "svg"] = "png") -> dict[int, bytes]:
        """Draw the figures that have changed since the last call, and return them by number."""
        if format not in ("png", "svg"):
            raise ValueError('the format must be "png" or "svg"')
        found = self._perform(self._engine.figures, self._console(), format == "svg")
        return {int(n): file.tobytes() for n, file in zip(found[::2], found[1::2], strict=True)}

    def interrupt(self) -> None:
        """Make the call that another thread is waiting for raise `KeyboardInterrupt`."""
        self._engine.interrupt()

    def exit(self) -> None:
        """Run the session's `atexit` functions, close its files and free its variables."""
        self._perform(self._engine.close, self._console())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.exit()

    def __getattr__(self, attribute: str) -> "Function":
        # Python and its tools probe for such names. Any other may be a method of an argument.
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return Function(self, attribute.removesuffix("_"))

    def _name(self, function: str | os.PathLike[str]) -> Any:
        """The name of a function, packed. The folder of a file joins the search path."""
        name = os.fspath(function)
        if os.sep in name or name.endswith(".m"):
            file = Path(name).absolute()
            if file.parent not in self._folders:
                self.feval("addpath", file.parent, nout=0)
                self._folders.add(file.parent)
            name = file.name.removesuffix(".m")
        return pack_text(name)

    def _console(
        self, timeout: float | None = None, verbose: bool = True, handler: Handler | None = None
    ) -> Console:
        return Console(self.timeout if timeout is None else timeout, verbose, handler)

    def _perform(
        self, action: Callable[..., list[Any] | None], console: Console, *arguments: Any
    ) -> list[Any]:
        try:
            with self._turn:
                results = action(console, *arguments)
        finally:
            console.finish()
        return [unpack(result, self._refer) for result in results or ()]

    def _refer(self, held: Held) -> "Reference":
        return Reference(self, held)


class Function:
    """An Octave function. Calling it takes the keywords of `Session.feval`."""

    def __init__(self, session: Session, name: str, *bound: Any) -> None:
        self._session, self.__name__, self._bound = session, name, bound

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._session.feval(self.__name__, *self._bound, *arguments, **keywords)

    def __repr__(self) -> str:
        return f"<Octave function {self.__name__}>"

    def __getattribute__(self, attribute: str) -> Any:
        if attribute != "__doc__":
            return super().__getattribute__(attribute)
        try:
            return self._session.feval("help", self.__name__)
        except OctaveError:
            return None


class Reference(Holder):
    """A function handle or an object, which stays in its session.

    Calling it calls the handle or indexes the object. Properties and methods are its attributes.
    """

    __slots__ = ("_session",)
    _session: Session

    def __init__(self, session: Session, held: Held) -> None:
        self._session, self._held = session, held

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if self._held.class_name == "function_handle":
            return self._session.feval(self, *arguments, **keywords)
        return self._session.feval("subsref", self, {"type": "()", "subs": arguments}, **keywords)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or self._held.class_name == "function_handle":
            raise AttributeError(f"{self!r} has no attribute {name!r}")
        if self._session.feval("ismethod", self, name):
            return Function(self._session, name, self)
        try:
            return self._session.feval("subsref", self, {"type": ".", "subs": name})
        except OctaveError as error:
            raise AttributeError(error.message) from error

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            return super().__setattr__(name, value)
        self._held = self._session.feval("subsasgn", self, {"type": ".", "subs": name}, value)._held

    def __repr__(self) -> str:
        return f"<Octave {self._held.class_name}>"


def _checked(count: int) -> int:
    if not 0 <= count <= 1000:
        raise ValueError("nout must be between 0 and 1000")
    return count


def _results(results: list[Any]) -> Any:
    return tuple(results) if len(results) > 1 else results[0] if results else None
