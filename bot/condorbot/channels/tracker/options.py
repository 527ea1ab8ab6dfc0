"""The [rt] section of the settings file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

from condorbot.channels.loopback import is_loopback
from condorbot.channels.watching import check_poll_seconds

TOKEN = "CONDORBOT_RT_TOKEN"


@dataclass(frozen=True)
class TrackerOptions:
    url: str
    queues: tuple[str, ...]
    ca_file: Path | None = None
    poll_seconds: float = 30

    SECRETS: ClassVar[dict[str, str]] = {"token": TOKEN}

    def __post_init__(self) -> None:
        parts = urlsplit(self.url)
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError(f"url must be RT's address alone; the token goes in {TOKEN}")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError('url must be an address such as "https://rt.example.org"')
        if parts.scheme == "http" and not is_loopback(parts.hostname):
            raise ValueError("url must start with https://, or the token would travel in the clear")
        if not self.queues or not all(self.queues):
            raise ValueError('queues must name at least one queue, such as ["General"]')
        check_poll_seconds(self.poll_seconds)

    @property
    def home(self) -> str:
        return self.url.rstrip("/").removesuffix("/REST/2.0").removesuffix("/index.html")
