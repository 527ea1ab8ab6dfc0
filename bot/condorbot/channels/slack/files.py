"""Download uploads and snippets, showing the token to Slack's file host alone."""

from __future__ import annotations

import time
from dataclasses import dataclass

import httpx

from condorbot.channels.slack.api import Api, LaterError, RefusedError, retry_after
from condorbot.channels.slack.log import warn_rarely
from condorbot.channels.slack.question import Upload
from condorbot.channels.slack.settings import Origin, origin
from condorbot.paste import MAX_BYTES
from condorbot.paste.attachments import QUICK_BYTES, SlowError

MOST_REDIRECTS = 3
MOST_SECONDS = 60
NO_ACCESS = "Slack does not let me open it. Upload it where I am a member, or paste the text"
TOO_LARGE = f"I read at most {MAX_BYTES // 2**20} MB for one question. Send the job's own lines"
NOT_TEXT = "it is not plain text. Paste the text, or upload the log itself"
_GONE = "it has been deleted or hidden"
_UNREADABLE_MODES = {
    "external": "it is kept outside Slack. Upload the log itself",
    "tombstone": _GONE,
    "hidden_by_limit": _GONE,
    "post": NOT_TEXT,
    "quip": NOT_TEXT,
    "canvas": NOT_TEXT,
}
_UNREADABLE_TYPES = ("video/", "audio/")


class UnreadableError(Exception):
    """Says why, to the asker."""


@dataclass(frozen=True)
class Files:
    api: Api
    origins: frozenset[Origin]

    def described(self, upload: Upload) -> Upload:
        """With its address. Slack Connect sends only an id, and we store no address."""
        _check_readable(upload)
        if not upload.url:
            try:
                upload = Upload.of(self.api.read("files.info", file=upload.id).get("file") or {})
            except RefusedError as error:
                warn_rarely(str(error))
                raise UnreadableError(NO_ACCESS) from None
            _check_readable(upload)
        return upload

    def download(self, upload: Upload, most_bytes: int, *, quick: bool) -> bytes:
        _check_size(upload.size, most_bytes, quick=quick)
        try:
            url = httpx.URL(upload.url)
            for _ in range(1 + MOST_REDIRECTS):
                self._check_host(url)
                with self.api.http.stream("GET", url, headers=self.api.authorization) as response:
                    if not response.has_redirect_location:
                        return _content(response, upload, most_bytes, quick=quick)
                    url = url.join(response.headers["Location"])
        except httpx.InvalidURL:
            pass
        except httpx.HTTPError as error:
            raise LaterError(f"download: {type(error).__name__}") from None
        raise UnreadableError(NO_ACCESS)

    def _check_host(self, url: httpx.URL) -> None:
        if "redir" in url.params:
            warn_rarely("a download led to Slack's sign-in page: check the bot scope files:read")
            raise UnreadableError(NO_ACCESS)
        if origin(url) not in self.origins:
            warn_rarely(
                f"did not download from {url.scheme}://{url.host}: if that host is Slack's, "
                "list it in [slack] file_hosts"
            )
            raise UnreadableError("it is not on Slack's file host. Paste the text")


def _check_readable(upload: Upload) -> None:
    if upload.mode in _UNREADABLE_MODES:
        raise UnreadableError(_UNREADABLE_MODES[upload.mode])
    if upload.mimetype.startswith(_UNREADABLE_TYPES):
        raise UnreadableError(NOT_TEXT)


def _check_size(size: int, most_bytes: int, *, quick: bool) -> None:
    if size > most_bytes:
        raise UnreadableError(TOO_LARGE)
    if quick and size > QUICK_BYTES:
        raise SlowError


def _content(response: httpx.Response, upload: Upload, most_bytes: int, *, quick: bool) -> bytes:
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        raise LaterError("downloads are rate-limited", retry_after(response))
    if response.is_server_error:
        raise LaterError(f"download: HTTP {response.status_code}")
    # Without access, Slack may answer 200 with its sign-in page, or with an error in JSON.
    is_page = "html" in response.headers.get("Content-Type", "") and "html" not in upload.mimetype
    if not response.is_success or is_page:
        raise UnreadableError(NO_ACCESS)
    deadline = time.monotonic() + MOST_SECONDS
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        _check_size(len(content), most_bytes, quick=quick)
        if time.monotonic() > deadline:
            raise LaterError("download: too slow")
    if content[:20].replace(b" ", b"").startswith(b'{"ok":false'):
        raise UnreadableError(NO_ACCESS)
    return bytes(content)
