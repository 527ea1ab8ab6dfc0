"""Time a command as a user would run it."""

import compileall
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

import condorbot

MB = 1_000_000
CONDORBOT = str(Path(sys.executable).with_name("condorbot"))


def compile_package():
    """Installing does this; an editable checkout may not have."""
    compileall.compile_dir(Path(condorbot.__file__).parent, quiet=1)


def _started(command, stdin, env):
    with open(stdin, "rb") as source:
        return psutil.Popen(
            command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=env
        )


def seconds(command, stdin=os.devnull, env=None):
    start = time.perf_counter()
    assert _started(command, stdin, env).wait() == 0, command
    return time.perf_counter() - start


def seconds_and_megabytes(command, stdin=os.devnull, statuses=(0,)):
    """The memory is the peak resident size of the process and its children together."""
    peak, start = 0, time.perf_counter()
    process = _started(command, stdin, None)
    while process.poll() is None:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
        except psutil.Error:
            continue
        time.sleep(0.02)
    assert process.wait() in statuses, command
    return time.perf_counter() - start, peak / MB
