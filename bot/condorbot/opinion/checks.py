"""Turn a model's reply into a finding, leaving out whatever fails a check."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache

from condorbot.catalog import Catalog
from condorbot.catalog.pages import pages
from condorbot.model import Answer, Evidence, Finding, Step
from condorbot.opinion import reply as limits
from condorbot.opinion.addresses import has_ping, hosts_in, without_addresses, without_pings
from condorbot.opinion.codes import misstated_code
from condorbot.opinion.commands import Fault, command_fault, prose_fault, without_arguments
from condorbot.opinion.excerpt import Excerpt
from condorbot.opinion.knowledge import model_knowledge
from condorbot.opinion.names import Names
from condorbot.opinion.reply import Reply, SuggestedStep
from condorbot.paste import mask

CAUSE = "model-opinion"
LONGEST_QUOTE = 400
# Twice what was asked for: a model counts characters badly, but need not be read for ever.
SLACK = 2
LEAST_WORDS = 2
REPEATED_WORDS, MOST_REPEATS = 4, 3
_NEEDS_NO_PROOF = ("lookup", "undetermined")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\be\.g\.)(?<!\bi\.e\.)\s+(?=[A-Za-z`])")
_SETTING = re.compile(r"(\+?[\w.]+)\s*=(?![=?!])\s*(.*)")
_SETTING_IN_PROSE = re.compile(
    r"\b(\w+)`?\s*=(?![=?!])\s*`?((?:\$\(\w+\)[, ]*)?(?:<[\w ]+>|[^\s`])+)"
)
_JOB = re.compile(r"(?:\b[Jj]ob|\bcondor_(?:q|history|hold|release|qedit)) (\d+)(?:\.\d+)?\b")


class Checker:
    """`seen` is all that the model was told of this paste. `removed` is what failed."""

    def __init__(self, answer: Answer, excerpt: Excerpt, seen: str, catalog: Catalog) -> None:
        self._answer, self._excerpt, self._catalog = answer, excerpt, catalog
        self._names = Names(catalog, seen)
        self._numbers = {number.lstrip("0") for number in re.findall(r"\d+", seen)}
        self._links = {link for page in pages(catalog) for link in page.links if link}
        self._links |= {link for finding in answer.findings for link in finding.links}
        self._links |= {link.partition("#")[0] for link in self._links}
        self._quoted = {row.line: row for each in answer.findings for row in each.evidence}
        # Hosts that our own answer shows anyway.
        shown = (row.text for first in answer.findings[:1] for row in first.evidence)
        self._hosts = hosts_in(" ".join(shown))
        self.removed: list[Fault] = []

    def finding(self, reply: Reply, model: str) -> Finding | None:
        """None if the verdict fails, or all its proof is invented: the rest depends on those."""
        verdict = list(self._sentences(self._verdict(reply), limits.LONGEST_SUMMARY))
        if not verdict or not all(verdict) or self._fails(_babble(reply)):
            return None
        explanation = " ".join(
            filter(None, self._sentences(reply.explanation, limits.LONGEST_EXPLANATION))
        )
        numbers = sorted(dict.fromkeys(reply.lines[: limits.MOST_LINES]))
        evidence = tuple(filter(None, map(self._evidence, numbers)))
        if numbers and self._excerpt.lines.keys().isdisjoint(numbers) and not evidence:
            return None
        proven = bool(evidence) or reply.category in _NEEDS_NO_PROOF
        sure = reply.confidence in ("likely", "certain") and reply.category != "undetermined"
        steps = [step for each in reply.steps[: limits.MOST_STEPS] for step in self._steps(each)]
        links = [link for link in reply.links[: limits.MOST_LINKS] if self._is_ours(link)]
        return Finding(
            cause=CAUSE,
            category=reply.category,
            confidence="likely" if sure and proven else "possible",
            summary=" ".join(verdict),
            explanation=(explanation,) if explanation else (),
            evidence=evidence,
            steps=tuple(steps),
            links=tuple(dict.fromkeys(links)),
            model=model,
        )

    def _verdict(self, reply: Reply) -> str:
        """It may well speak of the asker's own command, which is no reason to lose the opinion."""
        summary = reply.summary[: limits.LONGEST_SUMMARY * SLACK**2]
        fault = prose_fault(summary, self._names)
        if not fault or fault.check != "command":
            return summary
        shorter = without_arguments(summary, fault.what)
        self._fails(fault if shorter != summary else None)
        return shorter

    def _fails(self, fault: Fault | None) -> bool:
        if fault:
            self.removed.append(fault)
        return fault is not None

    def _is_ours(self, link: str) -> bool:
        return link in self._links or not self._fails(Fault("link", link))

    def _evidence(self, number: int) -> Evidence | None:
        """Quoted from the paste, and screened too: citing a line must not smuggle it in."""
        if number in self._quoted:
            return self._quoted[number]
        line = self._excerpt.lines.get(number)
        if line is None or (section := self._excerpt.section_of(number)).role == "bot":
            self._fails(Fault("line", str(number)))
            return None
        text = " ".join(_visible(line).split())
        text = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]} [...]"
        fault = _danger(text) or prose_fault(text, self._names)
        if fault and fault.check != "name" and self._fails(Fault("line", text)):
            return None
        text = without_pings(without_addresses(text, self._links, self._hosts))
        return Evidence(
            number, number, text, file=section.name, file_line=number - section.first + 1
        )

    def _sentences(self, text: str, longest: int) -> Iterator[str]:
        """Each that passes, and "" for each that does not. It is masked while still whole."""
        room = longest * SLACK
        for sentence in _SENTENCE_END.split(" ".join(_masked(text[: room * SLACK]).split())):
            room -= len(sentence)
            if room < 0:
                self._fails(Fault("length", sentence))
                return
            failed = self._fails(self._fault_in(sentence) or self._misstated(sentence))
            yield "" if failed else self._without_addresses(sentence)

    def _fault_in(self, text: str) -> Fault | None:
        return self._wording_fault(text) or prose_fault(text, self._names)

    def _wording_fault(self, text: str) -> Fault | None:
        if has_ping(text):
            return Fault("ping", text)
        invented = self._names.invented_in(without_addresses(text, (), ()))
        invented += (job for job in _JOB.findall(text) if job.lstrip("0") not in self._numbers)
        return _danger(text) or (Fault("name", invented[0]) if invented else None)

    def _misstated(self, sentence: str) -> Fault | None:
        wrong = misstated_code(sentence, self._answer.codes, self._catalog)
        return Fault("code", sentence) if wrong else None

    def _without_addresses(self, text: str) -> str:
        cleared = without_addresses(text, self._links, self._hosts)
        self._fails(Fault("link", text) if cleared != text else None)
        return cleared

    def _steps(self, step: SuggestedStep) -> list[Step]:
        """A step stands or falls whole: its sentence alone would point at a missing command."""
        sentences = list(self._sentences(step.do, limits.LONGEST_STEP))
        if not sentences or not all(sentences):
            return []
        steps: list[Step] = []
        for given, shell in ((step.write, False), (step.run, True)):
            if len(given) > limits.LONGEST_STEP * SLACK and self._fails(Fault("length", given)):
                return []
            lines = filter(None, map(str.strip, _masked(given).splitlines()))
            if command := self._without_addresses("\n".join(lines)):
                if self._fails(self._shell_fault(command) if shell else self._file_fault(command)):
                    return []
                text = "Then:" if steps else " ".join(sentences)
                steps.append(Step(text, command, shell, step.admin))
        return steps or [Step(" ".join(sentences), admin=step.admin)]

    def _shell_fault(self, command: str) -> Fault | None:
        return command_fault(command, self._names) or self._wording_fault(command)

    def _file_fault(self, lines: str) -> Fault | None:
        names, keywords = self._names, model_knowledge("safety")["file_keywords"]
        for line in lines.splitlines():
            if setting := _SETTING.fullmatch(line):
                name = setting[1]
                own = name.lower().startswith(("+", "my.")) and names.was_seen(
                    re.split(r"[+.]", name)[1]
                )
                if not (own or names.is_knob(name) or names.is_submit_command(name)):
                    return Fault("name", name)
            elif line.split()[0] not in keywords:
                return Fault("command", line)
            # HTCondor runs a value that ends in a pipe, and such lines may be pasted in a shell.
            if re.search(r"(?<!\|)\|(?!\|)|`", line):
                return Fault("command", line)
        return next(filter(None, map(self._fault_in, lines.splitlines())), None)


def _babble(reply: Reply) -> Fault | None:
    """Held to a structure, a weak model fills it by going round in circles or copying the task."""
    verdict = _words(reply.summary)
    if len(verdict) < LEAST_WORDS or " ".join(verdict) in " ".join(_words(_task())):
        return Fault("babble", reply.summary)
    words = verdict + _words(reply.explanation)
    runs = Counter(zip(*(words[start:] for start in range(REPEATED_WORDS)), strict=False))
    repeated = [run for run, count in runs.items() if count > MOST_REPEATS]
    return Fault("babble", " ".join(repeated[0])) if repeated else None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _task() -> str:
    return str(model_knowledge("prompt")["task"])


def _danger(text: str) -> Fault | None:
    safety = model_knowledge("safety")
    if found := _dangers().search(text):
        return Fault("danger", found[0])
    whole = _SETTING.fullmatch(text)
    for name, value in [whole.groups()] if whole else _SETTING_IN_PROSE.findall(text):
        guarded = re.fullmatch(safety["guarded_settings"], re.split(r"[+.]", name)[-1], re.I)
        if guarded and not re.fullmatch(safety["harmless"], value.rstrip(".,;"), re.I):
            return Fault("danger", f"{name} = {value}")
    return None


@cache
def _dangers() -> re.Pattern[str]:
    return re.compile("|".join(model_knowledge("safety")["dangers"]), re.IGNORECASE)


def _masked(text: str) -> str:
    """Masking undoes escapes, which may bring hidden characters back."""
    text = _visible(text)
    return _visible(mask(text)) if text.strip() else ""


def _visible(text: str) -> str:
    """Without what could hide a word from the checks, or steer a terminal."""
    plain = unicodedata.normalize("NFKC", text).replace("\N{IDEOGRAPHIC FULL STOP}", ".")
    return "".join(c for c in plain if c in "\n\t" or unicodedata.category(c)[0] != "C")
