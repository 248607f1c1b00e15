"""Buttons, menus and forms, and what each does."""
