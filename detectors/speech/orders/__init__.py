"""Reads a typed line as a vote or as the use of an ability."""

from .reader import Order, Writer, read_answer, read_order

__all__ = ["Order", "Writer", "read_answer", "read_order"]
