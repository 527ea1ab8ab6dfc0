"""Run the examples and near misses that knowledge entries carry."""

from __future__ import annotations

import re
from collections.abc import Iterator

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Cause, Message
from condorbot.catalog.wording import fields_named
from condorbot.diagnosis.answering import answer
from condorbot.diagnosis.observing import observe
from condorbot.model import Answer
from condorbot.paste import repair
from condorbot.readers import read

_OPTIONAL = re.compile(r"\[\[.*?\]\]|\{\w+\}", re.DOTALL)


def failed_examples(catalog: Catalog) -> Iterator[str]:
    """Each as `file:line: what went wrong`."""
    for message in catalog.messages:
        named = f"{message.place}: `{message.facts[0]}`"
        for text in message.examples:
            if not _matches(message, text, catalog):
                yield f"{named} does not match its example: {text[:80]}"
        for text in message.near_misses:
            if _matches(message, text, catalog):
                yield f"{named} matches its near miss: {text[:80]}"
    for cause in catalog.causes.values():
        for problem in _cause_problems(cause, catalog):
            yield f"{cause.place}: `{cause.id}` {problem}"
    for topic in catalog.topics:
        for text in topic.examples:
            if all(found is not topic for found, _ in catalog.topic_matcher.matches(text)):
                yield f"{topic.place}: `{topic.id}` does not match its example: {text[:80]}"


def _matches(message: Message, text: str, catalog: Catalog) -> bool:
    if any(found is message for found, _ in catalog.line_matcher.matches(" ".join(text.split()))):
        return True
    name, _, value = text.partition(" = ")
    if any(found is message for found, _ in catalog.setting_matches(name, value)):
        return True
    survey = observe(read(repair(text).lines), catalog)
    return any(fact.message is message for seen in survey.observations for fact in seen.facts)


def _cause_problems(cause: Cause, catalog: Catalog) -> Iterator[str]:
    for text in cause.examples:
        result = _answer(text, catalog)
        if not _is_given(cause, result):
            instead = f"`{result.findings[0].cause}`" if result.findings else "nothing"
            yield f"is not the answer to its example, which gives {instead}: {text[:80]!r}"
            continue
        said = " ".join((result.findings[0].summary, *result.findings[0].explanation))
        for field in fields_named(" ".join((cause.summary, *cause.explanation))):
            if f"<{field.replace('_', ' ')}>" in said:
                yield f"uses {{{field}}}, which its example does not give; put it in [[...]]"
    for text in cause.near_misses:
        if _is_given(cause, _answer(text, catalog)):
            yield f"is the answer to its near miss: {text[:80]!r}"


def _answer(text: str, catalog: Catalog) -> Answer:
    # A program's own error is answered only when the paste is about HTCondor.
    return answer(f"From HTCondor:\n\n{text}", catalog)


def _is_given(cause: Cause, result: Answer) -> bool:
    if not result.findings:
        return False
    if cause.rank != "remark":
        return result.findings[0].cause == cause.id
    fixed_words = max(_OPTIONAL.split(cause.summary), key=len).strip()
    return any(fixed_words in paragraph for paragraph in result.findings[0].explanation)
