"""What goes to one person: cards, prompts, hints, alerts and notices."""
