origin: https://github.com/dmwm/CRABServer/pull/4711 (its topic, retold as a question)
truth: A rescue DAG lists done nodes after a failure; recovery replays the nodes log after DAGMan was interrupted.
category:
- lookup
mentions:
- nodes\.log|(event|node|job) logs?|lock file|-DoRecov
