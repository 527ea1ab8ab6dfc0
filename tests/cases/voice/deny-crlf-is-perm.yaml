origin: written for this set
truth: Permission denied on exec.
category:
- executable
codes:
- hold:6
- errno:13
not_codes:
- errno:8
mentions:
- permission|chmod|execute bit
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(CRLF|line ending|format)
