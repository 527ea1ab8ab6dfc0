"""What the asker says in their own words: which job, which numbers, what they suspect."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Topic
from condorbot.diagnosis.observing import Survey
from condorbot.readers import Kind
from condorbot.readers.prose import is_guess, is_personal

LONGEST = 6000
_SENTENCE_END = re.compile(r"(?<=[.?!]) +|\n")
_JOB = re.compile(
    r"(?<![\w./:-])(\d{1,10})\.(\d{1,10})(?![\w:-]|\.\d)"
    r"|(?i:job|cluster)s? (?:id )?#?(\d{1,10})\b(?!\.\d)"
)
_GREP = re.compile(r"""grep (?:-\w+ )*["']?(\d{3,10})["']? """)
_PRODUCT = re.compile(r"htcondor|condor_|/condor")
_KNOB = re.compile(r"\b[a-z]++(?:_[a-z]++)+")
_WORD = re.compile(r"[a-z]+")


@dataclass(frozen=True, slots=True)
class Question:
    """`about_condor` is whether the words point to HTCondor; `foreign`, only to something else."""

    text: str
    sentences: list[str]
    lines: dict[str, int]
    jobs: list[str]
    topics: list[Topic]
    suspicions: list[Topic]
    names_condor: bool
    about_condor: bool
    foreign: bool


def read_question(survey: Survey, catalog: Catalog) -> Question:
    own, commands = [], []
    for record, recognised in survey.words:
        line = record.lines[0]
        if record.kind is Kind.PROMPT:
            commands.append(line.text)
        elif (record.kind is Kind.PROSE or (not survey.native and is_terse(line.text))) and (
            not recognised or is_personal(line.text)
        ):
            own.append(line)
    lines = {
        sentence: line.number
        for line in own
        for sentence in _SENTENCE_END.split(line.text[:LONGEST])
    }
    sentences = list(lines)[:60]
    text = " ".join(sentences)[:LONGEST]
    everything = " ".join(record.lines[0].text[:400] for record, _ in survey.words).lower()
    words = _WORD.findall(everything)
    phrases = {*words, *map(" ".join, pairwise(["^", *words]))}
    named = bool(_PRODUCT.search(everything)) or not phrases.isdisjoint(
        catalog.names("condor-words")
    )
    named = named or any(knob in catalog.names("knobs") for knob in _KNOB.findall(everything))
    foreign = not named and not phrases.isdisjoint(catalog.names("foreign-words"))
    batch = not phrases.isdisjoint(catalog.names("batch-words"))
    foreign = foreign or (len(commands) > 1 and not named and not batch)
    # "Condor" alone is also a bird and an airline.
    if "condor" in everything and (batch or not foreign):
        named, foreign = True, False
    suspected = " ".join(filter(is_guess, sentences))[:LONGEST]
    return Question(
        text=text,
        sentences=sentences,
        lines=lines,
        jobs=_jobs_named(text, survey)
        or _jobs_named(_GREP.sub(r"job \1 ", " ".join(commands)[:LONGEST]), survey, alone=True),
        topics=[topic for topic, _, _ in catalog.topic_matcher.matches(text)],
        suspicions=[
            topic for topic, _, _ in catalog.topic_matcher.matches(suspected) if topic.categories
        ],
        names_condor=named,
        about_condor=named or (batch and not foreign),
        foreign=foreign,
    )


def is_terse(text: str) -> bool:
    """A few words, such as "error 107", are a question however they look."""
    return text.count(" ") < 6


def _jobs_named(text: str, survey: Survey, *, alone: bool = False) -> list[str]:
    """Commands name the job asked about only if they all name the same one."""
    named: dict[str, None] = {}
    for cluster, proc, bare in dict.fromkeys(_JOB.findall(text)[:20]):
        if bare:
            named |= dict.fromkeys(job for job in survey.jobs if job.startswith(f"{int(bare)}."))
        elif (job := f"{int(cluster)}.{int(proc)}") in survey.jobs or re.search(
            rf"(?i)(?:job (?:id )?|why (?:did|is|was) |happened to ){re.escape(job)}", text
        ):
            named[job] = None
    return [] if alone and len(named) > 1 else list(named)
