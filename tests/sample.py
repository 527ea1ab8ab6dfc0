"""A few cases, for tests that send each through a whole channel."""

import zlib

from tests.cases import all_cases

SIZE = 12


def shuffled_cases():
    """In an order that goes by name, so that a new case seldom changes a sample."""
    return sorted(all_cases(), key=lambda path: zlib.crc32(path.name.encode()))


def sample_cases():
    return shuffled_cases()[:SIZE]
