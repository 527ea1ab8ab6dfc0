"""Mask secrets, also where a line was wrapped in the middle of one. Line numbers hold."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

MASK = "[masked]"

_BREAK = r"[ \t]{0,2}\n{1,2}[> ]{0,12}+"
# Further lines that look like more of a token, and like nothing else.
_TAIL = (
    rf"(?:{_BREAK}(?=[A-Za-z_%&=+.~-]{{0,200}}\d)[\w%&=+.~-]{{12,}}+"
    r"(?![^\s\"')\]>|,;\\]| =))*+"
)
_BASE64 = rf"[\w-]*+(?:{_BREAK}[\w-]++){{0,60}}?"
_VALUE = (
    rf"""(?P<secret>(?<=")[^"\n]{{1,400}}(?=")|(?<=')[^'\n]{{1,400}}(?=')|[^\s"',;<\\]++{_TAIL})"""
)
_PASSWORD = r"(?:password|passwd|passphrase|_pass|_pwd?|(?<=;)pwd|(?-i:Pwd)|secret)"
_TOKEN = (
    r"(?:token|api[_-]?key|access[_-]?key(?:_id)?"
    r"|(?:secret|account|private)[_-]?key|_key|transferkey|_auth)"
)

_NO_SECRET = re.compile(
    r"(?i)(?:true|false|yes|no|auto|none|null|undefined|required|optional|\*+|x+|\.+|<.*|\[.*|\$.*"
    r"|[~.]{0,2}/[\w.-]+/[\w./@$()-]*|[A-Z]:|[\w./-]+\.(?:txt|key|pem|json|use|tkn|jwt))"
)
_SIGNED = re.compile(r"(?i)sig|token|auth|key|credential|secret|passw")
_PIECE = re.compile(rf"({_BREAK})|[^\n]+")


@dataclass(frozen=True, slots=True)
class _Rule:
    """`hints` are lower-case words without which the pattern need not be run."""

    kind: str
    hints: tuple[str, ...]
    pattern: str
    worth_telling: Callable[[str], object] = bool


_RULES = (
    _Rule(
        "private key",
        ("private key",),
        rf"-----BEGIN [A-Z ]{{0,20}}PRIVATE KEY-----(?P<secret>(?:(?:{_BREAK}|\\n| )"
        r"(?:[A-Za-z0-9+/=]++(?=[ ]?(?:\n|\\n|$| [\w+/-]{5}))|(?:Proc-Type|DEK-Info):.*))++)",
    ),
    _Rule(
        "claim id",
        ("#", ";]"),
        rf"(?:#(?:{_BREAK})?|;(?=\]))(?P<secret>(?:(?:\[[^\]#]{{0,600}}+)?\](?:{_BREAK})?)?"
        rf"(?:[0-9a-f](?:{_BREAK})?){{31,127}}[0-9a-f](?![\w/:-])"
        r"|(?:\[[^\]#]{0,600};)?\][0-9a-f]{4,}+)",
    ),
    _Rule(
        "token",
        ("eyj", "jhb", "j0e", "jra"),
        rf"e(?<![A-Za-z0-9]e)(?:{_BREAK})?y(?:{_BREAK})?J"
        rf"(?P<secret>{_BASE64}\.{_BASE64}\.(?:(?:{_BREAK})?[\w-]){{1,43}}+"
        rf"[\w-]*+{_TAIL}|[\w.-]{{20,}}+{_TAIL})",
    ),
    _Rule(
        "signed URL",
        ("://",),
        r"://[^\s?\"'<>]{1,1000}+\?(?!addrs=|alias=|sock=|noUDP|\.\.\.)"
        rf"(?P<secret>[^\s\"'<>|)]++{_TAIL})",
        _SIGNED.search,
    ),
    _Rule(
        "password",
        ("://",),
        r"://[^\s:/@]{0,200}+:(?!\d+/)(?P<secret>[^\s@]{1,200}(?:@[^\s/@]{1,200})*)@",
    ),
    _Rule(
        "token",
        ("://",),
        r"://(?P<secret>[\w-]{20,200}+|(?=[^\d@]{0,19}\d)[\w-]{14,200}+)@",
    ),
    _Rule(
        "token",
        ("bearer", "authorization:"),
        rf"(?i)(?:bearer|authorization: (?:basic|token))(?:{_BREAK}| )"
        rf"(?P<secret>(?=[a-z_.~+/-]{{0,200}}[\d=]|[a-z]{{16}})[\w.~+/=-]{{8,}}+{_TAIL})",
    ),
    _Rule(
        "token",
        ("xox", "xapp-", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "hf_", "sk-", "akia"),
        r"(?P<secret>\b(?:(?:xox[abeprs]-|xapp-|gh[pos]_|github_pat_|glpat-)[\w-]{10,}+"
        r"|hf_[A-Za-z0-9]{30,}+|sk-[\w-]{32,}+|AKIA[A-Z0-9]{16}))",
    ),
    _Rule(
        "password",
        ("pass", "_pw", "pwd", "secret"),
        rf"(?i){_PASSWORD}(?:\\?[\"']? ?=(?!=) ?|\\?[\"']: ?|\"><s>"
        rf"|:[ ](?=[\"']|\S{{1,200}}+ ?(?:\n|$))"
        rf"| is (?=[\"']|[a-z]{{0,40}}[\d!@#%^&*]))(?:{_BREAK}(?=\"))?\\?[\"']?{_VALUE}",
    ),
    _Rule(
        "token",
        ("token", "key", "_auth", "_condor_priv"),
        rf"(?i)(?:{_TOKEN}|_condor_priv\w{{0,60}})(?:\\?[\"']? ?=(?!=) ?|\\?[\"']: ?|\"><s>"
        rf"|(?::| is) (?=[a-z_-]{{0,60}}\d)(?=[\w-]{{16}}))(?:{_BREAK}(?=\"))?\\?[\"']?{_VALUE}",
    ),
    _Rule(
        "password",
        ("-pass", "-token", "-secret", "-key", "-apikey", "condor_store_cred"),
        rf"(?i)(?: --?(?:[a-z]{{1,20}}-)?(?:password|passwd|passphrase|pass|token|secret"
        rf"|(?:api|secret|access)-?key)"
        rf"|condor_store_cred[^\n]{{0,200}}? -p) (?!-)[\"']?{_VALUE}",
    ),
    _Rule(
        "password", ("curl",), rf"curl[^\n]{{0,200}}? (?:-u|--user) [\"']?[^\s:]{{1,80}}:{_VALUE}"
    ),
    _Rule(
        "password",
        (" -u ", " --user "),
        # With a program other than curl, it may be a user and a group, as Docker takes them.
        r" (?:-u|--user) [\"']?[^\s:]{1,80}:"
        rf"(?!(?:\d+|root|users|nogroup)(?![^\s\"',;])){_VALUE}",
    ),
    _Rule("token", ("hooks.slack.com",), r"hooks\.slack\.com/\w+/\w+/\w+/(?P<secret>\w++)"),
)


def mask_and_report(text: str) -> tuple[str, dict[str, list[int]]]:
    """The masked text, and for each kind of secret the lines that had one."""
    found: dict[str, list[int]] = {}
    lowered = text.lower()
    for rule in _RULES:
        if any(hint in lowered for hint in rule.hints):
            text = _apply(rule, text, found)
    return text, found


def _apply(rule: _Rule, text: str, found: dict[str, list[int]]) -> str:
    kept: list[str] = []
    position, line = 0, 1
    for match in re.finditer(rule.pattern, text):
        secret = match["secret"]
        if "\n" not in secret and _NO_SECRET.fullmatch(secret) and rule.kind != "claim id":
            continue
        if MASK in secret:
            continue
        start, end = match.span("secret")
        line += text.count("\n", position, start)
        if rule.worth_telling(secret):
            found.setdefault(rule.kind, []).append(line)
        line += secret.count("\n")
        kept += [text[position:start], _PIECE.sub(lambda piece: piece[1] or MASK, secret)]
        position = end
    return "".join([*kept, text[position:]])
