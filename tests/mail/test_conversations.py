"""Whole conversations in a real mailbox, with clients that quote everything or nothing."""

import json

import pytest

from condorbot.channels.cli.main import main
from condorbot.channels.mail.answering import FOR_A_PERSON
from condorbot.channels.state import State
from tests.conversations.script import NO_ADVICE, PERSON, STAFF, THANKED, THREADS, faults, rounds
from tests.mail.dovecot import DRAFTS
from tests.mail.mails import OUT_OF_MEMORY, mail, prose


class Thread:
    """The asker's side. Each draft counts as sent."""

    def __init__(self, name, *, quotes=False):
        self.name, self._quotes = name.replace(",", "").replace(" ", "-"), quotes
        self._count, self._parent, self._history = 0, None, ""

    def write(self, text):
        self._count += 1
        self.id, self._history = f"<{self._count}.{self.name}@x>", text + self._quoted()
        subject = "Re: A question" if self._parent else "A question"
        raw = mail(self._history, Message_ID=self.id, In_Reply_To=self._parent, Subject=subject)
        self._parent, self._writer = self.id, "Alice Doe <alice@example.org>"
        return raw

    def read(self, drafts):
        draft = next((each for each in drafts if each["In-Reply-To"] == self.id), None)
        if draft:
            self._history = draft.get_content().replace(FOR_A_PERSON, "") + self._quoted()
            self._parent, self._writer = draft["Message-ID"], "help@example.org"
        return prose(draft) if draft else ""

    def _quoted(self):
        if not (self._quotes and self._parent):
            return ""
        lines = "".join(f"> {line}\n" for line in self._history.splitlines())
        return f"\n\nOn Tuesday, {self._writer} wrote:\n{lines}"


@pytest.fixture
def say(bot, account):
    def say(thread, text):
        account.deliver(thread.write(text))
        assert bot.look() == 0
        return thread.read(account.drafts())

    return say


def figures(capsys):
    capsys.readouterr()
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_each_reply_fits_its_turn_and_none_is_repeated(bot, account, caplog):
    threads = {name: Thread(name, quotes=number % 2) for number, name in enumerate(THREADS)}
    replies = {name: [] for name in THREADS}
    delivered = 0
    for messages in rounds():
        account.deliver(*(threads[name].write(text) for name, text in messages.items()))
        assert bot.look() == 0
        drafts = account.drafts()
        account.delete_drafts()
        for name in messages:
            delivered += 1
            text = threads[name].read(drafts).replace(FOR_A_PERSON, PERSON)
            thanked = f"mail {delivered}: no draft: it says thanks" in caplog.text
            replies[name].append(text or (THANKED if thanked else NO_ADVICE))
    assert not [(name, fault) for name in THREADS for fault in faults(name, replies[name])]


def test_a_second_failed_try_leaves_one_flagged_draft_for_a_person(say, account, capsys, tmp_path):
    thread = Thread("a")
    assert "request_memory" in say(thread, OUT_OF_MEMORY)
    assert "condor_q 4242.0" in say(thread, "That didn't help, wombat.")
    summary = say(thread, "Still held.")
    assert summary.startswith(FOR_A_PERSON)
    assert all(words in summary for words in (STAFF, "known: Job 4242.0", "wombat"))
    assert say(thread, "Could a person please look at this?") == say(thread, "Thanks") == ""
    flags = ["\\Flagged" in each.flags for each in account.messages(DRAFTS)]
    assert flags == [False, False, True]
    (listed,) = (counted := figures(capsys))["handed_over"]
    assert (listed["why"], listed["link"], counted["helped"]) == ("memory-limit", "mid:3.a@x", 0)
    stored = b"".join(each.read_bytes() for each in tmp_path.glob("state*"))
    assert not [word for word in (b"wombat", b"4242.0", b"cgroup") if word in stored]


def test_thanks_count_as_helped_but_not_as_the_signature_of_a_complaint(say, capsys):
    thread = Thread("a")
    say(thread, OUT_OF_MEMORY)
    assert "condor_q 4242.0" in say(thread, "I asked for 1GB and it is on hold.\n\nThanks,\nAlice")
    assert figures(capsys)["helped"] == 0
    assert say(thread, "That did it.\n\nThanks,\nAlice") == ""
    counted = figures(capsys)
    assert (counted["questions"], counted["helped"]) == (2, 1)


def test_a_thread_whose_mail_was_filed_away_is_still_a_thread(say, account):
    thread = Thread("a")
    say(thread, OUT_OF_MEMORY)
    account.box.folder.set("INBOX")
    account.box.delete(account.box.uids())
    assert "tell me exactly what you ran" in say(thread, "That didn't help.")
    account.box.folder.set("INBOX")
    account.box.delete(account.box.uids())
    assert say(thread, "No luck.").startswith(FOR_A_PERSON)


def test_a_thread_outlasts_the_record_of_its_questions(say):
    thread = Thread("a")
    say(thread, OUT_OF_MEMORY)
    with State() as state:
        state.prune(days=-1)
    assert "needed more memory" not in say(thread, "That didn't help.")
