"""Stand-ins for a thread's large files, so that talk about an answer need not read them again."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from condorbot.channels.slack.reading import Opened, Turn
from condorbot.model import Answer
from condorbot.paste.parts import Part

CONTEXT = 4
_NUMBER = re.compile(r"\b\d+\b")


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
    return [(each.cause, each.summary, each.steps) for each in findings[:1]]


def needs_whole_files(later: Sequence[Turn], alone: Answer | None, known: Answer) -> bool:
    """`alone` is from the `later` turns. A log or a number in them may be about any job."""
    codes = {code.value for code in alone.codes} if alone else set()
    numbers = {number for turn in later for number in _NUMBER.findall(turn.post.text)}
    return bool(
        (alone and alone.check.usable)
        or numbers - {str(abs(code)) for code in codes}
        or codes & {code.value for code in known.codes}
    )


def _cut(part: Part, cited: set[int] | None) -> Part:
    if not cited:
        return part._replace(text="")
    lines = part.text.split("\n", max(cited) + CONTEXT + 1)[: max(cited) + CONTEXT + 1]
    near = {line + offset for line in cited for offset in range(-CONTEXT, CONTEXT + 1)}
    return part._replace(text="\n".join(lines[n] for n in sorted(near) if 0 <= n < len(lines)))
