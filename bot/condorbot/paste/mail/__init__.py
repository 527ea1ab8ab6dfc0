"""Read a mail: its headers, its MIME parts, and who said what in its text."""
