"""Games in words and pictures, for every front end."""
