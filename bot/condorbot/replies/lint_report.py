"""The problems in submit and DAG files, as text."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import indent

from condorbot.lint.problems import Problem, printable

LONGEST_QUOTED = 400


def lint_report(problems: Sequence[Problem], names: Sequence[str]) -> str:
    """`names` are the files that were checked, which are called sound if there is no problem."""
    if not problems:
        return "\n".join(f"{printable(name)}: sound" for name in names)
    return "\n\n".join(map(_paragraph, problems))


def _paragraph(problem: Problem) -> str:
    text = problem.text
    lines = [
        f"{problem.file}:{problem.line}: {problem.severity}: {problem.why} [{problem.id}]",
        indent(text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}...", "    "),
    ]
    if problem.fix:
        lines += ["  write:", indent(problem.fix, "    ")]
    return "\n".join(lines)
