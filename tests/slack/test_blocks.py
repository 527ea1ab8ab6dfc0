import json
import random
from dataclasses import asdict

from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot.model import Answer, Check, Code, Evidence, Finding, Moment, Note, Step
from condorbot.replies.blocks import answer_message, details_message, modal
from tests.slack import rules

QUIET = {"unfurl_links": False, "unfurl_media": False}


def answer_of(*findings, codes=(), notes=(), timeline=()):
    return Answer(
        findings, tuple(codes), tuple(notes), Check(True, ("ShadowLog",)), tuple(timeline), ""
    )


def details_of(message):
    return details_message(rules.buttons(message.blocks)["details"]["value"])


def noise(seed, length):
    return "".join(random.Random(seed).choices('abcdefghij<>&@`*\\"é😀 \n', k=length))


texts = st.builds(noise, st.integers(0, 99), st.sampled_from([0, 1, 30, 200, 1_400, 3_001, 20_000]))


def several(strategy, most=5):
    return st.lists(strategy, max_size=most).map(tuple)


findings = st.builds(
    Finding,
    cause=st.just("c"),
    category=st.just("job"),
    confidence=st.sampled_from(["certain", "possible"]),
    summary=texts,
    explanation=several(texts),
    evidence=several(st.builds(Evidence, st.just(1), st.just(1), texts), 12),
    steps=several(st.builds(Step, texts, texts), 8),
)


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(
    several(findings),
    several(st.builds(Code, st.just("k"), st.just(1), st.just("Hold"), texts, texts)),
    several(st.builds(Note, st.just("k"), texts, texts)),
    several(texts),
)
def test_any_answer_is_within_slacks_limits_and_inert(found, codes, notes, remarks):
    message = answer_message(answer_of(*found, codes=codes, notes=notes), "C1:1.2", remarks)
    for each in (message, details_of(message)):
        assert len(json.dumps(each.blocks)) <= 8_000
        for sent in ({"text": each.text, "blocks": each.blocks}, {"text": each.plain or "-"}):
            assert rules.refusal(sent, most_text=4_000) is None
            assert rules.hazards(sent | QUIET) == []


def test_the_layout():
    finding = Finding(
        *("removed", "user", "likely", "Job 1.0 was removed."),
        explanation=("It follows `condor_rm`.",),
        evidence=(Evidence(1, 1, "Removing ```<!here>", "ShadowLog", "19:43:34"),),
        steps=(Step("See who:", "condor_history 1.0", admin=True),),
        links=("https://example.org/manual",),
    )
    moment = Moment(1, "ShadowLog", "19:43:34", "Removed", 1, True)
    code = Code("shadow-exit", 102, "Shadow status", "JOB_KILLED", "The job was killed.")
    message = answer_message(answer_of(finding, codes=[code], timeline=[moment]), "k")
    assert rules.shown(asdict(message)).split("\n") == [
        "Job 1.0 was removed. (likely)",
        "ShadowLog  19:43:34  Removing ```<!here>",
        "It follows condor_rm.",
        "(Admin) See who:",
        "condor_history 1.0",
        "More: https://example.org/manual",
    ]
    details = rules.shown(modal(details_of(message)))
    assert "Shadow status 102 (JOB_KILLED): The job was killed." in details
    assert "ShadowLog  19:43:34  Removed" in details


def test_what_does_not_fit_moves_to_the_details_and_says_so():
    paragraphs = tuple(f"Paragraph {number}. " + "Words. " * 150 for number in range(6))
    finding = Finding("c", "job", "certain", "Held.", paragraphs, steps=(Step("Run:", "condor_q"),))
    message = answer_message(answer_of(finding), "k")
    text, details = rules.shown(asdict(message)), rules.shown(asdict(details_of(message)))
    assert "condor_q" in text
    assert text.endswith("Press Details for more.")
    assert [(each in text) + (each in details) for each in paragraphs] == [1] * 6


def test_a_long_line_is_visibly_shortened_and_a_command_never_is():
    evidence = (Evidence(1, 1, "start " + "x" * 9_000 + " (errno 2)"),)
    finding = Finding(
        "c", "job", "certain", "Held.", (), evidence, (Step("Run:", "rm " + "y" * 4_000),)
    )
    message = answer_message(answer_of(finding), "k")
    text = rules.shown(asdict(message))
    assert "characters left out" in text
    assert "(errno 2)" in text
    assert "rm y" not in text + rules.shown(asdict(details_of(message)))
    assert "Not everything fits here" in text
