"""The examples that the desk offers to try."""

from __future__ import annotations

from importlib.resources import files

_TITLES = {
    "status-102": "Why status 102?",
    "held-for-memory": "Held after an hour",
    "missing-input": "Hold code 13",
    "preempted": "The job keeps restarting",
    "windows-exit": "A Windows exit code",
    "status-115": "Status 115?",
}


def samples() -> dict[str, str]:
    """Each example's text, by its title."""
    folder = files(__package__) / "examples"
    return {title: (folder / f"{name}.txt").read_text("utf-8") for name, title in _TITLES.items()}
