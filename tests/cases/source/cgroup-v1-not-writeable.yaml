origin: HTCondor 25.14, src/condor_utils/proc_family_direct_cgroup_v1.cpp
truth: 'The cgroup is not writable, so limits are not enforced through cgroups.'
category: [config, success, job-environment]
mentions: ['\broot\b|delegat|container|not (be )?enforced|BASE_CGROUP']
