origin: HTCondor 23.9.6, MasterLog and StartLog
truth: MACHINE_RESOURCE_INVENTORY_FPGAs names a script that does not exist, so the startd exits with status 4.
category: [config, daemon-failure]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [fpga_discovery]
