"""Turn wording that was written for a reply into wording for a page, by knowledge/pages.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from condorbot.catalog.compiled import BUILT_IN
from condorbot.catalog.numbers import capitalised
from condorbot.catalog.search import ANY_JOB
from condorbot.catalog.wording import fields_named, fill, fill_step
from condorbot.catalog.yaml_file import read_yaml
from condorbot.errors import KnowledgeError
from condorbot.model import Step
from condorbot.regex import regex

_A_BEFORE_VOWEL = regex(r"\b([Aa]) (?=[aeio])")
_SENTENCE_END = regex(r"(?<=[\w)\"'][.?])(?<!\be\.g\.) (?=[A-Z]|condor_|dagman)")


@cache
def tables() -> dict[str, dict[str, str]]:
    mistakes: list[str] = []
    root = read_yaml((BUILT_IN / "pages.yaml").read_text("utf-8"), "pages.yaml", mistakes, ())
    if root is None:
        raise KnowledgeError(mistakes)
    return {
        name: {key: "".join(texts) for key, texts in root.table(name).items()}
        for name in root.nodes
    }


@cache
def _rewrites() -> tuple[re.Pattern[str], list[tuple[re.Pattern[str], str]]]:
    """With one pattern for them all, since most wording needs none."""
    rewrites = tables()["rewrites"]
    return re.compile("|".join(rewrites)), [(re.compile(old), new) for old, new in rewrites.items()]


def for_page(template: str, fields: Mapping[str, str] | None = None) -> str:
    text = fill(template, {**ANY_JOB, **(fields or {})})
    unknown = [name for name in fields_named(template) if fill(f"{{{name}}}", {}) in text]
    for name in unknown:
        text = text.replace(fill(f"{{{name}}}", {}), f"{{{name}}}")
    any_of_them, rewrites = _rewrites()
    if any_of_them.search(text):
        for pattern, new in rewrites:
            text = pattern.sub(new, text)
    if not unknown:
        return text.strip()
    opens_with_field = text.startswith("{")
    for name in unknown:
        stand_in = tables()["stand_ins"].get(name) or f"a {name.replace('_', ' ')}"
        text = text.replace(f"{{{name}}}", stand_in)
    text = _A_BEFORE_VOWEL.sub(r"\1n ", text).strip()
    return capitalised(text) if opens_with_field else text


def paragraphs(
    templates: Iterable[str], fields: Mapping[str, str] | None = None
) -> tuple[str, ...]:
    return tuple(filter(None, (for_page(each, fields) for each in templates)))


def steps(templates: Iterable[Step]) -> tuple[Step, ...]:
    """A command keeps its placeholders, which are for the reader to fill in."""
    filled = ((step, fill_step(step, ANY_JOB)) for step in templates)
    worded = (replace(done, text=for_page(step.text)) for step, done in filled if done)
    return tuple(dict.fromkeys(worded))


def first_sentence(text: str) -> tuple[str, str]:
    """And the rest."""
    first, *rest = _SENTENCE_END.split(text, 1)
    return first, "".join(rest)
