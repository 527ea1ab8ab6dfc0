"""Requirements that parse, yet that no machine can meet."""

from __future__ import annotations

import re

from condorbot.catalog.lint_tables import language
from condorbot.lint.expressions import is_expression, is_name, tokens_of
from condorbot.lint.macros import Setting
from condorbot.lint.problems import Report
from condorbot.regex import regex

_OUTSIDE_TEXT = r'"[^"]*+"|'
_SLIPS = regex(rf"(?i){_OUTSIDE_TEXT}(?<![=!<>?])=(?![=?!])|\b(?:and|or)\b|<>")
_MEANT = {"=": "==", "and": "&&", "or": "||", "<>": "!="}
_BARE_WORD = regex(
    rf"(?i){_OUTSIDE_TEXT}\b(\w++)\s*+(?:==|=\?=|!=)\s*+('[^']*+'|[A-Za-z_][\w.-]*+)(?!\s*+[(\[])"
)
_EQUALS_TEXT = regex(r'(?i)(?:target\.)?(\w+)(?:==|=\?=)("[^"]*")')


def mended(expression: str) -> str:
    """With the commonest slips put right, or "" if it still does not parse."""
    text = _SLIPS.sub(lambda found: _MEANT.get(found[0].lower(), found[0]), expression)
    missing = text.count("(") - text.count(")")
    text = text + ")" * missing if missing >= 0 else text.removesuffix(")")
    return text if is_expression(text) else ""


def check(setting: Setting, value: str, report: Report) -> None:
    words: list[str] = []

    def quoted(found: re.Match[str]) -> str:
        attribute, word = found[1], found[2]
        if not attribute or not _is_text_unquoted(attribute, word):
            return found[0]
        words.append(word.strip("'"))
        return f'{found[0].removesuffix(word)}"{words[-1]}"'

    fixed = _BARE_WORD.sub(quoted, setting.written)
    if words:
        report.add("unquoted-string", setting.place, word=words[0], fixed=setting.rewritten(fixed))
    elif attribute := _contradicted(value):
        report.add("contradiction", setting.place, attribute=attribute)


def _is_text_unquoted(attribute: str, word: str) -> bool:
    words = language().words
    if attribute.lower() not in words["machine-text-attributes"]:
        return False
    if word.lower().startswith(("my.", "target.")):
        return False
    # Any other bare word may be an attribute of the job's.
    is_host = "." in word and not is_name(word)
    return word[0] == "'" or is_host or word.lower().rstrip("0123456789") in words["machine-values"]


def _contradicted(expression: str) -> str:
    """An attribute that is to equal two texts at once."""
    tokens = tokens_of(expression)
    if {"||", "!", "?", ","}.intersection(tokens):
        return ""
    wanted: dict[str, str] = {}
    for clause in "".join(token for token in tokens if token not in ("(", ")")).split("&&"):
        if (found := _EQUALS_TEXT.fullmatch(clause)) and "\0" not in clause:
            text = found[2].lower()
            if wanted.setdefault(found[1].lower(), text) != text:
                return found[1]
    return ""
