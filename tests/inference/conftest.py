import json

import pytest

from tests.inference.clips import SquareBackend


@pytest.fixture
def square_backend(monkeypatch):
    """Make every model name open one SquareBackend."""
    backend = SquareBackend()
    monkeypatch.setattr("lfip.inference.backends.build.open_backend", lambda *_, **__: backend)
    return backend


@pytest.fixture
def run_predict(square_backend, cli):
    """Return a function that runs `lfip predict --json` and returns its records."""

    def run_command(*arguments):
        return list(map(json.loads, cli("predict", "m", *arguments, "--json").splitlines()))

    return run_command
