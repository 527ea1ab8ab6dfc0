origin: written from memory in the style of public reports; model-labelled
truth: The glidein vanished or lost its network, and the lease ran out before the shadow could reconnect.
category: [disconnect]
mentions: [lease, 'reschedul|re-?run|restart|again|requeue|back (in|to) the queue']
