"""What the gateway tells of, besides commands, clicks and lines."""
