"""`name = value` pairs: ClassAds in long, XML and JSON form, configuration and submit files."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

from condorbot.paste import Line
from condorbot.paste.shapes import NO_REMARK, SETTING_NAME
from condorbot.readers.records import EVENT_LOG, Attribute, Kind, Record, job_id
from condorbot.regex import regex

_LONG = regex(rf"({SETTING_NAME}) ?=(?![=?!]){NO_REMARK} ?(.*)", needs=("=",))
_PLAIN = regex(r'([A-Z]\w*) = (?:([\w.+-]+)|"([^"\\]+)")')
_PLAIN_JSON = regex(r'"(\w+)": (?:([\w.+-]+)|"([^"\\<]+)"),?')
# A code or a setting that somebody typed as `name=1`, with their question after it.
_TALK = regex(
    r"(?i)\w*(?:status|code|exit|rc|signal|errno|ret) ?= ?-?\d+"
    r"(?:.*\?|,? [a-z]+ [a-z].*|[;, ] ?\w+=-?\d+(?:,? \w+ [a-z].*)?)$"
    r"|(?=.*\?$)[^#\"]*=[^#\"]*[, ] ?(?:is|does|what|why|how|can|will|should) [a-z][^#\"]*\?$"
    r"|(?=.* how )[^#\"=]*=[^#\"]* how (?:do|can) (?:[Ii]|we) ",
    needs=("=",),
)
_XML = regex(r'<a n="(\w+)"> ?(?:<b v="([tf])"|<([sire])>(.*?)(?:</\3>|$))')
_JSON = regex(r'"(\w+)" ?: ?("(?:[^"\\]|\\.)*+"?|[^\s,{}\[\]]+)')
_JSON_START = regex(r'[\[{, ]*"\w+" ?:', needs=('"',))
_INLINE = regex(r"""\b([A-Z]\w*)(?: = |': )("(?:[^"\\]|\\.)*+"|'[^']*'|[^\s,;{}\[\]]+)""")
_INLINE_START = regex(r"\[[\[ ]*[A-Z]\w* = |[\[ ]*\{'[A-Z]\w*': ", needs=("[", "{"))
_LOGFMT = regex(r'([a-z][\w.]*)=("(?:[^"\\]|\\.)*+"|[^\s"]*+)(?: |$)')
_ALL_LOGFMT = regex(
    rf'(?=.*\b(?:msg|message)=")(?:{_LOGFMT.pattern}){{2,}}+', needs=("msg=", "message=")
)
_LABELLED = regex(r" (?=[A-Z][a-z]+[A-Z]\w* = )")
_CONFIG_VAL = regex(
    r"condor_config_val(?: -(?:startd|negotiator|schedd|master|(?:name|pool) \S+))*"
    r"((?: [A-Za-z][\w.]*)+)$"
)
_USE = regex(r"(?i)use (policy|role|feature|security) ?: ?(.+)")
_QUEUE = regex(r"(?i)queue(?: \d+| \$\(\w+\))?(?: (?:[\w, ]+ )?(?:from|in|matching)\b.*)?")
NESTED_START = regex(r'"\w+" ?: ?[{\[]$|<a n="\w+"><c>')
NESTED_END = regex(r"[}\]],?$|.*</c></a>")
BRACKET = regex(r"</?c>|</?classads>|<\?xml.*|<!DOCTYPE.*|[\[\]{}, ]+")

_SUBMIT_WORDS = frozenset(
    {
        "executable",
        "universe",
        "arguments",
        "output",
        "error",
        "log",
        "queue",
        "initialdir",
        "getenv",
    }
)
_SUBMIT_STYLE = regex(r"(?i:request_|transfer_|should_|when_|periodic_|on_exit_)|\+|MY\.")
_CONFIG_STYLE = regex(r"(?:\w+\.)?[A-Z][A-Z0-9_]+$|use$")
_AD_STYLE = regex(r"[A-Z][a-z]+[A-Z]|(?:Owner|Cmd|Iwd|Cluster|Reason|Machine)$")
_LOGS = {Kind.AD: "ClassAd", Kind.CONFIG: "configuration", Kind.SUBMIT: "submit file"}


def read_marked_up(line: Line) -> list[Attribute]:
    """Pairs in XML, JSON, logfmt or Python. Each one's line is rewritten in the long form."""
    text = line.text
    if "<a n=" in text:
        pairs = [
            (
                name,
                {"t": "true", "f": "false"}[flag]
                if flag
                else f'"{value}"'
                if tag == "s"
                else value,
            )
            for name, flag, tag, value in _XML.findall(text)
        ]
    elif _JSON_START.match(text):
        pairs = [(name, value.replace("\\/", "/")) for name, value in _JSON.findall(text)]
    elif _INLINE_START.match(text):
        pairs = [
            (name, f'"{value[1:-1]}"' if value[0] == "'" else value)
            for name, value in _INLINE.findall(text)
        ]
    elif '="' in text and _ALL_LOGFMT.fullmatch(text):
        pairs = _LOGFMT.findall(text)
    else:
        return []
    return [
        Attribute(name, _unquoted(value), line.saying(f"{name} = {value}")) for name, value in pairs
    ]


@lru_cache(maxsize=4096)
def plain_pair(text: str) -> tuple[str, str] | None:
    """The commonest form, which a long ad is made of. Most lines of one ad are in the next too."""
    plain = _PLAIN.fullmatch(text)
    return plain and (plain[1], plain[2] or plain[3])


def plain_json_pair(line: Line) -> tuple[str, str] | None:
    """The same, of `-json`. The line is rewritten in the long form."""
    if not (plain := _PLAIN_JSON.fullmatch(line.text)):
        return None
    name, bare, quoted = plain.groups()
    line.text = f"{name} = {bare}" if bare else f'{name} = "{quoted}"'
    return name, bare or quoted


def read_setting(line: Line) -> list[Attribute]:
    text = line.text
    if text[0] in "uUqQ":
        if use := _USE.fullmatch(text):
            return [Attribute("use", f"{use[1]}:{use[2]}", line)]
        if _QUEUE.fullmatch(text):
            return [Attribute("queue", text[6:], line)]
    if not (whole := _LONG.match(text)) or "= {'" in text or _is_talk(whole):
        return []
    # `-af:l` puts several pairs on a line.
    several = " = " in whole[2] and _AD_STYLE.match(text) and '"' not in text
    pairs = filter(None, map(_LONG.match, _LABELLED.split(text))) if several else [whole]
    return [Attribute(pair[1], _unquoted(pair[2].removesuffix(";")), line) for pair in pairs]


def _is_talk(setting: re.Match[str]) -> bool:
    text = setting.string
    may_be = text[-1] == "?" or setting[2][:1] in "-0123456789" or " how " in text.lower()
    return may_be and bool(_TALK.match(text))


def knobs_asked_for(command: str) -> list[str]:
    """Plain condor_config_val prints only the values, one to a line."""
    asked = _CONFIG_VAL.match(command)
    return asked[1].upper().split() if asked else []


def attribute_record(
    attributes: list[Attribute], job: str = "", *, marked_up: bool = False
) -> Record:
    """Tell an ad from a submit file or configuration by its names. Those two are never JSON."""
    names = [attribute.name for attribute in attributes]
    kind = Kind.AD if marked_up or "ClusterId" in names else _kind_by_names(names)
    record = Record(kind, [], _LOGS[kind], attributes=attributes)
    if kind == Kind.AD:
        values = {attribute.name.lower(): attribute.value for attribute in attributes}
        cluster = values.get("clusterid") or values.get("cluster") or ""
        record.job = job_id(cluster, values.get("procid") or values.get("proc") or "0") or job
        if values.get("eventtypenumber", "").isdecimal() or values.get("mytype", "").endswith(
            "Event"
        ):
            number = values.get("eventtypenumber", "")
            record.kind, record.log, record.time = (
                Kind.EVENT,
                EVENT_LOG,
                values.get("eventtime", ""),
            )
            record.event = int(number) if number.isdecimal() else None
    return record


def _kind_by_names(names: list[str]) -> int:
    votes = dict.fromkeys(_LOGS, 0.0)
    for name, count in Counter(names).items():
        votes[Kind.AD] += count * bool(_AD_STYLE.match(name))
        votes[Kind.CONFIG] += 1.5 * count * bool(_CONFIG_STYLE.match(name))
        votes[Kind.SUBMIT] += (
            2 * count * bool(name.lower() in _SUBMIT_WORDS or _SUBMIT_STYLE.match(name))
        )
    kind = max(votes, key=votes.__getitem__)
    return kind if votes[kind] else Kind.SUBMIT if names[0].islower() else Kind.AD


def _unquoted(value: str) -> str:
    if value.startswith('"') and '"' not in value[1:-1].replace('\\"', ""):
        return value[1:].removesuffix('"').replace('\\"', '"').replace("\\\\", "\\")
    return value
