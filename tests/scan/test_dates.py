"""Dates in the order that a site's DEBUG_TIME_FORMAT gives them."""

import os
from datetime import datetime

import pytest

from condorbot.scan import job_lines, scan

FAILED = "{} 08:00:00 Shadow pid {job} for job {job}.0 exited with status 108\n"
IDLE = "{} 08:00:00 Number of Active Workers 0\n"


def written(folder, text, modified, name="SchedLog"):
    (folder / name).write_text(text)
    os.utime(folder / name, (datetime.fromisoformat(modified).timestamp(),) * 2)
    return folder / name


def failures(dates):
    return "".join(FAILED.format(date, job=job) for job, date in enumerate(dates.split(), 1))


@pytest.mark.parametrize(
    ("dates", "modified", "last"),
    [
        ("25/12/2026", "2027-06-01", "2026-12-25"),
        ("25/12/26", "2027-06-01", "2026-12-25"),
        ("12/25/2026", "2027-06-01", "2026-12-25"),
        ("12-25-2026", "2027-06-01", "2026-12-25"),
        ("02.01.2027", "2027-06-01", "2027-01-02"),
        ("31/12 02/01", "2027-06-01", "2027-01-02"),
        ("27/01/02", "2027-06-01", "2027-01-02"),
        # The other reading is after the file was written.
        ("02/01/2027", "2027-01-20", "2027-01-02"),
        # The file was written on that day.
        ("03/05/27", "2027-05-03 08:00", "2027-05-03"),
        ("03/05/2027", "2027-03-05 08:00", "2027-03-05"),
        ("03/05/2027 04/05/2027 05/05/2027 06/05/2027", "2028-01-01", "2027-05-06"),
        # Nothing speaks against HTCondor's own format.
        ("03/05/27", "2028-01-01", "2027-03-05"),
    ],
)
def test_the_order_is_settled(tmp_path, dates, modified, last):
    report = scan([written(tmp_path, failures(dates), modified)], since=datetime(2020, 1, 1))
    (trouble,) = report.causes
    assert (report.jobs, report.problems) == (len(dates.split()), ())
    assert trouble.last_seen == datetime.fromisoformat(f"{last} 08:00")


def test_one_idle_line_far_down_settles_it(tmp_path):
    text = failures("02/01/2027") + IDLE.format("02/01/2027") * 9000 + IDLE.format("13/01/2027")
    (trouble,) = scan([written(tmp_path, text, "2028-01-01")]).causes
    assert trouble.last_seen == datetime(2027, 1, 2, 8)


def test_another_log_settles_it(tmp_path):
    written(tmp_path, IDLE.format("25/12/2026"), "2028-01-01", "SchedLog.old")
    written(tmp_path, failures("02/01/2027"), "2028-01-01")
    report = scan([tmp_path])
    assert (report.causes[0].last_seen, report.problems) == (datetime(2027, 1, 2, 8), ())


@pytest.mark.parametrize("date", ["03/05/2027", "05/03/2027", "03/05/27"])
def test_an_ambiguous_date_is_called_so_and_hides_nothing(tmp_path, date):
    report = scan([written(tmp_path, failures(date), "2028-01-01")], since=datetime(2027, 4, 1))
    assert report.troubled_jobs == 1
    assert f"ambiguous dates: {date} was taken to be 03 May" in report.problems[0].text


def test_a_time_that_cannot_be_read_may_be_recent(tmp_path):
    log, since = written(tmp_path, failures("45/45/2027"), "2028-01-01"), datetime(2020, 1, 1)
    assert scan([log], since=since).troubled_jobs == 1
    assert "status 108" in job_lines([log], "1.0", since=since)[0]
