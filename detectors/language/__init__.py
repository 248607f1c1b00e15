"""Pretrained language models, shared by the detectors."""
