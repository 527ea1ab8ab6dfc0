import subprocess
import sys

import pytest

from condorbot import Part, answer, reply_text
from condorbot.catalog.lint_tables import language
from condorbot.lint import lint_text
from tests.lint.examples import examples, is_dag

HEAD = "executable = run.sh\nlog = job.log\nerror = $(Process).err\nrequest_cpus = 1\n"
SOUND = f"{HEAD}queue 3\n"
DAG = "JOB A a.sub\nJOB B b.sub\nPARENT A CHILD B\n"
HELD = "012 (12.000.000) 01/02 10:00:00 Job was held.\n\tJob has gone over cgroup memory limit of 128 megabytes.\n\tCode 34 Subcode 102\n...\n"


def causes(paste):
    return [found.cause for found in answer(paste).findings]


@pytest.mark.parametrize(
    ("paste", "cause"),
    [
        (HEAD, "lint-no-queue"),
        ("$ cat job.sub\nexecutable = run.sh\nlog = a\n$ ls", "lint-no-queue"),
        ([Part("executable = run.sh\nlog = a\n", "job.sub", form="file")], "lint-no-queue"),
        (f"{SOUND}\nrequest_memory = 2GB", "lint-after-queue"),
        (f"universe = standard\n{SOUND}", "lint-universe-removed"),
        (f"Why does my job stay idle?\n\nrequirements = OpSys == LINUX\n{SOUND}", "lint-unquoted-string"),
        (f"> output = $(Proces).out\n> {SOUND}".replace("\n", "\n> "), "lint-misspelt-macro"),
        (f"Is this OK?\n```\nrequest_memory = 4\n{SOUND}```", "lint-memory-without-unit"),
        (f"output = job.out\n{HEAD}queue 200", "lint-shared-output"),
        (f"{HEAD}request_memory 2GB\nqueue", "lint-unreadable-line"),
        (f"request_memroy = 2GB\n{SOUND}", "submit-misspelt"),
        (f"{DAG}PARENT B CHILD A", "lint-dag-cycle"),
        (f"What is wrong with my DAG?\n\n{DAG}PARENT B CHILD C", "lint-dag-unknown-node"),
        (f"request memory = 2GB\n{SOUND}", "lint-unreadable-line"),
        (f"request_memory: 2GB\n{SOUND}", "lint-unreadable-line"),
        (SOUND, "lint-sound"),
        ("Job A a.cmd\nScript post A check.sh $FAILED_COUNT\nAbort-dag-on A 5 return 10", "lint-sound"),
        ("job 1 a.sub\nscript 1 pre a.sh", "lint-dag-bad-line"),
        (f'arguments = a \\"b\\" \\"c\\" \\"d\\"\n{SOUND}', "lint-sound"),
        (DAG + "".join(f'VARS {n} message="Thanks to you all for your hard work, and for your patience!!"\n' for n in "ABAB"), "lint-sound"),
        (f"Can you check my submit file?\n\n{SOUND}\nThanks!", "lint-sound"),
        (f"{DAG}\n{SOUND}\n{SOUND}", "lint-sound"),
    ],
)  # fmt: skip
def test_the_file_gives_the_answer(paste, cause):
    first = answer(paste).findings[0]
    assert (first.cause, first.confident) == (cause, True)


@pytest.mark.parametrize(
    "paste",
    [
        "request_memory = 2GB\nrequest_cpus = 1",
        f"{HEAD}...",
        f"...\nrequest_memory = 2GB\n{HEAD}",
        f"Here is the relevant part of my file:\n\n{HEAD}",
        f"My job is idle.\n\n{HEAD}",
        "request_memory = 2GB\nlog = a\noutput = b\nerror = c\nqueue",
        f"request_memory = <memory>\n{SOUND}",
        f"request_memory = {{{{ memory }}}}\n{HEAD}queue {{n}}",
        f"cat > job.sub <<EOF\nrequest_memory = $MEMORY\ntransfer_input_files = $DATA\n{SOUND}EOF",
        'job = Job(\n    executable="run.sh",\n    request_memory="2GB",\n)',
        f"{DAG}...\nPARENT B CHILD Z",
        f"{HEAD}a line that we cannot place\nrequest_memory = 1GB\nqueue",
        f'{HEAD}requirements = (Arch == "X86_64" &&\nOpSys == "LINUX")\nqueue',
        "output = run(command)\nerror = None",
    ],
)
def test_an_excerpt_or_a_template_is_neither_blamed_nor_called_sound(paste):
    assert [cause for cause in causes(paste) if cause.startswith("lint-")] == []


def test_the_log_stays_first_and_the_problem_that_explains_it_is_added():
    result = answer(f"request_memory = 4\noutput = job.out\n{SOUND}\n{HELD}")
    assert result.findings[0].category == "memory"
    assert "request_memory = 4GB" in reply_text(result)
    assert "overwrites" not in reply_text(result)


def test_a_sound_file_does_not_settle_a_complaint():
    first = answer(f"My job fails and I do not know why.\n\n{SOUND}").findings[0]
    assert first.category != "success"
    assert "no mistake" in " ".join((first.summary, *first.explanation))


def test_a_paste_gets_the_checks_of_a_file():
    skipped = {"file-encoding", "typographic-character", "unreadable-line", "dag-unknown-command"}
    skipped |= {"misspelt-command", "disk-without-unit", *language().words["need-the-whole-file"]}
    missed = [
        (text, found)
        for check, text in examples("fires")
        if check.id not in skipped and lint_text(text) and text.count("\n") > is_dag(text)
        if (found := causes(text)[:1]) != [f"lint-{check.id}"]
    ]
    assert missed == []


def test_other_pastes_do_not_import_the_checks():
    code = (
        f"import sys, condorbot; condorbot.answer({HELD!r}); print('condorbot.lint' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
