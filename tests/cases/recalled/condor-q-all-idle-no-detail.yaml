origin: written from memory of public reports; model-labelled
truth: The listing shows only that the jobs are idle; condor_q -better-analyze would say why.
category: [undetermined, no-match]
mentions: ['analy[sz]e']
