"""From a file, or its text, to its problems."""

from __future__ import annotations

import os
from collections.abc import Sequence

from condorbot.catalog import load_knowledge
from condorbot.errors import InputError
from condorbot.lint.dag import DagChecker
from condorbot.lint.dag_language import keyword_of
from condorbot.lint.disk import Disk, disk_around, read_bytes, rows_in
from condorbot.lint.problems import Place, Problem, Report
from condorbot.lint.queue_statement import QUEUE
from condorbot.lint.rows import rows_of
from condorbot.lint.submit import check_submit
from condorbot.lint.submit_language import ASSIGNMENT, DIRECTIVE


def lint_text(text: str, name: str = "") -> list[Problem]:
    """No file is opened. Raises InputError if the text is no submit or DAG file."""
    report = Report()
    return _problems(rows_of(text, name, report), name, Disk(), report)


def lint_file(path: str | os.PathLike[str], *, use_disk: bool = True) -> list[Problem]:
    """Also checks the files that it names, as seen from its own folder or the current one.

    Raises InputError if it cannot be read, or is no submit or DAG file.
    """
    name = os.fspath(path)
    return lint_bytes(read_bytes(name), name, use_disk=use_disk)


def lint_bytes(data: bytes, name: str, *, use_disk: bool) -> list[Problem]:
    report = Report()
    rows = rows_in(data, name, report)
    return _problems(rows, name, disk_around(name, rows) if use_disk else Disk(), report)


def _problems(rows: Sequence[Place], name: str, disk: Disk, report: Report) -> list[Problem]:
    if not is_dag(rows) and not any(_has_submit_command(row.text) for row in rows):
        raise InputError(f"{name or 'the text'} holds no line of a submit or DAG file")
    check_rows(rows, disk, report)
    return report.problems


def check_rows(rows: Sequence[Place], disk: Disk, report: Report) -> None:
    if is_dag(rows):
        DagChecker(report).check(rows, disk)
    else:
        check_submit(rows, disk, report)


def is_dag(rows: Sequence[Place]) -> bool:
    """By the first line that only one of the two languages has."""
    for row in rows:
        if _is_submit_line(row.text):
            return False
        if keyword_of(row.text):
            return True
    return False


def _has_submit_command(text: str) -> bool:
    """A configuration file or a script also sets names."""
    if not (assignment := ASSIGNMENT.match(text)):
        return _is_submit_line(text)
    return text[0] == "+" or assignment[1].lower() in load_knowledge().names("submit-commands")


def _is_submit_line(text: str) -> bool:
    return text[:1] != "#" and any(form.match(text) for form in (ASSIGNMENT, DIRECTIVE, QUEUE))
