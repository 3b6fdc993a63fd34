"""The problems, and what checks, assigns and grades them."""
