"""Whole conversations, through the engine alone."""

import random

import pytest

import condorbot
from condorbot.paste.parts import Part
from condorbot.replies.text import reply_text
from tests.conversations.script import (
    ALL_THREADS,
    NO_ADVICE,
    PERSON,
    STAFF,
    THANKED,
    THREADS,
    faults,
)

KINDS = {"thanked": THANKED, "handed-over": PERSON, "waiting": NO_ADVICE}


def answers(texts, staff=STAFF):
    parts, given = [], []
    for turn, text in enumerate(texts):
        parts.append(Part(text, turn=2 * turn))
        given.append(condorbot.answer(parts, staff=staff))
        parts.append(Part(reply_text(given[-1]), role="bot", turn=2 * turn + 1))
    return given


def shown(answer):
    kind = KINDS.get(answer.outcome, "")
    return f"{kind} {reply_text(answer)}".strip() if answer.findings or not kind else kind


@pytest.mark.parametrize("name", ALL_THREADS)
def test_each_reply_fits_its_turn_and_none_is_repeated(name):
    given = answers(text for text, _ in ALL_THREADS[name])
    assert not faults(name, [shown(each) for each in given])


@pytest.mark.parametrize("staff", [STAFF, ""])
def test_turns_in_any_order_bring_no_repeat_and_one_hand_over_at_most(staff):
    texts = [text for turns in THREADS.values() for text, _ in turns]
    for seed in range(12):
        chosen = random.Random(seed).choices(texts, k=4) * 2
        given = answers(chosen, staff)
        advice = [reply_text(each) for each in given if each.findings]
        assert len(advice) == len(set(advice)), chosen
        assert [each.outcome for each in given].count("handed-over") <= 1, chosen


@pytest.mark.parametrize(
    "text",
    [
        "do I need admin rights for that?",
        "I need an admin account on the CE, how do I set one up?",
        "can the shadow talk to one of the starters directly?",
        "my path was wrong, is it relative to the submit file?",
        "is there a human readable version of that log?",
    ],
)
def test_words_that_only_resemble_a_call_for_staff_bring_no_hand_over(text):
    first = THREADS["an input that is there"][0][0]
    assert answers([text])[0].outcome == answers([first, text])[1].outcome == "answered"


def test_a_job_that_was_only_listed_gets_its_own_answer():
    both = "\n".join(THREADS[name][0][0] for name in ("memory, twice in vain", "a time limit"))
    first, second = answers([both, "what happened to job 1500.0?"])
    assert [found.jobs for found in first.findings] == [("4411.3",), ("1500.0",)]
    assert (second.findings[0].jobs, bool(second.findings[0].steps)) == (("1500.0",), True)


def test_a_summary_quotes_the_thread_without_its_secrets():
    first = THREADS["an input that is there"][0][0]
    summary = reply_text(answers([first, "thats wrong, I set DB_PASSWORD=hunter2Zq9x for it"])[1])
    assert ("thats wrong" in summary, "hunter2" in summary) == (True, False)
