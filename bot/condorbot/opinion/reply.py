"""The structure that the model is asked for, and how its reply is read."""

from __future__ import annotations

import json
from typing import Any

from pydantic import BaseModel, ValidationError, field_validator

from condorbot.catalog.entries import CATEGORIES
from condorbot.opinion.errors import ModelError

OFF_TOPIC = "none"
LONGEST_REPLY = 50_000
MOST_LINES = 4
MOST_STEPS = 3
MOST_LINKS = 2
LONGEST_SUMMARY = 400
LONGEST_EXPLANATION = 1000
LONGEST_STEP = 300


def _object(**properties: Any) -> dict[str, Any]:
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def _text(longest: int) -> dict[str, Any]:
    return {"type": "string", "maxLength": longest}


def _list(items: dict[str, Any], most: int) -> dict[str, Any]:
    return {"type": "array", "items": items, "maxItems": most}


# Strict, for servers that can hold a model to it. The classes below forgive those that cannot.
_STEP_TEXT = _text(LONGEST_STEP)
SCHEMA = _object(
    lines=_list({"type": "integer", "minimum": 1, "maximum": 10**8}, MOST_LINES),
    summary=_text(LONGEST_SUMMARY),
    explanation=_text(LONGEST_EXPLANATION),
    category={"type": "string", "enum": [*CATEGORIES, OFF_TOPIC]},
    confidence={"type": "string", "enum": ["likely", "possible"]},
    agrees={"type": "boolean"},
    steps=_list(
        _object(do=_STEP_TEXT, run=_STEP_TEXT, write=_STEP_TEXT, admin={"type": "boolean"}),
        MOST_STEPS,
    ),
    links=_list(_STEP_TEXT, MOST_LINKS),
)


class SuggestedStep(BaseModel):
    do: str = ""
    run: str = ""
    write: str = ""
    admin: bool = False


class Reply(BaseModel):
    """Unchecked."""

    summary: str
    category: str
    lines: list[int] = []
    explanation: str = ""
    confidence: str = "possible"
    agrees: bool = False
    steps: list[SuggestedStep] = []
    links: list[str] = []

    @field_validator("category")
    @classmethod
    def _known(cls, category: str) -> str:
        if category not in (*CATEGORIES, OFF_TOPIC):
            raise ValueError("no such category")
        return category


def read_reply(text: str) -> Reply:
    """The object may follow the model's thinking, or stand in a code fence."""
    text = text.rpartition("</think>")[2][:LONGEST_REPLY]
    decoder = json.JSONDecoder(object_hook=_without_nulls, strict=False)
    try:
        return Reply.model_validate(decoder.raw_decode(text, text.index("{"))[0])
    except (ValueError, ValidationError, RecursionError):
        raise ModelError("the model's reply was not the finding that it was asked for") from None


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
