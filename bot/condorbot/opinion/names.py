"""Whether the knobs, submit commands, attributes, tools and options that a model names exist."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from condorbot.catalog import Catalog
from condorbot.catalog.pages import pages

_WORD = re.compile(r"\w+")
# With an underscore or a capital inside. A part of a path or of a file's name is no name of ours.
_COMPOUND = re.compile(
    r"(?<![\w/<+])(?<!MY\.)(?:[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+|[A-Z][a-z]{2,}[A-Z][a-z]\w*"
    r"|(?:GPU|CPU|CUDA|DAG|VM)s?[A-Z][a-z]{2}\w*)(?![\w/>*]|\.\w)"
)
_EXCEPTION = re.compile(r"[A-Z]\w+(?:Error|Exception|Warning)")
# What job_machine_attrs makes of any attribute.
_RECORDED = re.compile(r"MachineAttr\w+\d", re.IGNORECASE)
_OPTION = re.compile(r"--?([A-Za-z][\w-]*)")
_LISTS = ("tools", "manual-names", "outside-names")


class Names:
    """`seen` is what the model was shown. A name from there may be spoken of, even a wrong one."""

    def __init__(self, catalog: Catalog, seen: str) -> None:
        self._catalog = catalog
        self._seen = set(_WORD.findall(seen.lower()))
        self._seen_options = set(_OPTION.findall(seen.lower()))

    def was_seen(self, name: str) -> bool:
        return name.lower() in self._seen

    def is_knob(self, name: str) -> bool:
        name = name.lower().rpartition(".")[2]
        return name in self._catalog.names("knobs") or bool(self._knob_forms.fullmatch(name))

    def is_submit_command(self, name: str) -> bool:
        return name.lower() in self._catalog.names("submit-commands")

    def is_attribute(self, name: str) -> bool:
        lists = map(self._catalog.names, ("attributes", "ad-attributes"))
        return any(name.lower() in known for known in lists) or bool(_RECORDED.fullmatch(name))

    def invented_in(self, text: str) -> list[str]:
        return [name for name in _COMPOUND.findall(text) if not self._is_real(name)]

    def options_of(self, tool: str) -> list[str]:
        return self._options.get(tool, [])

    def unknown_options(self, tool: str, words: Iterable[str], *, or_seen: bool) -> list[str]:
        """HTCondor's tools take any unambiguous start of an option."""
        known = self.options_of(tool)
        return [
            f"-{option}"
            for option in options_in(words)
            if known and not any(name.startswith(option) for name in known)
            if not (or_seen and option in self._seen_options)
        ]

    def _is_real(self, name: str) -> bool:
        word = name.lower()
        return (
            self.was_seen(word)
            or self.is_knob(word)
            or self.is_submit_command(word)
            or self.is_attribute(word)
            or any(word in self._catalog.names(kind) for kind in _LISTS)
            or word in self._catalog.codes_by_name
            or word in _words_in_knowledge(self._catalog)
            or bool(_EXCEPTION.fullmatch(name))
        )

    @cached_property
    def _knob_forms(self) -> re.Pattern[str]:
        return re.compile("|".join(self._catalog.names("knob-forms").values()), re.IGNORECASE)

    @cached_property
    def _options(self) -> dict[str, list[str]]:
        rows = map(str.split, self._catalog.names("tool-options"))
        return {tool: options for tool, *options in rows}


@lru_cache(maxsize=4)
def _words_in_knowledge(catalog: Catalog) -> frozenset[str]:
    """Other software's names and the site's own. An example may be wrong on purpose."""
    texts = (
        text
        for page in pages(catalog)
        for text in (page.title, *page.paragraphs, *(f"{s.text} {s.command}" for s in page.steps))
    )
    return frozenset(_WORD.findall(" ".join(texts).lower()))


def options_in(words: Iterable[str]) -> list[str]:
    return [found[1].lower() for word in words if (found := _OPTION.match(word))]
