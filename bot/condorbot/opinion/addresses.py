"""Keep links and pings out of a model's words, and out of the lines that it has us quote."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache

from linkify_it.tlds import TLDS

from condorbot.opinion.knowledge import model_knowledge

LINK, HOST = "<link>", "<host>"
_TAIL = r"""(?:[^\s<>"'`]*[^\s<>"'`.,;:!?)\]])?"""
_URL = re.compile(
    rf"(?:\b[a-z][\w+.-]{{0,20}}://|\b(?:mailto|javascript|data|tel|https?):(?=\S)|\\\\(?=\w)|(?<=\]\()){_TAIL}",
    re.IGNORECASE,
)
_DOTTED = re.compile(
    rf"(?<![\w-])(?<![\w-]\.)(?P<host>[\w-]+(?:\.[\w-]+)+)(?P<rest>(?::\d+)?[/?#](?=\S){_TAIL})?"
)
_PING = re.compile(r"<[!@#][^\s>]*>?|(?<![\w>)*])@(?=\w)(?!unmapped\b)[\w.-]*|\[~\w+\]")
_IP_ADDRESS = re.compile(r"(?!127\.0\.0\.1$|0\.0\.0\.0$)\d{1,3}(?:\.\d{1,3}){3}")
_RESERVED_DOMAINS = ("example", "test", "invalid", "local", "internal", "onion")
_SCOPES = ("my", "target", "htcondor", "htcondor2", "classad", "classad2")


def has_ping(text: str) -> bool:
    return bool(_PING.search(text))


def without_pings(text: str) -> str:
    return _PING.sub("<name>", text)


def without_addresses(text: str, links: Collection[str], hosts: Collection[str]) -> str:
    """Each link but `links`, and each host but `hosts`, gives way to a placeholder.

    Mail readers and chat make a link of a bare host name too.
    """

    def dotted(found: re.Match[str]) -> str:
        in_path = found.string[found.start() - 1 : found.start()] == "/"
        if found["rest"] and _is_host(found["host"]) and not in_path:
            return LINK
        name = found["host"].lower()
        is_file = name.rpartition(".")[2] in model_knowledge("safety")["file_suffixes"]
        if name in hosts or (is_file and not name.startswith("www.")) or not _is_host(name):
            return found["host"] + _DOTTED.sub(dotted, (found["rest"] or "")[:200])
        return HOST + (found["rest"] or "")

    pieces, end = [], 0
    for url in _URL.finditer(text):
        kept = url[0] in links or url[0].endswith("://") or not url[0]
        pieces += [_DOTTED.sub(dotted, text[end : url.start()]), url[0] if kept else LINK]
        end = url.end()
    return "".join([*pieces, _DOTTED.sub(dotted, text[end:])])


def hosts_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w.-])[\w-]+(?:\.[\w-]+)+", text.lower()))


def _is_host(name: str) -> bool:
    first, *middle, last = name.lower().strip("_-").split(".")
    scoped = first in _SCOPES and not middle and len(last) > 3
    is_domain = last in _domains() or last.startswith("xn--") or first == "www"
    return bool(_IP_ADDRESS.fullmatch(name)) or (is_domain and not scoped)


@cache
def _domains() -> frozenset[str]:
    return frozenset(map(str.lower, (*TLDS, *_RESERVED_DOMAINS)))
