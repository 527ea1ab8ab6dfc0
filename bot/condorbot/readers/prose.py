"""Tell what a person wrote from what a program printed, as far as its looks allow."""

from __future__ import annotations

from functools import lru_cache

from condorbot.paste import Line
from condorbot.regex import regex

_WORD = regex(r"[\"'(]?[A-Za-z][a-z']*[\"'),.?!:;]*")
_MACHINE_MADE = regex(
    r"(?:ERROR|WARNING|FATAL|INFO|DEBUG) (?!.*\?$)"
    r"|(?:ERROR|WARNING|FATAL|INFO|Error|Warning|Fatal|error|fatal)\b ?[:\"(]|[A-Z_]+:-?\d+:"
    r"|[\w./-]{0,200}[/._-][\w./-]{0,200}: |\w+(?:Error|Exception)\b|File \"|Traceback "
    r"|\[(?:ERROR|WARN(?:ING)?|FATAL|INFO|DEBUG)\](?!.*\?)"
    r"|make(?:\[\d+\])?: |[a-z]{2,12}: (?i:cannot|can't|failed|unable|error) "
)
_COMPLAINT = regex(r"(?:Error|Failed|Could not|Couldn't|Can't|Cannot|Unable to|Invalid) \D")
_PERSONAL = frozenset({
    "my", "mine", "our", "we", "us", "me", "what", "why", "how", "thanks", "anyone", "somebody",
    "hi", "hello",
})  # fmt: skip
_LETTERS = regex(r"\w+")
_GUESS = regex(
    r"(?i)\?(?: |$)|\b(?:suspect|guess|think|assume|maybe|perhaps|probably|must be|looks like"
    r"|seems|believe|wonder|although|blame)"
)
_HEADING = regex(
    r"(?:[=#*-]{2,}>? ?)?((?:[\w~.-]*/)*[\w@-]+(?:\.[\w@-]+)+|\w+Log)(?: ?<?[=#*-]{2,}|:)$"
)
_SENTENCE_END = regex(r"(?<=[.?!])(?<!\$\?) +")
_INTRODUCTION = regex(r"(?<!wrote)(?<!writes)(?<!Hi)(?<!all):$")


def is_prose(line: Line, above: Line | None = None) -> bool:
    """`above` is the prose just before the line, which may introduce a program's output."""
    text = line.text
    if (line.prefixed and not (line.relayed and _is_passed_on_talk(text))) or _MACHINE_MADE.match(
        text
    ):
        return False
    if text.endswith("?"):
        return True
    introduced = above is not None and _INTRODUCTION.search(above.text[-8:])
    if (introduced or _COMPLAINT.match(text)) and not is_personal(text):
        return False
    words = text.split(" ", 40)
    plain = sum(bool(_WORD.fullmatch(word)) for word in words)
    return plain * 2 >= len(words) and (not line.indented or plain >= 8)


def _is_passed_on_talk(text: str) -> bool:
    return is_personal(text) or (text.count(" ") > 3 and text.endswith((":", " says")))


@lru_cache(maxsize=8)
def is_personal(text: str) -> bool:
    if text.endswith(("?", '?"', "?'", "?)")):
        return True
    words = _LETTERS.findall(text)
    return "I" in words or not _PERSONAL.isdisjoint(map(str.lower, words))


def heading_of(text: str) -> str:
    """The file that a line such as `==> job.err <==` or `job.err:` names."""
    heading = _HEADING.match(text) if text[-1:] in ":=#*-" else None
    return heading[1] if heading else ""


def is_guess(text: str) -> bool:
    return bool(_GUESS.search(text))


def sentences_in(text: str) -> list[str]:
    return _SENTENCE_END.split(text)
