"""What the open play says about each player: votes, talk, and the models of the papers."""
