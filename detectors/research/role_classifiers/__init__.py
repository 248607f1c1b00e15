"""Training and scoring of the role classifiers."""
