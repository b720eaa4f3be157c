"""The kernel, as a notebook's user meets it."""

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
import pytest
from jupyter_client.manager import KernelManager
from nbclient import NotebookClient

Json = dict[str, Any]

PATIENCE = 60
EXAMPLE = Path(__file__).parents[3] / "examples/notebook/pendulum.ipynb"


class Kernel:
    def __init__(self, **options: Any) -> None:
        self.manager = KernelManager(kernel_name="ottava", **options)
        self.manager.start_kernel()
        self.client = self.manager.blocking_client()
        self.client.start_channels()
        self.client.wait_for_ready(PATIENCE)

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def reply(self, request: str) -> Json:
        while True:
            message = self.client.get_shell_msg(timeout=PATIENCE)
            if message["parent_header"]["msg_id"] == request:
                return dict(message["content"])

    def outputs(self, request: str) -> Iterator[Json]:
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["content"].get("execution_state") == "idle":
                return
            if message["msg_type"] not in ("status", "execute_input"):
                yield {"type": message["msg_type"], **message["content"]}

    def run(self, code: str) -> list[Json]:
        return list(self.outputs(self.client.execute(code, stop_on_error=False)))

    def text(self, code: str) -> str:
        return "".join(output["text"] for output in self.run(code))


@pytest.fixture
def kernel() -> Iterator[Kernel]:
    started = Kernel()
    yield started
    started.close()


def test_the_example_notebook_runs_and_draws() -> None:
    notebook = nbformat.read(EXAMPLE, as_version=4)  # type: ignore[no-untyped-call]
    NotebookClient(notebook, timeout=PATIENCE).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    pictures = [
        output.data["image/png"] for output in outputs if "image/png" in output.get("data", {})
    ]
    assert [base64.b64decode(picture)[:4] for picture in pictures] == [b"\x89PNG"] * 2
    assert "period = 2.0567 s" in "".join(output.get("text", "") for output in outputs)


def test_output_keeps_its_order(kernel: Kernel) -> None:
    outputs = kernel.run("disp ('é'); system ('echo b'); warning ('c'); disp ('d')")
    assert "".join(output["text"] for output in outputs) == "é\nb\nwarning: c\nd\n"
    assert [output["name"] for output in outputs[-2:]] == ["stderr", "stdout"]


def test_an_interrupt_keeps_the_variables(kernel: Kernel) -> None:
    request = kernel.client.execute("kept = 7; n = 0; disp ('go'); while true, n++; end")
    outputs = kernel.outputs(request)
    assert next(outputs)["text"] == "go\n"
    kernel.manager.interrupt_kernel()
    assert [output["ename"] for output in outputs] == ["Interrupt"]
    assert kernel.text("disp ([kept, n > 0])") == "   7   1\n"


def test_an_interrupt_of_an_idle_kernel_is_forgotten(kernel: Kernel) -> None:
    kernel.manager.interrupt_kernel()
    kernel.reply(kernel.client.kernel_info())
    assert kernel.text("disp (1)") == "1\n"


def test_an_error_has_its_identifier_and_stack(kernel: Kernel) -> None:
    kernel.run(
        "function inner ()\n  error ('demo:id', 'wrong');\nend\nfunction outer ()\n  inner;\nend"
    )
    [error] = kernel.run("outer")
    assert (error["ename"], error["evalue"]) == ("demo:id", "wrong")
    assert [line.split()[:4] for line in error["traceback"][2:]] == [
        ["inner", "at", "line", "2"],
        ["outer", "at", "line", "5"],
    ]


def test_cells_behind_a_failure_do_not_run(kernel: Kernel) -> None:
    kernel.client.execute("input ('wait'); error ('first')")
    kernel.client.get_stdin_msg(timeout=PATIENCE)
    second = kernel.client.execute("reached = 1")
    kernel.client.input("1")
    assert kernel.reply(second)["status"] == "aborted"
    assert kernel.text("disp (exist ('reached'))") == "0\n"


def test_input_asks_the_user(kernel: Kernel) -> None:
    request = kernel.client.execute("disp (2 * input ('n? '))")
    assert kernel.client.get_stdin_msg(timeout=PATIENCE)["content"]["prompt"] == "n? "
    kernel.client.input("21")
    assert [output["text"] for output in kernel.outputs(request)] == ["42\n"]


def test_input_can_be_interrupted_or_refused(kernel: Kernel) -> None:
    request = kernel.client.execute("input ('n? ')", stop_on_error=False)
    kernel.client.get_stdin_msg(timeout=PATIENCE)
    kernel.manager.interrupt_kernel()
    assert kernel.reply(request)["ename"] == "Interrupt"
    assert (
        kernel.reply(kernel.client.execute("input ('n? ')", allow_stdin=False))["status"] == "error"
    )


def test_completion_and_inspection_know_the_workspace(kernel: Kernel) -> None:
    kernel.run("point.height = 3;")
    reply = kernel.reply(kernel.client.complete("'é', point.he"))
    assert (reply["matches"], reply["cursor_start"]) == (["point.height"], 5)
    assert "1x1 double" in kernel.reply(kernel.client.inspect("point.height"))["data"]["text/plain"]
    assert "linspace" in kernel.reply(kernel.client.inspect("linspace (0, "))["data"]["text/plain"]


def test_an_animation_updates_one_picture(kernel: Kernel) -> None:
    outputs = kernel.run("h = plot (1:3); drawnow; set (h, 'ydata', [3 1 2]);")
    assert [output["type"] for output in outputs] == ["display_data", "update_display_data"]
    assert outputs[0]["transient"] == outputs[1]["transient"]
    assert kernel.text("disp (numel (findobj ('type', 'figure')))") == "0\n"


def test_a_message_with_the_wrong_key_is_ignored(kernel: Kernel) -> None:
    session = kernel.client.session
    key, session.key = session.key, b"not the key"
    kernel.client.execute("forged = 1;")
    session.key = key
    assert kernel.text("disp (exist ('forged'))") == "0\n"


def test_a_restart_interrupts_and_starts_afresh(kernel: Kernel, tmp_path: Path) -> None:
    mark = tmp_path / "mark"
    code = f"guard = onCleanup (@() fclose (fopen ('{mark}', 'w'))); disp (1); while true, end"
    next(kernel.outputs(kernel.client.execute(code)))
    kernel.manager.restart_kernel()
    kernel.client.wait_for_ready(PATIENCE)
    assert mark.exists()
    assert kernel.text("disp (exist ('guard'))") == "0\n"


def test_local_sockets_work_too(tmp_path_factory: pytest.TempPathFactory) -> None:
    kernel = Kernel(transport="ipc", ip=str(tmp_path_factory.mktemp("ipc") / "k"))
    try:
        assert kernel.text("disp (1)") == "1\n"
    finally:
        kernel.close()
