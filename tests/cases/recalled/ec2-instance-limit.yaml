origin: written from memory in the style of public reports; model-labelled
truth: The limit is the AWS account's instance quota, not HTCondor's.
category: [grid]
mentions: [AWS|Amazon|EC2|cloud, quota|limit]
