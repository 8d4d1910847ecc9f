"""Moves, hints and resigning."""
