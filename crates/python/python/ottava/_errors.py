"""What a call raises."""

from collections.abc import Iterable
from typing import NamedTuple


class Frame(NamedTuple):
    """A call that was under way. `file` is empty for a function that has none."""

    name: str
    file: str
    line: int
    column: int


class OctaveError(Exception):
    """An error that the Octave code did not catch. `stack` starts with the innermost call."""

    def __init__(
        self,
        message: str,
        identifier: str = "",
        stack: Iterable[tuple[str, str, int, int]] = (),
        report: str = "",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.identifier = identifier
        self.stack = [Frame(*frame) for frame in stack]
        if details := report.removeprefix(f"error: {message}").strip():
            self.add_note(details.removeprefix("error: "))


class OctaveExit(Exception):
    """The Octave code called `exit`, which has closed its session."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return f"the session ended with status {self.status}"
