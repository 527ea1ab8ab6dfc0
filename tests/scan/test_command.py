"""`condorbot scan` as people run it."""

import json
import os
import subprocess
import sys

import pytest

from tests.scan import logs

COMMAND = [sys.executable, "-m", "condorbot"]


def condorbot(*words, paste=""):
    return subprocess.run([*COMMAND, *map(str, words)], input=paste, capture_output=True, text=True)


def test_the_report():
    done = condorbot("scan", logs.FOLDER)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("22 of 326 jobs had trouble.")
    assert "2027-01-02 16:38 |####" in done.stdout
    assert "\x1b" not in done.stdout


def test_json_has_findings_as_ask_gives_them():
    report = json.loads(condorbot("scan", logs.FOLDER, "--json").stdout)
    asked = json.loads(condorbot("ask", "--json", "status 115?").stdout)
    assert report["jobs"] == 326
    assert report["findings"][0].keys() >= asked["findings"][0].keys() | {"count", "first_seen"}


def test_one_job_gets_the_answer_of_ask():
    paste = condorbot("scan", logs.FOLDER, "--job", "4503", "--paste").stdout
    found = condorbot("scan", logs.FOLDER, "--job", "4503.0").stdout
    assert "better priority" in found
    assert found.split("\n")[0] == condorbot("ask", paste=paste).stdout.split("\n")[0]


@pytest.mark.parametrize("options", [[], ["--json"], ["--job", "7"], ["--job", "7", "--paste"]])
def test_secrets_are_masked(tmp_path, options):
    (tmp_path / "job.log").write_text(
        "012 (007.000.000) 2026-03-01 08:00:00 Job was held.\n"
        "\tTransfer input files failure: https://alice:hunter2hunter2@example.org/a returned 403\n"
        "\tCode 13 Subcode 0\n...\n"
    )
    printed = condorbot("scan", tmp_path, *options).stdout
    assert "example.org/a" in printed
    assert "hunter2" not in printed


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["absent"], "absent cannot be read"),
        ([logs.FOLDER, "--job", "99999.0"], "say nothing of job 99999.0"),
        ([logs.FOLDER, "--job", "x"], "is no job id"),
        ([logs.FOLDER, "--since", "3 months"], "is no time"),
        ([logs.FOLDER, "--paste"], "needs --job"),
    ],
)
def test_mistakes_are_named(words, said):
    done = condorbot("scan", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress():
    screen, terminal = os.openpty()
    subprocess.run([*COMMAND, "scan", logs.FOLDER], stdout=subprocess.DEVNULL, stderr=terminal)
    assert b"#] 100% of" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
