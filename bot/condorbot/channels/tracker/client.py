"""The few calls of RT's REST 2 interface that the watcher needs. Only `comment` writes.

Without SuperUser, RT gives no page counts and drops hidden rows after paging. So lists are read
by rising id, asking only for rows that the bot can see. No query has a date in it, since RT
reads those in the user's own time zone.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import quote

import httpx

from condorbot.channels.settings import SettingsError
from condorbot.channels.tracker.options import TOKEN, TrackerOptions
from condorbot.channels.watching import TIMEOUT, ServerError, tls_context, unreachable

RIGHTS = "SeeQueue, ShowTicket, ShowTicketComments and CommentOnTicket"
PAGE = 100
OLDEST_RT = (5, 0, 2)

_MESSAGES = "Type='Create' OR Type='Correspond'"


@dataclass(frozen=True, slots=True)
class Ticket:
    """`requesters` maps each user name to the real name, where RT shows it."""

    id: int
    subject: str
    requesters: dict[str, str]


@dataclass(frozen=True, slots=True)
class Transaction:
    id: int
    ticket: int
    kind: str
    creator: str
    subject: str


@dataclass(frozen=True, slots=True)
class Listed:
    """One of a transaction's MIME parts, before it is fetched."""

    id: int
    name: str
    kind: str
    size: int


class Client:
    def __init__(self, options: TrackerOptions, token: str) -> None:
        if not (token.isascii() and token.isprintable()):
            raise SettingsError(f"{TOKEN} must be one line, the token as RT showed it")
        self._home = options.home
        # No proxy and no redirect: the token and the logs go to this server alone.
        self._http = httpx.Client(
            base_url=f"{options.home}/REST/2.0/",
            headers={"Authorization": f"token {token}"},
            verify=tls_context(options.ca_file),
            timeout=TIMEOUT,
            trust_env=False,
        )

    def close(self) -> None:
        self._http.close()

    def check_version(self) -> None:
        written = str(self._call("rt", about="to give its version").get("Version") or "")
        version = re.match(r"(\d+)\.(\d+)\.(\d+)", written)
        if version and tuple(map(int, version.groups())) < OLDEST_RT:
            raise SettingsError(
                f"RT at {self._home} is version {version[0]}, whose REST interface cannot search "
                f"transactions: condorbot needs RT {'.'.join(map(str, OLDEST_RT))} or later"
            )

    def queue_id(self, name: str) -> int:
        return int(self._call(f"queue/{quote(name, safe='')}", about=f"the queue {name}")["id"])

    def latest_news(self, queue: int) -> int:
        newest = self._transactions(_news_of(queue), order="DESC")
        return newest[0].id if newest else 0

    def news(self, queue: int, after: int) -> list[Transaction]:
        """New tickets, replies, and tickets moved into the queue. Our own comments are not news."""
        return list(self._all_transactions(_news_of(queue), after))

    def transaction(self, number: int) -> Transaction | None:
        return next(iter(self._transactions(f"id = {number}")), None)

    def history(self, ticket: int) -> list[Transaction]:
        query = f"ObjectId = {ticket} AND ({_MESSAGES} OR Type='Comment')"
        return list(self._all_transactions(query, 0))

    def active_ticket(self, number: int, queue: int) -> Ticket | None:
        """None if it has been closed, merged or moved since."""
        wanted = {
            "query": f"id = {number} AND Queue = {queue} AND Status = '__Active__'",
            "fields": "Subject,Requestor",
            "fields[Requestor]": "RealName",
        }
        for item in self._call("tickets", wanted)["items"]:
            people = {str(each["id"]): each.get("RealName") or "" for each in item["Requestor"]}
            return Ticket(number, item.get("Subject") or "", people)
        return None

    def parts(self, transaction: int) -> Iterator[Listed]:
        """All are visible or none is, so here a short page is the last."""
        wanted = {"fields": "Filename,ContentType,ContentLength", "per_page": PAGE}
        for page in count(1):
            found = self._call(f"transaction/{transaction}/attachments", wanted | {"page": page})
            for item in found["items"]:
                name, kind = item.get("Filename") or "", item.get("ContentType") or ""
                yield Listed(int(item["id"]), name, kind, int(item.get("ContentLength") or 0))
            if len(found["items"]) < PAGE:
                return

    def part(self, number: int) -> Any:
        """With `Headers`, `Parent`, and `Content` in base64."""
        return self._call(f"attachment/{number}")

    def comment(self, ticket: int, subject: str, text: str) -> None:
        body = {"Subject": subject, "Content": text, "ContentType": "text/plain"}
        self._call(f"ticket/{ticket}/comment", body=body, about=f"a comment on ticket {ticket}")

    def _all_transactions(self, query: str, after: int) -> Iterator[Transaction]:
        while page := self._transactions(f"id > {after} AND {query}"):
            yield from page
            after = page[-1].id

    def _transactions(self, query: str, order: str = "ASC") -> list[Transaction]:
        wanted = {
            "query": f"ObjectType = 'RT::Ticket' AND {query}",
            "fields": "ObjectId,Type,Creator,Data",
            "orderby": "id",
            "order": order,
            "per_page": PAGE,
        }
        return [
            Transaction(
                id=int(item["id"]),
                ticket=int(item["ObjectId"]),
                kind=item["Type"],
                creator=str((item.get("Creator") or {}).get("id", "")),
                subject=item.get("Data") or "",
            )
            for item in self._call("transactions", wanted)["items"]
        ]

    def _call(
        self,
        path: str,
        params: dict[str, Any] | None = None,
        *,
        body: dict[str, str] | None = None,
        about: str = "",
    ) -> Any:
        try:
            response = self._http.request("POST" if body else "GET", path, params=params, json=body)
        except httpx.HTTPError as error:
            raise unreachable(f"RT at {self._home}", error) from None
        status = response.status_code
        if status == 401:
            raise SettingsError(
                f"RT refused {TOKEN}. If the token is right, see that the web server passes the "
                "Authorization header on to RT (in Apache: CGIPassAuth On)"
            )
        denied = status in (403, 404) or (status == 400 and "Permission Denied" in response.text)
        if denied and about:
            raise SettingsError(
                f"RT refused {about}: check `url` and `queues`, and give the bot {RIGHTS}"
            )
        if response.is_redirect:
            raise SettingsError(f"{self._home} redirects elsewhere: set `url` to RT's own address")
        try:
            return response.raise_for_status().json()
        except (httpx.HTTPStatusError, ValueError):
            raise ServerError(f"RT gave no usable answer for {path} (HTTP {status})") from None


def _news_of(queue: int) -> str:
    return f"TicketQueue = {queue} AND ({_MESSAGES} OR (Type='Set' AND Field='Queue'))"
