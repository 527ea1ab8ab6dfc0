origin: built around a message in HTCondor's programs; model-labelled
truth: max_idle needs late materialization, which this schedd has turned off.
category: [submit-error, config]
mentions: [materializ, max_idle|max_materialize|SCHEDD_ALLOW_LATE_MATERIALIZE]
