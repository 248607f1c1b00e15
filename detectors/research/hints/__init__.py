"""Fitting and scoring of the models over teams."""
