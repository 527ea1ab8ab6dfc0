"""How fast `answer` and `condorbot ask` are, and whether time stays linear.

For the cold start's yardstick, put conda-forge's `htcondor` on PATH.
"""

import compileall
import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import condorbot
from condorbot import answer, reply_text
from tests.cases import all_cases

MB = 1_000_000
LOGS = Path(__file__).parents[1] / "logs"
ASK = [str(Path(sys.executable).with_name("condorbot")), "ask"]
AWKWARD = {
    "one line of letters": "a",
    "one line of words": "error failed ",
    "one line of digits": "1",
    "one line of underscores": "_",
    "one line of quotes": "> ",
    "half a message, repeated": "The job attribute X expression 'Failed to execute '",
    "half a secret, repeated": "eyJhbGciOi\n#[a password=",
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


def run(command, stdin):
    """Seconds, and peak memory in MB."""
    peak, start = 0, time.perf_counter()
    with stdin.open("rb") as source:
        process = psutil.Popen(
            command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
            except psutil.Error:
                break
            time.sleep(0.002)
    assert process.wait() == 0, command
    return time.perf_counter() - start, peak / MB


def cold():
    # Installing does this; an editable checkout may not have.
    compileall.compile_dir(Path(condorbot.__file__).parent, quiet=1)
    cases = Path(__file__).parents[1] / "cases" / "core"
    runs = {
        "condorbot ask, a log": (ASK, cases / "thread-002-status-102-without-preemption.txt"),
        "condorbot ask, a number": (ASK, cases / "ask-bare-13.txt"),
        "condorbot ask, a misspelt name": (ASK, cases / "ask-misspelt-name.txt"),
    }
    if htcondor := shutil.which("htcondor"):
        runs["htcondor --help"] = ([htcondor, "--help"], cases / "ask-signal.txt")
    times = {name: [] for name in runs}
    for _ in range(15):
        for name, (command, stdin) in runs.items():
            times[name].append(run(command, stdin)[0])
    for name, seconds in times.items():
        print(f"cold {name}: median {statistics.median(seconds) * 1000:.0f} ms")


def large():
    texts = {
        name: gzip.decompress((LOGS / f"{name}.gz").read_bytes()).decode()
        for name in ("EventLog", "SchedLog", "ShadowLog", "StartLog")
    }
    with tempfile.TemporaryDirectory() as folder:
        paste = Path(folder, "paste.txt")
        for name, piece in (texts | AWKWARD).items():
            figures = []
            for size in (MB, 10 * MB):
                paste.write_text((piece * (size // len(piece) + 1))[:size], "utf-8")
                figures.append(run(ASK, paste))
            (small, _), (seconds, peak) = figures
            print(f"{name}: 1 MB in {small:.2f} s; 10 MB in {seconds:.2f} s and {peak:.0f} MB")


if __name__ == "__main__":
    warm()
    cold()
    large()
