"""The facts that follow from an observation's fields: codes, sizes and misspelt names."""

from __future__ import annotations

from condorbot.catalog import Catalog
from condorbot.facts import codes, sizes
from condorbot.facts.observation import ALARMS, Observation
from condorbot.facts.spelling import intended
from condorbot.facts.submit_file import derive_intended
from condorbot.regex import regex
from condorbot.speakers.names import JOB, SCRIPT, SHELL

_KNOB = regex(r"(?<![\w$/])[A-Z][A-Z0-9]++(?:_[A-Z0-9]++)+\b")


def derive(seen: Observation, catalog: Catalog) -> None:
    if seen.fields:
        codes.derive(seen, catalog)
        sizes.derive(seen)
    if "typo" in seen.fields and "meant" not in seen.fields:
        derive_intended(seen, catalog)
    if seen.record.speaker == SHELL and "typed" in seen.fields:
        _derive_tool(seen, catalog)
    if not ALARMS.isdisjoint(seen.names) and seen.record.speaker not in (JOB, SCRIPT):
        _derive_setting(seen, catalog)


def _derive_tool(seen: Observation, catalog: Catalog) -> None:
    """A command that the shell lacks may be a slip for one of HTCondor's."""
    tools, line = catalog.names("tools"), seen.facts[0].line
    typed = seen.fields["typed"]
    if typed not in tools and (meant := tools.get(typed.lower()) or intended(typed, tools)):
        seen.derive("misspelt-tool", line, meant=meant)


def _derive_setting(seen: Observation, catalog: Catalog) -> None:
    """An unknown complaint often names the knob that would end it."""
    for line in [fact.line for fact in seen.facts if not ALARMS.isdisjoint(fact.names)]:
        for name in _KNOB.findall(line.text):
            if name.lower() in catalog.names("knobs"):
                seen.derive("names-setting", line, setting=name)
                return
