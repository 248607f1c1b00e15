"""Corpora, training and evaluation. Nothing that serves a game imports this."""
