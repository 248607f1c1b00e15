"""The labelled posts that the claims reader is scored on."""
