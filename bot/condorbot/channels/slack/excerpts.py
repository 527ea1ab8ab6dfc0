"""Stand-ins for a thread's large files, so that later questions need not read them again."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from condorbot.channels.slack.reading import Opened, Turn
from condorbot.model import Answer
from condorbot.paste.parts import Part

CONTEXT = 4
MOST_JOBS = 5
LONGEST_EVENT = 1 << 15
_JOB = re.compile(
    r"(?i)(?:(?P<named>\b(?:job|cluster)s? (?:id )?#?)|(?<![\w./:-]))"
    r"0*(?P<cluster>\d{1,10})(?:\.0*(?P<proc>\d{1,10}))?(?![\w:])"
)
_EVENT = re.compile(r"\d{3} \(")
_EVENT_END = re.compile(r"\n(?:\.\.\.|(?=\d{3} \(\d+\.))")
# After these, the lines about a job name only its slot or its starter.
_NAMED_ONCE = re.compile(r"job with ID: |Remote job ID is ")


def excerpts(files: Mapping[str, Opened], answer: Answer) -> dict[str, Opened]:
    """Each file, cut down to the lines round the answer's evidence and timeline."""
    evidence = answer.findings[0].evidence if answer.findings else ()
    cited: dict[str, set[int]] = {}
    for line in (*(each.line for each in evidence), *(each.line for each in answer.timeline)):
        name, first = max((file for file in answer.files if file[1] <= line), key=lambda f: f[1])
        cited.setdefault(name, set()).add(line - first)
    return {
        key: replace(file, parts=tuple(_cut(part, cited.get(part.name)) for part in file.parts))
        for key, file in files.items()
    }


def gist(answer: Answer | None) -> list[tuple[object, ...]]:
    findings = answer.findings if answer else ()
    return [(each.cause, each.summary, each.steps[:1]) for each in findings[:1]]


def for_later_turns(
    later: Sequence[Turn], files: Mapping[str, Opened], usual: dict[str, Opened]
) -> dict[str, Opened] | None:
    """The lines of the jobs that were named last, or else the `usual` excerpts.

    None if a job's lines cannot be picked out by its id, so that only the whole files will do.
    """
    for turn in reversed(later):
        found = (m for m in _JOB.finditer(turn.post.text) if m["proc"] or m["named"])
        jobs = {(m["cluster"], m["proc"]): bool(m["named"]) for m in found}
        if not jobs:
            continue
        ids = list(jobs)[:MOST_JOBS]
        cut = {
            key: replace(file, parts=tuple(_of_jobs(part, ids) for part in file.parts))
            for key, file in files.items()
        }
        texts = [part.text for file in cut.values() for part in file.parts if part.text]
        if any(map(_NAMED_ONCE.search, texts)) or (any(jobs.values()) and not texts):
            return None
        if texts:
            return cut
    return usual


def _of_jobs(part: Part, jobs: Sequence[tuple[str, str | None]]) -> Part:
    spans = sorted({span for job in jobs for span in _spans(part.text, *job)})
    return part._replace(text="\n".join(part.text[start:end] for start, end in spans))


def _spans(log: str, cluster: str, proc: str | None) -> Iterator[tuple[int, int]]:
    """Each line that names the job, with the rest of its event. A cluster stands for its jobs."""
    own = re.compile(rf"{cluster}\.0*{proc or '[0-9]+'}(?!\w|\.[1-9])")
    for found in own.finditer(log):
        before = log[max(found.start() - 3, 0) : found.start()].rstrip("0")[-1:]
        if not before or before.isalnum() or before == ".":
            continue
        start = log.rfind("\n", 0, found.start()) + 1
        end = log.find("\n", found.end())
        if _EVENT.match(log, start) and (last := _EVENT_END.search(log, end, end + LONGEST_EVENT)):
            end = last.end()
        yield start, end if end >= 0 else len(log)


def _cut(part: Part, cited: set[int] | None) -> Part:
    if not cited:
        return part._replace(text="")
    lines = part.text.split("\n", max(cited) + CONTEXT + 1)[: max(cited) + CONTEXT + 1]
    near = {line + offset for line in cited for offset in range(-CONTEXT, CONTEXT + 1)}
    return part._replace(text="\n".join(lines[n] for n in sorted(near) if 0 <= n < len(lines)))
