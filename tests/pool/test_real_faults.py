"""In a real pool, as an ordinary user, the id alone gives the right cause."""

import json

import pytest

from condorbot import answer
from tests.pool.faults import FAULTS, SECRET, put_in


@pytest.fixture(scope="module")
def ids(pool):
    pool.install_condorbot()
    return put_in(pool)


@pytest.mark.parametrize("name", FAULTS)
def test_the_id_gives_the_cause(pool, ids, name):
    paste = pool.condorbot("job", ids[name], "--paste").stdout
    assert ids[name] in paste
    assert SECRET not in paste
    found = json.loads(pool.condorbot("job", ids[name], "--json").stdout)["findings"][0]
    assert found["cause"] == FAULTS[name].cause, found["summary"]
    assert FAULTS[name].says in " ".join([found["summary"], *found["explanation"]])
    assert answer(paste).findings[0].cause == found["cause"]


def test_an_unknown_job(pool, ids):
    done = pool.condorbot("job", "99999999.0")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "neither the queue nor the history" in done.stderr


def test_a_schedd_that_cannot_be_found(pool, ids):
    settings = [f"_condor_SCHEDD_{knob}=absent" for knob in ("ADDRESS_FILE", "DAEMON_AD_FILE")]
    done = pool.condorbot(
        "job", ids["input-missing"], settings=[*settings, "_condor_COLLECTOR_HOST="]
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "the schedd does not answer" in done.stderr
