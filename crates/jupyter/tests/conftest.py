"""Registers `$OTTAVA` as a kernel, in a folder that only these tests use."""

import os
import subprocess
from collections.abc import Iterator

import pytest


@pytest.fixture(scope="session", autouse=True)
def installed_kernel(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("JUPYTER_DATA_DIR", str(home / "jupyter"))
        subprocess.run([os.environ["OTTAVA"], "kernel", "--install"], check=True)
        yield
