"""A site's own Markdown, reStructuredText and text pages, cut into passages by section."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

from condorbot.catalog.compiled import Shelf
from condorbot.catalog.sections import Block, Section, sections_of
from condorbot.errors import InputError
from condorbot.model import Step
from condorbot.paste import decode, mask
from condorbot.regex import regex

PREFIX = "page:"
LONGEST_PASSAGE = 1400
LARGEST_PAGE = 2**20
_SUFFIXES = (".md", ".markdown", ".rst", ".txt", ".text")
_NOT_IN_ANCHOR = regex(r"[^\w\s-]")


class Passage(NamedTuple):
    """A section, or a piece of a long one. `headings` lead from the page's title to its own."""

    id: str
    file: str
    headings: tuple[str, ...]
    anchor: str
    blocks: tuple[Block, ...]

    @property
    def title(self) -> str:
        return ": ".join(dict.fromkeys((self.headings[0], self.headings[-1])))

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    def laid_out(self) -> tuple[tuple[str, ...], tuple[Step, ...]]:
        """Paragraphs and then, from the first lines to copy, steps: that keeps the page's order."""
        steps: list[Step] = []
        for block in self.blocks:
            text = mask(block.text)
            if not block.code:
                steps.append(Step(text))
            elif steps and not steps[-1].command:
                steps[-1] = Step(steps[-1].text, text, shell=False)
            else:
                steps.append(Step(f"{self.headings[-1]}:", text, shell=False))
        first = next((n for n, step in enumerate(steps) if step.command), len(steps))
        return tuple(step.text for step in steps[:first]), tuple(steps[first:])

    def links(self, address: str) -> tuple[str, ...]:
        """`address` may place {page}, the path without its suffix, or {file}, with it."""
        if not address:
            return ()
        if "{page}" not in address and "{file}" not in address:
            address = f"{address.rstrip('/')}/{{page}}"
        page = str(PurePosixPath(self.file).with_suffix(""))
        link = address.replace("{page}", quote(page)).replace("{file}", quote(self.file))
        return (f"{link}#{quote(self.anchor)}" if self.anchor else link,)


class SitePages(NamedTuple):
    """`skipped` says of each file that was left out why it was."""

    pages: int
    passages: Shelf[str, Passage]
    skipped: list[str]


def read_pages(folder: Path, files: Iterable[str]) -> SitePages:
    pages, skipped = 0, []
    passages: dict[str, Passage] = {}
    for path in files:
        file = os.fsencode(Path(path).relative_to(folder).as_posix()).decode(errors="replace")
        try:
            found = list(_passages(file, _text_of(path)))
        except (OSError, InputError) as error:
            skipped.append(f"{file}: {getattr(error, 'strerror', None) or error}")
            continue
        pages += bool(found)
        passages |= {passage.id: passage for passage in found}
        skipped += [f"{file}: it has no text"] * (not found)
    return SitePages(pages, Shelf(passages), skipped)


def _text_of(path: str) -> str:
    if not path.lower().endswith(_SUFFIXES):
        raise InputError("it is not Markdown, reStructuredText, text or YAML")
    if not os.path.isfile(path):
        raise InputError("it is not a file that can be read")
    if os.path.getsize(path) > LARGEST_PAGE:
        raise InputError("it is larger than 1 MB")
    return decode(Path(path).read_bytes())


def _passages(file: str, text: str) -> Iterator[Passage]:
    path = PurePosixPath(file)
    named = path.stem.replace("-", " ").replace("_", " ").capitalize()
    seen: Counter[str] = Counter()
    for section in sections_of(text, path.suffix.lower()):
        own = section.headings[-1] if section.headings else ""
        anchor = "-".join(_NOT_IN_ANCHOR.sub("", own.lower()).split())
        for blocks in _pieces(section):
            seen[anchor] += 1
            name = f"{PREFIX}{file}:{anchor or 'top'}" + f":{seen[anchor]}" * (seen[anchor] > 1)
            yield Passage(name, file, section.headings or (named,), anchor, blocks)


def _pieces(section: Section) -> Iterator[tuple[Block, ...]]:
    """Lines to copy stay with the sentence before them."""
    piece: list[Block] = []
    length = 0
    for block in (part for whole in section.blocks for part in _cut(whole)):
        stays = block.code and len(piece) > 0 and not piece[-1].code
        if piece and length + len(block.text) > LONGEST_PASSAGE and not stays:
            yield tuple(piece)
            piece, length = [], 0
        piece.append(block)
        length += len(block.text)
    if piece:
        yield tuple(piece)


def _cut(block: Block) -> Iterator[Block]:
    text, start = block.text, 0
    while len(text) - start > LONGEST_PASSAGE:
        limit = start + LONGEST_PASSAGE
        ends = (text.rfind(mark, start + 1, limit) for mark in ("\n", ". ", " "))
        end = next((found + 1 for found in ends if found > 0), limit)
        yield block._replace(text=text[start:end].strip())
        start = end
    yield block._replace(text=text[start:].strip("\n"))
