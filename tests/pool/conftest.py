import os

import pytest

from tests.pool.real_pool import RealPool


@pytest.fixture(scope="module")
def pool():
    script = os.environ.get("CONDORBOT_TEST_POOL")
    if not script:
        pytest.skip("needs a real pool: set CONDORBOT_TEST_POOL to the script that reaches one")
    real = RealPool(script)
    yield real
    real.close()
