"""Fill in the knowledge's wording.

`{field}` is a value from the paste. `[[a {x}||b]]` is the first alternative whose fields are all
known, or nothing.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Mapping
from dataclasses import replace

from condorbot.model import Step
from condorbot.regex import regex

LONGEST_VALUE = 240
_FIELD = regex(r"(?<!\$)\{([A-Za-z_][a-z0-9_]*)\}")
_PIECE = regex(rf"\[\[(.*?)\]\](?!\])|{_FIELD.pattern}", re.DOTALL)
_QUOTED = regex(r"'[^']*'|\"[^\"]*\"")
_NUMBER = regex(r"-\d+")


class Worded(str):
    """A field that the knowledge wrote, which is never shortened as a pasted one may be."""


def fill(template: str, fields: Mapping[str, str]) -> str:
    return _fill(template, fields, _shortened)


def fill_step(step: Step, fields: Mapping[str, str]) -> Step | None:
    """None if the step's wording comes to nothing, for want of its fields."""
    text = fill(step.text, fields)
    if not text:
        return None
    usable = {name: value for name, value in fields.items() if len(value) <= 2 * LONGEST_VALUE}
    command = _fill(step.command, usable, shell_word if step.shell else str)
    return replace(step, text=text, command=command.strip())


def shell_word(value: str) -> str:
    # A file named like an option must not be taken for one.
    return shlex.quote(f"./{value}" if value[:1] == "-" and not _NUMBER.fullmatch(value) else value)


def fields_named(template: str) -> set[str]:
    return set(_FIELD.findall(template))


def quotes_a_field(command: str) -> bool:
    """Inside quotes, a value's own quoting would end them and expose it to the shell."""
    return any(_FIELD.search(quoted) for quoted in _QUOTED.findall(command))


def _fill(template: str, fields: Mapping[str, str], present: Callable[[str], str]) -> str:
    def piece(match: re.Match[str]) -> str:
        if name := match[2]:
            if fields.get(name):
                return present(fields[name])
            return "<job id>" if name == "job" else f"<{name.replace('_', ' ')}>"
        for alternative in match[1].split("||"):
            if all(fields.get(name) for name in _FIELD.findall(alternative)):
                return _FIELD.sub(lambda field: present(fields[field[1]]), alternative)
        return ""

    return _PIECE.sub(piece, template).strip()


def _shortened(value: str) -> str:
    return (
        value
        if len(value) <= LONGEST_VALUE or isinstance(value, Worded)
        else f"{value[:LONGEST_VALUE]}..."
    )
