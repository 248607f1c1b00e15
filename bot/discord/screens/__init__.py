"""What each message holds."""
