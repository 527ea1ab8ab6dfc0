"""Who the bot is, and whether its tokens and scopes will do."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass
from typing import Any

import httpx

from condorbot.channels.slack.api import Api, LaterError, RefusedError, scope_advice
from condorbot.channels.slack.log import log
from condorbot.channels.slack.settings import APP_TOKEN, BOT_TOKEN, WHERE_TO_FIND, SlackSettings
from condorbot.errors import CondorbotError
from condorbot.replies.blocks import Json

NEEDED_SCOPES = ("app_mentions:read", "chat:write", "commands", "files:read", "im:history")
HISTORY_SCOPES = ("channels:history", "groups:history")
MOST_PAUSES = 3
SLACKBOT = "USLACKBOT"
_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")


@dataclass(frozen=True, slots=True)
class Identity:
    user: str
    bot: str
    team: str
    url: str
    team_id: str

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user or message.get("bot_id", "?") == self.bot

    def is_person(self, message: Json) -> bool:
        return (
            message.get("subtype") in _FROM_PEOPLE
            and not message.get("bot_id")
            and message.get("user") not in (None, SLACKBOT, self.user)
            and bool(message.get("ts"))
        )

    def is_guest(self, message: Json) -> bool:
        """Whether its writer is of another workspace, through Slack Connect."""
        return (message.get("user_team") or message.get("team") or self.team_id) != self.team_id

    def is_named_in(self, message: Json) -> bool:
        return bool(re.search(f"<@{re.escape(self.user)}[|>]", message.get("text") or ""))

    def link(self, channel: str, ts: str, thread: str) -> str:
        """A permalink, made here to spare a call for each question."""
        if not (self.url and ts):
            return ""
        inside = f"?thread_ts={thread}&cid={channel}" if thread else ""
        return f"{self.url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}{inside}"


def identify(api: Api, settings: SlackSettings) -> Identity:
    found, headers = _first_call(api, "auth.test", BOT_TOKEN)
    if "x-oauth-scopes" in headers:
        _check_scopes({scope.strip() for scope in headers["x-oauth-scopes"].split(",")}, settings)
    names = ("user_id", "bot_id", "team", "url", "team_id")
    return Identity(*(found.get(name) or "" for name in names))


def socket_address(api: Api, app_token: str) -> str:
    return str(_first_call(api, "apps.connections.open", APP_TOKEN, token=app_token)[0]["url"])


def _check_scopes(granted: set[str], settings: SlackSettings) -> None:
    missing = [scope for scope in NEEDED_SCOPES if scope not in granted]
    unread = [scope for scope in HISTORY_SCOPES if scope not in granted]
    if settings.watch and len(unread) == len(HISTORY_SCOPES):
        missing.append(HISTORY_SCOPES[0])
    if missing:
        raise CondorbotError(f"{BOT_TOKEN} lacks a scope: {scope_advice(', '.join(missing))}.")
    if unread:
        log.warning("to read threads in every channel, %s", scope_advice(", ".join(unread)))


def _first_call(api: Api, method: str, variable: str, **extra: Any) -> tuple[Json, httpx.Headers]:
    pauses = 0
    while True:
        try:
            return api.exchange(method, **extra)
        except RefusedError as error:
            raise CondorbotError(
                f"Slack refused {variable} ({error.code}): set it to {WHERE_TO_FIND[variable]}."
            ) from None
        except LaterError as error:
            pauses += 1
            if error.seconds is None or pauses > MOST_PAUSES:
                raise CondorbotError(
                    f"no answer from Slack's API at {api.url.host} ({error}): check the network, "
                    "HTTPS_PROXY and SLACK_API_URL."
                ) from None
            time.sleep(error.seconds)
