"""What the asker denies, or only wonders about, in a line of their own words."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from condorbot.regex import regex

MOST_CUES = 12
_QUOTED = regex(r"""(?<!\w)(?:"[^"]{1,400}"|'[^']{1,400}'|`[^`]{1,400}`)(?!\w)""")
# Whatever was doubted up to here, what follows has happened.
_BUT_I_GET = r"\b(?:but|yet|why|time that) (?:i|we) (?:still |do |just )?(?:get|got|see|saw|keep)\b"
_SO_IT_SAYS = (
    r"(?:, the (?:hold )?reason is|\b(?:since|because|as) (?:it|the \w+) (?:says|shows))\b"
)
_CLAUSE_END = regex(
    r"(?i)[.?!]+(?= |$)|;| -+ |,? (?:but|yet|however|although|though|whereas)\b"
    r"|, (?:and |so )?(?:just|only|instead|rather|still|its?|this|now|today|all|what|i|we|the)\b"
    r"|: | (?:and|so|because|since|while|when|after) (?:it|the|i|we|my|then|now)\b|, and\b"
    rf"|(?<=\") (?:i|we) (?:got|get|see|saw|have)\b|(?<!\"), (?=\")|{_BUT_I_GET}"
    r"| (?:says|shows|logs|prints|reports|gives|except|apart from|other than|(?:held|fails) with)\b"
)
_SENTENCE_END = regex(
    rf"(?i)[.?!]+(?= |$)|,? (?:but|and) (?:now|today|this time)\b|{_BUT_I_GET}|{_SO_IT_SAYS}"
)
_PRESENT = regex(r"(?i)[.?!]+(?= |$)|\b(?:now|today|this time)\b")
_NUMBER = regex(r"-?\d\w*")
_NOT = r"(?:n'?t| not| never| no longer)"
_NOT_DENYING = (
    r"(?:know|idea|clue|understand|figure|sure|matter|why|what|how|rid|past|around|but|only|except"
    r"|because|due|reason|cause|explain|fix|solve|avoid|stop|help|work|run|start|finish|expect"
    r"|happy|like|seem|able|again|first|just|and|so|since|before)"
)
_DENIAL = regex(
    r"(?i)\bthere(?:'s| is| was| are| were)(?: also| definitely)?(?: no\b|n'?t any| nothing)"
    rf"|\b(?:do|does|did|can|ca|could|have|has|am|'m|are|'re|i|we){_NOT}(?: even| ever)? "
    r"(?:see|seen|seeing|saw|get|got|gotten|getting|find|found|say|show|mention|contain|hit)s?\b"
    r"(?! (?:rid|past|around|beyond|over|why|how|what|it to|(?:the|any|a) (?:cause|reason)"
    r"|a (?:fix|way|solution))|[^.?!,]* (?:before|until)\b)"
    rf"|\b(?:did|does|has){_NOT}(?= (?:run out|go over|gone over|exceed|crash|time out))"
    rf"|\b(?:it|this|that)(?:'s| is| was){_NOT}\b|\b(?:i|we) (?:see|saw|get|got|found|have) no\b"
    r"|\b(?:none of (?:\w+ ){1,3}|no jobs? )(?:has |have )?(?:ever )?(?:had|got|hit|shows?|says?)\b"
    r"|\b(?:no (?:sign|mention|trace|hint|word) of|nothing (?:about|like|on|saying)"
    r"|used to (?:get|see|have)|(?:expected|was expecting)(?=[^.?!]* but\b)"
    r"|without (?:any|an?|the usual)"
    r"|(?:can(?:'?t|not)|could(?:n'?t| not)) (?:be|have been)(?= [\"'`])"
    r"|rather than|instead of|unlike|ruled? out|neither(?! of))\b"
    # Any negation shortly before a quotation, but for that of knowing, managing or working.
    r"|(?:\b(?:no|nor|not|never|none|nothing|nowhere|doubt)|n't)\b"
    rf"(?: (?!{_NOT_DENYING})[\w']+){{0,5}}(?= [\"'`](?![^.?!,]* (?:until|before)\b))"
    r"|\b(?:keine?[mnr]?|aucune?|pas de|ninguna?|nessuna?|nenhuma?|geen)\b"
)
_NO_SUCH_CODE = regex(
    r"(?i)\b(?:no|without)(?= (?:errno|signal|subcode|(?:exit|hold)(?: code)?|status) -?\d)"
    rf"|(?<=\w )(?:is|was){_NOT}(?= -?\d)|(?:^|, |\band |\d )(?:no|nor|not)"
    r"(?= (?:an? )?(?:(?:exit|signal|hold|status|code|errno) )*-?\d)"
)
_NUMBER_END = regex(r"(?<=\d)\b(?! (?:or|nor) \d)")
_BYGONE = regex(
    r"(?i)\b(?:(?:'s|is|was|been|got|i|we|'ve|have)(?: now| since| already)? "
    r"(?:fixed|solved|resolved|sorted)|(?:is|has) gone (?:now|away|since|after)|went away"
    r"|(?:that's|that is|which is|i was) (?:wrong|not true|a guess|a red herring)"
    r"|(?:see|get) (?:it|that|this) any ?more|never (?:appears|appeared|shows|showed)"
    r"|(?:appears?|shows? up|is) nowhere"
    r"|(?:does|did)(?:n't| not) (?:appear|show up|occur|happen)(?= in| any|[.,]|$)"
    r"|there (?:is|are|was|were) none|be ruled out|without success"
    r"|(?:don't|do not) have (?:it|that)|no (?:hits|matches)(?=[.,]|$))\b"
    rf"|(?<=[\"'`] )(?:is|was){_NOT} (?:in|there|anywhere|what|(?:my|our|the) (?:problem|issue))\b"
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
    r"|(?:greps?|watch(?:es)?|search(?:es)?|scans?|filters?|alerts?|fires?|looks) (?:on|for)"
    r"|to (?:avoid|prevent)(?= [\"'`][^.?!]*(?:new|advance|future))"
    r"|(?<!why )(?:will|would|might) (?:i|we|it|they) (?:ever |then |still )?(?:get|see)"
    r"|(?:worried|afraid|concerned) (?:that )?(?=[^.?!\"]* (?:would|will|might|could) )\w+"
    r"|(?:does|is|can)(?= [\"'`][^.?!]* ever )"
    r"|z?grep(?: -\w+)*(?= [\"'][^.?!]*(?:\.\w[^.?!]*)? (?:returns|finds|shows|gives) nothing)"
    r"|(?:colleague|coworker|friend) (?:gets|got|sees|saw)(?=[^.?!]* but (?:for|not) me\b)"
    r"|(?:(?:maybe|perhaps) it(?:'s| is)|(?:might|may|could) be|(?:read|heard) (?:about|of)"
    r"|(?:afraid|scared) of|if (?:a|any|some) jobs? \w+)(?= (?:the )?[\"'`])"
    r"|(?:can|does|could)(?= [\"'`][^.?!]*\" (?:happen|occur|appear))|when does (?:ht)?condor"
    r"|(?:will|going to|about to) (?:see|get|hit|run into))\b"
    r"|\b(?:whose|when|where|if|unless)(?: \w+){0,3} (?:contains|matches|includes|starts with)\b"
)
# A yes-or-no question, or an example, with a quotation and no word of its having happened.
_IN_GENERAL = regex(
    r"(?i)(?:^|(?<=[.?!] ))(?:(?:will|would|should|(?:is|are|does|do|can|could)"
    r"(?![^.?!]*\b(?:my|mine|our)\b))(?! you)(?=[^.?!]*\?)"
    r"|let's say|for example|say|imagine|to (?:prevent|avoid))\b(?=[^.?!]*[\"`])"
    r"(?!.{0,400}\b(?:(?:i|we|jobs|they) (?:do|get|got|keep|see|have|are|say)|why|because"
    r"|happens to|getting|(?:it|this) (?:says|means?)|reason|mean)\b)"
    r"|\b(?:simulate|trigger|provoke|claims? (?:that )?it(?:'s| is))(?= [\"`])"
)
# A message that somebody wants to count, catch or react to need not have been printed yet.
_WISH = regex(
    r"(?i)\b(?:how (?:do|can|could|would|to)|is there a|any way|(?:i|we)(?:'d| would) like"
    r"|(?:i|we) want)\b[^.?!]{0,200}?\b(?:when(?:ever)?|if|how (?:many|often)|count|every time"
    r"|detect|catch|match|filter)\b(?! (?:i|we|my|our|it|they|this|that)\b)"
)
_THEN_AND_NOW = regex(
    r"(?i)(?:^|[.?!] )(?:yesterday|last (?:week|time|month)|earlier|previously|originally|at first"
    r"|before:)(?![^.?!]*\b(?:started|began|still))"
    r"(?=.{0,400}\b(?:now|today|this time|after (?:fix|solv|correct|chang)|resubmitted"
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
    return _without_denied(_NUMBER, text)


def without_denied_quotations(text: str) -> str:
    return _without_denied(_QUOTED, text) if '"' in text else text


def _without_denied(things: re.Pattern[str], text: str) -> str:
    for start, stop, denies in _unstated(text):
        if denies:
            blanked = things.sub(lambda thing: " " * len(thing[0]), text[start:stop])
            text = text[:start] + blanked + text[stop:]
    return " ".join(text.split())


def _unstated(text: str) -> list[tuple[int, int, bool]]:
    """The start and end of each such stretch, and whether it is denied."""
    # What stands in quotes neither ends a clause nor denies anything.
    outline = _QUOTED.sub(lambda quoted: f'"{"x" * (len(quoted[0]) - 2)}"', text)
    bygones = islice(_BYGONE.finditer(outline), MOST_CUES)
    spans = [(_sentence_start(outline, cue), cue.start(), True) for cue in bygones]
    for cues, ends, denies in (
        (_DENIAL, _CLAUSE_END, True),
        (_NO_SUCH_CODE, _NUMBER_END, True),
        (_SUPPOSITION, _SENTENCE_END, False),
        (_IN_GENERAL, _SENTENCE_END, False),
        (_WISH, _SENTENCE_END, False),
        (_THEN_AND_NOW, _PRESENT, True),
    ):
        for cue in islice(cues.finditer(outline), MOST_CUES):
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
