"""Whole conversations, through the engine alone."""

import pytest

import condorbot
from condorbot.paste.parts import Part
from condorbot.replies.text import reply_text
from tests.conversations.script import NO_ADVICE, PERSON, STAFF, THANKED, THREADS, faults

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


@pytest.mark.parametrize("name", THREADS)
def test_each_reply_fits_its_turn_and_none_is_repeated(name):
    assert not faults(name, [shown(each) for each in answers(text for text, _ in THREADS[name])])
