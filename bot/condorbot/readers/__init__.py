"""Readers know the syntax of what HTCondor prints, and no causes."""

from condorbot.readers.mixed import read
from condorbot.readers.records import Kind, Record

__all__ = ["Kind", "Record", "read"]
