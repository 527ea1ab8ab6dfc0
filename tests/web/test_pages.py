"""Every entry reads as a finished page, and a mistake in a site's entry is named at its line."""

import re

import pytest

from condorbot import KnowledgeError, load_knowledge
from condorbot.catalog.page_wording import tables
from condorbot.catalog.pages import page, pages, signs

PLACEHOLDER = re.compile(r"<[a-z ]+>|(?<!\$)\{[a-z_]+\}|\[\[")
TO_AN_ASKER = re.compile(
    r"(?i:\b(?:send|tell|to) me\b|\b(?:this|your|the) (?:paste|excerpt)\b|\byou sent\b|\bpasted\b)"
    r"|\bI (?:do|need|can|will|know)\b"
)
# What a stand-in for a value leaves when it does not fit its sentence.
GARBLED = re.compile(r"(?i)\b(?:the|an?|own|no|its) an? \w|[_/]an? [a-z]|(?:that|which) is\.$")
ENTRY = """\
causes:
- id: ours
  category: disk
  {}
  match: scratch is over quota
  example: 'scratch is over quota'
  explanation: It's shared.
"""


def prose(entry):
    return [*entry.paragraphs, *(step.text for step in entry.steps)]


@pytest.fixture(scope="module")
def read(knowledge):
    return [(each, signs(knowledge, each)) for each in pages(knowledge)]


def test_no_title_has_a_placeholder_or_is_garbled(read):
    """Give such a cause a title in knowledge/pages.yaml."""
    titles = {each.id: each.title for each, _ in read if each.kind == "cause"}
    assert {k: v for k, v in titles.items() if PLACEHOLDER.search(v) or GARBLED.search(v)} == {}
    assert [name for name, title in titles.items() if len(title) < 10] == []
    assert tables()["titles"].keys() - titles.keys() == set()


def test_no_page_speaks_to_an_asker_or_shows_a_field(read):
    faults = [
        (each.id, text)
        for each, own in read
        for text in [each.title, *prose(each), *(text for sign in own for text in prose(sign))]
        if TO_AN_ASKER.search(text) or GARBLED.search(text)
    ]
    assert faults == []


def test_every_page_has_an_explanation_or_a_step(read):
    bare = [each.id for each, own in read if not any(map(prose, [each, *own])) and not each.code]
    assert bare == []


def test_a_cause_shows_each_message_with_its_sentence_and_its_release_advice(read, knowledge):
    shown = {each.id: (each, own) for each, own in read if each.kind == "cause"}
    for message in knowledge.messages:
        if message.cause in shown and message.examples:
            own = [sign for sign in shown[message.cause][1] if message.examples[0] in sign.examples]
            assert own, message.place
            if any("[[" not in text for text in message.wording.says):
                assert any(sign.paragraphs for sign in own), message.place
    for name, (each, _) in shown.items():
        assert bool(each.release) == bool(knowledge.causes[name].release), name


@pytest.mark.parametrize(("code", "signal"), [(134, "SIGABRT"), (137, "SIGKILL"), (139, "SIGSEGV")])
def test_an_exit_code_that_stands_for_a_signal_has_a_page(knowledge, code, signal):
    assert signal in page(knowledge, f"job-exit:{code}").paragraphs[0]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("summary: The fault is this: no room.", "quotes"),
        ("summary: '{Job} can't write.'", "quotes"),
        ("summary: {Job} has no room.", "quotes"),
        ("summary: [[{Job}]] has no room.", "quotes"),
        ("summary: `df` shows no room.", "quotes"),
        ("summary: *All* is full.", "quotes"),
        ("summary: 'No room.", "quotes"),
        ('summary: "No room.', "quotes"),
        ('summary: "C:\\scratch is full."', "quotes"),
        ("summary: [No room.", "quotes"),
        ("summary: Do this:", "quotes"),
        ("summary No room.", "key: value"),
        ("\tsummary: No room.", "tabs"),
        ("summary: Né\x1b[0m room.", "control character"),
    ],
)
def test_a_yaml_mistake_names_its_own_line_and_the_cure(tmp_path, line, advice):
    (tmp_path / "ours.yaml").write_text(ENTRY.format(line), "utf-8")
    with pytest.raises(KnowledgeError) as raised:
        load_knowledge(tmp_path)
    assert "ours.yaml:4: " in raised.value.mistakes[0]
    assert advice in raised.value.mistakes[0]


def test_quotes_are_not_advised_for_wrong_indentation(tmp_path):
    (tmp_path / "ours.yaml").write_text(ENTRY.format(" summary: No room."))
    with pytest.raises(KnowledgeError, match=r"ours\.yaml:4: ") as raised:
        load_knowledge(tmp_path)
    assert "quotes" not in raised.value.mistakes[0].partition(":4: ")[2]
