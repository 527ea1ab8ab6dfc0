origin: written for this set
truth: A cycle in the DAG.
category:
- dag
mentions:
- cycle
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(DAGNodeName)
