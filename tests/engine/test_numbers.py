import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot import answer, load_knowledge, reply_text


def readings(text):
    return [f"{code.kind}:{code.value}" for code in answer(text).codes]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("hold code 12", ["hold:12"]),
        ("event 012", ["event:12"]),
        ("errno 12", ["errno:12"]),
        ("JobStatus 4", ["job-status:4"]),
        ("the shadow exited with status 4", ["shadow-exit:4"]),
        ("the startd exited with status 4", ["daemon-exit:4"]),
        ("my job has return value 115", ["job-exit:115"]),
        ("vacate code 1024", ["vacate:1024"]),
        ("shadow status 1024", ["wait-status:1024", "shadow-exit:4"]),
        ("hold code 13 subcode 256", ["hold:13", "wait-status:256"]),
        ("hold code 34 subcode 102", ["hold:34", "subcode:102"]),
        ("HoldReasonCode 26, subcode 2", ["hold:26", "subcode:2"]),
        ("3221225794", ["ntstatus:-1073741502"]),
        ("0xC0000142", ["ntstatus:-1073741502"]),
        ("c0000142", ["ntstatus:-1073741502"]),
        ("held w/ code 34", ["hold:34"]),
        ("hold 34:102", ["hold:34", "subcode:102"]),
        ("HoldReasonCode=13 subcode=2?", ["hold:13", "errno:2"]),
        ("exitcode=115", ["job-exit:115"]),
        ("rc=139 on half of them :(", ["job-exit:139"]),
        ("shadow exit=108 x400 since 9am", ["shadow-exit:108"]),
        ("jobs 101 through 115 are held, code 13", ["hold:13"]),
        ("my job uses 137 GB and runs 115 minutes, exit status 0", ["job-exit:0"]),
        ("il job è in hold con codice 12, che vuol dire?", ["hold:12"]),
        ('{"job": "812.3", "exit_code": 143, "host": "n12"}', ["job-exit:143"]),
        ("job came back with 139 lol", ["job-exit:139"]),
        ("segfault, 139, only on amd nodes", ["job-exit:139"]),
        ("終了コード139が出ました", ["job-exit:139"]),
        ("the shadows are all going 107 on us", ["shadow-exit:107"]),
        ("my job exits 1 and the shadow says nothing", ["job-exit:1"]),
        ("my job failed with 3", ["job-exit:3"]),
        ("user log shows 040 then 001, normal?", ["event:40", "event:1"]),
        ("ENOSPC 28 on execute dir", ["errno:28"]),
        ("got kill -9'd by something", ["signal:9"]),
        ("evicted w/ 1016", ["vacate:1016"]),
        ("my job has been held for 1.0 hours, hold code 13", ["hold:13"]),
        ("Exit Code -9", ["job-exit:-9", "signal:9"]),
        ("SIGSEGV", ["signal:11"]),
        ("what is JOB_NOT_CKPTED", ["shadow-exit:107"]),
        ("what is StartdPremptExpression", ["vacate:1011"]),
    ],
)
def test_the_words_pick_the_table(question, expected):
    assert readings(question) == expected


def test_a_site_subcode_is_never_read_as_an_errno():
    assert readings(
        "012 (1.000.000) 01/02 10:00:00 Job was held.\n\tToo slow\n\tCode 26 Subcode 2"
    ) == ["hold:26"]


def test_an_unlisted_windows_status_is_decoded_by_severity():
    assert "0xC0AB1234, a status of error severity" in reply_text(answer("exit code 0xC0AB1234"))


def test_an_unknown_number_is_called_unknown():
    assert answer("status 7777?").findings[0].summary == "7777 is not a code that HTCondor defines."


def test_enough_windows_statuses_are_listed():
    assert len(load_knowledge().codes("ntstatus")) >= 60


@given(st.integers(1, 255))
@settings(derandomize=True, max_examples=40, deadline=None)
def test_a_raw_wait_status_is_divided(code):
    line = f"7/31 15:00:04 In DedicatedScheduler::reaper pid 1 has status {code * 256}"
    assert readings(line) == [f"wait-status:{code * 256}", f"shadow-exit:{code}"]


@pytest.mark.parametrize(
    "text",
    [
        "lunch in room 115?",
        "the meeting is on hold, door code 4412",
        "sbatch says my job exited with code 137",
        "nginx gives status 502",
    ],
)
def test_other_subjects_give_no_finding(text):
    result = answer(text)
    assert (result.findings, result.codes, result.check.usable) == ((), (), False)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("what does CLAIM_WORKLIFE do?", "CLAIM_WORKLIFE"),
        ("what does CLAIM_WORKLIEF do?", "CLAIM_WORKLIFE"),
        ("what is request memory", "request_memory"),
        ("jobs keep getting evicted", "symptom-evicted"),
        ("my jobs keep restartting", "symptom-restarts"),
        ("my jobs disapear", "symptom-vanished"),
        ("how do I stop preemption in condor", "no-preemption"),
    ],
)
def test_a_question_in_words_is_answered_with_a_link(question, cause):
    (finding,) = answer(question).findings
    assert finding.cause == cause
    assert finding.links[0].startswith("https://htcondor.readthedocs.io/")
