"""Calls, errors, output, interrupts, and the life of a session."""

import io
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from ottava import OctaveError, OctaveExit, Session

Capture = pytest.CaptureFixture[str]

ENDLESS = "kept = 7; disp ('go'); n = 0; while true, n++; end"


def test_functions_are_attributes(s: Session) -> None:
    assert s.hypot(3, 4) == 5
    assert s.class_(np.int8(1)) == "int8"
    assert s.struct(a=1, b="z") == {"a": 1, "b": "z"}
    assert "linspace" in s.linspace.__doc__
    assert not hasattr(s, "_repr_html_")


def test_nout_chooses_the_results(s: Session, capsys: Capture) -> None:
    s.eval("function [a, b] = both (), a = nargout; b = 0; end; function none (), end")
    s.eval("function varargout = maybe (), end")
    assert (s.both(), s.both(nout=2), s.both(nout="max_nout")) == (1, (2, 0), (2, 0))
    assert (s.none(), s.maybe(), s.both(nout=0)) == (None, None, None)
    assert s.eval("max ([3, 9, 4])", nout=2) == (9, 2)
    with pytest.raises(OctaveError, match="too many outputs"):
        s.both(nout=3)
    with pytest.raises(ValueError, match="nout"):
        s.both(nout=-1)
    assert capsys.readouterr().out == ""


def test_eval_returns_only_a_new_answer(s: Session) -> None:
    assert [s.eval(code) for code in ("1 + 1;", "1 + 1;", "ans * 2;", "x = 1;")] == [2, 2, 4, None]
    assert s.eval(["if x", "x + 5;", "end"]) == 6


def test_variables_come_and_go_by_name(s: Session) -> None:
    s.push(["a", "b"], [1, "two"])
    assert s.pull(["b", "a"]) == ["two", 1]
    with pytest.raises(OctaveError, match="'pi' undefined"):
        s.pull("pi")
    with pytest.raises(OctaveError, match="not a valid name"):
        s.push("a; exit", 1)


def test_a_file_is_found_and_read_again_when_edited(s: Session, tmp_path: Path) -> None:
    file = tmp_path / "scaled.m"
    for factor in (2, 300):
        file.write_text(f"function y = scaled (x)\n  y = {factor} * x;\nend\n")
        assert s.feval(file, 2) == 2 * factor
    (tmp_path / "script.m").write_text("made = 4;")
    s.script()
    assert s.pull("made") == 4


def test_an_error_has_its_identifier_and_stack(s: Session, tmp_path: Path) -> None:
    file = tmp_path / "outer.m"
    file.write_text(
        "function outer\n inner;\nend\nfunction inner\n error ('a:b', '%d!', 3);\nend\n"
    )
    with pytest.raises(OctaveError) as caught:
        s.feval(file)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (str(error), error.identifier) == ("3!", "a:b")
        assert [frame[:3] for frame in error.stack] == [
            ("outer>inner", str(file), 5),
            ("outer", str(file), 2),
        ]
        assert "outer>inner at line 5" in error.__notes__[0]
    assert s.lasterr() == "3!"


def test_endless_recursion_and_bad_syntax_are_errors(s: Session) -> None:
    with pytest.raises(OctaveError, match="max_recursion_depth"):
        s.eval("function f (), f (); end; f")
    with pytest.raises(OctaveError, match="syntax error"):
        s.eval("x = = 1")


def test_handles_and_objects_stay_in_the_session(s: Session, tmp_path: Path) -> None:
    parabola = s.eval("@(x) x ^ 2 - 4;")
    assert (parabola(3), s.fzero(parabola, [0, 5])) == (5, pytest.approx(2))
    ages = s.feval("containers.Map", ("a", "b"), [30, 40])
    assert (ages("b"), ages.Count, ages.keys(), s.isKey(ages, "z")) == (40, 2, ["a", "b"], False)
    (tmp_path / "Box.m").write_text("classdef Box\n properties\n  side = 1;\n end\nend\n")
    box = s.feval(tmp_path / "Box.m")
    box.side = 3
    assert box.side == 3
    assert not hasattr(box, "depth")
    with Session() as other, pytest.raises(OctaveError, match="another session"):
        other.func2str(parabola)


def test_a_dropped_reference_is_released(s: Session, capsys: Capture) -> None:
    guard = s.onCleanup(s.eval("@() disp ('released');"))
    s.eval("disp ('held')")
    del guard
    s.eval("disp ('after')")
    assert capsys.readouterr().out == "held\nreleased\nafter\n"


def test_output_goes_to_pythons_streams(s: Session, capsys: Capture) -> None:
    s.eval("x = 1, fputs (stderr, 'aside')")
    s.eval("x = 2", verbose=False)
    assert capsys.readouterr() == ("x = 1\n", "aside")
    lines: list[str] = []
    code = r"printf ('a\n\303'); fflush (stdout); printf ('\251\nlast')"
    s.eval(code, stream_handler=lines.append)
    assert lines == ["a", "é", "last"]


def test_input_asks_python(s: Session, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "stdin", io.StringIO("6 * 7\n"))
    assert s.input("? ") == 42
    with pytest.raises(OctaveError):
        s.input("? ")


def test_ctrl_c_raises_keyboard_interrupt_and_keeps_the_variables(s: Session) -> None:
    main = threading.get_ident()
    press = threading.Timer(0.1, signal.pthread_kill, [main, signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        s.eval(ENDLESS, stream_handler=lambda _: press.start())
    assert s.eval("n > 0 && kept == 7;")


def test_a_timeout_or_another_thread_interrupts(s: Session) -> None:
    with pytest.raises(TimeoutError):
        s.eval("unwind_protect, pause (100); unwind_protect_cleanup, c = 1; end", timeout=0.5)
    assert s.pull("c") == 1
    with pytest.raises(KeyboardInterrupt):
        s.eval(ENDLESS, stream_handler=lambda _: threading.Thread(target=s.interrupt).start())
    s.interrupt()
    assert s.eval("for k = 1:10, end; k + 0;") == 10


def test_a_handler_cannot_call_its_own_session(s: Session) -> None:
    with pytest.raises(RuntimeError, match="middle of another call"):
        s.eval(ENDLESS, stream_handler=s.eval)
    assert s.pull("kept") == 7


def test_threads_share_a_session_or_have_their_own(s: Session) -> None:
    def alone(number: int) -> float:
        with Session(load_octaverc=False) as own:
            own.push("n", number)
            return float(own.eval("t = 0; for k = 1:100000, t += n; end; t + 0;"))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(s.abs, range(-200, 0))) == list(range(200, 0, -1))
        assert list(pool.map(alone, range(4))) == [0, 1e5, 2e5, 3e5]


def test_exit_ends_only_the_session(s: Session, capsys: Capture) -> None:
    with pytest.raises(OctaveExit) as caught:
        s.eval("guard = onCleanup (@() disp ('tidied')); exit (3)")
    assert (caught.value.status, capsys.readouterr().out) == (3, "tidied\n")
    with pytest.raises(RuntimeError, match="closed"):
        s.eval("1")


def test_a_session_cleans_up_when_python_ends_and_refuses_a_fork() -> None:
    program = """
import os, sys, ottava
s = ottava.Session(load_octaverc=False)
s.eval("guard = onCleanup (@() disp ('tidied')); disp (1); system ('echo 2'); disp (3)")
if os.fork() == 0:
    try:
        s.pi()
    except RuntimeError as error:
        print("fork" in str(error), ottava.Session(load_octaverc=False).plus(1, 2))
    sys.exit()
os.wait()
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)
    assert printed == "1\n2\n3\nTrue 3.0\ntidied\n"


def test_figures_come_as_files(s: Session) -> None:
    s.plot([1, 3, 2], linewidth=2)
    assert s.figures()[1].startswith(b"\x89PNG")
    assert s.figures() == {}
    s.title("a < b")
    assert b"a &lt; b" in s.figures("svg")[1]
