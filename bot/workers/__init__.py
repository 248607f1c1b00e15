"""Work that runs outside the bot's own process."""
