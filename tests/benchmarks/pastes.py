"""Large pastes: those that people send, and those made to be awkward."""

import base64
import gzip
import json
import random
from pathlib import Path

LOGS = Path(__file__).parents[1] / "logs"
WORDS = "the job runs on our cluster and we think that it should have finished by now but nobody knows why my output file is empty"
AWKWARD = {
    "one line of letters": "a",
    "one line of words": "error failed ",
    "one line of digits": "1",
    "one line of underscores": "_",
    "one line of quotes": "> ",
    "half a message, repeated": "The job attribute X expression 'Failed to execute '",
    "half a secret, repeated": "eyJhbGciOi\n#[a password=",
    "question marks": "?",
    "hints in one word": "auth" + "a" * 30 + "sk-" + "the" * 10,
    "queries": "a?",
    "names of secrets": "password=",
    "named secrets": "password=Tr0ub4dor3 ",
    "talk of secrets": "my token is expired, and the login password too\n",
    "a secret in each line": "the job wrote this line with password=Tr0ub4dor3 in it, and a good deal more than that, which is of no interest\n",
    "names that may be passwords": "args on Abcdef1 on Abcdef2 ",
    "one line of settings": f"a=b{' word' * 14} ",
    "tiny lines": "a\n",
    "short lines": "a b: c d. e f gh\n",
    "blank lines": "\n" * 99 + "a",
    "addresses": "http://a?b ",
    "settings": "PREEMPT = $(PREEMPT) || A\n",
    "one job's events": "001 (1.000.000) 01/02 10:00:00 Job executing on host: <192.0.2.7:9618>\n",
    "prose": "Why does my condor job exit with status 115 and\n",
}


def hold_reason(number):
    return (
        f"Error from slot1_{number % 60}@n{number % 900}.example.org: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: {number % 2000} megabytes.  Consider resubmitting with a higher request_memory.",
        f"Transfer input files failure at access point ap1 while sending files to execution point slot1_{number % 60}@n{number % 900}.example.org. Details: reading from file /home/alice/in/{number}.dat: (errno 2) No such file or directory",
        "via condor_hold (by user alice)",
    )[number % 3]


def held_row(number):
    return f"{number}.0   alice           1/2  16:40 {hold_reason(number)}\n"


def short_ad(number):
    return (
        f'ClusterId = {number}\nProcId = 0\nOwner = "alice"\nCmd = "/home/alice/run.sh"\nJobStatus = 4\n'
        f"ExitCode = {number % 3}\nExitBySignal = false\nMemoryUsage = {number % 900}\nRequestMemory = 2048\n"
        f'LastRemoteHost = "slot1_{number % 60}@n{number % 900}.example.org"\nQDate = {1799000000 + number}\n'
        f"RemoteWallClockTime = {number % 7000}.0\nNumJobStarts = 1\nJobPrio = 0\n\n"
    )


def clock(number):
    return f"{number // 3600 % 24:02}:{number // 60 % 60:02}:{number % 60:02}"


def slot(number):
    return f"slot1_{number % 60}@n{number % 900}.example.org"


def event(code, number):
    return f"{code:03} ({number}.000.000) 2027-01-02 {clock(number + code)}"


def held_event(number):
    codes = ("34 Subcode 0", "13 Subcode 2", "1 Subcode 0")[number % 3]
    return f"{event(12, number)} Job was held.\n\t{hold_reason(number)}\n\tCode {codes}\n...\n"


def submit_event(number):
    return f"{event(0, number)} Job submitted from host: <192.0.2.1:9618>\n...\n"


def job_events(number):
    return (
        f"{submit_event(number)}{event(1, number)} Job executing on host: <192.0.2.{number % 250}:9618>\n"
        f"\tSlotName: {slot(number)}\n...\n{event(5, number)} Job terminated.\n"
        f"\t(1) Normal termination (return value {number % 3})\n"
        f"\t\tUsr 0 {clock(number % 999)}, Sys 0 00:00:01  -  Run Remote Usage\n...\n"
    )


def long_ad(number):
    pairs = (line.split(" = ") for line in short_ad(number).strip().splitlines())
    others = {f"Stat{letter}Count": number * 7 % 1000 for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    return {name: json.loads(value) for name, value in pairs} | others


def xml_ad(number):
    def marked(value):
        if isinstance(value, bool):
            return f'<b v="{"ft"[value]}"/>'
        return f"<s>{value}</s>" if isinstance(value, str) else f"<i>{value}</i>"

    pairs = (f'    <a n="{name}">{marked(value)}</a>\n' for name, value in long_ad(number).items())
    return f"<c>\n{''.join(pairs)}</c>\n"


def shadow_line(number):
    pid = number + 5000
    message = (
        f"Request to run on {slot(number)} <192.0.2.7:9618> was ACCEPTED",
        f"Job {number}.0 terminated: exited with status {number % 2}",
        f"**** condor_shadow (condor_SHADOW) pid {pid} EXITING WITH STATUS 115",
    )[number % 3]
    return f"01/02/27 {clock(number)} ({number}.0) ({pid}): {message}"


def dag_node(number):
    node, time = f"Node N{number}", f"01/02/27 {clock(number)}"
    messages = (
        f"Submitting HTCondor {node} job(s)...",
        f"Event: ULOG_SUBMIT for HTCondor {node} ({number}.0.0) {{{time}}}",
        f"Event: ULOG_JOB_TERMINATED for HTCondor {node} ({number}.0.0) {{{time}}}",
        f"Number of idle job procs: {number % 100}",
        f"{node} job proc ({number}.0.0) {'completed successfully' if number % 3 else 'failed with status 1'}.",
    )
    return "".join(f"{time} {message}\n" for message in messages)


def traceback(number):
    return (
        f'Traceback (most recent call last):\n  File "/srv/dir_{number}/run.py", line {number % 300}, in <module>\n'
        f"    main(sys.argv[1])\nFileNotFoundError: [Errno 2] No such file or directory: 'in/{number}.dat'\n"
    )


def repeated(piece):
    return lambda size: (piece * (size // len(piece) + 1))[:size]


def numbered(row, above=""):
    def make(size):
        rows, length = [above], len(above)
        while length < size:
            rows.append(row(len(rows)))
            length += len(rows[-1])
        return "".join(rows)

    return make


def large_pastes():
    """Each as a function of the size wanted."""
    logs = {
        name: gzip.decompress((LOGS / f"{name}.gz").read_bytes()).decode()
        for name in ("EventLog", "SchedLog", "ShadowLog", "StartLog")
    }
    sent = {
        "condor_q -hold": numbered(held_row),
        "condor_q -nobatch": numbered(lambda n: f"{n}.0 alice 1/2 17:18 0+00:00:00 {'IR'[n % 2]} 0 0.0 a.sh {n}\n"),
        "signed URLs": numbered(lambda n: f"{n}.0 alice 1/2 16:40 Transfer input files failure at execution point slot1@n{n % 900}.example.org using protocol https. Details: Aborted due to lack of progress ( URL file = https://s3.example.org/in/{n}.dat?Expires=3600&Signature={random.Random(n).randbytes(20).hex()} )\n"),
        "ClassAds": numbered(short_ad),
        "condor_history": numbered(lambda n: f"{n}.0   alice           1/2  16:40   0+{clock(n % 9999)} C   1/2  17:40 /home/alice/run.sh {n}\n"),
        "condor_history -af": numbered(lambda n: f"{n}.0 {n % 3} {n % 900} 2048 {slot(n)}\n", "$ condor_history -af:j ExitCode MemoryUsage RequestMemory LastRemoteHost\n"),
        "-af with figures that differ": numbered(lambda n: f"{n}.0 {n % 3} {n * 7919 % 20000} {n * 104729 % 90000}.0\n", "$ condor_history -af:j ExitCode MemoryUsage RemoteWallClockTime\n"),
        "half a million jobs": numbered(lambda n: f"{n + 10**7}.0 {n % 3} {n % 900}\n", "$ condor_history -af:j ExitCode MemoryUsage\n"),
        "condor_history -json": numbered(lambda n: f"{json.dumps(long_ad(n), indent=2)}\n,\n", "[\n"),
        "condor_history -jsonl": numbered(lambda n: f"{json.dumps(long_ad(n))}\n"),
        "condor_history -xml": numbered(xml_ad, "<classads>\n"),
        "condor_status": numbered(lambda n: f"{slot(n):<32} LINUX      X86_64 {('Claimed   Busy', 'Unclaimed Idle')[n % 2]}      0.{n % 1000:03} 2048  0+{clock(n)}\n"),
        "events of submitted jobs": numbered(submit_event),
        "events of held jobs": numbered(held_event),
        "events of finished jobs": numbered(job_events),
        "dagman.out": numbered(dag_node),
        "a DAG file": numbered(lambda n: f'JOB N{n} a.sub\nVARS N{n} input="in/{n}.dat"\nRETRY N{n} 2\n'),
        "a log in a journal": numbered(lambda n: f"Jan  2 {clock(n)} ap1 condor_shadow[{n}]: {shadow_line(n)}\n"),
        "a log as JSON lines": numbered(lambda n: f"{json.dumps({'time': clock(n), 'log': shadow_line(n)})}\n"),
        "a quoted log": numbered(lambda n: f"> {shadow_line(n)}\n"),
        "a log on one line": numbered(lambda n: f"{shadow_line(n)} "),
        "a job's output": numbered(lambda n: f"epoch {n} of the training: loss {n % 977 / 1000}, no warning\n"),
        "a job's log": numbered(lambda n: f"2027-01-02 {clock(n)},{n % 1000:03} {('INFO', 'ERROR')[n % 2]} worker.{n % 8}: finished chunk {n}\n"),
        "tracebacks": numbered(traceback),
        "columns of numbers": numbered(lambda n: f"{n * 0.37:.4f} {n * 1.1 % 97:.4f} {n * 7 % 1000}\n"),
        "CSV": numbered(lambda n: f"{n},alice,{slot(n)},{n % 3},{n * 37 % 9000}.5,2027-01-02 {clock(n)}\n"),
        "an essay": numbered(lambda n: f"{' '.join(random.Random(n).choices(WORDS.split(), k=14)).capitalize()}.\n"),
        "base64": lambda size: base64.encodebytes(random.Random(0).randbytes(size * 57 // 77)).decode(),
        "hashes": numbered(lambda n: f"{random.Random(n).randbytes(16).hex()}  in/{n}.dat\n"),
    }  # fmt: skip
    return sent | {name: repeated(piece) for name, piece in (logs | AWKWARD).items()}
