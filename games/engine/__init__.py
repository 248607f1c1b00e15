"""What all games share: events, commands, phases, actions and views. It holds no rule of any one game."""
