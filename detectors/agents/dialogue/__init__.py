"""What an agent says: which lines it answers, what it brings up, and how it words and types them."""
