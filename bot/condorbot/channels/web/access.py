"""Who may use the desk: this machine's own browser and tools, or whoever has the token."""

from __future__ import annotations

import hashlib
import hmac
import re
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Flask, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import TimestampSigner

from condorbot.channels.loopback import is_loopback
from condorbot.channels.web.settings import TOKEN_VARIABLE

COOKIE = "condorbot"
SIGNED_IN_FOR = timedelta(days=7)
_LARGEST_SIGN_IN = 16 * 1024
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


def guard(app: Flask, token: str) -> None:
    app.before_request(_refuse_other_sites)
    if token:
        gate = _Gate(token)
        app.before_request(gate.demand_token)
        app.add_url_rule("/sign-in", "sign_in", gate.sign_in, methods=["GET", "POST"])
        app.add_url_rule("/sign-out", "sign_out", _sign_out, methods=["GET", "POST"])
        app.jinja_env.globals["signed_in"] = gate.has_cookie
    else:
        app.before_request(_refuse_other_hosts)


def _sign_out() -> ResponseReturnValue:
    """Only a post does it, or a picture on any page could sign people out."""
    response = redirect("/", 303)
    if request.method == "POST":
        response.delete_cookie(COOKIE)
    return response


def _refuse_other_sites() -> None:
    """Any page can make a browser post to loopback. Programs send neither of these headers."""
    if request.method in ("GET", "HEAD"):
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        allowed = site in ("same-origin", "none")
    else:
        allowed = not request.origin or request.origin.partition("://")[2] == request.host
    if not allowed:
        abort(403, "pages on other sites may not post to the desk: call the API from a server")


def _refuse_other_hosts() -> None:
    """A site that points its own name at loopback (DNS rebinding) still sends that name."""
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        host = ""
    if not is_loopback(host):
        abort(403, f"open the desk as localhost, or set {TOKEN_VARIABLE} to serve other names")


class _Gate:
    """Programs send the token each time. A browser swaps it for a signed cookie that expires."""

    def __init__(self, token: str) -> None:
        self._token = token.encode()
        self._signer = TimestampSigner(token, salt=COOKIE, digest_method=hashlib.sha256)

    def demand_token(self) -> ResponseReturnValue | None:
        if request.endpoint in ("static", "sign_in", "sign_out") or self._admitted():
            return None
        if request.method != "GET" or request.path.startswith("/api/"):
            abort(401, "send the token as `Authorization: Bearer TOKEN`, or sign in")
        asked = request.environ.get("REQUEST_URI", "/")
        return render_template("sign_in.html", next=asked), 401

    def sign_in(self) -> ResponseReturnValue:
        if request.method != "POST":
            return redirect("/") if self.has_cookie() else render_template("sign_in.html", next="/")
        request.max_content_length = _LARGEST_SIGN_IN
        asked = request.form.get("next", "/")
        if not self._is_token(request.form.get("token", "")):
            return render_template("sign_in.html", next=asked, wrong=True), 401
        response = redirect(asked if _OWN_PATH.fullmatch(asked) else "/", 303)
        response.set_cookie(
            COOKIE,
            self._signer.sign("desk").decode(),
            max_age=SIGNED_IN_FOR,
            httponly=True,
            samesite="Lax",
            # Behind a proxy, only the browser's Origin tells that TLS is in use.
            secure=(request.origin or "").startswith("https:"),
        )
        return response

    def _admitted(self) -> bool:
        scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
        return (scheme.lower() == "bearer" and self._is_token(offered)) or self.has_cookie()

    def has_cookie(self) -> bool:
        cookie = request.cookies.get(COOKIE, "")
        return self._signer.validate(cookie, max_age=int(SIGNED_IN_FOR.total_seconds()))

    def _is_token(self, offered: str) -> bool:
        return hmac.compare_digest(offered.strip().encode(), self._token)
