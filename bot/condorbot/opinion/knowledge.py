"""The files in knowledge/model."""

from __future__ import annotations

from functools import cache
from typing import Any

import yaml

from condorbot.catalog.compiled import BUILT_IN


@cache
def model_knowledge(name: str) -> dict[str, Any]:
    table: dict[str, Any] = yaml.safe_load((BUILT_IN / "model" / f"{name}.yaml").read_bytes())
    return table
