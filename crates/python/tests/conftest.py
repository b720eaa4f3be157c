from collections.abc import Iterator

import ottava
import pytest


@pytest.fixture
def s() -> Iterator[ottava.Session]:
    with ottava.Session(load_octaverc=False, timeout=120) as session:
        yield session
