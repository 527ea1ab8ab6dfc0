"""Logs as they lie on disk: rotated, packed, cut, corrupt, or saved by another system."""

import bz2
import codecs
import gzip
import lzma
import random

import pytest

from condorbot import InputError
from condorbot.replies.scan_report import report_text
from condorbot.scan import scan
from condorbot.scan.log_files import ROTATED
from tests.scan import logs

EVENTS = logs.real("EventLog").encode()
SHADOWS = logs.real("ShadowLog").encode()


def outcome(report):
    found = {trouble.finding.cause: trouble.finding.jobs for trouble in report.causes}
    return report.jobs, report.holds, report.terminations, found


def scanned(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return scan([folder])


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress,
        bz2.compress,
        lambda data: lzma.compress(data, preset=0),
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: data.replace(b"\t", b"    "),
        lambda data: data.replace(b"alice", b"ren\xe9e"),
        lambda data: data.rstrip(),
        lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=[
        "gzip",
        "bzip2",
        "xz",
        "crlf",
        "cr",
        "bom",
        "spaces",
        "latin-1",
        "no-last-newline",
        "utf-16",
    ],
)
def test_the_way_of_saving_changes_nothing(tmp_path, saved):
    report = scanned(tmp_path, {"events": saved(EVENTS)})
    assert outcome(report) == outcome(scan([logs.FOLDER / "EventLog.gz"]))
    assert report.problems == ()
    assert all(trouble.finding.evidence for trouble in report.causes)


def test_a_job_is_followed_through_rotated_files(tmp_path):
    lines = [
        b"03/01/26 08:00:00 (7.0) (41): Request to run on slot1@e.example.org <192.0.2.7:9618> was ACCEPTED\n",
        b"03/01/26 09:00:00 (7.0) (41): Job 7.0 is being evicted from slot1@e.example.org\n",
        b"03/01/26 10:00:00 (7.0) (52): Request to run on slot1@f.example.org <192.0.2.8:9618> was ACCEPTED\n"
        b"03/01/26 11:00:00 (7.0) (52): Job 7.0 terminated: exited with status 3\n",
    ]
    files = {"ShadowLog.2.gz": gzip.compress(lines[0]), "ShadowLog.old": lines[1], "ShadowLog": lines[2]}  # fmt: skip
    report = scanned(tmp_path, files)
    assert report.files == tuple(str(tmp_path / name) for name in files)
    (trouble,) = report.causes
    assert (trouble.finding.cause, trouble.hosts) == ("exit-code", (("f.example.org", 1),))


def test_damage_is_reported_and_the_rest_is_scanned(tmp_path):
    packed = gzip.compress(SHADOWS)
    files = {
        "EventLog": EVENTS,
        "ShadowLog.1.gz": packed[: len(packed) // 2],
        "ShadowLog.2.gz": packed[:10] + bytes(500),
        "ShadowLog.old": SHADOWS[:5000] + bytes(300) + SHADOWS[5000:9000],
        "core": random.Random(0).randbytes(5000),
    }
    (tmp_path / "SchedLog").symlink_to("gone")
    report = scanned(tmp_path, files)
    said = "\n".join(f"{problem.file} {problem.text}" for problem in report.problems)
    assert (report.jobs, report.terminations) == (326, 301)
    for words in ("1.gz is cut short", "2.gz is corrupt", "old has NUL", "SchedLog cannot be read"):
        assert words in said
    assert report.skipped == (str(tmp_path / "core"),)


def test_a_cut_number_is_not_misread(tmp_path):
    line = b"03/01/26 08:00:00 Shadow pid 41 for job %d.0 exited with status 100\n"
    report = scanned(tmp_path, {"SchedLog": line % 1 + (line % 2)[:-2]})
    assert report.causes == ()
    assert "ends in the middle" in report.problems[0].text


@pytest.mark.parametrize("seed", range(12))
def test_random_damage_raises_nothing_and_invents_no_job(tmp_path, seed):
    chance = random.Random(seed)
    data = bytearray(chance.choice([EVENTS, SHADOWS])[:60_000])
    for _ in range(30):
        at = chance.randrange(3000, len(data))
        data[at : at + chance.randrange(200)] = chance.randbytes(chance.randrange(20))
    assert 0 < scanned(tmp_path, {"log": bytes(data)}).jobs <= 326


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"", "is empty"), (b"2026-03-01 08:00:00 GET /index.html 200\n", "is not an event log")],
)
def test_a_named_file_that_is_no_log_is_refused(tmp_path, data, said):
    (tmp_path / "other").write_bytes(data)
    with pytest.raises(InputError, match=said):
        scan([tmp_path / "other"])


@pytest.mark.parametrize("at_the_end", [False, True])
@pytest.mark.parametrize("left", ["nothing", "half", "more than before", "another file"])
def test_a_log_that_is_rotated_under_the_scan_gets_a_warning(tmp_path, left, at_the_end):
    log = tmp_path / "ShadowLog"
    log.write_bytes(SHADOWS * 2)
    later = logs.varied("ShadowLog", 1).encode() * 3
    pending = [{"nothing": b"", "half": SHADOWS}.get(left, later)]

    def rotate(done, total):
        if pending and (done == total or not at_the_end):
            if left == "another file":
                log.rename(tmp_path / "ShadowLog.old")
            log.write_bytes(pending.pop())

    report = scan([log], progress=rotate)
    assert report.problems[-1].text == ROTATED
    assert "may not be all" in report_text(report).split("\n")[0]
    # Nothing is told, or quoted, from the text that took its place.
    assert 0 < report.jobs <= 326
    assert not any(trouble.finding.evidence for trouble in report.causes)
