"""Turn a paste and its right answer into an entry for a site's knowledge."""

from condorbot.drafting.entries import drafted_entry

__all__ = ["drafted_entry"]
