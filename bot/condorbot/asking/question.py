"""What the asker says in their own words: which job, which numbers, what they suspect."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from condorbot.asking.named_jobs import job_described, jobs_named, jobs_of_owner
from condorbot.catalog import Catalog
from condorbot.catalog.entries import Topic
from condorbot.facts.survey import Survey, Words
from condorbot.facts.typed_numbers import Sentence
from condorbot.readers import Kind
from condorbot.readers.prose import is_guess, is_personal, sentences_in
from condorbot.regex import regex
from condorbot.speakers.introductions import tells_of_a_failed_job
from condorbot.speakers.names import ASKER, JOB, SCRIPT
from condorbot.speakers.stance import without_denied_numbers

LONGEST = 6000
MOST_SENTENCES = 60
FEW_LINES = 3
_SEVERAL = regex(r"(?i)\b(?:jobs|others|the rest|all of|each)\b")
_GREP = regex(r"""grep (?:-\w+ )*["']?(\d{3,10})["']? """)
_ASKS = regex(
    r"(?i)(?:^|[.,!] |\b(?:but|and|so) )(?:how|what|why|where|which|can|could|is there)\b"
)
_NEGATED_NUMBER = regex(
    r"(?i)(?:\bn[oe]|n'?t\b|kein|pas de|instead|rather|without|unlike|used to|expect).{0,40}\d"
    r"|\d.{0,40}wrong"
)
_RETOLD = regex(r" (?:prints|printed|says|shows|gives|returns|lists) ")
_PRODUCT = regex(r"htcondor|condor_|/condor|\$\((?:process|procid|cluster|clusterid)\)")
_KNOB = regex(r"\b[a-z]++(?:_[a-z]++)+")
_WORD = regex(r"[a-z]+")


class Question(NamedTuple):
    """The words of the newest `turn`. `printed` has the lines that a program may have written.

    `intents` are from intents.yaml. It `asks` a question, and `has_output` of HTCondor's in it.

    `about_condor` is whether the thread points to HTCondor; `foreign`, only to something else.
    """

    turn: int
    text: str
    sentences: list[Sentence]
    printed: list[Sentence]
    jobs: list[str]
    earlier_jobs: list[str]
    topics: list[Topic]
    suspicions: list[Topic]
    intents: frozenset[str]
    asks: bool
    has_output: bool
    names_condor: bool
    about_condor: bool
    foreign: bool

    def is_only_about(self, job: str) -> bool:
        return self.jobs == [job] and not _SEVERAL.search(self.text)


def read_question(survey: Survey, turn: int, catalog: Catalog) -> Question:
    newest = [words for words in survey.words if words.record.part.turn == turn]
    earlier = [words for words in survey.words if words.record.part.turn < turn]
    sentences = _sentences([words for words in newest if _is_own(words, survey)])
    text = _joined(sentences)
    typed = {
        words.record.lines[0].number for words in _surely_typed(newest) if _is_own(words, survey)
    }
    commands = [w.record.lines[0].text for w in newest if w.record.kind == Kind.PROMPT]
    grepped = _GREP.sub(r"job \1 ", " ".join(commands)[:LONGEST])
    said_before = _joined(_sentences([w for w in reversed(earlier) if _is_own(w, survey)]))
    suspected = " ".join(each.text for each in sentences if is_guess(each.text))[:LONGEST]
    topics = catalog.topic_matcher.matches
    return Question(
        turn,
        text,
        [each for each in sentences if each.line in typed],
        [
            Sentence(line.text, line.number)
            for words in newest[-MOST_SENTENCES:]
            if words.record.kind != Kind.PROMPT
            and _says_something(words)
            and (line := words.record.lines[0]).number not in typed
        ]
        + list(_table_cells(newest)),
        jobs_named(text, survey)
        or job_described(text, survey)
        or jobs_of_owner(text, survey)
        or jobs_named(grepped, survey, alone=True),
        jobs_named(said_before, survey)[:1],
        [topic for topic, _, _ in topics(text)] if text else [],
        [topic for topic, _, _ in topics(suspected) if topic.categories] if suspected else [],
        intents_of(text, catalog),
        "?" in text or bool(_ASKS.search(text)),
        turn in survey.turns_with_output,
        *_subject(survey.words, len(commands), catalog),
    )


def intents_at(survey: Survey, turn: int, catalog: Catalog) -> tuple[str, frozenset[str]]:
    """The asker's words in a turn, and what they want."""
    own = [w for w in survey.words if w.record.part.turn == turn and _is_own(w, survey)]
    text = _joined(_sentences(own))
    return text, intents_of(text, catalog)


def intents_of(text: str, catalog: Catalog) -> frozenset[str]:
    matches = catalog.intent_matcher.matches(text) if text else ()
    return frozenset(intent for intent, _, _ in matches)


def _is_own(words: Words, survey: Survey) -> bool:
    record, text = words.record, words.record.lines[0].text
    if record.part.role == "bot" or record.speaker in (JOB, SCRIPT):
        return False
    if record.kind == Kind.PROMPT:
        return len(survey.words) == 1 and not survey.native and bool(_RETOLD.search(text))
    worded = record.kind == Kind.PROSE or (
        record.part.turn not in survey.turns_with_output
        and (is_terse(text) or (len(survey.words) == 1 and "{" not in text))
    )
    return worded and (not words.recognised or is_personal(text))


def _surely_typed(words: Sequence[Words]) -> Iterator[Words]:
    """Among many lines, one that only looks like prose may be a program's."""
    few = sum(map(_says_something, words)) <= FEW_LINES
    for position, each in enumerate(words):
        record = each.record
        apart = position == 0 or (record.after_gap and position == len(words) - 1)
        if (
            record.speaker == ASKER
            or (few and not record.speaker)
            or (apart and record.kind == Kind.PROSE)
            or (not record.speaker and tells_of_a_failed_job(record.lines[0].text))
        ):
            yield each


def _table_cells(words: Sequence[Words]) -> Iterator[Sentence]:
    """Each number in a table or CSV, after the heading of its column."""
    heading: list[str] = []
    for each in words[:MOST_SENTENCES]:
        line = each.record.lines[0]
        cells = [cell.strip() for cell in re.split(r"[|,;]", line.text.strip("|"))]
        if len(cells) != len(heading):
            heading = cells
        elif len(cells) > 1 and all(cell.count(" ") < 3 for cell in cells):
            pairs = zip(heading, cells, strict=True)
            yield from (Sentence(f"{n} {c}", line.number) for n, c in pairs if c.isdecimal())


def _says_something(words: Words) -> bool:
    """A greeting or a name does not, nor the line above a quoted mail."""
    text = words.record.lines[0].text
    if text.endswith(" wrote:"):
        return False
    return text.count(" ") > 2 or not text.replace(" ", "").rstrip(",.!").isalpha()


def _sentences(own: Sequence[Words]) -> list[Sentence]:
    """Each once, less what it denies."""
    found: dict[str, int] = {}
    for words in own:
        line = words.record.lines[0]
        for sentence in sentences_in(line.text[:LONGEST]):
            found.setdefault(sentence, line.number)
    kept = list(found.items())[:MOST_SENTENCES]
    return [Sentence(text, line, _undenied(text)) for text, line in kept]


def _undenied(sentence: str) -> str:
    """Only its numbers are read from this, and a denied one follows a "no" or a "not"."""
    return without_denied_numbers(sentence) if _NEGATED_NUMBER.search(sentence) else sentence


def _joined(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)[:LONGEST]


def _subject(words: Sequence[Words], commands: int, catalog: Catalog) -> tuple[bool, bool, bool]:
    """Whether the words name HTCondor, point to it, or point only to something else."""
    everything = " ".join(each.record.lines[0].text[:400] for each in words).lower()
    if _PRODUCT.search(everything):
        return True, True, False
    single = _WORD.findall(everything)
    phrases = {*single, *map(" ".join, pairwise(["^", *single]))}
    named = not phrases.isdisjoint(catalog.names("condor-words")) or any(
        knob in catalog.names("knobs") for knob in _KNOB.findall(everything)
    )
    batch = not phrases.isdisjoint(catalog.names("batch-words")) or any(
        each.record.speaker == JOB for each in words
    )
    elsewhere = not phrases.isdisjoint(catalog.names("foreign-words"))
    foreign = elsewhere or (commands > 1 and not batch)
    # "Condor" alone is also a bird and an airline.
    named = named or ("condor" in everything and (batch or not elsewhere))
    return named, named or (batch and not foreign), foreign and not named


def is_terse(text: str) -> bool:
    """A few words, such as "error 107", are a question however they look."""
    return text.count(" ") < 6
