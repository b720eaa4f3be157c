"""Run GNU Octave programs inside this process.

>>> import ottava
>>> s = ottava.Session()
>>> s.hypot(3, 4)
5.0
"""

from ._containers import Cell, Struct, StructArray
from ._errors import Frame, OctaveError, OctaveExit
from ._native import VERSION
from ._session import Function, Reference, Session

__version__ = VERSION

__all__ = [
    "Cell",
    "Frame",
    "Function",
    "OctaveError",
    "OctaveExit",
    "Reference",
    "Session",
    "Struct",
    "StructArray",
]
