"""The draft is fit to be sent as a mail."""

import io
import re
import zipfile
from email import message_from_bytes

from playwright.sync_api import expect

import condorbot
from condorbot.replies.letter import WIDTH, letter
from tests.sample import sample_cases
from tests.web.at_the_desk import ask, draft, drop, press, verdict
from tests.web.pastes import HELD_WITH_MARKUP, MARKUP, MEMORY, RELEASED_AND_DONE, REMOVED, mail

LOG = MEMORY.partition("\n\n")[2]
OTHER_PEOPLES = (
    LOG.replace("7310", "17310") + LOG.replace("7310", "9002") + REMOVED.split("\n\n", 1)[1]
)
LONG_PATH = "/home/alice/" + "a_long_folder/" * 8 + "in=put.dat"


def test_the_draft_keeps_to_the_job_asked_about_and_is_not_wrapped_twice(open_page):
    page = open_page()
    drop(page, "EventLog", (OTHER_PEOPLES + LOG).encode())
    expect(verdict(page)).to_be_focused()
    assert "9002.0" in draft(page).input_value()
    press(page, "Change")
    ask(page, "What happened to job 7310.0?")
    expect(page.locator(".verdict")).to_contain_text("4821.0")
    text = draft(page).input_value()
    assert set(re.findall(r"\b\d{4,}\.0\b", text)) == {"7310.0"}
    assert "grep" not in text
    assert "by cause" not in text
    assert verdict(page).inner_text() in text.split("\n")
    assert len(verdict(page).inner_text()) > WIDTH


def test_a_job_that_finished_after_its_hold_needs_nothing_done_to_it(open_page):
    page = open_page()
    ask(page, MEMORY + RELEASED_AND_DONE)
    text = draft(page).input_value()
    assert text.index("only for later jobs") < text.index("request_memory = ")
    assert not re.search("condor_qedit|condor_release 7310|needs doing", text)


def test_no_letter_speaks_of_pasting():
    questions = [case.read_text("utf-8", "replace") for case in sample_cases()]
    for question in [*questions, f"Is it the network?\n{REMOVED}", "condor status 9999?"]:
        lines = letter(condorbot.answer(question), wrapped=False).split("\n")
        assert [line for line in lines if "paste" in line.lower() and line[0] != ">"] == []


def test_a_mail_in_a_zip_and_its_pasted_source_are_decoded(open_page):
    source = mail(HELD_WITH_MARKUP.replace(f"/home/alice/{MARKUP}", LONG_PATH))
    assert message_from_bytes(source)["Content-Transfer-Encoding"] == "quoted-printable"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("question.eml", source)
    page = open_page()
    drop(page, "ticket.zip", packed.getvalue())
    expect(verdict(page)).to_contain_text(LONG_PATH)
    press(page, "Clear")
    ask(page, source.decode())
    expect(verdict(page)).to_contain_text(LONG_PATH)
