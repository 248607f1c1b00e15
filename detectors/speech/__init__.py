"""What players say: whom a line names, what it does, and sentences of our own."""
