"""How fast `answer` and `condorbot ask` are, and whether time stays linear.

For the cold start's yardstick, set CONDORBOT_YARDSTICKS as docs/figures.md says.
"""

import base64
import gzip
import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from condorbot import answer, reply_text
from tests.benchmarks.processes import (
    CONDORBOT,
    MB,
    compile_package,
    seconds,
    seconds_and_megabytes,
)
from tests.cases import all_cases

LOGS = Path(__file__).parents[1] / "logs"
ASK = [CONDORBOT, "ask"]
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
    "tiny lines": "a\n",
    "short lines": "a b: c d. e f gh\n",
    "blank lines": "\n" * 99 + "a",
    "addresses": "http://a?b ",
    "settings": "PREEMPT = $(PREEMPT) || A\n",
    "one job's events": "001 (1.000.000) 01/02 10:00:00 Job executing on host: <192.0.2.7:9618>\n",
    "prose": "Why does my condor job exit with status 115 and\n",
}


def warm():
    pastes = [path.read_text("utf-8") for path in all_cases()]
    times = []
    for paste in pastes * 2:
        start = time.perf_counter()
        reply_text(answer(paste))
        times.append((time.perf_counter() - start) * 1000)
    times = sorted(times[len(pastes) :])
    print(
        f"warm answer, {len(pastes)} cases: median {statistics.median(times):.1f} ms, slowest {times[-1]:.1f} ms"
    )


def cold():
    compile_package()
    cases = Path(__file__).parents[1] / "cases" / "core"
    runs = {
        "condorbot ask, a log": (ASK, cases / "thread-002-status-102-without-preemption.txt"),
        "condorbot ask, a number": (ASK, cases / "ask-bare-13.txt"),
        "condorbot ask, a misspelt name": (ASK, cases / "ask-misspelt-name.txt"),
    }
    if yardsticks := os.environ.get("CONDORBOT_YARDSTICKS"):
        htcondor = [f"{yardsticks}/bin/python", f"{yardsticks}/bin/htcondor", "--help"]
        runs["htcondor --help"] = (htcondor, os.devnull)
    times = {name: [] for name in runs}
    for _ in range(15):
        for name, (command, stdin) in runs.items():
            times[name].append(seconds(command, stdin))
    times["condorbot ask, every 25th case"] = [seconds(ASK, path) for path in all_cases()[::25]]
    for name, taken in times.items():
        print(f"cold {name}: median {statistics.median(taken) * 1000:.0f} ms")


def held_rows(number):
    reason = (
        f"Error from slot1_{number % 60}@n{number % 900}.example.org: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: {number % 2000} megabytes.  Consider resubmitting with a higher request_memory.",
        f"Transfer input files failure at access point ap1 while sending files to execution point slot1_{number % 60}@n{number % 900}.example.org. Details: reading from file /home/alice/in/{number}.dat: (errno 2) No such file or directory",
        "via condor_hold (by user alice)",
    )[number % 3]
    return f"{number}.0   alice           1/2  16:40 {reason}\n"


def short_ad(number):
    return (
        f'ClusterId = {number}\nProcId = 0\nOwner = "alice"\nCmd = "/home/alice/run.sh"\nJobStatus = 4\n'
        f"ExitCode = {number % 3}\nExitBySignal = false\nMemoryUsage = {number % 900}\nRequestMemory = 2048\n"
        f'LastRemoteHost = "slot1_{number % 60}@n{number % 900}.example.org"\nQDate = {1799000000 + number}\n'
        f"RemoteWallClockTime = {number % 7000}.0\nNumJobStarts = 1\nJobPrio = 0\n\n"
    )


def large_pastes():
    """Each as a function of the size wanted."""

    def repeated(piece):
        return lambda size: (piece * (size // len(piece) + 1))[:size]

    def numbered(row):
        return lambda size: "".join(
            map(row, range(1, size // len(row(100) + row(101) + row(102)) * 3))
        )

    logs = {
        name: gzip.decompress((LOGS / f"{name}.gz").read_bytes()).decode()
        for name in ("EventLog", "SchedLog", "ShadowLog", "StartLog")
    }
    tables = {
        "condor_q -hold": numbered(held_rows),
        "condor_q -nobatch": numbered(lambda n: f"{n}.0 alice 1/2 17:18 0+00:00:00 {'IR'[n % 2]} 0 0.0 a.sh {n}\n"),
        "base64": lambda size: base64.encodebytes(random.Random(0).randbytes(size * 57 // 77)).decode(),
        "hashes": numbered(lambda n: f"{random.Random(n).randbytes(16).hex()}  in/{n}.dat\n"),
        "signed URLs": numbered(lambda n: f"{n}.0 alice 1/2 16:40 Transfer input files failure at execution point slot1@n{n % 900}.example.org using protocol https. Details: Aborted due to lack of progress ( URL file = https://s3.example.org/in/{n}.dat?Expires=3600&Signature={random.Random(n).randbytes(20).hex()} )\n"),
        "ClassAds": numbered(short_ad),
        "a job's output": numbered(lambda n: f"epoch {n} of the training: loss {n % 977 / 1000}, no warning\n"),
    }  # fmt: skip
    return tables | {name: repeated(piece) for name, piece in (logs | AWKWARD).items()}


def large():
    with tempfile.TemporaryDirectory() as folder:
        paste = Path(folder, "paste.txt")
        for name, make in large_pastes().items():
            figures = []
            for size in (MB, 10 * MB):
                paste.write_text(make(size), "utf-8")
                # Millions of tiny lines are refused, with status 2.
                figures.append(seconds_and_megabytes(ASK, paste, (0, 2)))
            (small, _), (taken, peak) = figures
            print(f"{name}: 1 MB in {small:.2f} s; 10 MB in {taken:.2f} s and {peak:.0f} MB")


if __name__ == "__main__":
    warm()
    cold()
    large()
