"""Answers about many jobs, from pastes and parts: the table, its commands, nodes and sizes."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot import Part, answer, job_ids, reply_text
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.lookalikes import lookalikes
from condorbot.replies.blocks import answer_message
from condorbot.replies.letter import letter

MISSING = "Transfer input files failure at access point ap1 while sending files to execution point slot1@ep. Details: reading from file /home/a/{}.dat: (errno 2) No such file or directory"
MEMORY = "Error from slot1@ep: Job has gone over memory limit of {} megabytes. Peak usage: {} megabytes."  # fmt: skip
REASONS = [
    MISSING.format("in"),
    MEMORY.format(1024, 1100),
    "via condor_hold (by user alice)",
    "submitted on hold at user's request",
    "The job exceeded allowed job duration of 00:10:00",
    "Error from slot1@ep: Job has exceeded allocated disk (1.00 GB).",
    "Error from slot1@ep: Failed to execute '/x/a': (errno=8: 'Exec format error')",
    "Cannot access initial working directory /home/a/gone: No such file or directory",
]
RUNS = st.tuples(st.integers(1, 12), st.integers(0, 30), st.integers(1, 12), st.integers(1, 3))


def listing(reasons):
    return "\n".join(f"12.{proc} alice 1/2 10:00 {reason}" for proc, reason in enumerate(reasons))


def rows(result):
    return {found.jobs: found for found in result.findings if found.for_all}


def selected_by(constraint):
    python = constraint.replace("&&", " and ").replace("||", " or ")
    meets = eval(f"lambda ClusterId, ProcId, member: {python}")
    jobs = ((cluster, proc) for cluster in range(14) for proc in range(66))
    return {f"{c}.{p}" for c, p in jobs if meets(c, p, lambda one, many: one in many)}


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(RUNS, min_size=1, max_size=12))
def test_spans_and_constraints_hold_for_just_their_jobs(runs):
    jobs = {f"{c}.{first + n * step}" for c, first, count, step in runs for n in range(count)}
    assert set(job_ids.read_spans(" ".join(job_ids.spans(jobs)), 1000)) == jobs
    assert selected_by(job_ids.constraint(jobs)) == jobs


def test_eight_causes_and_their_commands_fit_in_every_rendering():
    result = answer(listing(REASONS * 25))
    assert {frozenset(jobs) for jobs in rows(result)} == {
        frozenset(f"12.{proc}" for proc in range(start, 200, 8)) for start in range(8)
    }
    assert len(reply_text(result)) <= 3500
    slack = str(answer_message(result, "key").blocks)
    for found in rows(result).values():
        assert "ProcId%8" in found.for_all.command
        for rendering in (reply_text(result), letter(result)):
            assert found.for_all.command in rendering
        assert f"25 jobs, {found.cause}" in slack


def test_a_command_is_whole_or_absent():
    result = answer(listing(REASONS[(proc**3 + proc // 7) % 1009 % 8] for proc in range(3000)))
    reply = reply_text(result)
    assert len(reply) <= 3500
    assert all(f"{found.count} jobs, {found.cause}" in reply for found in rows(result).values())
    assert "member(" not in reply
    assert all(f.for_all.command in reply_text(result, whole=True) for f in rows(result).values())


def test_a_new_request_suits_the_hungriest_and_no_job_of_another_size():
    sizes = [(1024, 1100), (1024, 4000), (65536, 66000)]
    table = rows(answer(listing(MEMORY.format(*size) for size in sizes)))
    assert [found.for_all.command for found in table.values()] == [
        "condor_qedit 12.0 12.1 RequestMemory 5120 && condor_release 12.0 12.1",
        "condor_qedit 12.2 RequestMemory 131072 && condor_release 12.2",
    ]


def test_a_job_that_is_no_longer_held_is_not_touched():
    held = "012 (012.00{}.000) 01/02 10:00:00 Job was held.\n\t" + REASONS[4] + "\n...\n"
    released = "013 (012.002.000) 01/02 10:05:00 Job was released.\n\tvia condor_release\n...\n"
    found = answer("".join(map(held.format, range(3))) + released).findings[0]
    assert found.for_all.command == "condor_rm 12.0 12.1"


def test_asking_to_fix_all_keeps_the_causes_apart():
    paste = listing(REASONS[:2] * 2)
    said = reply_text(answer(paste))
    parts = [Part(paste), Part(said, role="bot", turn=1), Part("how do I fix all?", turn=2)]
    commands = [step.command for step in answer(parts).findings[0].steps]
    assert "condor_release 12.0 12.2" in commands
    assert not any("JobStatus" in command for command in commands)


def failed(errors):
    for proc, text in enumerate(errors):
        yield Part(f"ClusterId = 12\nProcId = {proc}\nJobStatus = 4\nExitCode = 1")
        yield Part(text, name=f"e{proc}", form="file", job=f"12.{proc}")


def test_each_error_file_is_its_own_jobs():
    endings = ["KeyError: 's1'", "lab.BadRow: 7001", "KeyError: 's2'", "lab.NoLicence", "lab.BadRow: 7002"]  # fmt: skip
    result = answer(list(failed(f"Traceback (most recent call last):\n{end}" for end in endings)))
    assert {frozenset(jobs) for jobs in rows(result)} == {
        frozenset(jobs.split()) for jobs in ("12.0 12.2", "12.1 12.4", "12.3")
    }
    assert result.findings[0].evidence[-1].file in ("e0", "e2")


def test_an_error_file_cannot_add_jobs_to_a_command():
    claims = f"# Jobs like 12.0: 99.0-9.\n\n99.20 bob 1/2 10:00 {REASONS[4]}"
    result = answer(list(failed([claims, "KeyError: 'a'", "KeyError: 'a'"])))
    assert not any(job.startswith("99.") for found in result.findings for job in found.jobs)


def held_ads(reasons):
    return [
        Ad("condor_q", {"ClusterId": "12", "ProcId": str(n), "JobStatus": "5", "HoldReason": text})
        for n, text in enumerate(reasons)
    ]


def test_free_text_makes_no_more_kinds_than_there_are_faults():
    names = ["".join(chr(97 + int(digit)) for digit in str(n)) for n in range(300)]
    urls = [f"Failed to fetch https://a.org/{name}: HTTP {code}" for name in names for code in (404, 503)]  # fmt: skip
    kinds = lookalikes(held_ads([*map(MISSING.format, names), *urls]), {})
    assert list(map(len, kinds)) == [300, 300, 300]


def test_every_failed_node_and_no_other():
    lines = [
        "Node A job proc (7.0.0) failed with status 1.",
        "Retrying node A (retry #1 of 1)...",
        "Node B job proc (8.0.0) failed with status 2.",
        "Node C job proc (9.0.0) failed with status 2.",
        "POST Script of node C completed successfully.",
        "Shortcutting node E retries because of submit failure(s)",
    ]
    reply = reply_text(answer("\n".join(f"01/02/27 10:00:00 {line}" for line in lines)))
    assert "The nodes that failed: B (job 8.0), E (never submitted)." in reply


def usage(*table):
    heading = "MemoryUsage RequestMemory RequestCpus RemoteUserCpu CommittedTime"
    return f"$ condor_history 3 -af:h {heading}\n{heading}\n" + "\n".join(table)


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ("123 4096 4 590.0 600", "request_memory = 256MB\nrequest_cpus = 1"),
        ("1000 1024 1 2300.0 600", "request_memory = 1280MB\nrequest_cpus = 4"),
        ("700 1024 2 1100.0 600", ""),
    ],
)
def test_the_lines_to_write(row, lines):
    found = answer(f"how much should I request?\n\n{usage(row, row)}").findings[0]
    assert (found.cause, found.steps[0].command) == ("request-sizes", lines)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("700 1024 1 30.0 3600", "mostly wait"),
        ("700 1024 1 9000.0 3600", "more threads"),
        ("700 1024 8 3500.0 3600", "cores unused"),
        ("700 1024 1 9.0 10", "so short"),
    ],
)
def test_why_jobs_are_slow(row, reason):
    assert re.search(
        reason, answer(f"why are my jobs slow?\n\n{usage(row, row)}").findings[0].summary
    )


def test_batches_are_not_counted_as_jobs():
    batches = (f"alice ID: {n} 1/2 10:00 _ _ _ 40 40 {n}.0-39" for n in (12, 13, 14))
    assert not rows(answer("\n".join(batches)))


def test_examples_stand_for_a_bounded_number_of_jobs():
    claims = "\n".join(f"# Jobs like 12.0: {n}.0-999999999." for n in range(100, 400))
    assert answer(f"{claims}\n{listing(REASONS[:1])}").findings[0].count == 20_001


def test_one_files_log_does_not_name_anothers_lines():
    starter = Part("01/02/27 10:00:00 Create_Process succeeded, pid=41", "StarterLog")
    dagman = Part("01/02/27 10:00:01 could not open submit file : a.sub - x", "w.dag.dagman.out")
    assert answer([starter, dagman]).findings[0].evidence[0].log == "dagman.out"
