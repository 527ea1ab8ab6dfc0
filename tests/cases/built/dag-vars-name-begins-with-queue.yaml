origin: built around a message in HTCondor's programs; model-labelled
truth: A VARS name may not start with "queue"; rename it.
category: [dag]
mentions: [queue_name, rename|begin|start|another name|different name]
