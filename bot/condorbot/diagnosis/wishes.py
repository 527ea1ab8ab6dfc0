"""What a question asks for, as against the story that leads up to it, and the values in that."""

from __future__ import annotations

import math
from collections.abc import Iterable

from condorbot.diagnosis.findings import job_fields
from condorbot.diagnosis.question import Question
from condorbot.facts.sizes import megabytes
from condorbot.regex import regex

_SENTENCE_END = regex(r"(?<=[.?!]) +")
_HOW_TO = regex(
    r"(?i)\b(?:how (?:do|can|could|would|should|does one|to)\b|(?:can|could|may) (?:i|we)\b"
    r"(?! (?:safely |just )?(?:trust|ignore|rely|assume|be sure))"
    r"|can (?:\w+ ){1,4}be \w+|can (?:ht)?condor\b|(?:is|are) there (?:a|an|any|some)|any way\b"
    r"|(?:is it|would it be) possible|possible\?|(?:i|we)(?: would|'d) (?:like|rather|prefer)"
    r"|(?:i|we) (?:only |just |also |really )?(?:want|need)"
    r"|can (?:they|it|(?:a|the|my) jobs?) (?:get|have|run|wait|retry|restart|try|go|start|use)\b"
    r"|(?:no more than|at most|only) \w+ (?:\w+ ){0,3}(?:should|may|must) (?:be )?run"
    r"|what(?:'s| is) the (?:\w+ )?(?:way|command))"
)
_NEEDS = regex(r"(?i)\b(?:needs?|wants?|requires?)\b")
_NUMBERS = {
    "an": 1, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6,
    "seven": 7, "eight": 8, "nine": 9, "ten": 10, "twelve": 12, "twenty": 20,
}  # fmt: skip
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_AMOUNT = rf"(?<![\w.,/-])(\d{{1,7}}(?:\.\d{{1,2}})?|{'|'.join(_NUMBERS)})"
_SIZE = regex(
    r"(?i)(?<![\w.,])(\d{1,7}(?:\.\d{1,2})?) ?([mgt])(?:i?b|igs?|(?:iga|ega|era)bytes?)\b"
)
_DURATION = regex(
    rf"(?i)(?<!half ){_AMOUNT}(?:[ -]?(sec(?:ond)?|min(?:ute)?|hour|hr|day|week)s?|(?<=\d)(h))\b"
)
_COUNTED = r"(?:jobs?|tasks?|runs?|copies|times|nodes?|cores?|cpus?|threads?|ranks?|licen[cs]es?)"
_CORES = ("core", "cpu", "thread", "rank")
_JOBS = ("job", "task", "run", "copies", "times", "node", "licen")
_COUNTED_BY = (("core", _CORES), ("MPI", _CORES), ("Retry", ("times",)))
_DISK = regex(r"(?i)\b(?:disk|scratch|storage|files?|data(?:set)?)\b")
_CAP = regex(
    rf"(?i)(?:more than|at most|up to|only|max(?:imum)?(?: of)?|limit\w*(?: \w+){{0,3}} to) "
    rf"{_AMOUNT}"
    r"\b(?![.,]\d| ?(?:[kmgt]i?b|sec|min|hour|day|week|%))"
)
_COUNT = regex(rf"(?i){_AMOUNT}(?<!\ba)(?<!\ban)(?<!one) ({_COUNTED})\b")
_USER = regex(
    r"\b(?:(?:for|of|by|from|to) (?:the )?user|user (?:called|named)|username) "
    r"['\"`]?([a-z][a-z0-9_.-]{1,30}[a-z0-9])['\"`]?(?=[?!,]|\.?$|\. )"
)
_JOB = regex(
    r"(?i)\b(?:job|cluster)(?: id)? #?(\d{1,10}(?:\.\d{1,10}|(?=[?!,]|\.?$|\. )))(?![\w-]|\.\d)"
)


def asks_how(text: str) -> bool:
    return bool(_HOW_TO.search(text))


def wish_and_story(text: str) -> tuple[str, str]:
    """A text that asks nothing is all wish."""
    sentences = _SENTENCE_END.split(text)
    wished = [each for each in sentences if each.endswith("?") or asks_how(each)] or sentences
    return " ".join(wished), " ".join(each for each in sentences if each not in wished)


def given_fields(question: Question, title: str) -> dict[str, str]:
    """Only what is wished for, and said once: a size in the story may be the one that failed.

    The guide's `title` tells what a count or a size must be of.
    """
    jobs = [*question.jobs, *_JOB.findall(question.text), *question.earlier_jobs]
    fields = job_fields(jobs[0] if jobs else "")
    sentences = _SENTENCE_END.split(question.text)
    starts = ((each, _HOW_TO.search(each) or _NEEDS.search(each)) for each in sentences)
    wish = " ".join(each[start.start() :] for each, start in starts if start)
    if (size := _only(_SIZE.findall(wish))) and ("disk" in title or not _DISK.search(wish)):
        in_mb = math.ceil(megabytes("".join(size), "m"))
        whole = f"{in_mb // 1024}GB" if in_mb % 1024 == 0 else f"{in_mb}MB"
        fields |= {"size": whole, "size_mb": str(in_mb)}
    if duration := _only(_DURATION.findall(wish)):
        amount, unit = duration[0], "".join(duration[1:])[0].lower()
        fields["seconds"] = str(round(_value(amount) * _SECONDS[unit]))
    caps = [(amount,) for amount in _CAP.findall(wish) if amount.lower() not in ("a", "an")]
    counted = next((nouns for word, nouns in _COUNTED_BY if word in title), _JOBS)
    counts = [(n,) for n, noun in _COUNT.findall(wish) if noun.lower().startswith(counted)]
    if count := _only(caps or counts):
        fields["count"] = str(round(_value(count[0])))
    if user := _only((name,) for name in _USER.findall(question.text)):
        fields["user"] = user[0]
    return fields


def _only(found: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    distinct = set(found)
    return distinct.pop() if len(distinct) == 1 else ()


def _value(amount: str) -> float:
    return _NUMBERS.get(amount.lower()) or float(amount)
