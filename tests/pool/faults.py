"""Faults that an ordinary user can put into a real pool, each with the cause that is right."""

from dataclasses import dataclass

HELD = "JobStatus == 5"
RUNNING = "JobStatus == 2 && NumJobStarts > 0"
PASSED_OVER = "LastRejMatchTime > 0"
GONE = ""
SECRET = "k3pt-0ut-of-the-paste"


def submit_file(lines="", *, program="run.sh", queue="queue"):
    return (
        f"executable = {program}\nlog = job.log\n"
        "output = $(Cluster).$(Process).out\nerror = $(Cluster).$(Process).err\n"
        "should_transfer_files = YES\nrequest_memory = 64\nrequest_disk = 10MB\n"
        f'environment = "PLAIN={SECRET}"\narguments = $(Process) {SECRET}\n+SiteNote = "{SECRET}"\n'
        f"{lines}\n{queue}\n"
    )


def shell(script):
    return f"#!/bin/sh\n{script}\n"


def job(lines="", script="true", *, queue="queue", program=None):
    return {"job.sub": submit_file(lines, queue=queue), "run.sh": program or shell(script)}


def dag(text, script="true", lines=""):
    return job(lines, script) | {
        "work.dag": f"CONFIG dagman.config\n{text}\n",
        "dagman.config": "DAGMAN_USER_LOG_SCAN_INTERVAL = 1\nDAGMAN_MAX_SUBMIT_ATTEMPTS = 1\n",
        "good.sub": submit_file(program="good.sh"),
        "good.sh": shell("true"),
    }


@dataclass(frozen=True)
class Fault:
    """`act` is a command run on the job once it runs. The fault has shown when `until` holds.

    The answer must hold `says`. With no `proc`, the question is about the whole cluster.
    """

    cause: str
    files: dict
    until: str = GONE
    act: tuple = ()
    says: str = ""
    proc: str = ".0"


SLEEP = "exec sleep 1800"
IMPORT = "python3 -c 'import no_such_module'"
GROW = "exec python3 -c 'import time; held = b\"x\" * 150_000_000; time.sleep(1800)'"
CHAIN = "JOB first good.sub\nJOB second job.sub\nJOB third good.sub\nPARENT first CHILD second\nPARENT second CHILD third"

FAULTS = {
    "input-missing": Fault("input-missing", job("transfer_input_files = absent.dat"), HELD, says="absent.dat"),
    "output-missing": Fault("output-missing", job("transfer_output_files = result.dat"), HELD, says="result.dat"),
    "output-unwritable": Fault("output-unwritable", job('transfer_output_files = a\ntransfer_output_remaps = "a=/usr/a"', "touch a"), HELD),
    "output-too-large": Fault("transfer-too-large-out", job("max_transfer_output_mb = 1", "head -c 3000000 /dev/zero > big"), HELD),
    "bad-interpreter": Fault("bad-interpreter", job(program="#!/no/such/shell\ntrue\n"), HELD),
    "not-a-program": Fault("executable-format", job(program="no first line\n"), HELD),
    "program-missing": Fault("executable-missing", job("executable = /opt/absent\ntransfer_executable = false"), HELD),
    "pre-command": Fault("pre-or-post-command", job('+PreCmd = "/bin/false"\n+SuccessPreExitCode = 0'), HELD),
    "post-command": Fault("pre-or-post-command", job('+PostCmd = "/bin/false"\n+SuccessPostExitCode = 0'), HELD),
    "over-memory": Fault("policy-memory", job("periodic_hold = MemoryUsage > RequestMemory", GROW), HELD),
    "over-time": Fault("duration-limit", job("allowed_execute_duration = 2", SLEEP), HELD),
    "missed-deferral": Fault("outside-deferral-window", job("deferral_time = 1000"), PASSED_OVER),
    "held-on-exit": Fault("policy-on-exit", job("on_exit_hold = ExitCode != 0", "exit 4"), HELD),
    "submitted-on-hold": Fault("submitted-on-hold", job("hold = true"), HELD),
    "held-by-user": Fault("held-by-user", job(script=SLEEP), HELD, act=("condor_hold",)),
    "removed-by-user": Fault("removed-by-user", job(script=SLEEP), act=("condor_rm",)),
    "removed-by-policy": Fault("policy-time", job("periodic_remove = JobStatus == 2 && time() - EnteredCurrentStatus > 3", SLEEP)),
    "idle-too-large": Fault("request-beyond-every-slot", job("request_memory = 900GB"), PASSED_OVER, says="memory"),
    "idle-requirement": Fault("no-such-platform", job('requirements = OpSys == "WINDOWS"'), PASSED_OVER, says="WINDOWS"),
    "idle-misspelt": Fault("requirement-misspelt", job("requirements = Memroy > 5"), PASSED_OVER, says="Memroy"),
    "exit-code": Fault("exit-code", job(script="exit 3"), says="code 3"),
    "exit-code-no-log": Fault("exit-code", job("log =\nerror =", "exit 7"), says="code 7"),
    "segfault": Fault("signal-crash", job(script="kill -SEGV $$"), says="signal 11"),
    "command-missing": Fault("command-missing", job(script="no_such_tool"), says="no_such_tool"),
    "module-missing": Fault("module-missing", job(script=IMPORT), says="no_such_module"),
    "xml-log": Fault("exit-code", job("log_xml = true", "exit 6"), says="code 6"),
    "json-log": Fault("exit-code", job("+UserLogUseXML = 2", "exit 8"), says="code 8"),
    "local-universe": Fault("module-missing", job("universe = local", IMPORT)),
    "shared-error-file": Fault("exit-code", job("error = all.err", f'[ "$1" = 0 ] && exit 9; sleep 2; {IMPORT}', queue="queue 2"), says="code 9"),
    "url-missing": Fault("download-not-found", job("transfer_input_files = file:///no/such.dat"), HELD),
    "url-scheme": Fault("requirement-unmet", job("transfer_input_files = nosuch:///a.dat"), PASSED_OVER),
    "succeeded": Fault("job-succeeded", job()),
    "error-hidden-by-script": Fault("module-missing", job(script=f"{IMPORT}; true"), says="exited with code 0"),
    "running": Fault("still-running", job(script=SLEEP), RUNNING),
    "cluster-one-fails": Fault("module-missing", job(script=f'[ "$1" != 2 ] || {IMPORT}', queue="queue 4"), proc=""),
    "cluster-some-held": Fault("output-missing", job("transfer_output_files = a", '[ "$1" = 1 ] || touch a', queue="queue 3"), HELD, says=".1", proc=""),
    "dag-node-fails": Fault("module-missing", dag(f"{CHAIN}\nRETRY second 1", IMPORT), says="no_such_module"),
    "dag-node-exits": Fault("exit-code", dag(CHAIN, "exit 5"), says="code 5"),
    "dag-node-held": Fault("input-missing", dag(CHAIN, lines="transfer_input_files = absent.dat"), HELD),
    "dag-node-idle": Fault("request-beyond-every-slot", dag("JOB big job.sub", lines="request_memory = 800GB"), PASSED_OVER),
    "dag-in-dag": Fault("module-missing", dag("SUBDAG EXTERNAL inner inner.dag", IMPORT) | {"inner.dag": "CONFIG dagman.config\nJOB deep job.sub\n"}),
    "dag-removed": Fault("dag-removed", dag("JOB slow job.sub", SLEEP), act=("condor_rm",)),
    "dag-node-unsubmittable": Fault("dag-submit-file-missing", dag("JOB only absent.sub")),
    "dag-pre-script": Fault("dag-script-failed", dag("JOB only good.sub\nSCRIPT PRE only /bin/false"), says="PRE"),
    "dag-post-script": Fault("dag-script-failed", dag("JOB only good.sub\nSCRIPT POST only /bin/false"), says="POST"),
    "dag-node-forgiven": Fault("dag-script-failed", dag("JOB a job.sub\nSCRIPT POST a /bin/true\nJOB b good.sub\nSCRIPT PRE b /bin/false\nPARENT a CHILD b", "exit 1"), says="PRE"),
    "dag-node-of-many-jobs": Fault("module-missing", dag("JOB a job.sub") | job(script=f'[ "$1" = 1 ] || {SLEEP}; {IMPORT}', queue="queue 3")),
    "dag-cycle": Fault("dag-cycle", dag("JOB a good.sub\nJOB b good.sub\nPARENT a CHILD b\nPARENT b CHILD a")),
    "dag-syntax": Fault("dag-unknown-node", dag("JOB a good.sub\nPARENT a CHILD absent")),
    "dag-retry-succeeds": Fault("job-succeeded", dag("JOB a job.sub\nRETRY a 1", '[ "$1" = 1 ]', "arguments = $(RETRY)")),
}  # fmt: skip


def put_in(pool):
    """Submit every fault, wait until each has shown, and return the ids to ask about."""
    clusters = {name: pool.submit(name, fault.files) for name, fault in FAULTS.items()}
    for name, fault in FAULTS.items():
        if fault.act:
            pool.wait_for(f"ClusterId == {clusters[name]} && {RUNNING}")
            pool.output(*fault.act, clusters[name])
    for name, fault in FAULTS.items():
        own = f"(ClusterId == {clusters[name]} || DAGManJobId =?= {clusters[name]})"
        pool.wait_for(f"{own} && ({fault.until or 'true'})", gone=fault.until == GONE)
    return {name: clusters[name] + fault.proc for name, fault in FAULTS.items()}
