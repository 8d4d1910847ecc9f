"""Rated matches: pairing, settling, and the ladder."""
