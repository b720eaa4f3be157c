"""The user's side of one call: where its output goes, and who answers `input`."""

import codecs
import sys
from collections.abc import Callable

_Decoder = codecs.getincrementaldecoder("utf-8")


class Console:
    def __init__(
        self,
        timeout: float | None = None,
        verbose: bool = True,
        stream_handler: Callable[[str], object] | None = None,
    ) -> None:
        self.timeout = timeout
        self._verbose = verbose
        self._stream_handler = stream_handler
        self._decoders: dict[bool, codecs.IncrementalDecoder] = {}
        self._open_line = ""

    def write(self, is_error: bool, data: bytes) -> None:
        # Output may be cut in the middle of a character.
        text = self._decoders.setdefault(is_error, _Decoder("replace")).decode(data)
        if self._stream_handler is not None:
            *lines, self._open_line = (self._open_line + text).split("\n")
            for line in lines:
                self._stream_handler(line)
        elif is_error or self._verbose:
            print(text, end="", file=sys.stderr if is_error else sys.stdout, flush=True)

    def finish(self) -> None:
        if self._open_line and self._stream_handler is not None:
            self._stream_handler(self._open_line)

    def read_line(self, prompt: str) -> bytes | None:
        try:
            return input(prompt).encode(errors="surrogateescape")
        except EOFError:
            return None
