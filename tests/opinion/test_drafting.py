"""`condorbot knowledge draft`: the next such question needs no model."""

import pytest

from condorbot import answer, load_knowledge, reply_text
from condorbot.channels.cli.main import main
from condorbot.drafting.generalising import generalised
from tests.opinion.stand_in import SUMMARY, UNKNOWN
from tests.opinion.test_checks import CERTAIN

HELD = "012 (12.000.000) 01/02 10:00:00 Job was held.\n\tGroup wallet /w/astro is short by 120 credits\n\tCode 26 Subcode 7"
STAFF = [
    "--category",
    "job-policy",
    "--answer",
    "Job 12.0 was held because /w/astro is empty. Add 120 credits.",
]


@pytest.fixture
def draft(tmp_path, capsys):
    site = tmp_path / "site"
    site.mkdir()

    def run(*words):
        status = main(
            ["knowledge", "draft", "--knowledge", str(site), "-o", str(site / "new.yaml"), *words]
        )
        if status:
            return capsys.readouterr().err
        assert main(["knowledge", "check", str(site)]) == 0
        return load_knowledge(site)

    return run


def test_an_answer_from_staff_fits_the_next_paste_with_its_own_values(draft):
    site = draft(HELD, *STAFF, "--run", "wallet top-up /w/astro; condor_release 12.0")
    said = reply_text(
        answer(HELD.replace("astro", "bio").replace("120", "5").replace("(12.", "(7."), site)
    )
    assert said.startswith("Job 7.0 was held because /w/bio is empty.")
    assert "Add 5 credits." in said and "wallet top-up /w/bio; condor_release 7.0" in said


def test_an_answer_from_the_model_is_given_again_without_it(draft, model):
    site = draft(UNKNOWN)
    first = answer(UNKNOWN.replace("seat 4", "seat 19"), site).findings[0]
    assert (first.summary, first.model, first.confident) == (SUMMARY, "", True)
    assert "language model stand-in" in (site.site / "new.yaml").read_text()
    assert "already answers" in draft(UNKNOWN) and len(model.requests) == 1


def test_a_question_in_words_becomes_a_guide(draft):
    site = draft(
        "How do I book the zeppelin nodes?", "--category", "lookup", "--answer", "Ask the hangar."
    )
    assert (
        answer("how can I book a zeppelin node?", site)
        .findings[0]
        .summary.endswith("Ask the hangar.")
    )


def test_no_secret_gets_into_the_entry(draft):
    paste = HELD.replace("credits", "credits for password=hunter2x")
    site = draft(paste, *STAFF, "--run", "wallet --password hunter2x")
    assert "hunter2x" not in (site.site / "new.yaml").read_text()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([UNKNOWN], "no language model is set"),
        ([UNKNOWN, "--answer", "So."], "--category"),
        ([UNKNOWN, *STAFF, "--line", "9"], "say with --line"),
        ([HELD, *STAFF, "--line", "1"], "too few fixed words"),
        (
            [f"{CERTAIN}\nShadow pid 4 for job 12.0 exited with status 102", *STAFF, "--line", "4"],
            "also fits",
        ),
        ([HELD, *STAFF, "--id", "memory-limit"], "already an entry"),
        ([HELD, *STAFF, "--link", "nowhere"], "does not work"),
    ],
)
def test_what_would_not_work_is_refused(draft, tmp_path, words, said):
    assert said in draft(*words)
    assert not list((tmp_path / "site").iterdir())


def test_no_file_is_overwritten(draft, tmp_path):
    (tmp_path / "site/new.yaml").write_text("format: 1\n")
    assert "File exists" in draft(HELD, *STAFF)


@pytest.mark.parametrize(
    ("line", "pattern"),
    [
        (
            "01/02/27 10:00:00 (pid:7) (12.0) (41): Hook gave up on job 12.0",
            "Hook gave up on job {job}",
        ),
        (
            "hook: can't open 'my file' on n1.example.org today",
            "hook: can't open '{...}' on {_} today",
        ),
        (
            "wrapper exited with status 3 after 10 20 tries",
            "wrapper exited with status 3 after {...} tries",
        ),
        ("/opt/x: bad {key} in 5 places", "bad {_}key{_} in {_} places"),
    ],
)
def test_what_varies_is_left_out_of_the_pattern(line, pattern):
    assert generalised(line, "").pattern == pattern
