origin: HTCondor 23.9.6, condor_status and StartLog
truth: COLLECTOR_REQUIREMENTS rejected the slot ads. The paste shows only an empty condor_status and the collector closing
  the connection after an update.
category: [undetermined, network]
mentions: ['CollectorLog|COLLECTOR_REQUIREMENTS|collector.{0,12}log']
