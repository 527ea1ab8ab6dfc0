"""Answer a question that comes with no log: about a number or a name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from condorbot.asking.question import Question
from condorbot.asking.wishes import asks_how
from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry, Term
from condorbot.diagnosis.findings import filled_steps, job_fields
from condorbot.facts.spelling import intended
from condorbot.facts.typed_numbers import FIRST_OF_THE_SHADOW, TypedNumber
from condorbot.model import Confidence, Evidence, Finding
from condorbot.regex import regex

MOST_NAMES = 3
MOST_STEPS = 3
# In a text this long, the meaning of one number is seldom the whole answer.
A_STORY = 200
_TOKEN = regex(r"[A-Za-z][\w-]{2,59}")
_TECHNICAL = regex(r".*(?:_|[a-z][A-Z])|[A-Z]{4,}$|(?i:sig)[a-z]{3,6}$")
_OWN_JOBS = regex(r"(?i)\b(?:my|our)(?: \S+){0,3} (?:jobs?|runs?|programs?|tasks?)\b")
_ASKS_MEANING = regex(
    r"(?i)\bwh?at(?:'?s| is| are| does| do)\b(?! I\b| we\b| wrong| going| happen)|\bmean|explain"
    r"|difference"
)
_OPTION = regex(r"condor_\w+ -\w")
_DEFINITION = regex(r"(?i)\b(?:wh?ats?|mean|means|meaning|explain|define|difference|how)\b")


def named_things(
    question: Question, catalog: Catalog, *, in_context: bool
) -> list[CodeEntry | Term]:
    """Codes and terms that the question names, misspelt or not."""
    tokens = list(dict.fromkeys(_TOKEN.findall(question.text)))
    fillers = catalog.names("question-words")
    subject = [token for token in tokens if token.lower() not in fillers]
    found: list[CodeEntry | Term] = []
    for token in [token for token in subject if _TECHNICAL.match(token)][:20]:
        of_the_system = token.startswith(("SIG", "E")) and token.lower() in catalog.codes_by_name
        distinctive = "_" in token or len(subject) == 1 or of_the_system
        if not (in_context or distinctive) or question.foreign:
            continue
        name = token.lower()
        if name not in catalog.terms_by_name and name not in catalog.codes_by_name:
            real = any(
                name in catalog.names(kind) for kind in ("knobs", "submit-commands", "attributes")
            )
            name = "" if real else intended(name, [*catalog.codes_by_name, *catalog.terms_by_name])
        found += (
            [catalog.terms_by_name[name]]
            if name in catalog.terms_by_name
            else catalog.codes_by_name.get(name, [])[:1]
        )
    if (
        not found
        and subject
        and len(subject) <= 5
        and (_DEFINITION.search(question.text) or len(subject) == len(tokens))
    ):
        found += _plain_names(subject, catalog, in_context=in_context)
    if not asks_for_meaning(question):
        # Stories name the tools that were run without asking what they are.
        found = [thing for thing in found if not thing.name.startswith("condor_")]
    return list(dict.fromkeys(found))[:MOST_NAMES]


def asks_for_meaning(question: Question) -> bool:
    """Otherwise a name is just part of a story, and its meaning may not be what is wanted."""
    return bool(_ASKS_MEANING.search(question.text)) or len(question.text.split()) <= 5


def asks_only_of(things: Sequence[CodeEntry | Term], question: Question, catalog: Catalog) -> bool:
    """Whether the question has hardly a word besides those names."""
    if asks_how(question.text) or _OPTION.search(question.text):
        return False
    fillers = catalog.names("question-words")
    subject = [word for word in _TOKEN.findall(question.text) if word.lower() not in fillers]
    named = sum(len(thing.name.split()) for thing in things)
    technical = sum(bool(_TECHNICAL.match(word)) for word in subject)
    return len(subject) <= named + bool(_ASKS_MEANING.search(question.text)) and technical <= named


def _plain_names(
    words: list[str], catalog: Catalog, *, in_context: bool
) -> Iterator[CodeEntry | Term]:
    """A name in ordinary words counts only when it is all that is asked about."""
    lowered = [word.lower() for word in words if word.lower() not in ("condor", "htcondor")]
    for name in (" ".join(lowered), "_".join(lowered), "".join(lowered)):
        if name not in catalog.terms_by_name and (in_context or len(name) >= 10):
            name = intended(name, catalog.terms_by_name)
        if name in catalog.terms_by_name:
            yield catalog.terms_by_name[name]
            return
    if len(lowered) > 1:
        yield from catalog.codes_by_name.get("_".join(lowered), [])[:1]


def numbers_finding(asked: Sequence[TypedNumber], question: Question, catalog: Catalog) -> Finding:
    first = asked[0]
    category = _category(first, question)
    fields = job_fields(question.jobs[0] if question.jobs else "")
    texts = [text for number in asked for text in number_paragraphs(number, catalog)]
    steps = [
        step
        for number in asked
        for entry in number.readings[: 2 if number.sure else 1]
        for step in entry.steps
    ]
    if not steps or len(first.readings) > 2:
        steps = [catalog.phrases["paste-the-line"]]
    return Finding(
        cause=f"{first.readings[0].kind}:{first.readings[0].value}"
        if first.readings
        else "unknown-number",
        category=category,
        confidence=_confidence(first, question, category),
        evidence=(Evidence(first.line, first.line, first.sentence),)
        if category != "lookup" and first.readings
        else (),
        summary=texts[0],
        explanation=tuple(texts[1:]),
        steps=filled_steps(steps, fields)[:MOST_STEPS],
    )


def _confidence(number: TypedNumber, question: Question, category: str) -> Confidence:
    if (
        number.printed
        or number.guessed
        or question.has_output
        or (question.printed and not asks_for_meaning(question))
        or len(question.text) > A_STORY
        or (not number.sure and len(number.readings) != 1)
    ):
        return "possible"
    return "certain" if number.sure and category in ("lookup", "undetermined") else "likely"


def _category(number: TypedNumber, question: Question) -> str:
    """Where the asker says that their jobs met the code, and it settles the cause, that is it."""
    if not number.readings:
        return "undetermined"
    if number.printed:
        return number.readings[0].category or "undetermined"
    if (
        number.readings[0].kind == "job-exit"
        and number.value
        and question.printed
        and not asks_for_meaning(question)
    ):
        return number.readings[0].category or "job-error"
    settled = number.readings[0].category if number.sure else ""
    met = "suffers" in question.intents or _OWN_JOBS.search(question.text)
    return settled if met and settled not in ("", "success") else "lookup"


def number_paragraphs(number: TypedNumber, catalog: Catalog) -> list[str]:
    fields = {"value": number.written}
    if not number.readings:
        if number.sure:
            return [numbers.unlisted(catalog, number.kinds[0], number.value).meaning]
        exit_code = 0 <= number.value <= numbers.HIGHEST_EXIT_CODE
        return [catalog.phrase("unknown-number", fields).text] + [
            catalog.phrase("or-own-exit-code", fields).text
        ] * exit_code
    first, *rest = number.readings
    lead = numbers.sentence(catalog, first)
    if number.sure:
        texts = [
            lead,
            first.detail,
            *(f"{numbers.sentence(catalog, e)} {e.detail}".strip() for e in rest),
        ]
        if (
            first.kind == "job-exit"
            and number.value >= FIRST_OF_THE_SHADOW
            and (twin := numbers.known(catalog, "shadow-exit", number.value))
        ):
            texts.append(
                catalog.phrase(
                    "or-shadow-status", {"reading": numbers.sentence(catalog, twin)}
                ).text
            )
        return list(filter(None, texts))
    fields |= {"title": numbers.title(catalog, first), "meaning": first.meaning.removesuffix(".")}
    plain = first.kind == "job-exit" and not rest
    texts = [lead if plain else catalog.phrase("likeliest-reading", fields).text, first.detail]
    if rest:
        others = "\n".join(f"- {numbers.sentence(catalog, entry)}" for entry in rest)
        texts.append(f"{catalog.phrase('other-readings', fields).text}\n{others}")
    if 0 < number.value <= numbers.HIGHEST_EXIT_CODE and all(
        e.kind != "job-exit" for e in number.readings
    ):
        texts.append(catalog.phrase("or-own-exit-code", fields).text)
    return list(filter(None, texts))


def names_finding(
    things: Sequence[CodeEntry | Term], question: Question, catalog: Catalog
) -> Finding:
    texts = [
        text
        for thing in things
        for text in (
            thing.meaning if isinstance(thing, Term) else numbers.sentence(catalog, thing),
            thing.detail,
        )
        if text
    ]
    first = things[0]
    exact = first.name.lower() in question.text.lower()
    fields = job_fields(question.jobs[0] if question.jobs else "")
    return Finding(
        cause=first.name if isinstance(first, Term) else f"{first.kind}:{first.value}",
        category="lookup",
        confidence="possible"
        if not asks_for_meaning(question)
        else "certain"
        if exact
        else "likely",
        summary=texts[0],
        explanation=tuple(texts[1:]),
        steps=filled_steps((step for thing in things for step in thing.steps), fields)[:MOST_STEPS],
        links=tuple(thing.link for thing in things if isinstance(thing, Term)),
    )
