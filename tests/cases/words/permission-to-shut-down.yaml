origin: https://github.com/slateci/slate-catalog/pull/227 (its topic, retold as a question)
truth: ADMINISTRATOR.
category:
- lookup
mentions:
- ALLOW_ADMINISTRATOR|`ADMINISTRATOR`|ADMINISTRATOR (level|access|authori|permission)
