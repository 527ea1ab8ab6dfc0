"""The answer as JSON-ready data."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from condorbot.model import Answer
from condorbot.replies.text import reply_text


def answer_data(answer: Answer) -> dict[str, Any]:
    """Everything but the paste itself, and the reply as plain text."""
    return {
        "findings": [asdict(finding) for finding in answer.findings],
        "codes": [asdict(code) for code in answer.codes],
        "notes": [asdict(note) for note in answer.notes],
        "check": asdict(answer.check),
        "timeline": [asdict(moment) for moment in answer.timeline],
        "outcome": answer.outcome,
        "reply": reply_text(answer),
    }
