"""Checks that need the disk: the files and folders that a job names."""

from __future__ import annotations

import os

from condorbot.errors import InputError
from condorbot.lint.disk import Disk, read_bytes
from condorbot.lint.jobs import NO_FILE, Job
from condorbot.lint.macros import UNKNOWN
from condorbot.lint.problems import Report
from condorbot.lint.quoting import names_in_list, slip
from condorbot.lint.rows import without_comment

FIRST_BYTES = 1024
_WINDOWS_PROGRAMS = (".bat", ".cmd", ".ps1", ".vbs", ".exe", ".com")


def check_files(job: Job, disk: Disk, report: Report) -> None:
    if job.macros.is_partial or job.word("universe") in ("grid", "vm"):
        return
    _check_executable(job, disk, report)
    if job["initialdir"]:
        folder = _path(job, "initialdir")
        if folder and disk.lacks(folder):
            report.add("initialdir-missing", job.place("initialdir"), folder=folder)
        disk = disk.within(folder) if folder else Disk()
    inputs = [("input", _path(job, "input"))]
    if not slip("transfer_input_files", listed := without_comment(job["transfer_input_files"])):
        inputs += [("transfer_input_files", name) for name in names_in_list(listed)]
    for command, name in inputs:
        if name and UNKNOWN not in name and disk.lacks(name):
            report.add("input-missing", job.place(command), file=name)
    elsewhere = job["output_destination"] or job["output_directory"]
    for command in ("log",) if elsewhere else ("log", "output", "error"):
        name = without_comment(job[command])
        folder = os.path.dirname(name)
        if name.lower() in NO_FILE or slip(command, name):
            continue
        if folder and UNKNOWN not in folder and disk.lacks(folder):
            if command == "log":
                report.add("log-folder-missing", job.place(command), folder=folder)
            elif not _is_sent_back(job, command):
                report.add("folder-missing", job.place(command), folder=folder, name=command)
        elif _path(job, command) and os.path.isdir(disk.find(name)):
            report.add("output-is-folder", job.place(command), folder=name, name=command)


def _is_sent_back(job: Job, stream: str) -> bool:
    """File transfer makes the folders that an output file needs."""
    return (
        job.word("should_transfer_files") in ("yes", "true", "always")
        and job.word(f"stream_{stream}") != "true"
        and job.word("universe") not in ("local", "scheduler")
    )


def _path(job: Job, command: str) -> str:
    """Empty if it is not known, or is another check's business."""
    name = without_comment(job[command])
    return "" if not name or UNKNOWN in name or slip(command, name) else name


def _check_executable(job: Job, disk: Disk, report: Report) -> None:
    name, place = _path(job, "executable"), job.place("executable")
    stays = job.word("transfer_executable")[:1] in ("f", UNKNOWN)
    if not name or stays or job["shell"] or (job.has_image and name.startswith("/")):
        return
    if disk.lacks(name):
        program, *arguments = name.split()
        if arguments:
            report.add("executable-with-arguments", place, program=program)
        elif not os.path.isabs(name) or disk.find(os.path.dirname(name)):
            report.add("executable-missing", place, file=name)
        return
    path = disk.find(name)
    if not os.path.isfile(path) or job.word("universe") == "java":
        return
    try:
        start = read_bytes(path, FIRST_BYTES)
    except InputError:
        return
    for_windows = name.lower().endswith(_WINDOWS_PROGRAMS) or "windows" in job.word("requirements")
    if not start:
        report.add("executable-empty", place, file=name)
    elif start.startswith(b"#!") and start.partition(b"\n")[0].endswith(b"\r"):
        if not job["allow_crlf_script"]:
            report.add("executable-crlf", place, file=name)
    elif for_windows or os.name == "nt":
        return
    elif not start.startswith(b"#!") and b"\0" not in start and not job.has_image:
        report.add("no-interpreter-line", place, file=name)
    elif job.shares_files and not os.stat(path).st_mode & 0o111:
        report.add("not-executable", place, file=name)
