"""What a typed line asks: of whom, about whom, about what and about when."""
