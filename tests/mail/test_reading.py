"""Finding the question in a mail."""

import base64
import gzip
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import condorbot
from condorbot import paste
from condorbot.channels.mail import composing
from condorbot.channels.mail.answering import Writer
from condorbot.channels.mail.greeting import given_name
from condorbot.channels.mail.screening import is_addressed, reason_to_ignore
from condorbot.channels.unpacking import unpacker
from condorbot.errors import InputError
from condorbot.paste.mail import headers
from condorbot.paste.mail.flowed import unflow
from condorbot.paste.mail.html import html_text
from tests.attachments.packing import blank, zipped
from tests.mail.mails import (
    FINISHED,
    LIST,
    OUT_OF_MEMORY,
    REMOVED,
    as_html,
    attached,
    flowed,
    mail,
    message,
    quote,
)
from tests.sample import sample_cases

LOG = OUT_OF_MEMORY.encode()
FORMS = {
    "plain": lambda text: mail(text),
    "flowed": lambda text: mail(flowed(text), params={"format": "flowed"}),
    "delsp": lambda text: mail(
        flowed(text, delete_space=True), params={"format": "flowed", "delsp": "yes"}
    ),
    "html": lambda text: mail(as_html(text), subtype="html"),
    "attached": lambda text: attached(text.encode()),
    "gzipped": lambda text: attached(gzip.compress(text.encode()), "job.log.gz"),
}
seeded = settings(derandomize=True, deadline=None, max_examples=150)


def first_finding(text):
    firsts = condorbot.answer(text).findings[:1]
    return [(each.cause, each.confidence, each.title or each.summary) for each in firsts]


def read_question(raw):
    sent = unpacker(condorbot.load_knowledge(), ["help@example.org"])
    sent.add_mail(headers.parse(raw))
    text = "\n\n".join(part.text for part in sent.parts)
    unread = tuple(each.label for each in sent.unread)
    return SimpleNamespace(parts=sent.parts, text=text, name=given_name(sent.author), unread=unread)


def drafted(raw):
    return Writer(condorbot.load_knowledge(), "").reply_to(headers.parse(raw))


def finding(raw):
    return first_finding(read_question(raw).parts)


def reply(body, subject="Re: A question"):
    return mail(body, Subject=subject, In_Reply_To="<parent@x>")


@pytest.mark.parametrize("form", FORMS)
def test_a_sample_of_cases_gives_the_command_lines_first_finding(form):
    texts = {case.stem: paste.decode(case.read_bytes()) for case in sample_cases()}
    assert texts
    differing = [
        name for name, text in texts.items() if finding(FORMS[form](text)) != first_finding(text)
    ]
    assert differing == []


@pytest.mark.parametrize(
    ("new", "quoted", "decides"),
    [
        ("Any news on this?", REMOVED, REMOVED),
        ("My condor job still fails, can anybody help?", REMOVED, REMOVED),
        ("Thanks. And what is hold code 13?", "status 115?", "what is hold code 13?"),
        ("Thanks. And what is hold code 13?", REMOVED, "what is hold code 13?"),
        ("So what does status 115 mean here?", FINISHED, FINISHED),
        ("What happened to job 4242.0?", OUT_OF_MEMORY, OUT_OF_MEMORY),
        (f"Now this:\n{OUT_OF_MEMORY}", REMOVED, OUT_OF_MEMORY),
        (FINISHED, OUT_OF_MEMORY, FINISHED),
        ("That worked. Now my condor jobs stay idle.", REMOVED, "my condor jobs stay idle"),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("style", ["top", "bottom", "outlook", "html"])
def test_the_newest_question_is_answered(new, quoted, decides, style):
    raw = {
        "top": lambda: reply(f"{new}\n\n{quote(quoted)}"),
        "bottom": lambda: reply(f"{quote(quoted)}\n{new}"),
        "outlook": lambda: reply(f"{new}\n\nFrom: Alice\nSent: Tuesday\nTo: help\n\n{quoted}"),
        "html": lambda: mail(
            f"{as_html(new)}<div>Alice wrote:</div><blockquote>{as_html(quoted)}</blockquote>",
            subtype="html",
        ),
    }[style]()
    assert finding(raw) == first_finding(decides)


@pytest.mark.parametrize(
    "body",
    ["Hi all,\n\n{}\n\nThanks,\nAlice", "Hello, {} Thank you!", "Dear Bob\n{}\nBest regards"],
)
def test_courtesies_do_not_hide_a_terse_question(body):
    for raw in (
        mail(body.format("status 115?")),
        reply(body.format("status 115?") + "\n\n" + quote(REMOVED)),
    ):
        assert finding(raw) == first_finding("status 115?") != []
    other = mail(body.format("Our web server has been giving this all day."), Subject="status 115?")
    assert "web server" in read_question(other).text


def test_a_log_about_another_job_does_not_stand_in_for_the_one_asked_about():
    asked = "Why was job 99.0 held?"
    for raw in (attached(LOG, body=asked), mail(OUT_OF_MEMORY, Subject=asked)):
        assert asked in read_question(raw).text


def test_new_logs_that_settle_nothing_do_not_get_the_old_answer():
    new = "03/05/26 10:00:00 (pid:7) Number of Active Workers 0\n03/05/26 10:00:05 (pid:7) Activity on stashed negotiator socket"
    assert finding(reply(f"{new}\n\n{quote(OUT_OF_MEMORY)}")) != first_finding(OUT_OF_MEMORY)


def test_the_subject_asks_only_in_a_first_mail():
    assert finding(mail("", Subject="[users] status 115?")) == first_finding("status 115?")
    assert finding(reply("signal 11", "Re: status 115?")) == first_finding("signal 11")
    assert finding(mail("At noon?", Subject="[HTCondor-users] Lunch")) == []


def test_a_log_set_off_with_quote_marks_in_a_first_mail_is_read():
    marked = "".join(f"> {line}\n" for line in OUT_OF_MEMORY.splitlines())
    assert marked in read_question(mail(f"What is signal 9?\n{marked}")).text + "\n"


@pytest.mark.parametrize(
    "body",
    [
        "new\n\nOn Tue, Help <help@example.org> wrote:\n> ours\n> > cited\n>\n> On Mon, Alice Doe wrote:\n>> first",
        "On Tue, 3 Mar 2026 at 10:00, Help <\nhelp@example.org> wrote:\n\n> ours\n\nnew\n> > cited\n> Alice Doe wrote:\n> > first",
        "new\n\nFrom: help@example.org\nSent: Tue\nTo: Alice Doe\n\nours\n> cited\n\n-----Original Message-----\nFrom: Alice Doe\nSent: Mon\n\nfirst",
    ],
    ids=["top", "between", "outlook"],
)
def test_each_quoted_message_has_its_writer_and_its_turn(body):
    parts = read_question(reply(body, "Re:")).parts
    assert [(part.text.split(), part.role, part.turn, part.form) for part in parts] == [
        (["first"], "asker", 0, "quote"),
        (["ours", ">", "cited"], "bot", 1, "quote"),
        (["new"], "asker", 2, "message"),
    ]


def test_our_letter_is_known_whoever_sent_it_on():
    for text, role in [(drafted(mail(OUT_OF_MEMORY)).body, "bot"), ("Same here.", "other")]:
        quoted = quote(text).replace("Alice Doe <alice@", "Bob Roe <bob@")
        assert read_question(reply(f"Thanks\n{quoted}", "Re:")).parts[0].role == role


def test_a_lists_post_is_overheard_unless_it_is_sent_to_us_too():
    ours = frozenset(["help@example.org"])
    assert is_addressed(message(To="desk@example.org"), ours)
    assert is_addressed(message(**LIST), ours)
    assert not is_addressed(message(To="users@lists.example.org", **LIST), ours)


@pytest.mark.parametrize("subject", ["Leere Ausgabe – warum?", "“held” … it’s ﬁne &amp; so"])
def test_a_reply_has_the_questions_own_subject(subject):
    draft = composing.draft(headers.parse(mail(Subject=subject)), "x", headers.Person())
    assert headers.header(headers.parse(draft), "Subject") == f"Re: {subject}"


def test_forwarded_mail_is_read_and_the_forwarder_is_greeted():
    inner = message(OUT_OF_MEMORY, From="Bob Roe <bob@example.org>")
    whole = message("Can you look at this?", Subject="Fwd: A question")
    whole.add_attachment(inner)
    encoded = (
        b"From: Alice Doe <a@x>\nContent-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
        + base64.encodebytes(inner.as_bytes())
    )
    inline = mail(f"FYI\n\n---------- Forwarded message ---------\nFrom: Bob\n\n{OUT_OF_MEMORY}")
    for raw in (whole.as_bytes(), attached(inner.as_bytes(), "mail.eml"), encoded, inline):
        assert finding(raw) == first_finding(OUT_OF_MEMORY)
        assert read_question(raw).name == "Alice"


@pytest.mark.parametrize(
    ("charset", "word"),
    [
        ("utf-8", "größe"),
        ("utf-16", "größe"),
        ("iso-8859-2", "żółć"),
        ("koi8-r", "файл"),
        ("iso-2022-jp", "日本語"),
    ],
)
def test_any_charset(charset, word):
    head = f"Subject: x\nContent-Type: text/plain; charset={charset}\nContent-Transfer-Encoding: base64\n\n"
    assert word in read_question(head.encode() + base64.encodebytes(word.encode(charset))).text


@pytest.mark.parametrize("label", ["us-ascii", "unknown-8bit", "utf-8", "hex", '""'])
@pytest.mark.parametrize("actual", ["utf-8", "cp1252"])
def test_a_wrong_charset_label_does_no_harm(label, actual):
    raw = f"From: José Doe <j@x>\nContent-Type: text/plain; charset={label}\n\nla größe".encode(
        actual
    )
    assert (read_question(raw).name, read_question(raw).text) == ("José", "la größe")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r", b"  \n"])
def test_soft_line_breaks_are_undone_however_lines_end(ending):
    raw = b"From: a@x\nContent-Transfer-Encoding: quoted-printable\n\nlim=" + ending + b"it =3D 1"
    assert read_question(raw).text == "limit = 1"


def test_the_html_alternative_is_preferred_to_a_hard_wrapped_one():
    both = message("one\nline")
    both.add_alternative("<div>one line</div>", subtype="html")
    assert read_question(both.as_bytes()).text == "A question\n\none line"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p class=MsoNormal>a\nb<o:p></o:p></p>\n<p>&nbsp;</p><p>c</p>", "a b\n \nc"),
        ("<pre>a\n\tb &lt;1&gt;</pre>c<br>\nd", "a\n\tb <1>\nc\nd"),
        ('<span style="white-space: pre-wrap">a\nb</span>', "a\nb"),
        ("<style>p{}</style><!-- x --><script>y</script><i style='display:none'>z</i>a", "a"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("a<blockquote>b<blockquote>c</blockquote>d</blockquote>e", "a\n> b\n>> c\n> d\ne"),
        ('slot1@<a href="http://node">node</a>', "slot1@node"),
        ("<div>" * 3000 + "a", "a"),
    ],
    ids=range(8),
)
def test_html_becomes_the_lines_that_its_writer_saw(html, text):
    assert html_text(html) == text


def test_flowed_text_follows_the_rfc():
    assert (
        unflow("a \nb\n>c \n>>d \n>> e\n From x \n-- \nme") == "a b\n> c \n>> d e\nFrom x \n-- \nme"
    )


@seeded
@given(st.lists(st.text("ab >-", max_size=60).map(str.rstrip), min_size=1), st.booleans())
def test_flowing_is_undone(lines, delete_space):
    text = "\n".join([*lines, "end"])
    assert unflow(flowed(text, 7, delete_space), delete_space=delete_space) == text


@pytest.mark.parametrize(
    "footer",
    [
        "_" * 47
        + "\nHTCondor-users mailing list -- u@x\nTo unsubscribe send an email to u-leave@x",
        "-- \nHTCondor-users mailing list\nu@x\nhttps://x/mailman/listinfo/htcondor-users",
        "_" * 47
        + "\nHTCondor-users mailing list\n\nThe archives can be found at:\nhttps://x/htcondor",
        "-- \nAlice Doe, HTCondor admin\nOffice status 115",
        "-------------- next part --------------\nAn HTML attachment was scrubbed...\nURL: <https://x/condor>",
    ],
    ids=range(5),
)
def test_footers_and_signatures_are_not_the_question(footer):
    for body in (f"Lunch?\n{footer}", quote(f"Lunch?\n{footer}")):
        assert "condor" not in read_question(mail(body)).text.lower()


def test_a_footer_part_is_neither_the_body_nor_a_log():
    for last, kept in [("Our HTCondor rules apply.", False), (OUT_OF_MEMORY, True)]:
        post = message("Hello", **LIST)
        post.add_attachment(last, disposition="inline")
        assert (last.strip() in read_question(post.as_bytes()).text) == kept


def test_a_log_below_the_signature_is_kept():
    assert finding(mail(f"See below\n-- \nAlice\n\n{OUT_OF_MEMORY}")) == first_finding(
        OUT_OF_MEMORY
    )


@pytest.mark.parametrize("at", ["at", "en"])
def test_an_archives_obfuscation_is_undone(at):
    body = f"from slot1_1 {at} node7.example.org, user bob {at} example.org, the schedd {at} ap.example.org"
    raw = f"From: alice {at} example.org (Alice A)\n\n{body}".encode()
    question = read_question(raw)
    assert (
        question.text
        == f"from slot1_1@node7.example.org, user bob@example.org, the schedd {at} ap.example.org"
    )
    assert (question.name, headers.author(headers.parse(raw)).address) == (
        "Alice",
        "alice@example.org",
    )


def test_an_attachment_that_is_not_read_is_named_in_the_letter():
    made = message(OUT_OF_MEMORY)
    for name, data in [("job.gz", gzip.compress(LOG)[:-30]), ("a.out", b"\0\1A" * 99)]:
        made.add_attachment(data, "application", "octet-stream", filename=name)
    made.add_attachment(zipped({"mimetype": "x"}), "application", "zip", filename="notes.odt")
    letter = " ".join(drafted(made.as_bytes()).body.split())
    assert "job.gz (damaged or locked), a.out (not plain text), notes.odt (not plain" in letter


def test_a_logo_and_a_cryptographic_signature_are_no_attachments():
    made = message("<p>status 115?</p>", subtype="html")
    made.add_related(blank(120, 40), "image", "png", cid="<logo@x>")
    made.add_attachment(b"\0\1", "application", "pkcs7-signature", filename="smime.p7s")
    assert drafted(made.as_bytes()).saw_all


@pytest.mark.parametrize(
    ("shown", "greeted"),
    [
        ("Alice Doe", "Alice"),
        ("Doe, Alice B.", "Alice"),
        ("van der Berg, Jan", "Jan"),
        ("Dr. Alice Doe, PhD", "Alice"),
        ("DUPONT Marie-Hélène", "Marie-Hélène"),
        ("ALICE DOE (IT)", "Alice"),
        *(
            (doubtful, "")
            for doubtful in ["adoe", "A. Doe", "Prof. Doe", "IT Support", "a@x.org", "<b>x</b>", ""]
        ),
    ],
)
def test_whom_to_greet(shown, greeted):
    assert given_name(shown) == greeted


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "not a mail"),
        (LOG, "not a mail"),
        (b"\xd0\xcf\x11\xe0 and so on", "Outlook"),
        (b"From: a@x\n\n", "no text"),
        (b"From: a@x\nContent-Type: text/html\n\n" + b"<div></i>" * 100_000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_with_its_cause(raw, cause):
    with pytest.raises(InputError, match=cause):
        drafted(raw)


def test_an_endless_header_is_cut_short():
    parent = headers.parse(b"From: a@x\nAuto-Submitted: " + b"(" * 1_000_000 + b"\n\nx")
    assert len(parent["Auto-Submitted"]) <= headers.LONGEST_HEADER + 1


_SCRAPS = [
    *(
        b"\n",
        b"\n\n",
        b"\r",
        b"\0",
        b"\xff",
        b'"',
        b"(",
        b"<",
        b">",
        b";",
        b":",
        b"=?",
        b"?=",
        b"@",
        b",",
    ),
    *(
        b"=?utf-8?b?/w?=",
        b"=?x?q?=0A?=",
        b"=?utf-7?q?+2AA-?=",
        b"; charset*=x'y'%ff",
        b"; name*0=a; name*=b",
    ),
    *(
        b"Content-Type: multipart/mixed\n",
        b"Content-Type: message/rfc822\n",
        b"Content-Transfer-Encoding: uue\n",
    ),
]


@seeded
@given(
    st.sampled_from(sorted(FORMS)),
    st.lists(st.tuples(st.integers(0, 700), st.sampled_from(_SCRAPS)), max_size=8),
)
def test_a_damaged_mail_is_answered_or_refused_but_never_crashes(form, damage):
    raw = FORMS[form](OUT_OF_MEMORY)
    for position, scrap in damage:
        raw = raw[:position] + scrap + raw[position:]
    with suppress(InputError):
        parent = headers.parse(raw)
        reason_to_ignore(parent)
        draft = composing.draft(parent, drafted(raw).body, headers.Person())
        assert headers.message_id(headers.parse(draft)) == composing.reply_id(parent)
