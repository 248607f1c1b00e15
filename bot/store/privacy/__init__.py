"""Copying, erasing and expiring what is stored about people."""
