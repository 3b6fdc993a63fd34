"""The lessons' simulators. Each function returns one, ready to show in a notebook."""

from .one_copy import find_the_card

__all__ = ["find_the_card"]
