"""Say what is going wrong in whole logs, with the readers and knowledge that answer a paste.

sources ─▶ sifting ─▶ ledger ─▶ judging ─▶ trends ─▶ Report
 blocks    one row    rows by    a cause    hosts, bursts,
           a record   job        a job      restarts
"""

from condorbot.scan.report import Report
from condorbot.scan.scanning import job_lines, scan

__all__ = ["Report", "job_lines", "scan"]
