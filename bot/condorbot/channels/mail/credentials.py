"""The mailbox's password or OAuth token, from the environment or from a command."""

from __future__ import annotations

import subprocess
from dataclasses import dataclass, field

from condorbot.channels.mail.options import PASSWORD, TOKEN, MailOptions
from condorbot.channels.settings import SettingsError, secret
from condorbot.channels.watching import TIMEOUT, ServerError


@dataclass(frozen=True, slots=True)
class Credential:
    value: str = field(repr=False)
    is_token: bool


def credential(options: MailOptions) -> Credential:
    """Fetched anew for each connection, since a token lasts about an hour."""
    if options.token_command:
        return Credential(_fresh_token(options.token_command), is_token=True)
    if token := secret(TOKEN, required=False):
        return Credential(token, is_token=True)
    if password := secret(PASSWORD, required=False):
        return Credential(password, is_token=False)
    raise SettingsError(
        f"set {PASSWORD} or {TOKEN} in the environment, or `token_command` under [mail]"
    )


def _fresh_token(command: tuple[str, ...]) -> str:
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT, check=False
        )
    except OSError as error:
        raise SettingsError(f"cannot run token_command, {command[0]}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise ServerError(f"token_command did not finish in {TIMEOUT} s") from None
    words = result.stdout.decode(errors="replace").split()
    if result.returncode or len(words) != 1:
        # Its output is not repeated: it may hold a secret.
        raise ServerError(
            f"token_command must print one token and exit 0, and it exited {result.returncode} "
            f"after printing {len(words)} words: run it by hand to see why"
        )
    return words[0]
