"""What the knowledge recognises in records: messages, numbers, and the parts of unknown errors."""
