"""Training and tuning of the Context Selection Network."""
