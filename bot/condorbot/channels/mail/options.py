"""The [mail] section of the settings file."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from condorbot.channels.loopback import is_loopback
from condorbot.channels.watching import check_poll_seconds

PASSWORD = "CONDORBOT_MAIL_PASSWORD"
TOKEN = "CONDORBOT_MAIL_TOKEN"
SMTP_PASSWORD = "CONDORBOT_SMTP_PASSWORD"

Security = Literal["tls", "starttls", "none"]

_ADDRESS = re.compile(r"[\w.+=-]+@[\w.-]+", re.ASCII)


@dataclass(frozen=True)
class MailingList:
    """A list on which the bot may reply by itself. `id` is its List-Id."""

    id: str
    address: str

    def __post_init__(self) -> None:
        _check_address("address", self.address)
        if not self.id.strip("<> ") or "@" in self.id:
            raise ValueError('id must be the List-Id of its posts, such as "users.example.org"')


@dataclass(frozen=True)
class MailOptions:
    address: str = ""
    name: str = ""
    aliases: tuple[str, ...] = ()
    imap_host: str = ""
    imap_port: int | None = None
    imap_security: Security = "tls"
    user: str = ""
    token_command: tuple[str, ...] = ()
    ca_file: Path | None = None
    folder: str = "INBOX"
    drafts_folder: str = ""
    poll_seconds: float = 30
    smtp_host: str = ""
    smtp_port: int | None = None
    smtp_security: Security = "starttls"
    smtp_user: str | None = None
    envelope_sender: str = ""
    replies_per_sender: int = 3
    replies_per_day: int = 20
    lists: tuple[MailingList, ...] = ()

    SECRETS: ClassVar[dict[str, str]] = {
        "password": PASSWORD,
        "imap_password": PASSWORD,
        "token": TOKEN,
        "smtp_password": SMTP_PASSWORD,
    }

    def __post_init__(self) -> None:
        for key in ("address", "envelope_sender"):
            if getattr(self, key):
                _check_address(key, getattr(self, key))
        for alias in self.aliases:
            _check_address("each of aliases", alias)
        for key in ("name", "user", "folder", "drafts_folder"):
            if re.search(r"[\r\n]", getattr(self, key)):
                raise ValueError(f"{key} must be one line")
        _check_server("imap", self.imap_host, self.imap_port, self.imap_security)
        _check_server("smtp", self.smtp_host, self.smtp_port, self.smtp_security)
        check_poll_seconds(self.poll_seconds)
        if self.lists and not self.smtp_host:
            raise ValueError("needs `smtp_host` to reply on a list")
        if min(self.replies_per_sender, self.replies_per_day) < 0:
            raise ValueError("replies_per_sender and replies_per_day cannot be negative")

    @property
    def login(self) -> str:
        return self.user or self.address

    @property
    def own_addresses(self) -> frozenset[str]:
        return frozenset(each.lower() for each in (self.address, *self.aliases) if each)


def _check_address(key: str, address: str) -> None:
    if not _ADDRESS.fullmatch(address):
        raise ValueError(f'{key} must be a bare address, such as "help@example.org"')


def _check_server(protocol: str, host: str, port: int | None, security: Security) -> None:
    if not re.fullmatch(r"(?:[\w-]{1,63}\.?)*+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", host):
        raise ValueError(f"{protocol}_host must be a host's name alone; the port has its own key")
    if port is not None and not 0 < port < 65536:
        raise ValueError(f"{protocol}_port must be from 1 to 65535")
    if host and security == "none" and not is_loopback(host):
        raise ValueError(f'{protocol}_security can be "none" only for a server on this machine')
