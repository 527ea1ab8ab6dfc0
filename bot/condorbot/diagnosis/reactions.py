"""How a message takes the answer before it: with thanks, a complaint, a question or a new paste."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.diagnosis.inquiry import Inquiry
from condorbot.diagnosis.question import intents_at
from condorbot.paste.bundle import Bundle
from condorbot.paste.parts import Part
from condorbot.regex import regex

MOST_CLAUSES = 40
FEW_WORDS = 12
COMPLAINTS = frozenset({"no-help", "wrong", "person"})
_OUTCRY = regex(r"^\w{1,6}\?+ (?=\w+ \w)")
_PRONOUN = regex(r"(?i)\b(?:it|that|this|they|those)\b")
_CLAUSE_END = regex(r"[.,;!?]+(?: |$)| -+ ")


class Reaction(NamedTuple):
    """`intents` are from intents.yaml. It is `pasted` if it holds a program's output."""

    text: str
    intents: frozenset[str]
    pasted: bool

    @property
    def asks(self) -> bool:
        return "?" in _OUTCRY.sub("", self.text) or "asks" in self.intents

    @property
    def is_vague(self) -> bool:
        """Whether it is a few words that lean on what was said before."""
        return len(self.text.split()) <= FEW_WORDS * 2 // 3 and bool(_PRONOUN.search(self.text))

    @property
    def is_brief(self) -> bool:
        return len(self.text.split()) <= FEW_WORDS

    @property
    def complains(self) -> bool:
        return not self.intents.isdisjoint(COMPLAINTS)

    @property
    def is_thanks(self) -> bool:
        """People also sign a report of trouble with "Thanks"."""
        if self.asks or self.pasted or self.complains or self.intents & {"moved-on", "but"}:
            return False
        return "solved" in self.intents or self.intents & {"thanks", "trouble"} == {"thanks"}


def reaction_at(inquiry: Inquiry, turn: int) -> Reaction:
    text, intents = intents_at(inquiry.survey, turn, inquiry.catalog)
    matches = inquiry.catalog.intent_matcher.matches
    clauses = filter(None, map(str.strip, _CLAUSE_END.split(_spelt_out(text))[:MOST_CLAUSES]))
    intents |= {intent for clause in clauses for intent, _, _ in matches(f"{clause}.")}
    return Reaction(text, intents, not text or turn in inquiry.survey.turns_with_output)


def overheard(message: str | Sequence[Part], catalog: Catalog) -> Reaction:
    """One message on its own, for a channel to tell whether it may be meant for the bot."""
    inquiry = Inquiry(Bundle(message), catalog, addressed=False)
    return reaction_at(inquiry, inquiry.turns[-1])._replace(pasted=inquiry.survey.printed)


def _spelt_out(text: str) -> str:
    """With no apostrophes, which hurried people leave out, and with each emoji as its name."""
    return "".join(
        f" {unicodedata.name(mark).lower()} " if unicodedata.category(mark) == "So" else mark
        for mark in text.replace("'", "")
    )
