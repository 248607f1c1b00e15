"""What the bot sends and hears for a table unprompted, within Discord's limits."""
