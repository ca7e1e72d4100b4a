"""Turns templates into pages, in the language of whoever asks."""
