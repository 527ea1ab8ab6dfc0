import pytest

from tests.opinion.stand_in import the_sites_model


@pytest.fixture
def model(monkeypatch, tmp_path):
    monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path / "state"))
    with the_sites_model(monkeypatch) as server:
        yield server
