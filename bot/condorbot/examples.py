"""Check knowledge entries: the names that they use, and the examples that they carry."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from condorbot.answering import answer
from condorbot.catalog import Catalog
from condorbot.catalog.entries import Cause, Message
from condorbot.catalog.references import idle_names
from condorbot.catalog.wording import fields_named
from condorbot.facts.observing import observe
from condorbot.model import Answer
from condorbot.paste import repair
from condorbot.readers import read
from condorbot.regex import regex

_OPTIONAL = regex(r"\[\[.*?\]\]|\{\w+\}", re.DOTALL)


def mistakes_in(catalog: Catalog, chosen: Callable[[str], bool] = bool) -> Iterator[str]:
    """Each as `file:line: what is wrong`, for the entries whose place is `chosen`."""
    asked_about = (fact for topic in catalog.topics for fact in topic.facts)
    used = catalog.derived_facts.union(asked_about, *catalog.roles.values())
    yield from filter(chosen, idle_names(catalog.messages, catalog.causes.values(), used))
    for message in catalog.messages:
        for problem in _message_problems(message, catalog) if chosen(message.place) else ():
            yield f"{message.place}: `{message.facts[0]}` {problem}"
    for cause in catalog.causes.values():
        if chosen(cause.place):
            wording = (cause.summary, *cause.explanation)
            for problem in _cause_problems(cause, cause, wording, catalog):
                yield f"{cause.place}: `{cause.id}` {problem}"
    for topic in catalog.topics:
        for text in topic.examples if chosen(topic.place) else ():
            if all(found.id != topic.id for found, _, _ in catalog.topic_matcher.matches(text)):
                yield f"{topic.place}: `{topic.id}` does not match its example: {text[:80]}"


def _message_problems(message: Message, catalog: Catalog) -> Iterator[str]:
    if unmatched := [text for text in message.examples if not _matches(message, text, catalog)]:
        yield from (f"does not match its example: {text[:80]}" for text in unmatched)
    elif message.cause:
        cause, own = catalog.causes[message.cause], message.wording
        wording = (own.summary or cause.summary, *own.says, *cause.explanation)
        yield from _cause_problems(cause, message, wording, catalog)
    for text in () if message.cause else message.near_misses:
        if _matches(message, text, catalog):
            yield f"matches its near miss: {text[:80]}"


def _matches(message: Message, text: str, catalog: Catalog) -> bool:
    name, _, value = text.partition(" = ")
    plain = (*catalog.matches(" ".join(text.split())), *catalog.setting_matches(name, value))
    if any(match.message is message for match in plain):
        return True
    survey = observe(read(repair(text).lines), catalog)
    return any(fact.message is message for seen in survey.observations for fact in seen.facts)


def _cause_problems(
    cause: Cause, entry: Cause | Message, wording: Sequence[str], catalog: Catalog
) -> Iterator[str]:
    for text in entry.examples:
        result = _answer(text, catalog)
        if not _is_given(cause, result):
            instead = f"`{result.findings[0].cause}`" if result.findings else "nothing"
            yield f"is not the answer to its example, which gives {instead}: {text[:80]!r}"
            continue
        said = " ".join((result.findings[0].summary, *result.findings[0].explanation))
        for field in fields_named(" ".join(wording)):
            if f"<{field.replace('_', ' ')}>" in said:
                yield f"uses {{{field}}}, which its example does not give; put it in [[...]]"
    for text in entry.near_misses:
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
