"""Find the secrets in a text: by their name, by their shape or place, and by their randomness."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick

from condorbot.paste import secret_names
from condorbot.paste.patterns import compiled
from condorbot.paste.randomness import oddness, random_words
from condorbot.paste.secret_names import QUOTE, is_no_secret, looks_secret, named_secret, value_at

MASK = "[masked]"
_CHUNK = 1 << 18
_NEAR = 100

# A kind, a start and an end. What only may be a secret has no kind, and the asker is not told.
Found = tuple[str, int, int]


class _Rule(NamedTuple):
    """`pattern` is tried where a hint, in any case, begins.

    The secret is its group `secret`, or else the value that follows it.
    """

    kind: str
    hints: tuple[str, ...]
    pattern: str
    is_secret: Callable[[str], object] = lambda value: not is_no_secret(value)


def _is_mixed(token: str) -> bool:
    return all(any(map(test, token)) for test in (str.isupper, str.islower, str.isdigit))


# Between two arguments, in a shell or in a list.
_NEXT = rf"(?:{QUOTE}{{1,2}},\s*|\s+)"
_TOKEN_STARTS = (
    *("xoxa-", "xoxb-", "xoxe", "xoxo-", "xoxp-", "xoxr-", "xoxs-", "xapp-", "github_pat_"),
    *("ghp_", "gho_", "ghr_", "ghs_", "ghu_", "glpat-", "glptt-", "glrt-", "gldt-", "glcbt-"),
    *("glft-", "gloas-", "glsa_", "glc_", "GR1348941", "hf_", "api_org_", "sk-", "sk_live_"),
    *("sk_test_", "rk_live_", "AIza", "ya29.", "GOCSPX-", "npm_", "pypi-", "dckr_pat_", "hvs."),
    *("hvb.", "SG.", "sha256~", "AGE-SECRET-KEY-", "PMAK-", "dp.pt.", "dt0c01.", "sq0atp-"),
    *("AKIA", "ASIA", "ABIA", "LTAI", "AKCp", "A3-", "MDAx", "MDAw", "zteos64:"),
)
_PASSWORD_OPTIONS = {
    "-p": ("sshpass", "condor_store_cred", "login", "mongo", "iinit"),
    "-P": ("sqlcmd", "zip", "ipmitool", "mosquitto_"),
    "-a": ("redis-cli",),
    "-w": ("ldap",),
    "-k": ("openssl",),
}
_SHORT_OPTIONS = tuple(f"{lead}-{letter}" for lead in " \n'\"" for letter in "pkt")

_RULES = (
    _Rule("claim id", (";]",), r";\](?P<secret>[0-9a-f]{4,}+)", bool),
    _Rule("token", ("eyj",), r"(?<![A-Za-z0-9])eyJ(?P<secret>[\w.+/=-]{16,}+)"),
    _Rule(
        "token",
        tuple(start.lower() for start in _TOKEN_STARTS),
        rf"(?<![A-Za-z0-9])(?P<secret>(?:{'|'.join(_TOKEN_STARTS).replace('.', '[.]')})"
        r"[\w.+/=%-]{10,}+)",
        lambda token: (
            oddness(token[4:]) > 0.45
            or _is_mixed(token[4:])
            or compiled(r"\d{9}|[A-Z0-9]{16}").search(token)
        ),
    ),
    _Rule(
        "signed URL",
        ("?",),
        r"(?<=[\w/])\?(?!(?:addrs|alias|sock|CCBID|PrivNet|PrivAddr)=|noUDP)"
        r"(?P<secret>[\w.%&-]{1,80}+=(?:(?!\\n|\\\"|```)[^\s\"'<>|)])++)",
    ),
    _Rule(
        "password",
        ("://",),
        r"://[^\s:/@]{0,200}+:(?P<secret>[^\s@]{1,200}+(?:@[^\s/@]{1,200}+(?=@))*)@(?!sha256:)",
    ),
    _Rule("", ("://",), r"://(?P<secret>[^\s:/@]{1,200}+):?@(?!sha256:)"),
    _Rule("token", ("hooks.slack.com/",), r"[\w.]+/\w+/\w+/\w+/(?P<secret>[\w/]++)"),
    _Rule("token", ("bearer",), r"(?i)bearer(?:\s+|%20)(?=\S{8})", looks_secret),
    _Rule(
        "token",
        ("authorization",),
        rf"(?i)authorization{QUOTE}?\s*[:=,]\s*b?{QUOTE}?"
        r"(?:(?:basic|bearer|token|negotiate|api-?key|oauth)\s+(?=\S{8})|(?=[a-z]*\d\S{8}))",
    ),
    _Rule(
        "token",
        ("cookie",),
        rf"(?i)cookie{QUOTE}?:\s*{QUOTE}?(?P<secret>[^\s;=]+=[^\s;]+(?:;\s*[^\s;]+)*)",
    ),
    _Rule(
        "password",
        ("-u", "-auth", "-cred", "-login", "-proxy-user"),
        rf"(?<!\w)-(?:[uU]|user|auth|creds?|login|proxy-user)(?:{_NEXT}|=|(?<=-[uU])){QUOTE}?"
        r"(?:[^\s:%,'\"]{1,80}+[:%,](?!//)(?=[^\s'\"])|(?P<secret>[\w-]{8,200}):(?![^\s'\"]))",
        bool,
    ),
    _Rule(
        "password",
        ("auth",),
        rf"(?i)auth\w*+\s?=?\s?\(\s?{QUOTE}[^'\"]{{0,80}}{QUOTE},(?=\s*{QUOTE})",
    ),
    _Rule("password", ("mysql", "mariadb", "7z", "rar "), r"(?s).{1,200}?[\s'\"]-p(?=[^\s,])"),
    *(
        _Rule("password", programs, rf"(?s)[^|;]{{1,200}}?[\s'\"]{option}(?:{_NEXT}|(?=\w))(?!-)")
        for option, programs in _PASSWORD_OPTIONS.items()
    ),
    _Rule("", _SHORT_OPTIONS, rf"(?s).-[pPkt](?:{_NEXT}|=)(?![\d-])", looks_secret),
    _Rule("password", ("sqlplus",), r"sqlplus\s+(?:-\w+\s+)*\w+/(?P<secret>[^\s@]+)"),
    _Rule("password", ("identified by",), r"(?i)identified by(?=\s)"),
    _Rule(
        "password",
        ("echo ",),
        r"echo (?:-n )?(?P<secret>[^|]{1,200}?)\s*\|[^|]{0,200}?"
        r"(?:-stdin|sudo\s-S|kinit|passwd|-with-token|-passphrase-fd)",
    ),
    _Rule("password", ("$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$y$"), r"(?=\$[\w$./]{20})"),
)
# Near these, a password may be any of the words, with nothing to mark it.
_CUES = (
    *("passw", "passphrase", "login", "logon", "kinit", "/user:", "securestring", "alias set"),
    *(
        "credentials",
        "dsn",
        ":5432:",
        "contrase",
        "passe",
        "senha",
        "kennwort",
        "wachtwoord",
    ),
)
_KEY_HINTS = ("-be", "egin")


def find_secrets(text: str) -> Iterator[Found]:
    """In no order, and they may overlap."""
    reached: dict[object, int] = {}
    for hint, position in _hints(text):
        if hint in _KEY_HINTS and position >= reached.get(_KEY_HINTS, 0):
            for found in _private_key(text, position):
                reached[_KEY_HINTS] = found[2]
                yield found
        if hint in _CUES and position >= reached.get(_CUES, 0):
            reached[_CUES] = position + _NEAR // 4
            yield from _passwords_near(text, position)
        is_name = hint in secret_names.HINTS and position >= reached.get(None, 0)
        if is_name and (named := named_secret(text, position)):
            reached[None] = named[2]
            yield named
        for rule in _rules_by_hint().get(hint, ()):
            if position >= reached.get(rule, 0) and (ruled := _apply(rule, text, position)):
                reached[rule] = ruled[2]
                yield ruled
    for start, end in random_words(text):
        yield "claim id" if text[start - 1 : start] in ("#", "]") else "", start, end


def _apply(rule: _Rule, text: str, position: int) -> Found | None:
    if rule.hints == ("?",) and text.startswith("?addrs=", position):  # on most lines of a log
        return None
    if not (match := compiled(rule.pattern).match(text, position)):
        return None
    start, end = match.span("secret") if match.lastgroup else value_at(text, match.end())
    secret = text[start:end]
    if secret.startswith(MASK[:-1]) or not rule.is_secret(secret):
        return None
    if rule.kind == "signed URL" and not compiled("(?i)sig|token|auth|key|cred|secret|pass").search(
        secret
    ):
        return "", start, end
    return rule.kind, start, end


def _passwords_near(text: str, position: int) -> Iterator[Found]:
    """Words with a digit, a small letter, and a capital or a sign."""
    word = r"(?<=[\s'\":/,])(?=[^\s'\":@/]*\d)[A-Za-z0-9!#$%^&*]{8,64}+(?=[\s'\"@,)\\]|\.?$|\. )"
    for found in compiled(word).finditer(text, position, position + _NEAR + 64):
        mixed = any(map(str.islower, found[0])) and not compiled("[a-z0-9]+").fullmatch(found[0])
        if mixed and found.start() < position + _NEAR and not text.startswith(" = ", found.end()):
            yield "", *found.span()


def _private_key(text: str, position: int) -> Iterator[Found]:
    """The body, in PEM or PGP armour, whatever stands before its lines."""
    if not text[position : position + 3].isupper():
        return
    words = r"\s*".join("PRIVATEKEY")
    if not (header := compiled(rf"[A-Z0-9\s-]{{0,40}}?{words}[BLOCK\s]*-+").match(text, position)):
        return
    reached = header.end()
    for run in compiled(r"(?:(?<=\\)n)?+([A-Za-z0-9+/=]+)").finditer(text, reached):
        start, end = run.span(1)
        if run[1] == "END" or start - reached > 200:
            return
        ends_line = compiled(r" ?(?:\\+n|\n|$|-----)").match(text, end)
        is_word = compiled(r"[A-Z]?[a-z]+|\d+|/[a-z/]+").fullmatch(run[1])
        if not is_word and (end - start >= 8 or ends_line):
            reached = end
            yield "private key", start, end


def _hints(text: str) -> Iterator[tuple[str, int]]:
    hints, finder = _finder()
    for start in range(0, len(text), _CHUNK):
        chunk = text[start : start + _CHUNK + 32].encode("ascii", "replace").lower()
        for index, position, _ in finder.find_matches_as_indexes(chunk, overlapping=True):
            if position < _CHUNK:
                yield hints[index], start + position


@cache
def _finder() -> tuple[list[str], BytesAhoCorasick]:
    hints = sorted({*_KEY_HINTS, *_CUES, *secret_names.HINTS, *_rules_by_hint()})
    return hints, BytesAhoCorasick([hint.encode() for hint in hints])


@cache
def _rules_by_hint() -> dict[str, list[_Rule]]:
    rules: dict[str, list[_Rule]] = {}
    for rule in _RULES:
        for hint in rule.hints:
            rules.setdefault(hint, []).append(rule)
    return rules
