"""Clubs: groups with a board of their own in a daily."""
