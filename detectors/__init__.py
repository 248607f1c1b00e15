"""One seat's view of a game in; evidence, a ranking or an agent's move out."""
