import json
import os
import random
from pathlib import Path

import pytest

from condorbot import InputError
from condorbot.channels.cli.main import main
from condorbot.lint import lint_text
from tests.lint.examples import NAME, examples

FAULTY = "# caf\u00e9\nexecutable = run.sh\nrequest_memory = 4\nqueue\n"


def test_the_exit_status_and_the_report(lint, capsys):
    lint(FAULTY)
    assert main(["lint", "job.sub"]) == 0
    assert capsys.readouterr().out == "job.sub: sound\n"
    assert main(["lint", "job.sub", NAME]) == 1
    assert capsys.readouterr().out == (
        "example:3: warning: A bare number is in MiB, so this asks for only 4 MiB. [memory-without-unit]\n"
        "    request_memory = 4\n  write:\n    request_memory = 4GB\n"
    )
    assert main(["lint", "--ignore", "memory-without-unit", NAME]) == 0


@pytest.mark.parametrize("name", ["absent", "data", "empty", "a.dat", "/bin/true"])
def test_an_unreadable_file_does_not_stop_the_others(lint, capsys, name):
    lint(FAULTY)
    assert main(["lint", "--json", name, NAME]) == 2
    printed = capsys.readouterr()
    data = json.loads(printed.out)
    assert name in printed.err
    assert [each["file"] for each in data["unreadable"]] == [name]
    assert [(p["file"], p["line"], p["fix"]) for p in data["problems"]] == [
        (NAME, 3, "request_memory = 4GB")
    ]


def test_without_the_disk_no_file_is_missing(lint):
    assert lint("executable = absent.sh\ninclude : absent.inc\nqueue\n")
    assert main(["lint", "--no-disk", NAME]) == 0


def test_a_file_is_checked_from_where_it_may_be_submitted(lint, monkeypatch):
    Path("data/one.sub").write_text("executable = run.sh\ninput = data/b.dat\nqueue\n")
    path = os.path.abspath("data/one.sub")
    monkeypatch.chdir("/")
    assert main(["lint", path]) == 0


@pytest.mark.parametrize(
    ("encoding", "newline", "refused"),
    [("utf-8", "\r\n", False), ("cp1252", "\n", False), ("utf-8-sig", "\n", True), ("utf-16", "\r\n", True), ("utf-8", "\r", True)],
)  # fmt: skip
def test_it_is_read_however_it_is_saved(lint, encoding, newline, refused):
    found = [(p.line, p.id) for p in lint(FAULTY.replace("\n", newline).encode(encoding))]
    assert found == [(1, "file-encoding")] * refused + [(3, "memory-without-unit")]


def test_nothing_that_a_file_names_is_run_and_no_pipe_is_opened(lint):
    os.mkfifo("pipe")
    text = "executable = pipe\ninclude : touch ran |\ninclude command : touch ran\ninclude : pipe\nqueue a from touch ran |\nqueue a from pipe\n"
    assert lint(text) == []
    assert not Path("ran").exists()


def test_no_secret_is_repeated(lint):
    secret = "hunter2Xq9Zk77"
    found = lint(
        f"executable = run.sh\npassword = {secret}\ninput = $(password)\n"
        f"environment = A=1 API_TOKEN={secret}\n+Url = https://me:{secret}@example.org/a b\n"
        f"queue\narguments = --password {secret}\n"
    )
    assert "after-queue" in [problem.id for problem in found]
    assert secret not in repr(found)


def test_a_node_is_checked_with_its_variables_and_files_made_later_are_not_sought(lint):
    Path("node.sub").write_text("executable = run.sh\nrequest_memory = $(m)\ninput = $(i)\nqueue\n")
    found = lint(
        'JOB A node.sub\nJOB B node.sub\nVARS A m="4" i="a.dat"\nVARS B m="1GB" i="later"\nPARENT A CHILD B\n'
    )
    assert [(p.file, p.line, p.id) for p in found] == [("node.sub", 2, "memory-without-unit")]


def test_macros_that_double_stay_small():
    doubling = "".join(f"m{n + 1} = $(m{n})$(m{n})\na = $(a)$(a)x\n" for n in range(100))
    assert (
        lint_text(f"m0 = x\n{doubling}executable = $(a)\narguments = $(m100)\nqueue 999999999")
        == []
    )


def test_damaged_files_give_problems_on_their_own_lines_or_a_refusal(lint):
    chance = random.Random(15)
    texts = [text for kind in ("fires", "silent") for _, text in examples(kind)]
    pieces = [*"\"'$(){}[]\\#=:,@+ \n\0²", "$(", "queue ", "if ", "\\\n", '""', "JOB ", "9" * 5000]
    for _ in range(500):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            text = (
                text[:at]
                + chance.choice(["", *pieces])
                + text[at + chance.choice([0, 0, 1, 4, 9]) :]
            )
        try:
            found = lint(text)
        except InputError:
            continue
        assert all(1 <= p.line <= text.count("\n") + 2 and p.why for p in found), text
