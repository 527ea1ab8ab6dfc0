"""Which of the jobs in a paste the asker means."""

from __future__ import annotations

import re
from itertools import islice

from condorbot.facts.survey import Survey
from condorbot.regex import regex

MOST_JOBS_TOLD_APART = 100_000
MOST_OF_AN_OWNER = 200
A_BARE_QUESTION = 12
_JOB = regex(
    r"(?<![\w./:-])(\d{1,10})\.(\d{1,10})(?![\w:-]|\.\d)"
    r"|(?i:job|cluster)s? (?:id )?#?(\d{1,10})\b(?!\.\d)"
)
_CLUSTER = regex(r"(?<![\w./:-])\d{3,10}(?![\w:/-]|\.\d| ?[KMGkmg]i?[Bb])")
_STATE = (
    r"(?: (?:is|was|has|have|got|gets|went|keeps|been|still|just|now|getting|being|stays?))*"
    r" (?:held|on hold|idle|stuck|running|evicted|preempted|removed|restart|vanished"
    r"|(?:not|never|won'?t|isn'?t|hasn'?t) (?:run|start|match|finish))"
)
_ID_IN_WORDS = regex(
    r"(?i)\b(?:job(?: id)? #?(?=\d+(?:\.\d|[?!,]|\.?$|\. )|\d{3})"
    r"|cluster(?: id)? #?(?=\d{3}|\d+\W*$)|(?:release|unhold) (?=\d{3,}\W*$)"
    r"|(?<![\w.])(?=\d{4,}\.\d+(?! ?[kmgt]i?b))"
    rf"|^(?=\d{{4,}} (?:is|was|has|got|went|keeps)\b)(?=\d+{_STATE})"
    rf"|why (?:is|was|has|does|did) (?=\d{{3,}}{_STATE})"
    r"|(?:look at|happened to|wrong with|up with) (?=\d{4,}(?:[?!,]|\.?$|\. )))"
    r"(\d{1,10}(?:\.\d{1,10})?)(?![\w-]|\.\d)"
)
_ASKS_AFTER = regex(
    r"(?i)\b(?:happen\w* (?:to|with)|(?:wrong|up|on) with|(?:became|status) of|(?:news|check) on"
    r"|look at|(?:where|how)(?:'?s| is| did| has)|^(?:is|has|did)) (?:my )?"
    r"(?:(?:job|cluster) #?|(?=\d{4}|\d{3}\.\d))(\d{1,10}(?:\.\d{1,10})?)"
    r"(?: (?:go|gone|[dg]oing|done|(?:finish|start|work|fail)(?:ed)?|(?:still )?running|yet|ok))*"
    r"\W*(?:(?:please|pls|thanks|thx)\W*)?$"
)
_CLAUSE_END = regex(r"(?i)[.?!;,](?= |$)| (?:but|while|whereas) | -+ ")
_NOT_THAT_ONE = regex(
    r"(?i)\b(?:ignore|know why|not about|forget|never mind|other than|(?:n't|not) care about"
    r"|not asking about|(?:i|we) (?:understand|fixed|know about)) (?:job |cluster )?\d[\d.]*"
    r"|\d[\d.]* (?:is|was|ran|finished|worked) (?:just )?(?:fine|ok\b|fixed|sorted|expected"
    r"|not mine|on purpose|dealt with|(?:my )?\w+(?: else)?'s\b)"
    r"|\d[\d.]* (?:i|we) (?:understand|get|know|fixed|can explain)"
)
_THAT_ONE = regex(r"(?i)\b(?:only|just) (?:care|worried|interested|need|want|asking)|\bmine\b")
_PLACES = {"first": 0, "top": 0, "second": 1, "2nd": 1, "third": 2, "last": -1, "bottom": -1}
_BY_PLACE = regex(rf"(?i)\bthe ({'|'.join(_PLACES)}) (?:one|job|hold|entry)\b")
_THE_OTHER = regex(r"(?i)\b(?:what|why|but)\b[^.?!]{0,20}\bthe other(?: one| job| hold)?[?.]?$")
_USER_NAME = regex(r"\w[\w.-]*\w")
_LONG_WORD = regex(r"[a-z]{4,}")


def jobs_named(text: str, survey: Survey, *, alone: bool = False) -> list[str]:
    """Commands name the job asked about only if they all name the same one."""
    named: dict[str, None] = {}
    if len(survey.jobs) > 1 and not alone:
        text = _NOT_THAT_ONE.sub("", text)
        singled_out = " ".join(filter(_THAT_ONE.search, _CLAUSE_END.split(text)))
        text = singled_out if _JOB.search(singled_out) or _CLUSTER.search(singled_out) else text
        jobs = islice(survey.jobs, MOST_JOBS_TOLD_APART if text else 0)
        clusters = {job.partition(".")[0] for job in jobs}
        text = _CLUSTER.sub(lambda number: f"job {number[0]}" * (number[0] in clusters), text)
    for cluster, proc, bare in dict.fromkeys(_JOB.findall(text)[:20]):
        if bare:
            named |= dict.fromkeys(job for job in survey.jobs if job.startswith(f"{int(bare)}."))
        elif (job := f"{int(cluster)}.{int(proc)}") in survey.jobs or re.search(
            rf"(?i)(?:job (?:id )?|why (?:did|is|was) |happened to ){re.escape(job)}", text
        ):
            named[job] = None
    return [] if alone and len(named) > 1 else list(named)


def ids_in_words(text: str) -> list[str]:
    """Jobs and clusters that the words alone show to be such, as in "why is 4471 held?"."""
    return _ID_IN_WORDS.findall(text)


def job_asked_after(text: str) -> str:
    """The job of a question that says nothing else about it, as "what happened to 4471?" does."""
    asked = _ASKS_AFTER.search(text) if text.count(" ") < A_BARE_QUESTION else None
    return asked[1] if asked else ""


def jobs_of_owner(text: str, survey: Survey) -> list[str]:
    """Of the one owner, among several, whom the words name."""
    words = set(_USER_NAME.findall(text))
    owned: dict[str, list[str]] = {}
    for seen in survey.observations[: MOST_JOBS_TOLD_APART if words else 0]:
        if seen.record.job and (owner := seen.fields.get("owner")):
            owned.setdefault(owner, []).append(seen.record.job)
    named = words.intersection(owned)
    return owned[named.pop()][:MOST_OF_AN_OWNER] if len(named) == 1 < len(owned) else []


def job_described(text: str, survey: Survey) -> list[str]:
    """By its place in the paste, or as the other of two: the one that was not spoken of."""
    jobs = list(islice(survey.jobs, MOST_JOBS_TOLD_APART))
    places = {_PLACES[word.lower()] for word in _BY_PLACE.findall(text)}
    if len(jobs) > 1 and len(places) == 1 and (place := places.pop()) < len(jobs):
        return [jobs[place]]
    if len(jobs) != 2 or not _THE_OTHER.search(text):
        return []
    spoken = set(_LONG_WORD.findall(text.lower()))

    def echoes(job: str) -> int:
        told = (s.record for s in survey.observations if s.record.job == job)
        printed = " ".join(line.text for record in told for line in record.lines)
        return len(spoken.intersection(_LONG_WORD.findall(printed.lower())))

    return [min(jobs, key=echoes)] if echoes(jobs[0]) != echoes(jobs[1]) else []
