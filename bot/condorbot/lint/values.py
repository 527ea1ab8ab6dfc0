"""Checks of one setting's value: what condor_submit refuses, and what it takes in another sense."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache

from condorbot.catalog.lint_tables import language
from condorbot.facts.spelling import intended
from condorbot.lint import quoting, requirements
from condorbot.lint.expressions import is_expression, is_name, tokens_of
from condorbot.lint.macros import UNKNOWN, Macros, Setting
from condorbot.lint.problems import Report
from condorbot.lint.rows import without_comment
from condorbot.regex import regex

# A bare request_memory is in MiB and a bare request_disk in KiB. Outside these, another was meant.
TINY_MEMORY_REQUEST = 16
HUGE_MEMORY_REQUEST = 20_000_000
TINY_DISK_REQUEST = 10_000
_SIZE = regex(r"(?i)(?:\d++\.?\d*+|\.\d++)\s*+(?:[KMGT]B?)?")
_LOOSE_SIZE = regex(r"(?i)\"?(\d++(?:\.\d++)?)\s*+(?:([KMGT])[a-z]*+)?\"?")
_DURATION = regex(r"(?i)(\d{1,9})\s*+([smhd])[a-z]*+")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_NUMBER = regex(r"\d{1,18}")

# The check that a value fails, and the value to write if there is one.
Fault = tuple[str, str] | None


def check_value(setting: Setting, macros: Macros, live: Mapping[str, str], report: Report) -> None:
    command = command_of(setting.key)
    written, place = setting.written, setting.place
    bare = without_comment(written)
    value = macros.expand(setting.value, live)
    fields = {"name": setting.name, "written": written}
    if UNKNOWN not in value and value and (fault := _fault(command, value)):
        check, mended = fault
        if bare != written and not _fault(command, without_comment(value)):
            check, mended = "comment-after-value", bare
        elif written.endswith((";", ",")) and not _fault(command, value[:-1].rstrip()):
            mended = written[:-1].rstrip()
        elif value != written:
            mended = ""
        allowed = ", ".join(language().tables["choices"].get(command, ()))
        report.add(check, place, fixed=setting.rewritten(mended), allowed=allowed, **fields)
    elif bare != written and command in language().words["spoilt-by-a-comment"]:
        report.add("comment-in-value", place, fixed=setting.rewritten(bare), **fields)
    elif value:
        _check_meaning(command, value, setting, report)


@cache
def _commands() -> dict[str, str]:
    words, tables = language()
    kinds = ("sizes", "booleans", "integers", "expressions")
    commands = [*(name for kind in kinds for name in words[kind]), *tables["choices"]]
    others = {other: name for name, names in tables["other-names"].items() for other in names}
    return {name.replace("_", ""): name for name in commands} | others


def command_of(key: str) -> str:
    return _commands().get(key, key)


def _fault(command: str, value: str) -> Fault:
    words, tables = language()
    if command in tables["choices"]:
        return _choice_fault(command, value)
    if command.startswith("my."):
        return _attribute_fault(value)
    kinds: dict[str, Callable[[str], Fault]] = {
        "sizes": _size_fault,
        "booleans": _boolean_fault,
        "integers": _integer_fault,
        "expressions": _expression_fault,
    }
    for kind, fault_in in kinds.items():
        if command in words[kind]:
            # condor_submit puts brackets around the requirements.
            sound = command == "requirements" and is_expression(f"({value})")
            return None if sound else fault_in(value)
    return quoting.fault(command, value)


def _choice_fault(command: str, value: str) -> Fault:
    words, tables = language()
    choices = {choice.lower(): choice for choice in tables["choices"][command]}
    word = value.lower()
    if word in choices or word in words.get(f"also-{command}", ()):
        return None
    if command == "universe" and word in tables["removed-universes"]:
        return "universe-removed", tables["removed-universes"][word][0]
    word = word.strip("\"'").replace(" ", "_").replace("-", "_")
    meant = choices.get(word) or choices.get(intended(word, choices), "")
    return "bad-choice", meant


def _size_fault(value: str) -> Fault:
    if _SIZE.fullmatch(value) or is_expression(value):
        return None
    return "bad-size", _plain_size(value)


def _plain_size(value: str) -> str:
    loose = _LOOSE_SIZE.fullmatch(value)
    return f"{loose[1]}{loose[2].upper()}B" if loose and loose[2] else loose[1] if loose else ""


def _is_no_number(value: str) -> bool:
    is_text = value[0] == '"' and tokens_of(value) == [value]
    return is_text or is_name(value) or not is_expression(value)


def _boolean_fault(value: str) -> Fault:
    if not _is_no_number(value):
        return None
    word = value.strip("\"'").lower()
    return "bad-boolean", "true" if word[:1] in "ty" else "false" if word[0] in "fn" else ""


def _integer_fault(value: str) -> Fault:
    if not _is_no_number(value):
        return None
    return "bad-integer", bare if _NUMBER.fullmatch(bare := value.strip('"')) else ""


def _expression_fault(value: str) -> Fault:
    if is_expression(value):
        return None
    if duration := _DURATION.fullmatch(value):
        return "bad-expression", str(int(duration[1]) * _SECONDS[duration[2].lower()])
    return "bad-expression", requirements.mended(value)


def _attribute_fault(value: str) -> Fault:
    fault = _expression_fault(value)
    if fault and not fault[1] and not re.search(r'["()]', value):
        return "bad-expression", f'"{value}"'
    return fault


def _check_meaning(command: str, value: str, setting: Setting, report: Report) -> None:
    words, written = language().words, setting.written

    def add(check: str, mended: str = "") -> None:
        fixed = setting.rewritten(mended if value == written else "")
        shown = written if UNKNOWN in value else value
        report.add(check, setting.place, name=setting.name, written=shown, fixed=fixed)

    number = int(value) if value.isascii() and _NUMBER.fullmatch(value) else 0
    if command == "request_memory" and 0 < number <= TINY_MEMORY_REQUEST:
        add("memory-without-unit", f"{number}GB")
    elif command == "request_memory" and number >= HUGE_MEMORY_REQUEST:
        add("memory-in-bytes", f"{-(-number // 2**20)}MB")
    elif command == "request_disk" and 0 < number <= TINY_DISK_REQUEST:
        add("disk-without-unit", f"{number}{'GB' if number < 100 else 'MB'}")
    elif command.startswith("request_") and value[0] == '"' and _plain_size(value):
        add("quoted-number", _plain_size(value))
    elif command.removeprefix("my.") in words["text-attributes"] and command.startswith("my."):
        if is_name(value.strip("'")) and value.lower() not in words["job-attributes"]:
            add("unquoted-attribute", '"{}"'.format(value.strip("'")))
    elif command == "requirements":
        requirements.check(setting, value, report)
    elif slip := quoting.slip(command, value):
        add(*slip)
