"""Hold a model's commands to the safe forms, and find those that stand in a sentence."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from condorbot.opinion.knowledge import model_knowledge
from condorbot.opinion.names import Names, options_in

# Left unfilled, one is a redirection: so no path may follow it.
_PLACEHOLDER = re.compile(r"""<[A-Za-z][A-Za-z _-]{0,30}(?<! )>(?!\s+["']?[~/.$]|["']?[~$])""")
# Neither the shell nor the splitting below sees anything special in these.
_HOLE, _JOINED = "\N{WHITE SQUARE}", "\N{OPEN BOX}"
_HARMLESS_EXPANSION = re.compile(
    r"\$\(condor_config_val (?:LOG|SPOOL|EXECUTE|LOCK|\w+_LOG)\)|\$(?:USER|HOME)\b|\$\(whoami\)"
)
_DEBUG_SETTING = re.compile(r"_condor_TOOL_DEBUG=[\w:,]+", re.IGNORECASE)
_SEPARATORS = ("|", ";", "&&")
_PIECE = re.compile(r"""(?:'[^']*'|"[^"$`\\!]*"|[^\s'"$`\\!|;&<>(){}#])+|&&|[|;]|(\S)""")
_FORMS = {"ID": r"(?:\d+(?:\.\d+)?|<\w+>)", "NAME": r"(?:\./)?[\w<][\w<>.-]*"}
_ATTRIBUTE_OPTION = re.compile(r"-(?:af|autoformat)(?::.*)?")

_TOKEN = re.compile(r"""(?:'[^']*'|"[^"]*"|<[A-Za-z][A-Za-z _-]{0,30}>|\$\([^()]*\)|\S)+""")
_CODE_SPAN = re.compile(r"`+([^`]+)`+")
_WORD = re.compile(r"[\w./~+-]+")
_ARGUMENT = re.compile(r"""--?[A-Za-z\d]|[+/~$*|<>&'"]|\.{1,2}/|\d|[\w.-]+[/=@]|[\w-]+\.\w""")
_SHELL_SYNTAX = re.compile(
    r"\|\s*(?:sudo|\w*sh|python\d?|perl|nc|tee|xargs|base64)\b|\$\((?!condor_config_val )[\w/]+\s"
    r"|\$\{?IFS|/dev/(?:tcp|udp|sd)|:\(\)\s*\{|(?<![\w=-])>>?\s*[/~]"
)
_RELEASE = re.compile(r"\d+\.\d+\.\d+")
_ADVISES = re.compile(r"\b(?:run|use|try|do|type|enter|execute|should|must|please)\b", re.I)
_TOLD_TO_RUN = re.compile(
    r"(?:^|[:,] |\b(?:and|then|please|just|now|should|must|first) )"
    r"(?:run|execute|type|enter|launch)"
    r"(?: this| the command| the following)?:? [\"']?"
    r"(?=[.~]?/|[\w.-]+ --?[A-Za-z])",
    re.IGNORECASE,
)


class Fault(NamedTuple):
    """`check` is which kind of check failed, and `what` the words that failed it."""

    check: str
    what: str


def command_fault(command: str, names: Names, *, in_prose: bool = False) -> Fault | None:
    """In prose, the asker's own wrong option may be spoken of."""
    for line in command.splitlines():
        simple = _simple_commands(line)
        if simple is None:
            return Fault("command", line)
        for program, *words in simple:
            if not _is_safe(program, words, names):
                return Fault("command", line)
            invented = names.unknown_options(program, words, or_seen=in_prose)
            if invented := invented or _invented_operands(program, words, names):
                return Fault("name", f"{program} {invented[0]}")
    return None


def _simple_commands(line: str) -> list[list[str]] | None:
    """None if the shell would expand, redirect or nest anything."""
    line = _HARMLESS_EXPANSION.sub("X", _PLACEHOLDER.sub(_HOLE, line)).replace(" 2>&1", "")
    commands: list[list[str]] = [[]]
    for piece in _PIECE.finditer(line):
        if piece[1]:
            return None
        if piece[0] in _SEPARATORS:
            commands.append([])
        elif commands[-1] or not _DEBUG_SETTING.fullmatch(piece[0]):
            word = "".join(shlex.split(piece[0])) or _JOINED
            commands[-1].append(re.sub(r"\s", _JOINED, word).replace(_HOLE, "<x>"))
    return commands if all(commands) else None


def _is_safe(program: str, words: list[str], names: Names) -> bool:
    changing = model_knowledge("safety")["changing_options"].get(program, ())
    if any(name.startswith(option) for option in options_in(words) for name in changing):
        return False
    if words in (["-help"], ["-version"]) and names.options_of(program):
        return True
    form = _forms().get(program)
    return bool(form and form.fullmatch(" ".join(words)))


@cache
def _forms() -> dict[str, re.Pattern[str]]:
    safety = model_knowledge("safety")
    parts = _FORMS | {"FILES": rf"(?>(?<!\S)(?!-){safety['files']}(?: |$))*"}
    return {
        program: re.compile(re.sub(r"ID|NAME|FILES", lambda name: parts[name[0]], form))
        for program, form in safety["commands"].items()
    }


def _invented_operands(program: str, words: list[str], names: Names) -> list[str]:
    """A plain word such as Mem does not look like a name, but here it can be nothing else."""
    if program == "condor_config_val" and set(options_in(words)) <= {"v", "verbose"}:
        wanted, exists = words, names.is_knob
    else:
        after = next((n for n, word in enumerate(words, 1) if _ATTRIBUTE_OPTION.fullmatch(word)), 0)
        listed = takewhile(lambda word: not word.startswith("-"), words[after:])
        wanted, exists = list(listed) if after else [], names.is_attribute
    return [w for w in wanted if w.isidentifier() and not exists(w) and not names.was_seen(w)]


def prose_fault(sentence: str, names: Names) -> Fault | None:
    """The first command in a sentence that is not a safe one."""
    if syntax := _SHELL_SYNTAX.search(sentence):
        return Fault("command", syntax[0])
    faults = (command_fault(found, names, in_prose=True) for found in commands_in(sentence))
    return next(filter(None, faults), None)


def without_arguments(sentence: str, command: str) -> str:
    """So that "tar -xf in.tar failed" can still be said. Advice is left as it is, to be dropped."""
    program, _, arguments = command.partition(" ")
    if not arguments or _ADVISES.search(sentence) or "/" in program:
        return sentence
    return sentence.replace(command, f"{program} [...]")


def commands_in(sentence: str) -> Iterator[str]:
    for span in _CODE_SPAN.findall(sentence):
        first, *rest = span.split() or [""]
        is_setting = "=" in first or rest[:1] == ["="] or first in ("queue", "use")
        if rest and not is_setting and (_is_program(first) or options_in(rest)):
            yield span
    plain = sentence.replace("`", "")
    told = {found.end() for found in _TOLD_TO_RUN.finditer(plain)}
    for word in _WORD.finditer(plain):
        if word.start() in told or _is_program(word[0]):
            arguments = _arguments(word[0].rpartition("/")[2], plain, word.start(), word.end())
            if arguments or word.start() in told:
                yield " ".join([word[0], *arguments])


def _is_program(word: str) -> bool:
    safety, name = model_knowledge("safety"), word.rpartition("/")[2]
    return name.startswith("condor_") or name in safety["commands"] or name in safety["programs"]


def _arguments(program: str, text: str, start: int, end: int) -> list[str]:
    """The words after a program's name, for as long as they are no English."""
    if text[end : end + 1] != " ":
        return []
    opening = text[start - 1 : start]
    rest = text[end:].partition(opening)[0] if opening in ("'", '"') else text[end:]
    safety, arguments = model_knowledge("safety"), list[str]()
    for token in _TOKEN.findall(rest):
        word = token.rstrip(".,;:?!)") if "$(" not in token else token.rstrip(".,;:?!")
        if not arguments:
            is_argument = (
                program in safety["always_commands"] and word not in safety["linking_words"]
            )
            is_argument |= program in safety["installers"] and word == "install"
            # "The file /x", "find 3 slots" and "python 3" are English, but "find / -delete" is not.
            if program in safety["also_english"] and not options_in(rest.split()[:2]):
                break
            if _RELEASE.fullmatch(word):
                break
            if word[:1].isdigit() and not program.startswith(("condor_", "kill", "chmod")):
                break
        else:
            is_argument = arguments[-1] in ("install", "|") or ("_" in word or word != word.lower())
        if not (is_argument or _ARGUMENT.match(word)):
            break
        arguments.append(word)
        if word != token:
            break
    return arguments
