"""The role models on forum games, which hold a few hundred times as many words as the live ones."""
