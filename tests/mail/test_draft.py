"""`condorbot draft`, and the mail that it writes."""

import base64
import gzip
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import condorbot
from condorbot.channels.cli.main import main
from condorbot.channels.mail import composing
from condorbot.paste.mail import headers
from tests.mail.mails import LIST, OUT_OF_MEMORY, REMOVED, attached, mail, mbox, parsed, prose, toml

WRITTEN = {
    "From",
    "To",
    "Cc",
    "X-Unsent",
    "Subject",
    "Date",
    "Message-ID",
    "In-Reply-To",
    "References",
}
WRITTEN |= {"MIME-Version", "Content-Type", "Content-Transfer-Encoding"}


@pytest.fixture
def draft(capsysbinary):
    def run(raw, *options):
        Path("question.eml").write_bytes(raw)
        assert main(["draft", "question.eml", *options]) == 0
        return parsed(capsysbinary.readouterr().out)

    return run


def test_a_draft_is_a_whole_reply(draft):
    Path("s.toml").write_text(
        toml("site", signature="Best,\nThe desk") + toml("mail", address="desk@x.org", name="Désk")
    )
    question = mail(
        REMOVED,
        Subject="[users] RE: Re: [rt #7] Killed",
        Message_ID="<c@x>",
        References="<a@x> <b@x>",
    )
    reply = draft(question, "--settings", "s.toml")
    assert (reply["From"], reply["To"]) == ("Désk <desk@x.org>", "Alice Doe <alice@example.org>")
    assert reply["Subject"] == "Re: [users] [rt #7] Killed"
    assert (reply["In-Reply-To"], reply["References"]) == ("<c@x>", "<a@x> <b@x> <c@x>")
    body, finding = reply.get_content(), condorbot.answer(REMOVED).findings[0]
    assert prose(reply).startswith(f"Hi Alice, {finding.summary}")
    assert body.endswith("\n\nBest,\nThe desk\n")
    quoted = [line for line in body.splitlines() if line.startswith("> ")]
    assert len(quoted) == len(finding.evidence) > 0
    assert all(
        line.endswith(each.text) for line, each in zip(quoted, finding.evidence, strict=True)
    )
    assert all(
        f"\n    {line}\n" in body for step in finding.steps for line in step.command.splitlines()
    )


def test_standard_input():
    command = [sys.executable, "-m", "condorbot", "draft"]
    result = subprocess.run(command, input=mbox([mail()]), capture_output=True, check=True)
    assert "JOB_EXITED_AND_CLAIM_CLOSING" in prose(parsed(result.stdout))
    assert parsed(result.stdout)["From"] == "help@example.org"


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"Reply_To": "users@lists.example.org"},
        {"From": "Alice Doe via Users <users@lists.example.org>", "Reply_To": "alice@example.org"},
        {
            "From": "Alice Doe via Users <users@lists.example.org>",
            "Reply_To": "users@lists.example.org",
            "Cc": "alice@example.org",
        },
    ],
)
def test_a_post_is_answered_on_its_list_with_a_copy_to_its_author(draft, fields):
    reply = draft(mail(**LIST | fields))
    assert (reply["To"], reply["Cc"]) == (
        "users@lists.example.org",
        "Alice Doe <alice@example.org>",
    )
    assert set(reply) <= WRITTEN


def test_long_ids_are_not_encoded_and_long_threads_keep_their_root(draft):
    ids = [f"<{number}{'x' * 90}@x>" for number in range(300)]
    head = f"From: a@x\nMessage-ID:\n {ids[-1]}\nReferences: {' '.join(ids[:-1])}\n"
    reply = dict(draft(f"{head}\nstatus 115?".encode()).raw_items())
    assert reply["In-Reply-To"] == ids[-1]
    assert reply["References"].split() == [ids[0], *ids[-19:]]


def test_a_mail_with_no_id_gets_a_steady_one_of_its_own(draft):
    one, again, other = (
        draft(mail(body, Message_ID=None)) for body in ("signal 9", "signal 9", "signal 11")
    )
    assert one["Message-ID"] == again["Message-ID"] != other["Message-ID"]
    assert "In-Reply-To" not in one


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "\n",
                "\r\n",
                "\u2028",
                "Bcc: e@x",
                "=?utf-8?q?=0ABcc:_e@x?=",
                '"',
                "<e@x>",
                ",",
                "é" * 40,
                " ",
            ]
        )
    )
)
def test_the_askers_words_add_no_header_and_no_recipient(pieces):
    word = f"=?utf-8?b?{base64.b64encode(''.join(pieces).encode()).decode()}?="
    parent = headers.parse(f"From: {word} <a@x>\nSubject: {word}\n\nx".encode())
    reply = parsed(composing.draft(parent, "body", headers.Person()))
    assert set(reply) <= WRITTEN
    assert [each.addr_spec for each in reply["To"].addresses] == ["a@x"]
    assert reply.get_content() == "body"


def test_a_very_long_line_survives():
    body = "é" + "x" * 2000 + "\n"
    raw = composing.draft(headers.parse(mail()), body, headers.Person())
    assert max(map(len, raw.splitlines())) <= 998
    assert parsed(raw).get_content() == body


def test_secrets_reach_neither_the_draft_nor_its_file_name():
    token = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbGljZSJ9.c2lnbmF0dXJlc2lnbmF0dXJl"
    body = OUT_OF_MEMORY.replace("Consider", f"{token} Consider")
    Path("q.eml").write_bytes(attached(b"\x1f\x8b", token, body=body, Subject=token))
    assert main(["draft", "q.eml", "-o", "out"]) == 0
    (file,) = Path("out").iterdir()
    assert "eyjzdwii" not in (file.name + file.read_text()).lower()
    assert "I could not open" in file.read_text()


def test_a_mail_with_nothing_to_go_on_gets_a_request_for_more(draft):
    assert "Could you send the job's id" in prose(draft(mail("Good morning.")))


@pytest.mark.parametrize("name", ["list.mbox", "2026-March.txt.gz"])
def test_an_mbox_gives_a_folder_of_drafts(capsys, name):
    box = mbox(
        [
            mail(REMOVED, Subject="../../Killed"),
            b"X-Junk: 1\n",
            mail("lunch?"),
            mail(Precedence="bulk"),
        ]
    )
    box += b"From bob at x.org  Wed Mar  4 10:00:00 2026\nFrom: bob at x.org (Bob R)\n\nHi\n\nFrom the condor log:\nsignal 11\n"
    Path(name).write_bytes(gzip.compress(box) if name.endswith(".gz") else box)
    assert main(["draft", name]) == 1
    said = capsys.readouterr()
    assert (
        said.out
        == "Wrote 2 drafts in drafts.\nSkipped 1: it is not about HTCondor.\nSkipped 1: it is automatic.\n"
    )
    assert "mail 2: This is not a mail" in said.err
    killed, bobs = sorted(Path("drafts").iterdir())
    assert killed.name.startswith("killed.")
    assert "SIGSEGV" in bobs.read_text()
    killed.write_text("edited")
    main(["draft", name])
    assert killed.read_text() == "edited"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read q.eml"),
        (b"", "not a mail"),
        (mail(Subject="Users Digest, Vol 1, Issue 2"), "digest"),
    ],
    ids=["missing", "empty", "digest"],
)
def test_bad_input_is_explained(capsys, content, cause):
    if content is not None:
        Path("q.eml").write_bytes(content)
    assert main(["draft", "q.eml"]) == 2
    assert cause in capsys.readouterr().err
