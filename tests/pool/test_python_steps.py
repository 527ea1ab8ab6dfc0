"""What the bot says to "and from Python?" does, in a real pool, what its commands do."""

import condorbot
from condorbot.paste.parts import Part
from condorbot.replies.text import reply_text

HELD = "executable = /bin/sleep\narguments = 600\nrequest_memory = 32\nrequirements = false\nhold = true\nqueue 2\n"
EVENT = """012 ({cluster}.000.000) 2026-03-04 10:11:12 Job was held.
\tError from slot1@e1: Job has gone over cgroup memory limit of 32 megabytes. Last measured usage: 400 megabytes.
\tCode 34 Subcode 102
"""


def python(pool, lines):
    return pool.output("python3", "-c", lines)


def test_the_follow_up_edits_and_releases_only_its_job(pool):
    cluster = pool.submit("follow-up", {"job.sub": HELD})
    paste = Part(EVENT.format(cluster=cluster))
    said = Part(reply_text(condorbot.answer([paste])), role="bot", turn=1)
    (found,) = condorbot.answer([paste, said, Part("and from Python?", turn=2)]).findings
    python(pool, found.steps[-1].command)
    rows = pool.output("condor_q", str(cluster), "-af", "JobStatus", "RequestMemory > 400")
    assert rows.splitlines() == ["1 true", "5 false"]


def test_every_call_does_what_its_command_does(pool):
    cluster = pool.submit("calls", {"job.sub": HELD})
    calls, ours = dict(condorbot.load_knowledge().python_steps), f"ClusterId == {cluster}"
    fields = {"constraint": ours, "attributes": '"Answer"', "first": "Answer", "second": "4242"}

    def call(tool):
        line = calls.pop(tool).format_map(fields)
        return python(pool, f"import htcondor2\nschedd = htcondor2.Schedd()\n{line}")

    call("condor_qedit")
    assert call("condor_q").count("4242") == 2
    for tool, status in (("condor_release", "1"), ("condor_hold", "5")):
        call(tool)
        assert pool.output("condor_q", str(cluster), "-af", "JobStatus").split() == [status] * 2
    call("condor_rm")
    pool.wait_for(ours, gone=True)
    assert call("condor_history").count("4242") == 1
    assert not calls
