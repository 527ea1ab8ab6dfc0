"""Checks of names: commands that HTCondor does not know, and macros that nothing sets."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from condorbot.catalog import load_knowledge
from condorbot.catalog.lint_tables import language
from condorbot.facts.spelling import intended
from condorbot.lint.macros import REFERENCE, Macros, Setting, key_of, names_in
from condorbot.lint.problems import Place, Report
from condorbot.lint.queue_statement import Queue
from condorbot.lint.values import command_of
from condorbot.regex import regex

MOST_SPELT = 500
_NO_BRACKETS = regex(r"(?<![$\\])\$(?:\{(\w++)\}|(\w++)(?!\())|(?<![$\w])\((\w++)\)")
_PER_JOB = ("process", "procid", "cluster", "clusterid")


def check_names(
    settings: Sequence[Setting], queues: Sequence[Queue], rows: Sequence[Place],
    macros: Macros, report: Report,
) -> None:  # fmt: skip
    texts = [*(row.text for row in rows if row.text[:1] != "#"), *macros.given.values()]
    texts += [setting.written for setting in settings]
    used = set().union(*map(names_in, texts))
    used.update(text.split()[-1].lower() for text in texts if "defined " in text.lower())
    commands = load_knowledge().names("submit-commands")
    variables = {variable for queue in queues for variable in queue.variables}
    unused = {
        key: key
        for key in (*variables, *macros.given, *macros.settings)
        if key not in used and key not in commands and not key.startswith("my.")
    }
    meant: set[str] = set()
    if not macros.is_partial:
        defined = variables.union(macros.given, macros.settings, language().words["macros"])
        for place in [*(s.place for s in settings), *(q.place for q in queues)][:MOST_SPELT]:
            meant |= _check_references(place, defined, unused, report)
    for setting in settings[:MOST_SPELT]:
        _check_brackets(setting, variables, report)
        if setting.key in unused and setting.key not in meant:
            _check_command(setting, commands, report)


def _check_command(setting: Setting, commands: dict[str, str], report: Report) -> None:
    words, tables = language()
    key = setting.key
    if command_of(key) != key or key in words["quiet-commands"] or key[-1:].isdigit():
        return
    if key in words["site-attributes"]:
        value = setting.written
        text = key in words["text-attributes"] and not value.startswith('"')
        fixed = f'+{setting.name} = "{value}"' if text else f"+{setting.name} = {value}"
        report.add("attribute-without-plus", setting.place, name=setting.name, fixed=fixed)
        return
    known = next((name for name, wrong in tables["mistaken"].items() if key in wrong), "")
    meant = known or intended(key, commands)
    # Any request_NAME asks for a machine's own resource, so only a small slip is one.
    resource = key.removeprefix("request_")
    if not known and resource != key and not intended(f"___{resource}", [f"___{meant[8:]}"]):
        return
    if meant and meant.replace("_", "") != key and meant not in words["never-meant"]:
        meant = commands[meant]
        fixed = f"{meant} = {setting.written}"
        report.add("misspelt-command", setting.place, typo=setting.name, meant=meant, fixed=fixed)


def _check_references(
    place: Place, defined: Collection[str], unused: dict[str, str], report: Report
) -> set[str]:
    """A name that is near no other is left alone: the command line or a DAG may set it."""
    words, tables = language()
    slips: dict[str, str] = {}

    def respelt(found: re.Match[str]) -> str:
        key = key_of(found[1])
        if key in defined or found[2] is not None or len(slips) + len(unused) > MOST_SPELT:
            return found[0]
        known = next(
            (name for name, wrong in tables["mistaken-macros"].items() if key in wrong), ""
        )
        meant = known or intended(key, [*_PER_JOB, *unused])
        if not meant or meant.rstrip("0123456789") == key.rstrip("0123456789"):
            return found[0]
        slips[found[1]] = words["macros"].get(meant.lower(), meant)
        return f"$({slips[found[1]]})"

    fixed = REFERENCE.sub(respelt, place.text)
    for typo, meant in slips.items():
        report.add("misspelt-macro", place, typo=f"$({typo})", meant=f"$({meant})", fixed=fixed)
    return set(slips.values())


def _check_brackets(setting: Setting, variables: Collection[str], report: Report) -> None:
    words, command = language().words, command_of(setting.key)
    if command != "arguments" and command not in words["file-names"] | words["file-lists"]:
        return
    slips = []

    def bracketed(found: re.Match[str]) -> str:
        name = found[found.lastindex or 0]
        if name.lower() not in _PER_JOB and (name.lower() not in variables or found[3]):
            return found[0]
        slips.append(found[0])
        return f"$({name})"

    fixed = _NO_BRACKETS.sub(bracketed, setting.written)
    if slips:
        report.add("macro-brackets", setting.place, typo=slips[0], fixed=setting.rewritten(fixed))
