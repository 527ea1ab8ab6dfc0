origin: HTCondor 23.9.6, dagman.out
truth: The job of node call exited 0, but its POST script check_vcf.sh has no run bit.
category: [dag]
not_codes: ['job-exit:1']
mentions: [check_vcf\.sh, permission|chmod|run bit|execute bit]
