"""Check that the facts, causes, tags and logs which entries name exist."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from condorbot.catalog.entries import CATEGORIES, TAGS, Advice, Cause, Message
from condorbot.catalog.loading import Rules
from condorbot.catalog.rulebook import RuleBook
from condorbot.catalog.yaml_file import did_you_mean
from condorbot.readers.records import LOGS


def unknown_names(
    rules: Rules, built_in: RuleBook, derived_facts: Collection[str], kinds: Collection[str]
) -> Iterator[str]:
    """Mistakes that keep knowledge from loading."""
    causes = {*rules.causes, *built_in.causes, *built_in.renamed}
    facts = {*derived_facts, *built_in.facts.split(), *built_in.renamed}
    facts.update(*(message.facts for message in rules.messages))
    for cause in rules.causes.values():
        yield from _unknown(cause.place, "fact", cause.facts_named, facts)
        yield from _unknown(cause.place, "cause", cause.explains, causes)
        yield from _unknown(cause.place, "category", cause.beside, CATEGORIES)
        yield from _unknown(cause.place, "kind of code", [cause.code], kinds)
    extras: list[Advice | Message] = [*rules.advice, *rules.messages]
    for entry in extras:
        yield from _unknown(entry.place, "cause", [entry.cause], causes)


def idle_names(
    messages: Collection[Message], causes: Collection[Cause], also_used: Iterable[str]
) -> Iterator[str]:
    """Mistakes that load, as they did in every release, but keep an entry from working."""
    facts = {*TAGS, *also_used, *(message.facts[0] for message in messages)}
    facts.update(*(cause.facts_named for cause in causes))
    facts.update(*(cause.was for cause in causes))
    for message in messages:
        yield from _unknown(message.place, "tag or fact in use", message.facts, facts)
        yield from _unknown(message.place, "log", [message.log], LOGS)
    for cause in causes:
        logs = [log for log in cause.where.get("log", ()) if log != "any"]
        yield from _unknown(cause.place, "log", logs, LOGS)


def _unknown(place: str, what: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name and name not in known:
            yield f"{place}: there is no {what} `{name}`{did_you_mean(name, known)}"
