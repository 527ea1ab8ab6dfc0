origin: written from memory of public reports; model-labelled
truth: Shadow and starter were out of touch for longer than the job lease, so the job was rescheduled.
category: [disconnect]
mentions: [lease, 'reschedul|re-?run|restart|again|requeue|back (in|to) the queue']
