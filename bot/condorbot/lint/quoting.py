"""Arguments, the environment and lists of files, each of which has its own way of quoting."""

from __future__ import annotations

from condorbot.catalog.lint_tables import language
from condorbot.regex import regex

_NEW_STYLE = regex(r'"((?:[^"]|"")*+)"')
_BARE_QUOTE = regex(r'(?<!\\)"')
_GROUP = regex(r"'[^']*+'")
_SECOND_VARIABLE = regex(r"\w++=[^\s;|]*+(?:\s++[A-Za-z_]\w*+=[^\s;|]*+)++")
_SHELL_WORDS = frozenset({">", ">>", "2>", "&>", "2>&1", "|", "&&"})
_SHELL_PATH = regex(r"\*|^~|\$\{?[A-Za-z_]")
_FILES_IN_A_ROW = regex(r"\S+\.\w{1,8}(?:\s++\S+\.\w{1,8})+")
LONGEST_NAME = 1000


def fault(command: str, value: str) -> tuple[str, str] | None:
    """The check by which condor_submit refuses the value, and what to write."""
    if command == "arguments" and _words_of(value) is None:
        grouped = value.replace('"', "'")
        simple = "'" not in value and "\\" not in value and not grouped.count("'") % 2
        return "arguments-quoting", f'"{grouped}"' if simple else ""
    if command == "environment":
        quoted = value[0] == '"'
        variables = _words_of(value) if quoted else value.split(";")
        if variables is None or any(each.strip() and "=" not in each for each in variables):
            return "environment-quoting", ""
    if command == "transfer_output_remaps" and not (value[0] == value[-1] == '"' and value[1:]):
        return "remaps-unquoted", '"{}"'.format(value.replace('"', "").strip("'"))
    if command in ("accounting_group", "accounting_group_user") and value.split()[1:]:
        return "space-in-name", ""
    return None


def _words_of(value: str) -> list[str] | None:
    """None if the quotes are wrong."""
    if value[0] != '"':
        return None if _BARE_QUOTE.search(value) else value.split()
    whole = _NEW_STYLE.fullmatch(value)
    if not whole or whole[1].count("'") % 2:
        return None
    return _GROUP.sub("_", whole[1]).split()


def slip(command: str, value: str) -> tuple[str, str] | None:
    """The same, for a value that is accepted and then taken in another sense."""
    words = language().words
    if command == "arguments":
        given = _words_of(value) or []
        if given[-2:-1] and not _SHELL_WORDS.isdisjoint(given) and "-c" not in given:
            return "shell-syntax", ""
    elif command == "environment" and _SECOND_VARIABLE.fullmatch(value):
        return "environment-unquoted", f'"{value}"'
    elif command in words["file-lists"] or command in words["file-names"]:
        is_list = command in words["file-lists"]
        names = [name for name in names_in_list(value) if "://" not in name] if is_list else [value]
        if any(_SHELL_PATH.search(name) for name in names):
            return "path-not-expanded", ""
        if value[:1] == value[-1:] == '"' and value.strip('"'):
            return "quoted-path", value.replace('"', "")
        short = (name for name in names if is_list and len(name) <= LONGEST_NAME)
        if any(_FILES_IN_A_ROW.fullmatch(name) for name in short):
            return "list-without-commas", ", ".join(value.replace(",", " ").split())
    return None


def names_in_list(value: str) -> list[str]:
    return list(filter(None, (name.strip().strip('"') for name in value.split(","))))
