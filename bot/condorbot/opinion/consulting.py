"""Ask for a second opinion on an answer, check it, and merge the two."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from condorbot.catalog import Catalog
from condorbot.model import Answer, Finding
from condorbot.opinion.checks import Checker
from condorbot.opinion.commands import Fault
from condorbot.opinion.errors import ModelError
from condorbot.opinion.excerpt import Excerpt
from condorbot.opinion.merging import merged
from condorbot.opinion.prompt import Prompt, prompt_for
from condorbot.opinion.reply import OFF_TOPIC, read_reply

# Gives the model's reply, or raises ModelError.
Ask = Callable[[Prompt], str]

PASTE_CHARACTERS = 12_000
MOST_WORDS_IN_A_LOOK_UP = 15


@dataclass(frozen=True, slots=True)
class Opinion:
    """`answer` is the one to give, whatever happened. `problem` says why it has no opinion."""

    answer: Answer
    model: str
    asked: bool = False
    problem: str = ""
    removed: tuple[Fault, ...] = ()

    @property
    def finding(self) -> Finding | None:
        return next((finding for finding in self.answer.findings if finding.model), None)

    @property
    def status(self) -> str:
        if self.finding:
            return "replaced" if self.answer.findings[0].model else "added"
        return "failed" if self.problem else "nothing-added" if self.asked else "not-asked"

    def data(self) -> dict[str, Any]:
        """Only the names of the checks that failed: what failed them may be hostile."""
        removed = [fault.check for fault in self.removed]
        return {
            "name": self.model,
            "status": self.status,
            "problem": self.problem,
            "removed": removed,
        }


def is_worth_asking(answer: Answer, catalog: Catalog) -> bool:
    """Not about thanks, a thread that waits for people, or the meaning of a code or a term."""
    if answer.outcome != "answered":
        return False
    if not answer.findings or answer.findings[0].category != "lookup":
        return True
    cause = answer.findings[0].cause
    if cause.partition(":")[0] not in catalog.kinds and cause.lower() not in catalog.terms_by_name:
        return True
    excerpt = Excerpt(answer, PASTE_CHARACTERS)
    newest = (number for each in excerpt.sections if each.newest for number in excerpt.shown(each))
    return sum(len(excerpt.lines[number].split()) for number in newest) > MOST_WORDS_IN_A_LOOK_UP


def consult(
    answer: Answer, catalog: Catalog, ask: Ask, model: str, characters: int = PASTE_CHARACTERS
) -> Opinion:
    """`model` is the name to show, and `characters` how much of the paste may be sent."""
    if not is_worth_asking(answer, catalog):
        return Opinion(answer, model)
    excerpt = Excerpt(answer, characters)
    prompt = prompt_for(answer, excerpt, catalog)
    try:
        reply = read_reply(ask(prompt))
    except ModelError as error:
        return Opinion(answer, model, True, str(error))
    if reply.category == OFF_TOPIC or not reply.summary.strip():
        return Opinion(answer, model, True)
    checker = Checker(answer, excerpt, prompt.user, catalog)
    finding = checker.finding(reply, model)
    removed = tuple(checker.removed)
    if finding is None:
        return Opinion(answer, model, True, "the model's verdict did not pass the checks", removed)
    return Opinion(merged(answer, finding, agrees=reply.agrees), model, True, removed=removed)
