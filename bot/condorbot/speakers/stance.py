"""What the asker denies, or only wonders about, in a line of their own words."""

from __future__ import annotations

import re
from typing import NamedTuple

from condorbot.regex import regex

_QUOTED = regex(r"""(?<!\w)(?:"[^"]{1,400}"|'[^']{1,400}'|`[^`]{1,400}`)(?!\w)""")
_CLAUSE_END = regex(
    r"(?i)[.?!]+(?= |$)|;| -+ |,? (?:but|yet|however|although|though|whereas)\b"
    r"|, (?:and |so )?(?:just|only|instead|rather|still|its?|this|now|today|all|what|i|we|the)\b"
    r"|: | (?:and|so|because|since|while|when|after) (?:it|the|i|we|my|then|now)\b|, and\b"
    r"|(?<=\") (?:i|we) (?:got|get|see|saw|have)\b"
    r"| (?:says|shows|logs|prints|reports|gives|except|apart from|other than|(?:held|fails) with)\b"
)
_SENTENCE_END = regex(r"(?i)[.?!]+(?= |$)|,? (?:but|and) (?:now|today|this time)\b")
_PRESENT = regex(r"(?i)[.?!]+(?= |$)|\b(?:now|today|this time)\b")
_NUMBER = regex(r"-?\d\w*")
_NOT = r"(?:n'?t| not| never| no longer)"
_DENIAL = regex(
    r"(?i)\bthere(?:'s| is| was| are| were)(?: also| definitely)?(?: no\b|n'?t any| nothing)"
    rf"|\b(?:do|does|did|can|ca|could|have|has|am|'m|are|'re|i|we){_NOT}(?: even| ever)? "
    r"(?:see|seen|seeing|saw|get|got|gotten|getting|find|found|say|show|mention|contain|hit)s?\b"
    r"(?! (?:rid|past|around|beyond|over|why|how|what|it to|(?:the|any|a) (?:cause|reason)"
    r"|a (?:fix|way|solution))|[^.?!,]* before\b)"
    rf"|\b(?:did|does|has){_NOT}(?= (?:run out|go over|gone over|exceed|crash|time out))"
    rf"|\b(?:it|this|that)(?:'s| is| was){_NOT}\b|\b(?:i|we) (?:see|saw|get|got|found|have) no\b"
    r"|\b(?:none of (?:\w+ ){1,3}|no jobs? )(?:has |have )?(?:ever )?(?:had|got|hit|shows?|says?)\b"
    r"|\b(?:no (?:sign|mention|trace|hint|word) of|nothing (?:about|like|on|saying)"
    r"|used to (?:get|see|have)|(?:expected|was expecting)(?=[^.?!]* but\b)"
    r"|without (?:any|an?|the usual)"
    r"|(?:can(?:'?t|not)|could(?:n'?t| not)) (?:be|have been)(?= [\"'`])"
    r"|rather than|instead of|unlike|ruled? out|neither)\b"
    r"|\b(?:no|nor|not|never)(?: the usual| the| an?| any)?(?= [\"'`])"
    r"|\b(?:keine?[mnr]?|aucune?|pas de|ninguna?|nessuna?|nenhuma?|geen)\b"
    r"|(?:^|, |\band |\d )(?:no|nor|not)"
    r"(?= (?:an? )?(?:(?:exit|signal|hold|status|code|errno) )*-?\d)"
)
_NO_SUCH_CODE = regex(
    r"(?i)\b(?:no|without)(?= (?:errno|signal|subcode|(?:exit|hold)(?: code)?|status) -?\d)"
    rf"|(?<=\w )(?:is|was){_NOT}(?= -?\d)"
)
_NUMBER_END = regex(r"(?<=\d)\b(?! (?:or|nor) \d)")
_BYGONE = regex(
    r"(?i)\b(?:(?:'s|is|was|been|got|i|we|'ve|have)(?: now| since| already)? "
    r"(?:fixed|solved|resolved|sorted)|(?:is|has) gone (?:now|away|since|after)|went away"
    r"|(?:that's|that is|which is) (?:wrong|not true|a guess|a red herring)"
    r"|(?:see|get) (?:it|that|this) any ?more|never (?:appears|appeared|shows|showed)"
    r"|(?:appears?|shows? up|is) nowhere|does(?:n't| not) (?:appear|show up|occur) (?:in|any))\b"
)
_SUPPOSITION = regex(
    r"(?i)\b(?:what if|what (?:would(?! cause| make)|happens? (?:if|when))"
    r"|would (?:i|we|it) (?:see|get|say)"
    r"|if (?:i|we|it|that|one|a job|my jobs?) (?:ever|were|should)|(?:might|may|could) (?:see|get)"
    r"|(?:could|might|can) (?:it|this|that) (?:be|have been)|(?:is|was) (?:it|this|that) the "
    r"(?:same|famous|usual|known|old)|(?:i|we)(?:'d| had| would have| was| were)? "
    r"(?:wonder|expect(?![^.?!]* but\b)|suspect|fear)(?:ed|ing)?|(?:you|one) would (?:see|get)"
    r"|should (?:i|we) (?:see|expect|look for)"
    r"|(?:docs?|documentation|manual|wiki|faq|guide|tutorial) (?:say|mention|warn|list|talk)s?"
    r"|(?:searched|grepped|looked) for(?![^.?!]* (?:because|since|which is what))"
    r"|suppose|hypothetically|in case|probably|reckons"
    r"|(?:greps?|watch(?:es)?|search(?:es)?|scans?|filters?|alerts?) (?:on|for)"
    r"|to (?:avoid|prevent)(?= [\"'`][^.?!]*(?:new|advance|future))"
    r"|(?<!why )(?:will|would|might) (?:i|we|it|they) (?:ever |then |still )?(?:get|see)"
    r"|(?:worried|afraid|concerned) (?:that )?(?=[^.?!\"]* (?:would|will|might|could) )\w+"
    r"|(?:does|is|can)(?= [\"'`][^.?!]* ever )"
    r"|z?grep(?: -\w+)*(?= [\"'][^.?!]*(?:\.\w[^.?!]*)? (?:returns|finds|shows|gives) nothing)"
    r"|(?:colleague|coworker|friend) (?:gets|got|sees|saw)(?=[^.?!]* but (?:for|not) me\b)"
    r"|(?:will|going to|about to) (?:see|get|hit|run into))\b"
    r"|\b(?:whose|when|where|if|unless)(?: \w+){0,3} (?:contains|matches|includes|starts with)\b"
)
# A message that somebody wants to count, catch or react to need not have been printed yet.
_WISH = regex(
    r"(?i)\b(?:how (?:do|can|could|would|to)|is there a|any way|(?:i|we)(?:'d| would) like"
    r"|(?:i|we) want)\b[^.?!]*?\b(?:when(?:ever)?|if|how (?:many|often)|count|every time|detect"
    r"|catch|match|filter)\b(?! (?:i|we|my|our|it|they|this|that)\b)"
)
_THEN_AND_NOW = regex(
    r"(?i)(?:^|[.?!] )(?:yesterday|last (?:week|time|month)|earlier|previously|originally|at first"
    r"|before:)(?![^.?!]*\b(?:started|began))"
    r"(?=.*\b(?:now|today|this time|after (?:fix|solv|correct|chang)|resubmitted"
    r"|since then))"
)
_MET_WITH = regex(
    r"(?i)\b(?:(?:get|see|say|show|give|fail|end|die|happen|appear|keep|print|return|report|read)"
    r"(?:s|ed|ing|ting)?|got|saw|seen|said|gave|died|held|hold|reason|error|message|why|fix|still"
    r"|again|now|mean|stuck|is:|it's)\b"
)
_HEARSAY = regex(
    r"(?i)\b(?:told (?:me|us)|(?:says|said) it|thinks|reckons|suspects|probably|guess(?:es|ed)"
    r"|(?:had|got|saw) .{0,30}last (?:time|week|month|year)|went away)"
)


class Stance(NamedTuple):
    """A line in three: what it states, what it denies or calls past, and what it supposes."""

    stated: str
    denied: str
    supposed: str


def stance_of(text: str) -> Stance:
    """The words that deny are in none of the three, so a message that holds them is not denied."""
    spans = _unstated(text)
    stated, position = [], 0
    for start, stop, _ in spans:
        stated.append(text[position:start])
        position = max(position, stop)
    return Stance(
        " ".join([*stated, text[position:]]),
        " ".join(text[start:stop].strip(" \"'`") for start, stop, denies in spans if denies),
        " ".join(text[start:stop].strip(" \"'`") for start, stop, denies in spans if not denies),
    )


def without_denied_numbers(text: str) -> str:
    """The words around them stay, since they may say what the next number is."""
    for start, stop, denies in _unstated(text):
        if denies:
            denied = _NUMBER.sub(lambda number: " " * len(number[0]), text[start:stop])
            text = text[:start] + denied + text[stop:]
    return " ".join(text.split())


def _unstated(text: str) -> list[tuple[int, int, bool]]:
    """The start and end of each such stretch, and whether it is denied."""
    # What stands in quotes neither ends a clause nor denies anything.
    outline = _QUOTED.sub(lambda quoted: f'"{"x" * (len(quoted[0]) - 2)}"', text)
    spans = [
        (_sentence_start(outline, cue), cue.start(), True) for cue in _BYGONE.finditer(outline)
    ]
    for cues, ends, denies in (
        (_DENIAL, _CLAUSE_END, True),
        (_NO_SUCH_CODE, _NUMBER_END, True),
        (_SUPPOSITION, _SENTENCE_END, False),
        (_WISH, _SENTENCE_END, False),
        (_THEN_AND_NOW, _PRESENT, True),
    ):
        for cue in cues.finditer(outline):
            end = ends.search(outline, cue.end())
            spans.append((cue.end(), end.start() if end else len(text), denies))
    return sorted(spans)


def leads_into_supposition(text: str) -> bool:
    """Whether a quotation in the next line is what this one supposes."""
    last = _SENTENCE_END.split(text)[-1]
    return bool(_SUPPOSITION.search(last))


def _sentence_start(text: str, cue: re.Match[str]) -> int:
    return max((end.end() for end in _SENTENCE_END.finditer(text, 0, cue.start())), default=0)


def words_around_quotations(text: str) -> str:
    """If they are several, and none of them shows that their writer met with what is quoted."""
    around = _QUOTED.sub("", text)
    mere = len(around) < len(text) and around.count(" ") > 5 and not _MET_WITH.search(around)
    return around if mere else ""


def is_hearsay(text: str) -> bool:
    """Whether it passes on what somebody else made of the trouble, or recalls an old one."""
    return bool(_HEARSAY.search(text))
