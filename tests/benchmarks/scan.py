"""`condorbot scan` beside other readers of the same logs, and at ten times the size.

For the other readers, set CONDORBOT_YARDSTICKS as docs/figures.md says.
"""

import os
import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.processes import (
    CONDORBOT,
    MB,
    compile_package,
    seconds,
    seconds_and_megabytes,
)
from tests.scan.logs import NAMES, write_free_text, write_long

ROUNDS = 7
LOGS = [name for name in NAMES if name != "StarterLog.slot1"]
READ_EVENTS = "import htcondor2, sys\nfor _ in htcondor2.JobEventLog(sys.argv[1]).events(0): pass"


def yardsticks(log):
    if not (prefix := os.environ.get("CONDORBOT_YARDSTICKS")):
        return {}
    if log.name == "EventLog":
        return {
            "condor_userlog": [f"{prefix}/bin/condor_userlog", log],
            "htcondor2.JobEventLog": [f"{prefix}/bin/python", "-c", READ_EVENTS, log],
        }
    return {"lnav": [f"{prefix}/bin/lnav", "-n", "-c", ":filter-in ERROR", log]}


def side_by_side(log):
    commands = {"scan": [CONDORBOT, "scan", log]} | yardsticks(log)
    env = os.environ | {"HOME": str(log.parent), "CONDOR_CONFIG": os.devnull}
    rounds = [[seconds(each, env=env) for each in commands.values()] for _ in range(ROUNDS)]
    medians = dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    size = log.stat().st_size / MB
    for name, taken in medians.items():
        ratio = "" if name == "scan" else f"; scan is {taken / medians['scan']:.2f} times as fast"
        print(f"{log.name}, {size:.0f} MB, {name}: {taken:.2f} s, {size / taken:.0f} MB/s{ratio}")


def growth(log):
    for size in (50, 500):
        write_long(log, log.name, size * MB)
        taken, peak = seconds_and_megabytes([CONDORBOT, "scan", log])
        print(f"{log.name}, {size} MB: {taken:.2f} s, {size / taken:.0f} MB/s, {peak:.0f} MB")


def free_text(log):
    write_free_text(log, 10 * MB)
    taken = statistics.median(seconds([CONDORBOT, "scan", log]) for _ in range(ROUNDS))
    print(f"{log.name}, 10 MB with another name for each job: {taken:.2f} s")


if __name__ == "__main__":
    compile_package()
    for name in ("holds.log", "work.dag.dagman.out"):
        with tempfile.TemporaryDirectory() as folder:
            free_text(Path(folder, name))
    for name in LOGS:
        with tempfile.TemporaryDirectory() as folder:
            write_long(Path(folder, name), name, 50 * MB)
            side_by_side(Path(folder, name))
            growth(Path(folder, name))
            print("With machines at 50 sites, and some 100 users:")
            write_long(Path(folder, name), name, 50 * MB, wide=True)
            side_by_side(Path(folder, name))
