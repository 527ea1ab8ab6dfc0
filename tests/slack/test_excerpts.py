"""A job's lines, picked out of a large file, say what the whole file says of it."""

import gzip
from pathlib import Path

import pytest

import condorbot
from condorbot.channels.slack.excerpts import for_later_turns
from condorbot.channels.slack.question import Post
from condorbot.channels.slack.reading import Opened, Turn
from condorbot.paste.parts import Part
from tests.slack.pastes import HELD, STARTER

USUAL = {"F1": Opened((), ())}


def log(name):
    return gzip.decompress(
        (Path(__file__).parent.parent / "logs" / f"{name}.gz").read_bytes()
    ).decode()


def picked(text, *questions):
    later = [Turn("asker", Post((each,))) for each in questions]
    files = for_later_turns(later, {"F1": Opened((Part(text),), ())}, USUAL)
    return files if files in (None, USUAL) else files["F1"].parts[0].text


def causes(job, text):
    found = condorbot.answer(f"What happened to job {job}?\n\n{text}").findings[0]
    return found.cause, found.summary


@pytest.mark.parametrize("name", ["EventLog", "ShadowLog"])
def test_real_logs_agree_with_their_excerpts(name):
    text = log(name)
    jobs = condorbot.answer(text).check.jobs
    for job in jobs[1 :: len(jobs) // 2]:
        assert causes(job, picked(text, f"and job {job}?")) == causes(job, text)


def test_only_the_job_that_was_named_last_is_picked():
    jobs = ("211.000", "4211.000", "211.010", "211.001", "011.000")
    text = "\n".join(HELD.replace("4211.000", job) for job in jobs)
    assert picked(text, "11.0?", "and 211.0", "ok") == HELD.replace("4211", "211")
    assert picked(text, "what about job 11?") == HELD.replace("4211", "011")
    assert picked(text, "cluster 211?").count("was held") == 3


def test_numbers_that_are_no_jobs_need_no_more_reading():
    assert picked(HELD, "I gave it 4096, on 24.0.1, for all 200; it uses 3.5 GB") is USUAL


def test_a_job_that_cannot_be_picked_out_needs_the_whole_file():
    assert picked(STARTER, "and 698148.0?") is picked(HELD, "what about job 7.0?") is None
