origin: https://github.com/CoffeaTeam/coffea-casa/pull/511 (its topic, retold as a question)
truth: transfer_executable = false.
category:
- lookup
mentions:
- transfer_executable
