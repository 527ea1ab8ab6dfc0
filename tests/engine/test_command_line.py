import json
import os
import subprocess
import sys

import pytest

from tests.engine.test_knowledge import FORMAT_1, HOLD


def condorbot(*words, stdin=b"", **environment):
    command = [sys.executable, "-m", "condorbot", *map(str, words)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, env=os.environ | environment, timeout=60
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize(
    "words", [["-1073741502"], ["-1073741502?"], ["--json", "status", "-1073741502"]]
)
def test_a_negative_number_is_a_question(words):
    status, out, _ = condorbot("ask", *words)
    assert status == 0
    assert "STATUS_DLL_INIT_FAILED" in out


def test_files_and_words_are_read_together(tmp_path):
    (tmp_path / "a").write_text(HOLD, "utf-16")
    (tmp_path / "b").write_text("Shadow pid 41 for job 7.0 exited with status 102")
    _, out, _ = condorbot(
        "ask", "--file", tmp_path / "a", "--file", tmp_path / "b", "--json", "what about 7.0?"
    )
    data = json.loads(out)
    assert [found["jobs"] for found in data["findings"]] == [["7.0"], ["12.0"]]
    assert data["findings"][1]["evidence"][0]["line"] == 2
    assert "\x1b" not in data["reply"]


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        ([], b"", "empty"),
        ([], bytes(range(256)), "binary"),
        ([], b"a" * 27_000_000, "25 MB"),
        (["--file", "absent"], b"", "cannot read absent"),
        (["--knowledge", "absent", "115"], b"", "no such folder"),
    ],
    ids=["empty", "binary", "large", "missing", "knowledge"],
)
def test_bad_input_gets_one_line_and_status_2(words, stdin, cause):
    status, out, err = condorbot("ask", *words, stdin=stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_terminal_that_lacks_a_character_still_gets_the_answer():
    status, out, _ = condorbot(
        "ask", stdin="ERROR: No such directory: /данные".encode(), PYTHONIOENCODING="ascii"
    )
    assert status == 0
    assert "initialdir" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_goes_to_a_terminal_only():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "condorbot", "ask", "status 115?"]
    subprocess.run(
        command, stdout=theirs, env=os.environ | {"TERM": "xterm", "NO_COLOR": ""}, check=True
    )
    assert os.read(ours, 4096).startswith(b"\x1b[1m")
    os.close(ours)
    os.close(theirs)
    assert "\x1b" not in condorbot("ask", "status 115?")[1]


def test_check_says_what_it_found():
    status, out, _ = condorbot(
        "check", stdin=b"> 005 (12.000.000) 01/02 10:00:00 Job terminated.\n\n0xZZ 17 ###\n"
    )
    assert status == 0
    for words in (
        "Recognised: job event log",
        "Jobs: 12.0",
        "Repaired: mail quoting",
        "not understood: 3",
        "grep -A8 -F '(012.000.'",
    ):
        assert words in out


def test_check_fails_when_nothing_is_usable():
    assert condorbot("check", "status 115?")[0] == 1


def test_site_knowledge_is_used_checked_and_shown(tmp_path):
    (tmp_path / "site.yaml").write_text(FORMAT_1, "utf-8")
    site = {"CONDORBOT_KNOWLEDGE": str(tmp_path)}
    assert "allocation of astro" in condorbot("ask", stdin=HOLD.encode(), **site)[1]
    assert condorbot("knowledge", "check", tmp_path)[0] == 0
    assert condorbot("knowledge", "list", "allocation", **site)[1].startswith("site-allocation")
    assert "site.yaml:7" in condorbot("knowledge", "show", "site-allocation", **site)[1]
    (tmp_path / "site.yaml").write_text(FORMAT_1.replace("Code 26", "Code 21"), "utf-8")
    status, out, _ = condorbot("knowledge", "check", **site)
    assert status == 1
    assert "site.yaml:7: `site-allocation` is not the answer to its example" in out
