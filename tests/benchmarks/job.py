"""`condorbot job` on a cluster of 10,000, beside `condor_q -long` on it, in a real pool.

CONDORBOT_TEST_POOL=SCRIPT python -m tests.benchmarks.job
"""

import os
import statistics
import time

from tests.pool import faults
from tests.pool.real_pool import RealPool

JOBS = 10_000
ROUNDS = 5
NO_MATCH = "request_memory = 900GB\nlog ="
REASON = 'strcat("Transfer input files failure at access point ap1. Details: reading from file /data/", {name}, ".dat: (errno 2) No such file or directory")'
LETTERS = ", ".join(f'substr("abcdefghij", ProcId / {10**n} % 10, 1)' for n in range(4))
CLUSTERS = {
    "held, all alike": ("hold = true\nlog =", "JobStatus != 5"),
    "idle": (NO_MATCH, "false"),
    "held, each for another file": (
        f"{NO_MATCH}\nperiodic_hold = true\nperiodic_hold_reason = {REASON.format(name=LETTERS)}",
        "JobStatus != 5",
    ),
}


def seconds(call, *words):
    start = time.perf_counter()
    done = call(*words)
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - start


def compare(pool, name, lines, unsettled):
    cluster = pool.submit("large", faults.job(lines, queue=f"queue {JOBS}"))
    pool.wait_for(f"ClusterId == {cluster} && {unsettled}", gone=True)
    assert f"- {JOBS} jobs, " in pool.condorbot("job", cluster).stdout
    listing = ("sh", "-c", f"condor_q -long {cluster} >/dev/null")
    rounds = [
        (seconds(pool.condorbot, "job", cluster), seconds(pool.run, *listing))
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"{name}: job {ours:.2f} s, condor_q -long {theirs:.2f} s, {ours / theirs:.1f} times")
    pool.output("condor_rm", cluster)
    pool.wait_for(f"ClusterId == {cluster}", gone=True)


if __name__ == "__main__":
    real = RealPool(os.environ["CONDORBOT_TEST_POOL"])
    try:
        real.install_condorbot()
        for title, cluster_kind in CLUSTERS.items():
            compare(real, title, *cluster_kind)
    finally:
        real.close()
