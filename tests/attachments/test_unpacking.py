"""The one reader of archives, mail, PDFs and pictures."""

import bz2
import gzip
import lzma
import os
import random
import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import condorbot
from condorbot.channels.cli.main import main
from condorbot.channels.unpacking import unpacker
from condorbot.paste import MAX_BYTES
from condorbot.paste.attachments import MOST_FILES, QUICK_BYTES, SlowError
from condorbot.paste.parts import Part
from tests.attachments.packing import FONT, blank, pdf, tarred, terminal, zipped
from tests.mail.mails import OUT_OF_MEMORY, attached, mail, message

LOG = OUT_OF_MEMORY.encode()
PACKERS = {
    "gz": lambda name, data: (name, gzip.compress(data, 1)),
    "bz2": lambda name, data: (name, bz2.compress(data, 1)),
    "xz": lambda name, data: (name, lzma.compress(data, preset=0)),
    "zip": lambda name, data: ("logs.zip", zipped({name: data})),
    "tar": lambda name, data: ("logs.tgz", tarred({name: data})),
    "mail": lambda name, data: ("saved", attached(data, name, body="", Subject=None)),
}
needs_tesseract = pytest.mark.skipif(
    not (shutil.which("tesseract") and FONT.exists())
    and os.environ.get("CONDORBOT_REQUIRE_SERVERS") != "1",
    reason="needs Tesseract and the DejaVu fonts",
)


def unpacked(name, data, **options):
    sent = unpacker(condorbot.load_knowledge(), **options)
    sent.add_file(name, data)
    return sent


def labels(sent):
    return [each.label for each in sent.unread]


def cause(parts):
    return condorbot.answer(parts).findings[0].cause


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(sorted(PACKERS)), max_size=3))
def test_a_log_comes_out_of_any_nesting_whole(layers):
    name, data = "job.log", LOG
    for layer in layers:
        name, data = PACKERS[layer](name, data)
    sent = unpacked(name, data)
    assert [(part.text, part.form) for part in sent.parts] == [(OUT_OF_MEMORY, "file")]
    assert sent.parts[0].name.endswith("job.log")
    assert not sent.unread


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.sampled_from([*sorted(PACKERS), "pdf"]), st.integers(0, 2**32))
def test_a_damaged_file_is_read_or_named_and_never_raises(kind, seed):
    chance = random.Random(seed)
    name, data = ("a.pdf", pdf("status 115")) if kind == "pdf" else PACKERS[kind]("job.log", LOG)
    data = bytearray(data[: chance.choice([len(data), chance.randrange(1, len(data))])])
    for _ in range(chance.randrange(4)):
        data[chance.randrange(len(data))] = chance.randrange(256)
    sent = unpacked(name, bytes(data))
    assert sent.parts or sent.unread


def test_each_member_has_its_name_and_the_others_are_named():
    files = {"a/job.log": LOG, "job.err": b"", "__MACOSX/._job.log": b"\0\1", "core": b"\0\1A" * 99}
    sent = unpacked("all.zip", zipped(files))
    assert [part.name for part in sent.parts] == ["all.zip/a/job.log"]
    assert [each.sentence for each in sent.unread] == [
        "I did not read all.zip/core: it is not plain text."
    ]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (zipped({}), "empty"),
        (zipped({"[Content_Types].xml": "status 115"}), "not plain text"),
        (zipped({"job.log": LOG}, zipfile.ZIP_BZIP2), "zipped by an unusual method"),
        (gzip.compress(LOG)[:-30], "damaged or locked"),
        (b"%PDF-1.4\n1432 0 obj\nexit code 1432\n", "damaged or locked"),
        (pdf(""), "a PDF with no text in it"),
    ],
    ids=range(7),
)
def test_nothing_is_passed_over_without_a_word(data, why):
    sent = unpacked("x", data)
    assert (sent.parts, labels(sent)) == ([], [f"x ({why})"])


def test_bombs_are_bounded_and_what_is_beside_them_is_read():
    bomb = gzip.compress(b"\n" * (MAX_BYTES + 9), 1)
    sent = unpacked("z", zipped({"bomb": bomb, "job.log": LOG}))
    assert (labels(sent), len(sent.parts)) == (["z/bomb (too large)"], 1)
    many = unpacked("z", zipped({f"{number}": LOG for number in range(2 * MOST_FILES)}))
    assert (len(many.parts), len(many.unread)) == (MOST_FILES - 1, 1)
    deep = LOG
    for _ in range(20):
        deep = gzip.compress(deep)
    assert labels(unpacked("z", deep)) == ["z (packed too many times over)"]


@pytest.mark.parametrize(
    "data",
    [b"x" * (QUICK_BYTES + 1), gzip.compress(b"x" * (QUICK_BYTES + 1)), pdf("x"), blank(9, 9)],
    ids=range(4),
)
def test_a_quick_reader_takes_on_nothing_slow(data):
    with pytest.raises(SlowError):
        unpacked("x", data, quick=True)


def test_a_mails_pasted_source_is_decoded():
    made = message("x")
    made.set_content(OUT_OF_MEMORY, cte="quoted-printable")
    source = made.as_string()
    assert "=\n" in source
    sent = unpacker(condorbot.load_knowledge())
    sent.add_text(f"A user sent this:\n\n{source}")
    texts = [part.text.strip() for part in sent.parts]
    assert texts == ["A user sent this:", "A question", OUT_OF_MEMORY.strip()]


def test_text_that_only_mentions_headers_is_left_as_it_is():
    text = f"From: Alice\nSubject: held\n\n{OUT_OF_MEMORY}"
    assert unpacked("a.txt", text.encode()).parts == [Part(text, "a.txt", form="file")]


def test_a_pdf_gives_its_text_and_not_its_source():
    (part,) = unpacked("job.log", pdf(OUT_OF_MEMORY)).parts
    assert part.text.split() == OUT_OF_MEMORY.split()


def test_a_secret_in_a_name_is_masked():
    assert "hunter2Zq9x" not in labels(unpacked("DB_PASSWORD=hunter2Zq9x", b""))[0]


@needs_tesseract
@pytest.mark.parametrize(("theme", "kind"), [("dark", "PNG"), ("light", "JPEG")])
def test_a_screenshot_is_read_and_never_certain(theme, kind):
    (part,) = unpacked("shot", terminal(OUT_OF_MEMORY, theme, kind)).parts
    assert part.form == "picture"
    assert cause([part]) == cause(OUT_OF_MEMORY)
    assert condorbot.answer([part]).findings[0].confidence != "certain"


@needs_tesseract
def test_a_picture_that_is_blank_huge_or_cut_is_named():
    assert "no text" in labels(unpacked("x", blank(60, 40)))[0]
    assert labels(unpacked("x", blank(6000, 6000))) == ["x (too large)"]
    assert labels(unpacked("x", blank(600, 400)[:60])) == ["x (damaged or locked)"]


def test_without_tesseract_the_text_is_asked_for(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert labels(unpacked("x", blank(60, 40))) == ["x (a picture, and I need the text itself)"]


def test_ask_reads_archives_and_says_what_it_left(tmp_path, capsys):
    (tmp_path / "all.zip").write_bytes(
        zipped({"q.eml": mail(OUT_OF_MEMORY), "core": b"\0\1A" * 99})
    )
    (tmp_path / "cut.gz").write_bytes(gzip.compress(LOG)[:-30])
    assert main(["ask", "--file", str(tmp_path / "all.zip")]) == 0
    said = capsys.readouterr()
    assert "4242.0" in said.out
    assert "core: it is not plain text" in said.err
    assert main(["ask", "--file", str(tmp_path / "cut.gz")]) == 2
    assert "damaged" in capsys.readouterr().err


@needs_tesseract
def test_a_screenshots_indents_names_and_wrapped_lines_are_restored():
    long = "03/04/26 10:11:12 The system macro SYSTEM_PERIODIC_REMOVE expression evaluated to TRUE"
    text = f"{long}\nThe expression is\n    (TARGET.Disk >= RequestDisk) && TARGET.HasDocker"
    (part,) = unpacked("shot", terminal(text, columns=80)).parts
    assert part.text == text
