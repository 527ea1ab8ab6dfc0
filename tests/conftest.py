import os

# A developer's own model must not be sent the tests' pastes, nor change their answers.
for name in ("CONDORBOT_MODEL_URL", "CONDORBOT_MODEL", "CONDORBOT_MODEL_KEY"):
    os.environ.pop(name, None)
