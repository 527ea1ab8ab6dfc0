"""`condorbot job` on stand-in commands that replay a real pool's output."""

import json
import os
import re
import shlex
import sys
import threading

import pytest

from condorbot import answer
from condorbot.channels.pool import files
from tests.pool.faults import FAULTS, SECRET
from tests.pool.stand_in import IDS, StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

FAILED = IDS["module-missing"]
SCHEDD_DOWN = 'echo "Error: Can\'t find address for schedd ap1" >&2; exit 1'


@pytest.fixture
def point(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("CONDORBOT_KNOWLEDGE", raising=False)
    return StandIn(tmp_path, capsys)


@pytest.fixture
def error_file(point):
    return point.root / f"jobs/module-missing/{FAILED}.err"


def snapshot(root):
    paths = (path for path in root.rglob("*") if path.is_file() and path.name != "calls")
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in paths}


@pytest.mark.parametrize("fault", IDS)
def test_the_id_gives_the_cause_and_so_does_the_paste(point, fault):
    before = snapshot(point.root)
    paste = point.paste(fault)
    assert point.cause(fault) == answer(paste).findings[0].cause == FAULTS[fault].cause
    assert SECRET not in paste
    assert "Environment" not in paste
    assert snapshot(point.root) == before


def test_every_source_is_gathered_and_no_other_job(point):
    paste, job = point.paste("bad-interpreter"), IDS["bad-interpreter"]
    prompts = "\n".join(re.findall(r"(?m)^\$ .*", paste))
    for source in ("condor_q", "job.log", "SchedLog", "ShadowLog", "StartLog", "StarterLog.slot"):
        assert source in prompts
    assert answer(paste).check.jobs == (job,)
    assert paste.count("STARTING UP") == 1


@pytest.mark.parametrize("fault", ["xml-log", "json-log"])
def test_events_in_other_formats(point, fault):
    paste = point.paste(fault)
    assert paste.index("SubmitEvent") < paste.index("ExecuteEvent") < paste.index("JobTerminated")


def test_only_an_idle_job_is_analysed(point):
    assert "-better-analyze" in point.paste("idle-too-large")
    assert "-better-analyze" not in point.paste("bad-interpreter")


def test_a_cluster_is_counted_and_its_worst_job_explained(point):
    cluster = IDS["cluster-some-held"]
    reply = point.output(cluster)
    assert reply.startswith(f"Job {cluster}.1 ")
    assert reply.endswith(f"Of 3 jobs in cluster {cluster}: 1 held, 2 succeeded.\n")


def test_a_dag_gives_the_last_try_of_its_failed_node(point):
    written = (point.root / "jobs/dag-node-fails/work.dag.dagman.out").read_text()
    _first, last = re.findall(r"Node second job proc \((\d+\.\d+)\.0\) failed", written)
    assert f"What happened to job {last}?" in point.paste("dag-node-fails")


def test_a_node_that_succeeds_on_a_retry_is_no_failure(point):
    path = point.root / "jobs/dag-node-fails/work.dag.dagman.out"
    before, _, after = path.read_text().rpartition("Node second job proc")
    path.write_text(
        f"{before}Node second job proc{after.partition(' failed')[0]} completed successfully.\n"
    )
    paste = point.paste("dag-node-fails")
    assert "failed nodes" not in paste
    assert re.findall(r"Node (\w+) job .*completed", paste) == ["second"]


def test_other_runs_of_a_dag_are_left_out(point):
    path = point.root / "jobs/dag-node-fails/work.dag.dagman.out"
    own = path.read_text()
    other = own.replace(f"exec.{IDS['dag-node-fails']}", "exec.9999.0").replace("second", "foreign")
    path.write_text(other + own + other)
    paste = point.paste("dag-node-fails")
    assert "Node second" in paste
    assert "foreign" not in paste


def test_the_history_is_searched_no_further_than_needed(point):
    point.paste("bad-interpreter")
    point.paste("module-missing")
    calls = (point.root / "calls").read_text()
    assert re.findall(r"condor_history (\S+ -limit \d+)", calls) == [f"{FAILED} -limit 1"]


@pytest.mark.parametrize("spelling", ["{}.0", "{}", "{}.", "00{}.000", "(0{}.000.000)", " {}.0 "])
def test_ids_as_htcondor_spells_them(point, spelling):
    typed = spelling.format(FAILED.removesuffix(".0"))
    assert point.output(typed, "--paste") == point.paste("module-missing")


@pytest.mark.parametrize("typed", ["alice", "1.x", "0", "1.0; ls", "4294967305.0", "", "١٢"])
def test_anything_else_is_refused_before_a_tool_runs(point, typed):
    with pytest.raises(SystemExit) as stopped:
        point.run(typed)
    assert stopped.value.code == 2
    assert not (point.root / "calls").exists()


@pytest.mark.parametrize(
    ("tool", "script", "says"),
    [
        ("condor_q", None, "condor_q is not on your PATH"),
        ("condor_q", SCHEDD_DOWN, "the schedd does not answer.*Can't find address"),
        ("condor_q", "exec sleep 60", "the schedd does not answer.*did not finish in 2 s"),
        ("condor_q", "exec yes", "the schedd does not answer.*printed too much"),
        ("condor_history", "exec sleep 60", "not in the queue.*longer --timeout"),
        ("condor_q", "true", "job 9999.0 is in neither the queue nor the history"),
    ],
)
def test_no_job_gets_one_clear_line(point, tool, script, says):
    point.set_tool(tool, script)
    if script is None:
        (point.root / "bin" / tool).unlink()
    status, printed, complaint = point.run("9999.0", "--timeout", "2")
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert re.search(says, complaint)


def test_a_finished_job_needs_no_schedd(point):
    point.set_tool("condor_q", SCHEDD_DOWN)
    data = json.loads(point.output(FAILED, "--json"))
    assert data["findings"][0]["cause"] == "module-missing"
    assert "Can't find address" in data["gathering"][0]


def test_the_ad_alone_is_enough(point):
    point.set_tool("condor_config_val", "exit 1")
    (point.root / "jobs/bad-interpreter/job.log").unlink()
    assert point.cause("bad-interpreter") == "bad-interpreter"
    assert "job.log: No such file or directory." in point.output(IDS["bad-interpreter"])


@pytest.mark.parametrize("make", ["mkfifo", "mkdir"])
def test_what_is_no_file_is_not_read(point, error_file, make):
    for path in (error_file, error_file.with_name("job.log"), point.root / "daemons/ShadowLog"):
        path.unlink()
        getattr(os, make)(path)
    assert point.output(FAILED).count("it is not a regular file") == 3


def test_a_file_server_that_hangs_is_given_up_on(point, monkeypatch):
    release = threading.Event()
    read = files._read
    monkeypatch.setattr(
        files,
        "_read",
        lambda path, *rest: release.wait() if path.endswith(".err") else read(path, *rest),
    )
    try:
        assert ".err: no answer in 2 s." in point.output(FAILED, "--timeout", "2")
    finally:
        release.set()


def test_only_the_end_of_a_huge_log_is_read(point, error_file):
    for path in (error_file.with_name("job.log"), point.root / "daemons/ShadowLog"):
        ending = path.read_bytes()
        with path.open("wb") as file:
            file.seek(50 << 30)
            file.write(b"\n" + ending)
    paste = point.paste("module-missing")
    assert "Normal termination (return value 1)" in paste
    assert f"Job {FAILED} terminated: exited with status 1" in paste


def test_events_out_of_reach_are_said_to_be(point, error_file):
    os.truncate(error_file.with_name("job.log"), 1 << 30)
    assert "Only the last 32 MB of" in point.output(FAILED)


def test_a_rotated_log_is_read_too(point):
    log = point.root / "daemons/ShadowLog"
    log.rename(log.with_suffix(".old"))
    log.touch()
    assert f"Job {FAILED} terminated" in point.paste("module-missing")


def test_the_same_digits_elsewhere_are_not_the_job(point):
    stamp = (point.root / "daemons/SchedLog").read_text()[:17]
    with (point.root / "daemons/SchedLog").open("a") as log:
        for words in ("load 1m={}", "job 1{}", "job {}1", "from ({}.2.1)", "({}.0.1)"):
            print(stamp, "stray", words.format(FAILED), file=log)
    assert "stray" not in point.paste("module-missing")


@pytest.mark.parametrize("late", [3600, -3600])
def test_an_error_file_of_another_run_is_left_out(point, error_file, late):
    point.write_error(error_file, error_file.read_bytes(), late=late)
    assert point.cause("module-missing") == "exit-code"
    assert "not written during the last run" in point.output(FAILED)


def test_a_binary_error_file_is_left_out(point, error_file):
    point.write_error(error_file, bytes(range(256)) * 9)
    assert "it is not text" in point.output(FAILED)


def test_a_file_that_is_not_the_owners_is_left_out(point):
    point.edit("condor_history.txt", f'Owner = "{point.root.owner()}"', 'Owner = "nobody"')
    paste = point.paste("module-missing")
    assert "no_such_module" not in paste
    assert "does not belong to the job's owner" in paste


def test_secrets_and_control_characters_in_the_error_file(point, error_file):
    key = "-----BEGIN PRIVATE KEY-----\n" + "TUlJRXZRSUJBREFOQmdrcWhraUc5dzBC\n" * 60
    text = (
        f"{key}-----END PRIVATE KEY-----\nAPI_TOKEN={SECRET}\n\x1b]0;title\x07\x1b[31mlast words\n"
    )
    point.write_error(error_file, text.encode())
    paste = point.paste("module-missing")
    assert "last words" in paste
    assert not re.search(f"TUlJRXZR|{SECRET}|[\x07\x1b]", paste)


def test_a_path_stays_text(point, error_file):
    odd = error_file.with_name("it's $(touch made) é.err")
    error_file.rename(odd)
    point.edit("condor_history.txt", f'"{error_file.name}"', f'"{odd.name}"')
    paste = point.paste("module-missing")
    assert shlex.split(re.search(r"\$ tail -n 40 (.*)", paste)[1], comments=True) == [str(odd)]
    assert "no_such_module" in paste


@pytest.mark.parametrize("words", [(), ("--all",), ("--user", "OWNER")])
def test_the_whole_queue_has_a_row_for_each_cause(point, monkeypatch, words):
    monkeypatch.setenv("LOGNAME", point.root.owner())
    words = [word.replace("OWNER", point.root.owner()) for word in words]
    findings = json.loads(point.output(*words, "--json"))["findings"]
    causes = {job: found["cause"] for found in findings for job in found["jobs"]}
    for fault in ("bad-interpreter", "idle-too-large", "module-missing", "xml-log"):
        assert causes[IDS[fault]] == FAULTS[fault].cause


def test_a_user_with_no_jobs(point):
    status, printed, complaint = point.run("--user", "nobody")
    assert (status, printed) == (2, "")
    assert "no job of nobody is in the queue, and none ended in the last day" in complaint


@pytest.mark.parametrize("words", [("--user", 'a" || true || "'), ("1.0", "--all")])
def test_a_wrong_selection_is_refused(point, words):
    with pytest.raises(SystemExit):
        point.run(*words)
    assert not (point.root / "calls").exists()
