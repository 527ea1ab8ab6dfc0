"""Facts become one history for each job, and histories ranked findings."""

from condorbot.diagnosis.answering import answer

__all__ = ["answer"]
