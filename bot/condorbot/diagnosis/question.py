"""What the asker says in their own words: which job, which numbers, what they suspect."""

from __future__ import annotations

import re
from dataclasses import dataclass

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Topic
from condorbot.diagnosis.observing import SUSPICIOUS, Survey
from condorbot.readers import Kind

LONGEST = 6000
_SENTENCE_END = re.compile(r"(?<=[.?!]) +|\n")
_JOB = re.compile(
    r"(?<![\w./:-])(\d{1,10})\.(\d{1,10})(?![\w:-]|\.\d)|(?i:job|cluster)s? (?:id )?#?(\d{1,10})\b(?!\.\d)"
)
_WORD = re.compile(r"[a-z]+")
_SUSPECTS = re.compile(
    r"(?i)\?|\b(?:suspect|guess|think|assume|maybe|perhaps|probably|must be|looks like|seems|believe|wonder|although|blame)"
)


@dataclass(frozen=True, slots=True)
class Question:
    """`about_condor` is whether the words point to HTCondor; `foreign`, only to something else."""

    text: str
    sentences: list[str]
    lines: dict[str, int]
    jobs: list[str]
    topics: list[Topic]
    suspicions: list[Topic]
    about_condor: bool
    foreign: bool


def read_question(survey: Survey, catalog: Catalog) -> Question:
    recognised = {id(seen.record) for seen in survey.observations if SUSPICIOUS not in seen.names}
    short = len(survey.words) <= 3 and not survey.native
    own, commands = [], []
    for record in survey.words:
        if record.kind is Kind.PROMPT:
            commands.append(record.lines[0].text)
        elif (record.kind is Kind.PROSE or short) and (
            id(record) not in recognised or _is_first_person(record.lines[0].text)
        ):
            own.append(record.lines[0])
    lines = {
        sentence: line.number
        for line in own
        for sentence in _SENTENCE_END.split(line.text[:LONGEST])
    }
    sentences = list(lines)[:60]
    text = " ".join(sentences)[:LONGEST]
    everything = " ".join(record.lines[0].text[:400] for record in survey.words).lower()
    words = set(_WORD.findall(everything))
    named = "condor" in everything or not words.isdisjoint(catalog.names("condor-words"))
    foreign = not named and not words.isdisjoint(catalog.names("foreign-words"))
    suspected = " ".join(filter(_SUSPECTS.search, sentences))[:LONGEST]
    return Question(
        text=text,
        sentences=sentences,
        lines=lines,
        jobs=_jobs_named(text, survey)
        or _jobs_named(" ".join(commands)[:LONGEST], survey, alone=True),
        topics=[topic for topic, _ in catalog.topic_matcher.matches(text)],
        suspicions=[
            topic for topic, _ in catalog.topic_matcher.matches(suspected) if topic.categories
        ],
        about_condor=named or (not foreign and not words.isdisjoint(catalog.names("batch-words"))),
        foreign=foreign,
    )


def _is_first_person(text: str) -> bool:
    return bool(re.search(r"(?i)\?$|\b(?:I|my|our|we|what|why)\b", text))


def _jobs_named(text: str, survey: Survey, *, alone: bool = False) -> list[str]:
    """Commands name the job asked about only if they all name the same one."""
    named: dict[str, None] = {}
    for cluster, proc, bare in dict.fromkeys(_JOB.findall(text)[:20]):
        if bare:
            named |= dict.fromkeys(job for job in survey.jobs if job.startswith(f"{int(bare)}."))
        elif (job := f"{int(cluster)}.{int(proc)}") in survey.jobs or re.search(
            rf"(?i)job (?:id )?{re.escape(job)}", text
        ):
            named[job] = None
    return [] if alone and len(named) > 1 else list(named)
