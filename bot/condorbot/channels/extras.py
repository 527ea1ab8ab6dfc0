"""A command that lacks its optional dependencies says how to install them."""

from __future__ import annotations

from importlib.util import find_spec

from condorbot.errors import CondorbotError

MODULES = {"mail": ("imap_tools",), "web": ("flask",)}


def require_extra(extra: str) -> None:
    """Call this in `run`, before importing what needs the extra, so that `--help` still works."""
    missing = [module for module in MODULES[extra] if find_spec(module) is None]
    if missing:
        raise CondorbotError(
            f"this command needs the `{extra}` extra ({', '.join(missing)} not found). "
            f'In your checkout of condorbot, run: pip install ".[{extra}]"'
        )
