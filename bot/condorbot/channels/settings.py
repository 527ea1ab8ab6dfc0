"""The one settings file: TOML, with a section for each channel. Secrets are never in it.

A channel describes its section as a dataclass and calls `settings.section("name", Shape)`.
Fields may be `str`, `int`, `float`, `bool`, `Path`, `Literal[...]`, `X | None`, `tuple[X, ...]`,
`dict[str, X]` or another dataclass. `__post_init__` may raise ValueError with a sentence to show.
A class variable `SECRETS` maps a key that someone might write to the variable that takes it.
"""

from __future__ import annotations

import argparse
import dataclasses
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import condorbot
from condorbot.errors import CondorbotError

if TYPE_CHECKING:
    from condorbot.catalog import Catalog

Shape = TypeVar("Shape")

SECTIONS = ("site", "slack", "web", "mail", "rt", "model")
_SECRET_KEY = re.compile(r"(?:^|[_-])(?:pass(?:word|wd)?|token|secret|api[_-]?key)$", re.IGNORECASE)
_SCALARS: dict[type, tuple[tuple[type, ...], str]] = {
    str: ((str,), "text in quotes"),
    Path: ((str,), "a path in quotes"),
    int: ((int,), "a whole number, without quotes"),
    float: ((int, float), "a number, without quotes"),
    bool: ((bool,), "true or false, without quotes"),
}


class SettingsError(CondorbotError):
    """A mistake in the settings file or the environment. It never repeats a secret."""


@dataclass(frozen=True)
class Site:
    signature: str = ""
    knowledge: Path | None = None
    staff: str = ""


@dataclass(frozen=True)
class Settings:
    """With no file, every section has its defaults. Relative paths start at the file's folder."""

    path: Path | None = None
    tables: Mapping[str, Any] = field(default_factory=dict, repr=False)
    knowledge: Path | None = None

    @property
    def site(self) -> Site:
        return self.section("site", Site)

    def catalog(self) -> Catalog:
        """The knowledge to answer from. `--knowledge` and its variable win over [site]."""
        return condorbot.load_knowledge(self.knowledge or self.site.knowledge)

    def section(self, name: str, shape: type[Shape]) -> Shape:
        return self._record(self.tables.get(name, {}), shape, f"[{name}]")

    def mistake(self, sentence: str) -> SettingsError:
        if self.path:
            return SettingsError(f"{self.path}: {sentence}")
        return SettingsError(f"{sentence} (name a settings file with --settings)")

    def _record(self, table: object, shape: type[Shape], place: str) -> Shape:
        if not isinstance(table, dict):
            raise self.mistake(f"{place} must be a table")
        fields = {each.name: each for each in dataclasses.fields(shape)}  # type: ignore[arg-type]
        for key in table:
            if key not in fields:
                raise self.mistake(_unknown_key(place, key, fields, getattr(shape, "SECRETS", {})))
        for name, each in fields.items():
            if name not in table and each.default is each.default_factory is dataclasses.MISSING:
                raise self.mistake(f"{place} needs `{name}`")
        kinds = get_type_hints(shape)
        values = {key: self._value(table[key], kinds[key], f"{place} {key}") for key in table}
        try:
            return shape(**values)
        except ValueError as error:
            raise self.mistake(f"{place} {error}") from None

    def _value(self, value: object, kind: Any, place: str) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            (only,) = (each for each in arguments if each is not NoneType)
            return self._value(value, only, place)
        if origin is Literal:
            if value not in arguments:
                choices = " or ".join(f'"{each}"' for each in arguments)
                raise self.mistake(f"{place} must be {choices}")
            return value
        if origin is tuple:
            if not isinstance(value, list):
                raise self.mistake(f"{place} must be a list, in square brackets")
            return tuple(
                self._value(each, arguments[0], f"{place}, item {number},")
                for number, each in enumerate(value, 1)
            )
        if origin in (dict, Mapping):
            if not isinstance(value, dict):
                raise self.mistake(f"{place} must be a table")
            return {key: self._value(value[key], arguments[1], f"{place}.{key}") for key in value}
        if kind not in _SCALARS:
            return self._record(value, kind, place)
        accepted, description = _SCALARS[kind]
        if type(value) not in accepted or (kind is Path and not value):
            raise self.mistake(f"{place} must be {description}")
        if kind is Path:
            return (self.path.parent if self.path else Path()) / os.path.expanduser(str(value))
        return kind(value)


def chosen_settings(args: argparse.Namespace) -> Settings:
    """The file that `--settings` names, with `--knowledge` applied if the command has it."""
    return load_settings(args.settings, knowledge=getattr(args, "knowledge", None))


def load_settings(path: Path | None, *, knowledge: Path | None = None) -> Settings:
    if path is None:
        return Settings(knowledge=knowledge)
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"cannot read the settings file {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: save the settings file as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path}: not valid TOML: {error}") from None
    settings = Settings(path.absolute(), tables, knowledge)
    for name, table in tables.items():
        if not isinstance(table, dict):
            raise settings.mistake(f"`{name}` must be under a section's heading, such as [site]")
        if name not in SECTIONS:
            raise settings.mistake(f"there is no section [{name}]. {_suggestion(name, SECTIONS)}")
    return settings


def secret(variable: str, *, required: bool = True) -> str:
    """The variable's value, or else the text of the file that `VARIABLE_FILE` names."""
    value = os.environ.get(variable, "").strip()
    if not value and (file := os.environ.get(f"{variable}_FILE")):
        try:
            value = Path(file).read_text(encoding="utf-8-sig").strip()
        except (OSError, UnicodeDecodeError):
            raise SettingsError(f"cannot read the file that {variable}_FILE names") from None
        if not value:
            raise SettingsError(f"the file that {variable}_FILE names is empty")
    if required and not value:
        raise SettingsError(f"set {variable} in the environment")
    return value


def _unknown_key(place: str, key: str, known: Iterable[str], secrets: Mapping[str, str]) -> str:
    if key in secrets or _SECRET_KEY.search(key):
        variable = secrets.get(key) or " or ".join(dict.fromkeys(secrets.values())) or "it"
        return f"{place} {key} is a secret: remove it, and set {variable} in the environment"
    return f"{place} has no setting `{key}`. {_suggestion(key, known)}"


def _suggestion(word: str, known: Iterable[str]) -> str:
    names = list(known)
    close = get_close_matches(word.lower(), names, n=1)
    return f"Did you mean `{close[0]}`?" if close else f"There are: {', '.join(names)}."
