"""Most pastes need few of our patterns, and compiling them all would double a cold start."""

from __future__ import annotations

import re
from functools import lru_cache


@lru_cache(maxsize=512)
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)
