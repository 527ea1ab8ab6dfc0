"""In a real pool, each reason for which a sound job waits. This changes the pool's settings."""

import json
import os
import time

import pytest

from tests.pool import faults
from tests.pool.real_pool import PATIENCE_SECONDS

pytestmark = pytest.mark.skipif(
    not os.environ.get("CONDORBOT_TEST_POOL_IS_MINE"),
    reason="stops the negotiator and sets limits: set CONDORBOT_TEST_POOL_IS_MINE to allow that",
)


@pytest.fixture(scope="module")
def installed(pool):
    pool.install_condorbot()
    # A job that an earlier test removed may hold its slot for ten minutes more.
    pool.as_root("condor_vacate", "-fast")
    return pool


@pytest.fixture
def site(installed, request):
    made = Site(installed, request.node.name)
    yield made
    installed.run("condor_rm", "-constraint", f'regexp("^{installed.home}/", Iwd)')
    made.configure("")
    installed.wait_for(f'regexp("^{installed.home}/", Iwd)', gone=True)


class Site:
    def __init__(self, pool, folder):
        self.pool, self.folder = pool, folder
        self.cpus = int(pool.output("condor_status", "-limit", "1", "-af", "int(TotalCpus)"))
        self.configure("")

    def configure(self, settings):
        folder = self.pool.output("condor_config_val", "LOCAL_CONFIG_DIR").strip().split(",")[-1]
        path = self.pool.outside(f"{folder.strip()}/95-condorbot-test")
        if settings or path.exists():
            path.write_text(settings) if settings else path.unlink()
            self.pool.as_root("condor_reconfig")

    def submit(self, lines=""):
        # It dies of SIGKILL at once, so that its slot is soon free for the next test.
        files = faults.job(f"kill_sig = SIGKILL\n{lines}", faults.SLEEP)
        return self.pool.submit(self.folder, files)

    def run(self, lines=""):
        self.pool.wait_for(f"ClusterId == {self.submit(lines)} && {faults.RUNNING}")

    def comes_to_say(self, job, cause):
        """The daemons' ads reach the collector a little later."""
        deadline = time.monotonic() + PATIENCE_SECONDS / 3
        while True:
            data = json.loads(self.pool.condorbot("job", job, "--json", "--timeout", "10").stdout)
            if data["findings"][0]["cause"] == cause:
                return data["reply"]
            assert time.monotonic() < deadline, data["reply"]
            time.sleep(3)


def test_more_than_any_machine_has(site):
    reply = site.comes_to_say(site.submit("request_memory = 900GB"), "request-beyond-every-slot")
    assert "never" in reply
    assert "may still start" not in reply


def test_a_full_pool(site):
    site.run(f"request_cpus = {site.cpus}")
    site.comes_to_say(site.submit("request_cpus = 2"), "pool-full")
    site.comes_to_say(site.submit('requirements = OpSys == "WINDOWS"'), "no-such-platform")


def test_fair_share(site):
    site.run(f"request_cpus = {site.cpus}")
    site.submit("accounting_group_user = modest")
    job = site.submit("accounting_group_user = greedy")
    domain = site.pool.output("condor_config_val", "UID_DOMAIN").strip()
    site.pool.as_root("condor_userprio", "-setfactor", f"greedy@{domain}", "1000000")
    site.comes_to_say(job, "behind-in-fair-share")


def test_max_jobs_running(site):
    site.configure("MAX_JOBS_RUNNING = 1")
    site.run()
    site.comes_to_say(site.submit(), "schedd-at-running-limit")


def test_a_concurrency_limit(site):
    site.configure("SOLVER_LIMIT = 1")
    site.run("concurrency_limits = solver")
    site.comes_to_say(site.submit("concurrency_limits = solver"), "concurrency-limit")


def test_a_group_quota(site):
    site.configure("GROUP_NAMES = bio\nGROUP_QUOTA_bio = 1")
    site.run("accounting_group = bio")
    site.comes_to_say(site.submit("accounting_group = bio"), "group-quota-used-up")


def test_a_ceiling(site):
    # The accountant remembers a ceiling, and one below a slot's weight lets nothing start.
    user = f"accounting_group_user = capped{time.time_ns()}"
    site.run(user)
    domain = site.pool.output("condor_config_val", "UID_DOMAIN").strip()
    site.pool.as_root("condor_userprio", "-setceiling", f"{user.split()[-1]}@{domain}", "1")
    site.comes_to_say(site.submit(user), "user-at-ceiling")


def test_a_negotiator_that_is_off(site):
    site.pool.as_root("condor_off", "-negotiator")
    try:
        time.sleep(2)
        site.comes_to_say(site.submit(), "negotiator-absent")
    finally:
        site.pool.as_root("condor_on", "-negotiator")


def test_a_negotiator_that_does_not_negotiate(site):
    site.configure("NEGOTIATOR.NEGOTIATOR_INTERVAL = 3600\nNEGOTIATOR_CYCLE_DELAY = 3600")
    time.sleep(2)
    try:
        site.comes_to_say(site.submit(), "negotiator-stalled")
    finally:
        # A reconfig leaves the timer as it is.
        site.configure("")
        site.pool.as_root("condor_restart", "-negotiator")
