"""In a real pool: a cluster with many kinds of failure, a DAG with several, and oversized jobs."""

import json

import pytest

from condorbot import answer, reply_text
from tests.pool import faults

SIZE = 80
PROGRAM = """#!/usr/bin/python3
import sys, time
kind, proc = sys.argv[1:3]
if kind == "key":
    {}[f"sample{proc}"]
if kind == "zero":
    1 / 0
if kind == "own":
    raise type("BadInput", (Exception,), {})(f"row {int(proc) + 1000} is short")
if kind == "module":
    import no_such_module
if kind == "memory":
    held = b"x" * 30_000_000
    time.sleep(1800)
if kind != "output":
    open(f"result{proc}", "w").close()
"""
CAUSES = {
    "input": "input-missing",
    "output": "output-missing",
    "memory": "policy-memory",
    "slow": "submitted-on-hold",
    "key": "program-exception",
    "zero": "program-exception",
    "module": "module-missing",
}
# Interleaved, so that a command for one kind has every chance to touch another.
PROCS = {
    "input": [*range(0, 80, 8), 3],
    "output": [1, 9, 10, 11, 12, 13, 14, 15, 49, 77],
    "memory": [2, 18, 34],
    "slow": [4, 5, 20, 21, 36, 37, 52, 53, 68],
    "key": [6, 22, 38, 54],
    "zero": [7, 23, 39],
    "own": [19, 35, 51],
    "module": [66, 67],
}
KIND_OF = {proc: kind for kind, procs in PROCS.items() for proc in procs}
HELD_KINDS = ("input", "output", "memory", "slow")


def row(proc):
    kind = KIND_OF.get(proc, "good")
    needs = f"absent{proc}.dat" if kind == "input" else "job.sub"
    returns = f"result{proc}" if kind in ("output", "good") else "run.sh"
    return f"{kind} {needs} {returns} {kind == 'slow'} {20 if kind == 'memory' else 64}"


def jobs_of(cluster, kind):
    return frozenset(f"{cluster}.{proc}" for proc in PROCS[kind])


def asked(pool, *words):
    done = pool.condorbot("job", *words, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def table(data):
    return {frozenset(found["jobs"]): found for found in data["findings"] if found["for_all"]}


@pytest.fixture(scope="module")
def cluster(pool):
    pool.install_condorbot()
    lines = (
        "arguments = $(kind) $(Process)\ntransfer_input_files = $(needs)\nhold = $(held)\n"
        "transfer_output_files = $(returns)\nrequest_memory = $(megabytes)\n"
        "periodic_hold = MemoryUsage > RequestMemory"
    )
    queue = "queue kind,needs,returns,held,megabytes from (\n{}\n)".format(
        "\n".join(map(row, range(SIZE)))
    )
    cluster = pool.submit("mixed", faults.job(lines, queue=queue, program=PROGRAM))
    pool.wait_for(f"ClusterId == {cluster} && JobStatus != 5", gone=True)
    return cluster


def test_each_kind_is_one_row(pool, cluster):
    data = asked(pool, cluster)
    rows = table(data)
    assert set(rows) == {jobs_of(cluster, kind) for kind in PROCS}
    assert {kind: rows[jobs_of(cluster, kind)]["cause"] for kind in CAUSES} == CAUSES
    assert "ZeroDivisionError" in data["reply"]
    pasted = answer(pool.condorbot("job", cluster, "--paste").stdout)
    assert {frozenset(found.jobs) for found in pasted.findings if found.for_all} == set(rows)
    assert len(reply_text(pasted)) <= 3500


@pytest.mark.parametrize("words", [(), ("--all",), ("--user", "OWNER")])
def test_the_whole_queue(pool, cluster, words):
    owner = pool.output("id", "-un").strip()
    data = asked(pool, *(word.replace("OWNER", owner) for word in words))
    own = {frozenset(j for j in jobs if j.startswith(f"{cluster}.")) for jobs in table(data)}
    assert own >= {jobs_of(cluster, kind) for kind in HELD_KINDS}


def test_a_pasted_listing_gets_the_same_commands(pool, cluster):
    pasted = answer(pool.output("condor_q", cluster, "-hold", "-wide"))
    commands = {frozenset(f.jobs): f.for_all.command for f in pasted.findings if f.for_all}
    rows = table(asked(pool, cluster))
    assert set(commands) == {jobs_of(cluster, kind) for kind in HELD_KINDS}
    for kind in ("input", "output", "slow"):
        jobs = jobs_of(cluster, kind)
        assert commands[jobs] == rows[jobs]["for_all"]["command"]


def test_each_command_touches_exactly_its_group(pool, cluster):
    def untouched():
        never_released = ("-constraint", "ReleaseReason =?= undefined && JobStatus == 5")
        return set(pool.output("condor_q", *never_released, "-af:j", "RequestMemory").splitlines())

    pool.submit("bystanders", faults.job("hold = true", queue=f"queue {SIZE}"))
    rows = table(asked(pool, cluster))
    for kind in HELD_KINDS:
        before, jobs = untouched(), jobs_of(cluster, kind)
        pool.output("sh", "-c", rows[jobs]["for_all"]["command"])
        assert {line.split()[0] for line in before ^ untouched()} == jobs
    for job in jobs_of(cluster, "memory"):
        request, used = pool.output("condor_q", job, "-af", "RequestMemory", "MemoryUsage").split()
        assert int(request) > int(used)


def test_every_failed_node_is_named(pool, cluster):
    nodes = "".join(f"JOB n{number} job.sub\n" for number in range(14))
    files = faults.dag(f"{nodes}JOB fine good.sub\nJOB lost absent.sub", faults.IMPORT)
    dag = pool.submit("nodes", files)
    pool.wait_for(f"ClusterId == {dag}", gone=True)
    data = asked(pool, dag)
    assert (data["findings"][0]["cause"], data["findings"][0]["count"]) == ("module-missing", 14)
    assert all(f"n{number} (job " in data["reply"] for number in range(14))
    assert "lost (never submitted)" in data["reply"]
    assert "absent.sub" in data["reply"]
    assert "fine" not in data["reply"]


def test_requests_are_sized(pool, cluster):
    script = "exec python3 -c 'import time; held = b\"x\" * 60_000_000; time.sleep(12)'"
    files = faults.job("request_memory = 4GB\nrequest_cpus = 4", script, queue="queue 3")
    pool.as_root("condor_vacate", "-fast")  # removed jobs may still hold their slots
    oversized = pool.submit("oversized", files)
    pool.wait_for(f"ClusterId == {oversized}", gone=True)
    assert "request_memory = 128MB\n  request_cpus = 1\n" in asked(pool, oversized)["reply"]
