"""The names that a submit file sets, and the expansion of `$(name)`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from condorbot.catalog.lint_tables import language
from condorbot.lint.problems import Place
from condorbot.paste.secrets import MASK
from condorbot.regex import regex

# Stands for what only condor_submit or the match can know. A check leaves such a value alone.
UNKNOWN = "\0"
LONGEST_VALUE = 20_000
DEEPEST = 20
MOST_FOLLOWED = 200
REFERENCE = regex(r"(?<!\$)\$\(([\w.+]++)(?::([^()]*+))?\)")
_FUNCTION = regex(r"\$(?:\$|[A-Z][A-Za-z_]*+)?\((?:[^()]|\([^()]*+\))*+\)?")
_IN_FUNCTION = regex(r"\$(\$|[A-Z][A-Za-z_]*+)?\(([^()]*+)")
_WORD = regex(r"[\w.]+")


class Setting(NamedTuple):
    """`key` is its usual name in lower case, and `value` takes in what it said before.

    It is not `certain` under an `if` that we cannot decide.
    """

    name: str
    key: str
    written: str
    value: str
    place: Place
    certain: bool = True

    def rewritten(self, value: str) -> str:
        return f"{self.name} = {value}" if value else ""


def key_of(name: str) -> str:
    key = name.lower()
    return f"my.{key[1:]}" if key[:1] == "+" else key


class Macros:
    """`given` come from outside the file, as a DAG's VARS do.

    It `is_partial` once something that we could not read may have set more.
    """

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = {key_of(name): value for name, value in given.items()}
        self.settings: dict[str, Setting] = {}
        self.is_partial = False

    def define(self, name: str, written: str, place: Place, *, certain: bool) -> Setting:
        key = key_of(name)

        def earlier(found: re.Match[str]) -> str:
            return self.raw(key) or found[2] or "" if key_of(found[1]) == key else found[0]

        value = REFERENCE.sub(earlier, written) if len(written) <= LONGEST_VALUE else UNKNOWN
        value = value if len(value) <= LONGEST_VALUE else UNKNOWN
        self.settings[key] = Setting(name, key, written, value, place, certain)
        return self.settings[key]

    def raw(self, key: str) -> str | None:
        """With both a setting and a given value, which wins depends on DAGMan's configuration."""
        if setting := self.settings.get(key):
            return setting.value if setting.certain and key not in self.given else UNKNOWN
        return self.given.get(key)

    def spelling_of(self, command: str) -> str:
        """The name under which a command is set, as many have several."""
        names = (command, *language().tables["other-names"].get(command, ()))
        return next((n for n in (*names, command.replace("_", "")) if self.raw(n)), command)

    def setting(self, command: str) -> Setting | None:
        return self.settings.get(self.spelling_of(command))

    def value(self, command: str, live: Mapping[str, str]) -> str:
        key = self.spelling_of(command)
        return live[key] if key in live else self.expand(self.raw(key) or "", live)

    def expand(self, text: str, live: Mapping[str, str]) -> str:
        """`live` has the queue statement's variables for one job."""
        room = LONGEST_VALUE

        def value_of(found: re.Match[str]) -> str:
            nonlocal room
            key = key_of(found[1])
            value = live[key] if key in live else self.raw(key)
            value = UNKNOWN if value is None else value or found[2] or ""
            room -= len(value) + 1
            return value if room > 0 else UNKNOWN

        for _ in range(DEEPEST if "$" in text else 0):
            text, count = REFERENCE.subn(value_of, text)
            if not count:
                break
        return _FUNCTION.sub(UNKNOWN, text).replace(MASK, UNKNOWN).strip()

    def reached_from(self, text: str) -> set[str]:
        """Every name that a text uses, also through others. A function counts as `$NAME`."""
        reached: set[str] = set()
        waiting = [text]
        while waiting and len(reached) < MOST_FOLLOWED:
            for key in names_in(waiting.pop()) - reached:
                reached.add(key)
                waiting.append(self.raw(key) or "")
        return reached


def names_in(text: str) -> set[str]:
    names = {UNKNOWN} if UNKNOWN in text or MASK in text else set()
    names.update(key_of(found[1]) for found in REFERENCE.finditer(text))
    for function, arguments in _IN_FUNCTION.findall(text):
        if function:
            names.add(f"${function}")
        if function not in ("$", "ENV"):
            names.update(_WORD.findall(arguments.lower())[: None if function else 1])
    return names
