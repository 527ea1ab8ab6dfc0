origin: written from memory in the style of public reports; model-labelled
truth: The job passed its 2048 MB cgroup limit between two usage samples and was killed and held.
category: [memory]
mentions: ['2,?048|2 ?Gi?B', 'request_?memory']
