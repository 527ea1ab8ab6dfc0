"""Check that the facts, causes and fields which entries name exist."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from condorbot.catalog.entries import CATEGORIES, Advice, Cause, Message
from condorbot.catalog.yaml_file import did_you_mean


def check_references(
    messages: Sequence[Message],
    causes: Mapping[str, Cause],
    advice: Sequence[Advice],
    derived_facts: Collection[str],
    kinds: Collection[str],
) -> Iterator[str]:
    facts = {fact for message in messages for fact in message.facts} | set(derived_facts)
    for cause in causes.values():
        named = cause.when + cause.with_ + cause.without + cause.needs + cause.unless + cause.shows
        yield from _unknown(cause.place, "fact", named, facts)
        yield from _unknown(cause.place, "cause", cause.explains, causes)
        yield from _unknown(cause.place, "category", cause.beside, CATEGORIES)
        yield from _unknown(cause.place, "kind of code", [cause.code] if cause.code else [], kinds)
    for extra in advice:
        yield from _unknown(extra.place, "cause", [extra.cause], causes)


def _unknown(place: str, what: str, names: Sequence[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{place}: there is no {what} `{name}`{did_you_mean(name, known)}"
