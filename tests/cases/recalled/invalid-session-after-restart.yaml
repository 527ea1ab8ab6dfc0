origin: written from memory of public reports; model-labelled
truth: The peer uses a security session that the restarted collector no longer has; it normally renegotiates by itself.
category: [auth, network]
mentions: [session, restart|expir|harmless|new session]
