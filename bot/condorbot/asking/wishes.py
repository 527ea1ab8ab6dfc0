"""What a question asks for, as against the story that leads up to it."""

from __future__ import annotations

from condorbot.regex import regex
from condorbot.speakers.stance import without_denied_quotations

_SENTENCE_END = regex(r"(?<=[.?!]) +")
_HOW_TO = regex(
    r"(?i)\b(?:how (?:do|can|could|would|should|does one|to)\b|(?:can|could|may) (?:i|we)\b"
    r"(?! (?:safely |just )?(?:trust|ignore|rely|assume|be sure))"
    r"|can (?:\w+ ){1,4}be \w+|can (?:(?:ht)?condor|dagman|(?:a|the|my) dag)\b"
    r"|(?:is|are) there (?:a|an|any|some)|any way\b"
    r"|(?:is it|would it be) possible|possible\?|(?:i|we)(?: would|'d) (?:like|rather|prefer)"
    r"|(?:i|we) (?:only |just |also |really )?(?:want|need)"
    r"|can (?:they|it|(?:a|the|my) jobs?) (?:get|have|run|wait|retry|restart|try|go|start|use)\b"
    r"|(?:no more than|at most|only) \w+ (?:\w+ ){0,3}(?:should|may|must) (?:be )?run"
    r"|what(?:'s| is) the (?:\w+ )?(?:way|command))"
)
# That something good did not happen is a symptom. That a fault did not happen rules it out.
_RULED_OUT = regex(
    r"(?i)(?:(?:n['\u2019]t|\b(?:is|was|are|were|has|have|did|does)nt|\bnot"
    r"|\bnever|\bnor|\bneither|\bnothing to do with)"
    r"(?: (?:been|being|get|got|an?|the|on|about|due to|because of|r[au]n out of|out of|go over))*"
    r" (?:held|hold|evict|preempt|memory|ram\b|oom|disk|quota|crash|time ?out|permission|firewall)"
    r"|\b(?:not (?:asking|talking) about|don'?t mean|ruled out)(?: \w+){1,3}"
    r"|\bno (?:holds|evictions|errors)(?=,))\w*+(?: problem| issue)?"
    r"(?! (?:when|if|after|although|even|until)\b)"
)
_UNWANTED = regex(
    r"(?i)\b(?:i|we) (?:don['\u2019]?t|do not) (?:want|need)(?: \w+){1,4},(?= just| only| i want)"
)
_REDIRECTION = regex(r"(?<= )< ?(?=[\w/-]+\.[a-z])")


def asks_how(text: str) -> bool:
    return bool(_HOW_TO.search(text))


def wish_and_story(text: str) -> tuple[str, str]:
    """Both less what the asker rules out. A text that asks nothing is all wish."""
    text = _REDIRECTION.sub("stdin redirect ", _UNWANTED.sub("", without_denied_quotations(text)))
    sentences = [
        each if asks_how(each) or each.lower().startswith("why") else _RULED_OUT.sub("", each)
        for each in _SENTENCE_END.split(text)
    ]
    wished = [each for each in sentences if each.endswith("?") or asks_how(each)] or sentences
    return " ".join(wished), " ".join(each for each in sentences if each not in wished)
