"""Any command whose output is closed or full."""

import os
import subprocess
import sys

import pytest

from tests.scan import logs

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


def redirected(redirection, *words):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "condorbot", *words]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("redirection", "words"),
    [
        (">/dev/full", ["ask", "status 115?"]),
        (">&-", ["ask", "status 115?"]),
        (">/dev/full", ["--help"]),
        (">&-", ["--version"]),
        (">/dev/full", ["knowledge", "list"]),
        (">/dev/full", ["scan", logs.FOLDER / "MasterLog.gz", "--json"]),
    ],
)
def test_lost_output_is_one_line_of_error(redirection, words):
    done = redirected(redirection, *words)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert line.startswith("condorbot: cannot write to standard output: ")


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-", ">/dev/full 2>&1"])
def test_an_error_that_cannot_be_told_still_fails(redirection):
    done = redirected(redirection, "ask", "--file", "absent")
    assert (done.returncode, done.stdout) == (2, "")


def test_an_answer_needs_no_standard_error():
    done = redirected("2>&-", "ask", "status 115?")
    assert done.returncode == 0
    assert "JOB_EXITED" in done.stdout
