"""What is shown before a game begins."""
