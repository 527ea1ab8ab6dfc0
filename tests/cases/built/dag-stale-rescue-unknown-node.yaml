origin: built around a message in HTCondor's programs; model-labelled
truth: The old rescue file marks DONE a node that no longer exists. Edit or remove it, or use -force.
category: [dag]
mentions: [rescue, -f\b|-force|remove|delete|edit|move]
