"""Check submit and DAG files without HTCondor. Nothing that a file names is ever run."""

from condorbot.lint.linting import lint_file, lint_text
from condorbot.lint.problems import Problem

__all__ = ["Problem", "lint_file", "lint_text"]
