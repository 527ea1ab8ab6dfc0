"""The steps of repair, in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from condorbot.paste.decoding import refuse_unusable
from condorbot.paste.lines import Line, physical_lines
from condorbot.paste.markup import plain_characters, unescaped
from condorbot.paste.secrets import MASK, mask_and_report
from condorbot.paste.wrapping import unwrapped


class Paste:
    """A paste on its way in. `secrets` maps each kind found to its lines.

    That, `repairs` and `masked` are complete once `lines` has been read.
    """

    def __init__(self, text: str) -> None:
        self.repairs: set[str] = set()
        plain = unescaped(plain_characters(text, self.repairs), self.repairs)
        self._masked, self.secrets = mask_and_report(plain)
        self._rewritten: dict[int, str] = {}
        self.lines = self._repaired_lines()

    @property
    def masked(self) -> str:
        if not self._rewritten:
            return self._masked
        given = enumerate(self._masked.split("\n"), 1)
        return "\n".join(self._rewritten.get(number, text) for number, text in given)

    def _repaired_lines(self) -> Iterator[Line]:
        for line in unwrapped(physical_lines(self._masked, self.repairs), self.repairs):
            if line.last > line.number:
                self._mask_rejoined(line)
            yield line

    def _mask_rejoined(self, line: Line) -> None:
        """A break in the very words that mark a secret hides it until the line is whole."""
        text, found = mask_and_report(line.text)
        if text != line.text:
            line.text = text
            self._rewritten |= dict.fromkeys(range(line.number, line.last + 1), MASK)
            self._rewritten[line.number] = text
        for kind in found:
            self.secrets.setdefault(kind, []).append(line.number)


def repair(text: str) -> Paste:
    refuse_unusable(text)
    return Paste(text)


def mask(text: str) -> str:
    """The text less its secrets, line for line."""
    paste = Paste(text)
    deque(paste.lines, maxlen=0)
    return paste.masked
