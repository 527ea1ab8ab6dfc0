from functools import cache

import pytest

from condorbot.catalog import browse
from tests.opinion.stand_in import the_sites_model

_search = cache(browse.search)


@pytest.fixture(autouse=True)
def _searching_once(monkeypatch):
    """Most of these tests are about the same paste."""
    monkeypatch.setattr(browse, "search", _search)


@pytest.fixture
def model(monkeypatch, tmp_path):
    monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path / "state"))
    with the_sites_model(monkeypatch) as server:
        yield server
