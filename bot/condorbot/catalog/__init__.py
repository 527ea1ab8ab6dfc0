"""Load and validate the knowledge, and look it up by number, name or phrase."""

from condorbot.catalog.catalog import Catalog, load_knowledge

__all__ = ["Catalog", "load_knowledge"]
