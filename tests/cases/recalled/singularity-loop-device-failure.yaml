origin: written from memory in the style of public reports; model-labelled
truth: Singularity on those machines has no free loop device for the image; a fault of the node, not of the job.
category: [container]
mentions: [loop, admin|machine|node|site]
