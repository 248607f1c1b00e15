"""Reasons in English, as the front ends show them."""

from tipoff.presentation.words import Words

worded = Words.plain("en").phrase


def reasons(suspect):
    return [worded(reason) for reason in suspect.reasons]
