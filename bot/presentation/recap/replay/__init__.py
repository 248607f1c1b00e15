"""A finished game as one web page, which needs no network and can be read without its script."""

from .page import as_html

__all__ = ["as_html"]
