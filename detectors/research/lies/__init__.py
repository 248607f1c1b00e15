"""Training of PU-Lie, and the calibration and metrics of both lie models."""
