"""Project Jupyter's own conformance tests for kernels."""

import jupyter_kernel_test


class TestProtocol(jupyter_kernel_test.KernelTests):
    kernel_name = "ottava"
    language_name = "octave"
    file_extension = ".m"
    code_hello_world = "disp ('hello, world')"
    code_stderr = "fputs (stderr, 'aside')"
    code_generate_error = "error ('demo:id', 'wrong')"
    code_page_something = "zeros?"
    code_inspect_sample = "zeros"
    code_history_pattern = "6*"
    supported_history_operations = ("tail", "range", "search")

    def setUp(self) -> None:
        self.completion_samples = [{"text": "linsp", "matches": {"linspace"}}]
        self.complete_code_samples = ["x = 1", "if true, 1, end"]
        self.incomplete_code_samples = ["for k = 1:3", "x = [1, 2"]
        self.invalid_code_samples = ["x = = 2"]
        self.code_display_data = [{"code": "plot (1:3)", "mime": "image/png"}]
        self.code_execute_result = [{"code": "6 * 7"}]

    def test_execute_result(self) -> None:
        """A cell has no value in Octave: what it shows is part of its output."""
        self.flush_channels()
        _, [output] = self.execute_helper("6 * 7")
        assert output["content"] == {"name": "stdout", "text": "ans = 42\n"}
