"""Inference over whole teams of deceivers, which turns every detector's evidence into probabilities."""
