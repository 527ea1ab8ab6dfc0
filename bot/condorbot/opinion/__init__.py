"""A second opinion from a site's own language model. Nothing imports this unless one is set.

Answer ─▶ prompt ─▶ client ─▶ reply ─▶ checks ─▶ merging ─▶ Opinion
          excerpt,  within a  parsed   names, codes, links,
          notes     budget             commands, quoted lines
"""

from condorbot.opinion.consulting import Ask, Opinion, consult, is_worth_asking

__all__ = ["Ask", "Opinion", "consult", "is_worth_asking"]
