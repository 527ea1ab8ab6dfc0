origin: HTCondor 23.9.6, submit file, job event log and condor_q -grid
truth: grid_resource names a remote schedd that its collector does not know, so the resource is marked down.
category: [grid, network]
mentions: [GridmanagerLog|ce1\.example\.org|grid_resource]
