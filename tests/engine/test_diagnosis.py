import gzip
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot import answer, load_knowledge, reply_text
from condorbot.diagnosis.histories import build_histories
from condorbot.diagnosis.ranking import rank
from condorbot.facts.observing import observe
from condorbot.paste import repair
from condorbot.readers import read

LOGS = Path(__file__).parents[1] / "logs"


def log(name):
    return gzip.decompress((LOGS / f"{name}.gz").read_bytes()).decode()


def ended(job, status, time="10:00:00"):
    return (
        f"01/02/27 {time} ({job}) (4{job[0]}): Job {job} terminated: exited with status {status}\n"
    )


def test_no_fault_is_found_in_a_healthy_job():
    healthy = {
        f"{int(cluster)}.{int(proc)}"
        for cluster, proc in re.findall(r"005 \((\d+)\.(\d+).*\n.*return value 0", log("EventLog"))
    }
    catalog = load_knowledge()
    text = "\n".join(log(path.stem) for path in sorted(LOGS.glob("*.gz")))
    histories, _ = build_histories(observe(read(repair(text).lines), catalog).observations, catalog)
    verdicts = {
        history.job: rank(history, catalog)[0].cause.id
        for history in histories
        if history.job in healthy
    }
    assert len(verdicts) == 301
    assert set(verdicts.values()) == {"job-succeeded"}


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        ("464.17", "job-succeeded"),
        ("5716.0", "startd-preempt"),
        ("458.0", "rank-preemption"),
        ("8837.0", "held-by-user"),
    ],
)
def test_the_job_that_is_asked_about_is_picked_from_whole_logs(job, cause):
    text = "\n".join(map(log, ("EventLog", "SchedLog", "ShadowLog", "StartLog")))
    first = answer(f"What happened to {job}?\n\n{text}").findings[0]
    assert (first.cause, first.jobs[0]) == (cause, job)


def test_other_jobs_are_grouped_by_cause():
    findings = answer(
        "What about 1.0?\n"
        + ended("1.0", 0)
        + ended("2.0", 3)
        + ended("3.0", 3)
        + ended("4.0", 127)
    ).findings
    assert [(found.cause, found.jobs) for found in findings] == [
        ("job-succeeded", ("1.0",)),
        ("exit-code", ("2.0", "3.0")),
        ("exit-not-found", ("4.0",)),
    ]


def test_a_reused_slot_does_not_mix_jobs():
    paste = """Why was 1.0 stopped?
01/02/27 10:00:00 slot1: Remote job ID is 1.0
01/02/27 10:00:00 slot2: Remote job ID is 2.0
01/02/27 10:01:00 slot2: State change: PREEMPT is TRUE
01/02/27 10:02:00 slot1: State change: preempting claim based on machine rank
01/02/27 10:03:00 slot1: Remote job ID is 3.0
01/02/27 10:04:00 slot1: State change: WANT_HOLD is TRUE"""
    assert {found.jobs: found.cause for found in answer(paste).findings} == {
        ("1.0",): "rank-preemption",
        ("2.0",): "startd-preempt",
        ("3.0",): "machine-hold-policy",
    }


@pytest.mark.parametrize(
    ("limit", "used", "suggestion"), [(128, 400, "512MB"), (2048, 12, "4GB"), (8192, 8190, "16GB")]
)
def test_a_memory_request_is_suggested(limit, used, suggestion):
    reply = reply_text(
        answer(
            f"Job has gone over memory limit of {limit} megabytes. Peak usage: {used} megabytes."
        )
    )
    assert f"request_memory = {suggestion}" in reply


def test_a_wrong_guess_is_answered():
    assert "Nothing in this paste points to the network." in reply_text(
        answer("Is it the network?\n" + ended("1.0", 3))
    )


def test_a_guess_is_no_evidence():
    assert answer(ended("1.0", 134) + "\nout of memory?").findings[0].category == "job-crash"


@given(
    st.text("ab $;`'\"|&()*-", min_size=1, max_size=12).map(
        lambda name: " ".join(f"{name}x".split())
    )
)
@settings(derandomize=True, max_examples=150, deadline=None)
def test_a_pasted_name_stays_one_word_in_a_command(name):
    first = answer(f"ERROR: No such directory: {name.replace('``', '')}").findings[0]
    assert shlex.split(first.steps[0].command)[2:] in (
        [name.replace("``", "")],
        [f"./{name.replace('``', '')}"],
    )


@pytest.mark.parametrize(
    ("config", "cause", "words"),
    [
        (
            "PREEMPT = True\nPREEMPT = False",
            "config-stops-no-jobs",
            "Closed: the machine's policy (PREEMPT = False)",
        ),
        ("NEVER = False\nPREEMPT = $(NEVER)", "config-stops-no-jobs", "(PREEMPT = False)"),
        (
            "PREEMPT = False\nSTARTD.PREEMPT = True",
            "config-can-stop-jobs",
            "Always open: the machine's policy",
        ),
        (
            "PREEMPT = False\nuse POLICY : HOLD_IF_MEMORY_EXCEEDED",
            "config-can-stop-jobs",
            "$(MEMORY_EXCEEDED) || False",
        ),
        (
            "PREEMPT = KeyboardIdle < 60 && \\\n  LoadAvg > 1",
            "config-can-stop-jobs",
            "Depends on the job or machine",
        ),
        (
            'RANK = Owner == "bob"\nNEGOTIATOR_CONSIDER_PREEMPTION = False',
            "config-stops-no-jobs",
            "machine rank (NEGOTIATOR_CONSIDER_PREEMPTION = False)",
        ),
        (
            "WANT_SUSPEND = False\nSUSPEND = True",
            "config-stops-no-jobs",
            "suspension (WANT_SUSPEND = False)",
        ),
        ("A_B = $(C_D)\nC_D = $(A_B)$(A_B)\nPREEMPT = $(A_B)", "config-can-stop-jobs", "Depends"),
        (
            "$ condor_config_val -v PREEMPT\nPREEMPT = False\n # at: <Default>\n # raw: PREEMPT = False",
            "config-stops-no-jobs",
            "Closed only by default",
        ),
        ("$ condor_config_val PREEMPT\nTrue", "config-can-stop-jobs", "Always open"),
        (
            "$ condor_config_val RANK PREEMPT SUSPEND\nNot defined: RANK\nLoadAvg > 1\nFalse",
            "config-can-stop-jobs",
            "(PREEMPT = LoadAvg > 1)",
        ),
    ],
)
def test_configuration_is_read_as_htcondor_reads_it(config, cause, words):
    result = answer(config)
    assert result.findings[0].cause == cause
    assert words in reply_text(result)


@pytest.mark.parametrize(
    ("paste", "kind"),
    [
        ("005 (12.000.000) 01/02 10:00:00 Job terminated.", "event-cut-short"),
        ("001 (12.000.000) 01/02 10:00:00 Job executing on host: <192.0.2.7:9618>", "no-outcome"),
        (
            "job 937.0?\n006 (5.000.000) 01/02 10:00:00 Image size of job updated: 93742\n"
            + ended("937.0", 0),
            "stray-grep-hits",
        ),
        (
            "$ grep 937 EventLog\n006 (5.000.000) 01/02 10:00:00 Image size of job updated: 93742\n"
            + ended("937.0", 0),
            "stray-grep-hits",
        ),
        ("What about job 9.0?\n" + ended("1.0", 0), "job-absent"),
        (
            ended("1.0", 0)
            + "005 (1.000.000) 01/02 10:00:00 Job terminated.\n\t(1) Normal termination (return value 2)",
            "contradiction",
        ),
    ],
)
def test_what_misleads_in_an_excerpt_is_noted(paste, kind):
    assert kind in [note.kind for note in answer(paste).check.notes]


def test_a_sound_excerpt_has_no_notes():
    assert answer(ended("1.0", 0)).check.notes == ()


def dag_run(day, *lines):
    banner = "** condor_scheduniv_exec.12.0 (CONDOR_DAGMAN) STARTING UP"
    return "".join(f"12/{day}/26 10:00:00 {line}\n" for line in (banner, *lines))


def test_a_dags_last_run_decides():
    failed = ("Node B job proc (21.0.0) failed with status 2.", "Aborting DAG...")
    forgiven = ("POST Script of node B completed successfully.", "All jobs Completed!")
    assert answer(dag_run(20, *forgiven) + dag_run(21, *failed)).findings[0].cause == "node-exit-code"  # fmt: skip
    assert answer(dag_run(20, *failed) + dag_run(21, "All jobs Completed!")).findings[0].cause == "dag-succeeded"  # fmt: skip


def test_a_node_that_its_post_script_forgave_is_not_blamed():
    text = dag_run(
        20,
        "Node a job proc (21.0.0) failed with status 1.",
        "POST Script of node a completed successfully.",
        "PRE Script of node b failed with status 1",
    )
    assert answer(text).findings[0].cause == "dag-script-failed"


def test_a_clean_stop_does_not_excuse_a_crash_on_another_day():
    text = (
        "12/01/26 10:00:00 Sent SIGTERM to STARTD (pid 40)\n"
        "12/05/26 11:00:00 The SCHEDD (pid 41) died due to signal 11 (Segmentation fault)\n"
    )
    assert answer(text).findings[0].cause == "daemon-killed"


def test_advice_never_lowers_a_request_that_was_raised():
    text = 'JobStatus = 2\nLastHoldReason = "Job has gone over memory limit of 1024 megabytes."\nRequestMemory = 8192'
    assert answer(text).findings[0].steps[0].command == "request_memory = 16GB"


def test_among_other_jobs_none_stands_in_for_the_one_asked_about():
    lines = [f"Shadow pid 4{n} for job {n}.0 exited with status 102" for n in (1, 2)]
    (found,) = answer("\n".join(["why did 99.0 stop?", "", *lines])).findings
    assert (found.category, found.jobs) == ("undetermined", ("99.0",))


def test_stopping_preemption_is_not_removing_a_job():
    assert "PREEMPT" in answer("how do I stop HTCondor from preempting my jobs?").findings[0].summary  # fmt: skip


@pytest.mark.parametrize(
    "printed",
    [
        "System error 5 has occurred.",
        "timed out waiting for input: auto-logout",
        "This account is currently not available.",
        "kex_exchange_identification: Connection closed by remote host",
        "rank [3010] started",
        "check_status.sh returned 2",
        "Error parsing job id from argv",
        "Validation error in config.yaml",
        "numpy 1.2 is too old to load this file",
        "An error occurred (AuthFailure) when calling the DescribeImages operation",
        "Failed to contact the central database",
        "Failed to generate a token for the API",
        "invalid digest format",
        "mkdir: can't create directory 'out': File exists",
    ],
)
def test_a_programs_own_words_are_not_taken_for_those_of_htcondor(printed):
    first = answer(f"{ended('1.0', 2)}\n$ cat job.err\n{printed}").findings[0]
    assert first.category == "job-error"


def test_a_daemons_other_troubles_do_not_stand_in_for_the_job_asked_about():
    first = answer(f"What happened to job 464.17?\n\n{log('SchedLog')}").findings[0]
    assert first.jobs[0] == "464.17"


def test_one_job_of_a_listing_gets_its_own_lines_and_no_table():
    listing = (LOGS.parent / "cases" / "pool" / "mixed-queue--hold.txt").read_text("utf-8")
    reply = reply_text(answer(listing))
    assert "disk usage exceeded allocated disk" in reply
    assert "condor_rm" not in reply
    assert "The jobs, by cause" in reply_text(answer(f"{listing}\nAnd what of the other jobs?"))


def test_the_directors_address_is_not_taken_for_the_files():
    reason = (
        "Transfer input files failure at execution point slot1@ep using protocol osdf. Details: "
        "error while querying the director at https://director.example.org: 404: No sources found"
    )
    assert "director.example.org" not in answer(reason).findings[0].summary


@pytest.mark.parametrize(("alias", "avoided"), [("?alias=ep7.example.org", True), ("", False)])
def test_a_bad_machine_is_avoided_only_by_its_name(alias, avoided):
    log = "".join(
        f"001 ({job}.000.000) 01/02 10:00:00 Job executing on host: <192.0.2.7:9618{alias}>\n...\n"
        f"005 ({job}.000.000) 01/02 10:00:01 Job terminated.\n"
        "\t(1) Normal termination (return value 127)\n...\n"
        for job in (1, 2, 3)
    )
    assert any("Machine !=" in step.command for step in answer(log).findings[0].steps) == avoided


def test_repeated_lines_are_not_joined_as_if_wrapped():
    line = "CE job removed by SYSTEM_PERIODIC_REMOVE due to being in the hold state for 24 hours."
    assert [row.text for row in answer(f"{line}\n" * 5).findings[0].evidence] == [line]


def test_the_first_job_of_a_batch_is_not_called_the_held_one():
    row = "alice sweep 2/2 09:49 6211 3681 488 12 33150 461.20-1039"
    assert "461.20" not in answer(row).findings[0].summary


@pytest.mark.parametrize("width", [79, 80, 100, 120])
def test_a_command_as_wide_as_a_terminal_keeps_its_output_apart(width):
    command = f"$ cat {'d' * (width - 14)}/job.err"
    result = answer(f"From condor:\n\n{command}\n/srv/run.sh: 2: samtools: not found\n")
    assert result.findings[0].cause == "command-missing"


def test_advice_covers_what_a_later_run_used():
    held = "012 (12.000.000) 01/02 10:00:00 Job was held.\n\tJob has gone over memory limit of 1024 megabytes.\n...\n"
    again = "001 (12.000.000) 01/02 10:06:00 Job executing on host: <192.0.2.1:9618>\n...\n"
    grown = "006 (12.000.000) 01/02 10:10:00 Image size of job updated: 7000000\n\t6800  -  MemoryUsage of job (MB)\n...\n"
    assert answer(held + again + grown).findings[0].steps[0].command == "request_memory = 9GB"


@pytest.mark.parametrize("question", ["why is 4471 held?", "4471 went on hold", "job 4471 is held"])
def test_a_bare_number_that_is_held_is_a_job(question):
    result = answer(question)
    assert "condor_q 4471 -hold" in reply_text(result)
    assert not result.codes
