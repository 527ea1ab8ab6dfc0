"""What DAGMan wrote about one run of a DAG, and which of its nodes failed."""

from __future__ import annotations

import re
from pathlib import Path

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.files import read_tail
from condorbot.channels.pool.transcript import Section, as_text, quoted, section

MOST_LINES = 120
MOST_FATES = 3000
_LOG_SETTING = re.compile(r"_CONDOR_DAGMAN_LOG=((?:'[^']*'|[^\s'])+)")
_QUOTED = re.compile(r"'((?:[^']|'')*)'")
_BANNER = re.compile(rb"\*\* condor_scheduniv_exec\.(\d+\.\d+) \(CONDOR_DAGMAN\) STARTING UP")
_ROUTINE = re.compile(
    rb"DAGMan Runtime Statistics| setting: |nodes total:|Done +Pre|=== |(?: +\d+){7}|argv\[| \*\* "
    rb"|\*{10}|Note: \d|Number of idle|Currently monitoring|Reassigning the id|Just submitted"
    rb"|Submitting (?:\w+ )?[Nn]ode|assigned \w+ ID|job proc\(s\) currently|DAG_STATUS_OK"
    rb"|ULOG_(?:SUBMIT|EXECUTE|IMAGE_SIZE|JOB_TERMINATED)|ULOG_POST_SCRIPT|Running P\w+ script"
    # These repeat the node's VARS.
    rb"|submitting: |Submit command was"
)
_FATE_OF_A_NODE = re.compile(
    rb"Node Name: |Node Status: |Error: Job |Shortcutting node|could not open submit file"
    rb"|job proc \S+ failed|Retrying node|POST Script of \w+ \S+ completed succ"
)
_NODE_FAILED = re.compile(
    rb"Node (\S+) job proc \((\d+\.\d+)\.\d+\) failed"
    rb"|ULOG_JOB_ABORTED for \w+ Node (\S+) \((\d+\.\d+)\."
)
_NODE_FORGIVEN = re.compile(rb"Retrying node (\S+)|POST Script of \w+ (\S+) completed succ")
_NODE_SUCCEEDED = re.compile(
    rb"Node (\S+) job (?:proc \S+ )?completed|Script of \w+ (\S+) completed succ"
)


def read_dag(point: AccessPoint, dag: Ad) -> tuple[Section, list[str]]:
    """The section of the paste, and the job of each node that has failed for good."""
    path = _dagman_out(point, dag)
    if not path:
        return Section(), []
    tail = read_tail(point, path, owner=dag.text("Owner"))
    run = _own_run(tail.data, dag.job, cut=tail.cut)
    if tail.data and not run:
        point.note(f"{path} no longer holds the run of DAGMan job {dag.job}.")
    failed, forgiven = _failures(run)
    lines = [line for line in run.splitlines() if _tells(line, forgiven)]
    # However many nodes failed, each is to be named.
    earlier = list(filter(_FATE_OF_A_NODE.search, lines[:-MOST_LINES]))[-MOST_FATES:]
    printed = as_text(earlier + lines[-MOST_LINES:])
    return section(f"tail -n {MOST_LINES} {quoted(path)}", printed, file=path), failed


def _dagman_out(point: AccessPoint, dag: Ad) -> Path | None:
    """Only DAGMan's environment says where it writes. Nothing else of that is kept."""
    environment = point.ask(dag.tool, dag.job, "-limit", "1", "-af", "Environment")
    if setting := _LOG_SETTING.search(environment):
        name = _QUOTED.sub(lambda part: part[1].replace("''", "'"), setting[1])
        return Path(dag.text("Iwd"), name)
    log = dag.path("UserLog")
    return log.with_suffix(".out") if log else None


def _own_run(log: bytes, job: str, *, cut: bool) -> bytes:
    """Each submission of a DAG appends to the same file."""
    before, *runs = _BANNER.split(log)
    own = [text for name, text in zip(runs[::2], runs[1::2], strict=True) if name == job.encode()]
    if own:
        return own[-1]
    # With its banner out of reach, a run is known by its last line, or by not having one yet.
    ours = b"condor_scheduniv_exec.%s " % job.encode() in before
    return before if cut and (ours or b"condor_scheduniv_exec." not in log) else b""


def _failures(run: bytes) -> tuple[list[str], set[bytes]]:
    """The jobs of the nodes that stay failed, and the nodes that got another chance."""
    jobs: dict[bytes, str] = {}
    forgiven: set[bytes] = set()
    for line in run.splitlines():
        if failed := _NODE_FAILED.search(line):
            # DAGMan removes the rest of a node's jobs when one fails.
            jobs.setdefault(failed[1] or failed[3], (failed[2] or failed[4]).decode())
        elif (again := _NODE_FORGIVEN.search(line)) and jobs.pop(again[1] or again[2], None):
            forgiven.add(again[1] or again[2])
    return list(jobs.values()), forgiven


def _tells(line: bytes, forgiven: set[bytes]) -> bool:
    """A node's success is news only after its failure."""
    if succeeded := _NODE_SUCCEEDED.search(line):
        return (succeeded[1] or succeeded[2]) in forgiven
    return not _ROUTINE.search(line)
