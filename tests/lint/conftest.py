import pytest

from condorbot.lint import lint_file
from tests.lint.examples import NAME, furnish


@pytest.fixture
def lint(tmp_path, monkeypatch):
    """Checks a text as a file in the examples' folder, which becomes the current one."""
    furnish(tmp_path)
    monkeypatch.chdir(tmp_path)

    def check(text):
        (tmp_path / NAME).write_bytes(text if isinstance(text, bytes) else text.encode())
        return lint_file(NAME)

    return check
