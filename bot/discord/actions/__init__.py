"""What players do, whether by a command or by a click."""
