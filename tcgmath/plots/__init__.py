"""The lessons' figures. Each function draws on the Matplotlib axes `ax`, or on new ones."""

from .charts import bars, lines
from .drawings import cards, cases, tree

__all__ = ["bars", "cards", "cases", "lines", "tree"]
