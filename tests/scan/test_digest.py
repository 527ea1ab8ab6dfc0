"""`scan --digest`, as cron runs it."""

import gzip
import random
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from condorbot.channels.cli.main import main
from tests.scan import logs
from tests.scan.test_scan import event, run
from tests.slack import standin

HEADER = "008 (000.000.000) 2026-03-01 08:00:00 Global JobLog: sequence=1 size={:<9}\n...\n"


class Cron:
    def __init__(self, folder, capsys):
        self.log, self.memory = folder / "logs/EventLog", folder / "state/digest.json"
        self.log.parent.mkdir()
        self._capsys = capsys

    def append(self, text):
        with self.log.open("a") as file:
            file.write(text)

    def __call__(self, *options):
        status = main(["scan", str(self.log), "--digest", str(self.memory), *map(str, options)])
        return status, *self._capsys.readouterr()


@pytest.fixture
def cron(tmp_path, capsys):
    return Cron(tmp_path, capsys)


@pytest.fixture(scope="module")
def running():
    with closing(standin.Slack()) as slack:
        yield slack


@pytest.fixture
def slack(running, monkeypatch):
    monkeypatch.setenv("SLACK_API_URL", f"{running.url}/api/")
    monkeypatch.setenv("SLACK_BOT_TOKEN", standin.BOT_TOKEN)
    running.messages.clear()
    yield running
    assert not running.faults


def test_only_what_is_new_or_worse_is_told(cron):
    cron.append(run(1, 0))
    assert cron() == (0, "", "")
    cron.append(run(2, 1, code=3) + run(3, 1, code=3))
    status, said, _ = cron()
    assert (status, "New: exit-code (2 jobs)" in said) == (1, True)
    cron.append(run(4, 1))
    assert cron() == (0, "", "")
    cron.append(run(5, 1, code=3))
    status, said, _ = cron()
    assert (status, "Worse: exit-code (1 more job, 3 in these logs)" in said) == (1, True)
    assert "Job 5.0" in said


@pytest.mark.parametrize("seed", range(8))
def test_each_failure_is_told_once_however_the_log_is_rotated(cron, seed):
    chance, job, untold = random.Random(seed), 0, 0
    cron.append(HEADER.format(0))
    for turn in range(8):
        for _ in range(chance.choice([0, 1, 9])):
            job, failed = job + 1, chance.random() < 0.4
            # The clock may stand still, or be put back.
            cron.append(run(job, chance.randrange(3), code=3 * failed))
            untold += failed
        if chance.random() < 0.5:
            old = cron.log.read_text().replace("size=0  ", "size=512").encode()
            packed = chance.random() < 0.5
            rotated = cron.log.with_name(f"EventLog.{turn}{'.gz' * packed}")
            rotated.write_bytes(gzip.compress(old) if packed else old)
            cron.log.write_text(HEADER.format(0) if chance.random() < 0.5 else "")
        if chance.random() < 0.7:
            status, said, _ = cron()
            assert (status, f"({untold} " in said) == ((1, True) if untold else (0, False))
            untold = 0


def test_an_event_that_is_half_written_waits(cron):
    failure = run(2, 1, code=13)
    cron.append(run(1, 0) + failure[:-8])
    assert cron() == (0, "", "")
    cron.append(failure[-8:])
    assert "code 13" in cron()[1]


def test_a_black_hole_is_told_again_only_as_it_grows(cron):
    cron.append("".join(run(n + 1, n, f"e{n % 2}.example.org", n % 2) for n in range(12)))
    assert "Black hole: 6 of 6" in cron()[1]
    assert cron() == (0, "", "")
    cron.append(run(20, 20, "e1.example.org", 1))
    assert "Black hole: 7 of 7" in cron()[1]


def test_a_log_that_cannot_be_read_is_never_all_well(cron):
    cron.append(run(1, 0))
    cron.log.with_name("EventLog.old").symlink_to("gone")
    for _ in range(2):
        status, said, _ = cron()
        assert (status, "EventLog.old cannot be read" in said) == (1, True)


@pytest.mark.parametrize("content", [run(1, 0), '{"format": "condorbot digest 1", "read": 3', "[]"])
def test_another_file_is_not_taken_for_the_memory(cron, content):
    cron.append(run(1, 0, code=3))
    cron.memory.parent.mkdir()
    cron.memory.write_text(content)
    status, said, error = cron()
    assert (status, said, cron.memory.read_text()) == (2, "", content)
    assert "is not a digest's memory" in error


def test_the_post_is_inert_and_nothing_keeps_a_secret(cron, slack, tmp_path):
    reason = "Transfer input files failure: https://alice:hunter2hunter2@example.org/a <!channel> returned 403"
    cron.append(event(12, 7, 0, f"Job was held.\n\t{reason}\n\tCode 13 Subcode 0"))
    status, said, _ = cron("--slack", "C1", "--prometheus", tmp_path / "c.prom")
    (post,) = slack.replies("C1")
    assert (status, "example.org/a" in str(post)) == (1, True)
    assert "hunter2" not in f"{said}{post}{(tmp_path / 'c.prom').read_text()}"
    assert not any(word in cron.memory.read_text() for word in ("hunter", "example", "EventLog"))
    assert cron("--slack", "C1") == (0, "", "")
    assert len(slack.replies("C1")) == 1


@pytest.mark.parametrize("reply", [standin.refused("not_in_channel"), standin.rate_limited(1), (503, {}, b"")])  # fmt: skip
def test_what_could_not_be_posted_is_told_next_time(cron, slack, reply):
    cron.append(run(1, 0, code=3))
    slack.trouble("chat.postMessage", reply)
    status, said, error = cron("--slack", "C1")
    assert (status, "New: exit-code" in said, "not posted" in error) == (2, True, True)
    cron.log.rename(cron.log.with_name("EventLog.old"))
    cron.append(run(2, 5, code=3))
    assert cron("--slack", "C1")[0] == 1
    assert "New: exit-code (2 jobs)" in str(slack.replies("C1"))


def test_a_real_pools_digest_fits_in_slack_and_its_counts_parse(cron, slack, tmp_path):
    cron.log = logs.FOLDER
    assert cron("--slack", "C1", "--prometheus", tmp_path / "c.prom")[0] == 1
    assert "did not fit" in str(slack.replies("C1"))
    families = text_string_to_metric_families((tmp_path / "c.prom").read_text())
    totals = {family.name: sum(sample.value for sample in family.samples) for family in families}
    names = ("jobs", "troubled_jobs", "jobs_by_cause", "holds")
    assert [totals[f"condorbot_scan_{name}"] for name in names] == [326, 22, 22, 3]
    assert {path.name for path in tmp_path.iterdir()} == {"logs", "state", "c.prom"}
