"""Mail: reading a question, writing the reply, and watching a mailbox."""
