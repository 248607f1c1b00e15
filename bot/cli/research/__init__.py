"""The commands that fetch corpora, train and evaluate. Nothing that serves a game imports them."""
