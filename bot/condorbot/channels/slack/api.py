"""Calls to Slack, with each failure sorted into "try later" or "refused".

The SDK's own client is not used here. It follows a redirect with the token, repeats a post that
may have arrived, and sleeps through a rate limit in the caller's thread.
"""

from __future__ import annotations

import re
import time
from typing import Any

import httpx

from condorbot.channels.slack.settings import BOT_TOKEN, WHERE_TO_FIND
from condorbot.replies.blocks import Json

TIMEOUT_SECONDS = 15
USUAL_PAUSE_SECONDS = 5
# Slack may still be at work on a post that we have stopped waiting for.
LATE_POST_SECONDS = 45
POST_MESSAGE = "chat.postMessage"
TOKEN_ERRORS = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
_PASSING_ERRORS = (
    *("internal_error", "fatal_error", "service_unavailable", "request_timeout"),
    *("update_failed", "external_channel_migrating", "team_added_to_org"),
)


class LaterError(Exception):
    """It may work later: after `seconds`, if Slack said. `unsure`: it may have worked now."""

    def __init__(self, reason: str, seconds: float | None = None, *, unsure: bool = False) -> None:
        super().__init__(reason)
        self.seconds = seconds
        self.unsure = unsure


class RefusedError(Exception):
    """Slack said no. The message is for the operator, and holds nothing that was sent."""

    def __init__(self, method: str, code: str, needed: str = "") -> None:
        advice = ""
        if code == "missing_scope":
            advice = f": {scope_advice(needed or 'that deploy/slack-manifest.yaml lists')}"
        elif code in TOKEN_ERRORS:
            advice = f": set {BOT_TOKEN} to {WHERE_TO_FIND[BOT_TOKEN]}"
        super().__init__(f"Slack refused {method} ({code}){advice}")
        self.code = code


def scope_advice(scopes: str) -> str:
    return (
        f"add the bot scope {scopes} on the app's OAuth & Permissions page, and reinstall the app"
    )


class Api:
    def __init__(self, url: httpx.URL, token: str) -> None:
        self.url = url
        self.http = httpx.Client(timeout=TIMEOUT_SECONDS, follow_redirects=False)
        self.authorization = {"Authorization": f"Bearer {token}"}
        self._paused_until: dict[str, float] = {}

    def pause_left(self, method: str) -> float:
        return max(0.0, self._paused_until.get(method, 0) - time.monotonic())

    def read(self, method: str, **arguments: Any) -> Json:
        """For the methods that take a form but no JSON."""
        return self.exchange(method, data=arguments)[0]

    def write(self, method: str, **arguments: Any) -> Json:
        return self.exchange(method, json=arguments)[0]

    def exchange(self, method: str, token: str = "", **content: Any) -> tuple[Json, httpx.Headers]:
        if left := self.pause_left(method):
            raise LaterError(f"{method} is rate-limited", left)
        headers = {"Authorization": f"Bearer {token}"} if token else dict(self.authorization)
        if "json" in content:
            headers["Content-Type"] = "application/json; charset=utf-8"
        response = self._post(method, self.url.join(method), headers=headers, **content)
        body = _json(response)
        if body.get("ok"):
            return body, response.headers
        code = _word(body.get("error"))
        if code in ("ratelimited", "rate_limited"):
            raise self._limited(method, response)
        if not code or code in _PASSING_ERRORS:
            raise LaterError(f"{method}: {code or f'HTTP {response.status_code}'}", unsure=True)
        raise RefusedError(method, code, _word(body.get("needed")))

    def respond(self, response_url: str, **message: Any) -> None:
        """Only the person who acted sees this. The address is its own key: it gets no token."""
        message |= {"response_type": "ephemeral", "replace_original": False}
        response = self._post("response_url", response_url, json=message)
        body = _json(response)
        if not response.is_success or body.get("ok") is False:
            raise RefusedError("response_url", _word(body.get("error") or response.text) or "error")

    def _post(self, method: str, url: httpx.URL | str, **request: Any) -> httpx.Response:
        try:
            response = self.http.post(url, **request)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise RefusedError(method, "invalid_url") from None
        except httpx.HTTPError as error:
            unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            detail = f" ({error})" if unsent else ""
            is_late = method == POST_MESSAGE and isinstance(error, httpx.ReadTimeout)
            raise LaterError(
                f"{method}: {type(error).__name__}{detail}",
                LATE_POST_SECONDS if is_late else None,
                unsure=not unsent,
            ) from None
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise self._limited(method, response)
        if response.is_server_error:
            raise LaterError(f"{method}: HTTP {response.status_code}", unsure=True)
        return response

    def _limited(self, method: str, response: httpx.Response) -> LaterError:
        seconds = retry_after(response)
        self._paused_until[method] = time.monotonic() + seconds
        return LaterError(f"{method} is rate-limited", seconds)


def retry_after(response: httpx.Response) -> float:
    written = response.headers.get("Retry-After", "")
    return max(int(written), 1) if written.isdecimal() else USUAL_PAUSE_SECONDS


def _json(response: httpx.Response) -> Json:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _word(value: object) -> str:
    """An error code or a list of scopes, and so nothing that could echo a paste."""
    return value if isinstance(value, str) and re.fullmatch(r"[\w:,.]{1,200}", value) else ""
